// What is kept of a player: settings, progress and the top ten. docs/replays.md gives the format.
#pragma once

#include <optional>

#include "afterglow/input/bindings.hpp"
#include "afterglow/replay/replay.hpp"

namespace afterglow {

inline constexpr FileKind profile_file{.noun = "save", .magic = "AGSV", .version = 1};

/// Numbers are percentages.
struct Settings {
  enum class Motion : std::uint8_t { as_system, full, reduced };

  int effects_volume = 80;
  int music_volume = 70;
  int touch_sensitivity = 100;
  int game_speed = Replay::full_speed;
  Motion motion = Motion::as_system;
  Bindings bindings;  ///< Empty until the player remaps. Controls past its end have their defaults.

  /// Those bindings, completed for a game.
  Bindings bindings_for(const Controls& game) const;
};

/// A setting that is a number.
struct Dial {
  static constexpr int step = 10;

  std::string_view name;
  int Settings::* value;
  int least;
  int most;
};

/// In the order of the file.
inline constexpr std::array dials{
    Dial{"Effects", &Settings::effects_volume, 0, 100},
    Dial{"Music", &Settings::music_volume, 0, 100},
    Dial{"Touch sensitivity", &Settings::touch_sensitivity, 50, 250},
    Dial{"Game speed", &Settings::game_speed, 50, Replay::full_speed},
};

struct Score {
  std::uint64_t id = 0;  ///< Names its replay in storage.
  std::int64_t points = 0;
  Setup setup;
  std::uint32_t date = 0;  ///< YYYYMMDD.
  int speed = Replay::full_speed;
  bool won = false;
};

struct Profile {
  static constexpr int table_size = 10;

  Settings settings;
  int furthest_stage = 0;
  List<Score, table_size> scores;  ///< Best first.

  /// The place in the table, from 0, of the score with that id.
  std::optional<int> place_of(std::uint64_t id) const;
  /// Does nothing if the score is there already or is too low.
  void enter(const Score& score);
  /// Takes in the scores and the progress of another copy of the game, but not its settings.
  void merge(const Profile& other);
};

Bytes encode_profile(const Profile& profile);

/// Safe on any bytes.
Result<Profile> decode_profile(ByteView bytes);

}  // namespace afterglow
