// A pack is a content tree as CBOR (RFC 8949), so the web build needs no other parser.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

inline constexpr int deepest_content = 64;
inline constexpr int most_content_values = 1'000'000;

/// Fails for a tree whose pack `decode_pack` would refuse.
Result<> check_size(const Node& root);

/// Equal trees give equal bytes.
std::vector<std::uint8_t> encode_pack(const Node& root);

/// Safe on any bytes.
Result<Node> decode_pack(std::span<const std::uint8_t> bytes);

}  // namespace afterglow
