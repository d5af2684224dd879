// A run as a file: how it began, its rules and its inputs. docs/replays.md gives the format.
#pragma once

#include <algorithm>
#include <string>

#include "afterglow/replay/envelope.hpp"
#include "afterglow/replay/simulation.hpp"

namespace afterglow {

inline constexpr FileKind replay_file{.noun = "replay", .magic = "AGRP", .version = 1};

struct Replay {
  static constexpr int most_ticks = 1 << 22;
  static constexpr int checkpoint_ticks = 256;
  static constexpr std::size_t most_input_bytes = 2 << 20;
  static constexpr std::size_t most_rules_bytes = 8 << 20;
  static constexpr std::size_t longest_name = 64;
  static constexpr int full_speed = 100;

  std::string game;
  Setup setup;
  int speed = full_speed;  ///< The slowest that any of it was played at, in percent.
  int ticks = 0;
  std::int64_t score = 0;
  std::uint32_t last_checkpoint = 0;  ///< After the last tick.
  std::uint64_t rules_hash = 0;
  Bytes rules;  ///< A pack. A link leaves it empty, and whoever opens it finds them by their hash.
  Bytes inputs;
  std::vector<std::uint32_t> checkpoints;  ///< One after every `checkpoint_ticks` ticks.

  void set_rules(ByteView pack);
  /// Tells this run from any other.
  std::uint64_t fingerprint() const;
};

/// Whether a replay can name its game so. The name is shown in messages.
constexpr bool is_game_name(std::string_view name) {
  return name.size() <= Replay::longest_name &&
         std::ranges::all_of(name, [](char letter) { return letter > ' ' && letter <= '~'; });
}

/// The name by which a link asks for a pack of rules.
std::uint64_t hash_rules(ByteView pack);

Bytes encode_replay(const Replay& replay);

/// Safe on any bytes.
Result<Replay> decode_replay(ByteView bytes);

}  // namespace afterglow
