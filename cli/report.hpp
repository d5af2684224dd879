#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace afterglow::cli {

struct Fact {
  std::string name;
  std::variant<bool, std::int64_t, std::string> value;
};

/// Prints one line: a JSON object, or names and values for a person.
void report(const std::vector<Fact>& facts, bool json);

/// Sixteen digits. A hash goes as text, since JSON's readers round large numbers.
std::string hex(std::uint64_t hash);

}  // namespace afterglow::cli
