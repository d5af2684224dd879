#include "afterglow/shell/cartridge.hpp"

#include "afterglow/content/pack.hpp"

namespace afterglow {

Node Cartridge::content() const {
  if (pack.empty()) return {};
  Result<Node> decoded = decode_pack(pack);
  ensure(decoded.has_value(), "a cartridge's pack comes from afterglow_embed_content");
  return *std::move(decoded);
}

std::uint64_t Cartridge::rules_hash() const { return hash_rules(encode_pack(content()["rules"])); }

Result<Node> Cartridge::rules_of(const Replay& replay) const {
  if (replay.game != about.name) {
    return failure("this is a replay of ", replay.game, ", not of ", about.name);
  }
  if (!replay.rules.empty()) return decode_pack(replay.rules);
  if (replay.rules_hash == rules_hash()) return content()["rules"];
  return failure("the replay leaves out its rules, and they are not this version's");
}

}  // namespace afterglow
