// A level, whichever kind of file it came from.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace afterglow::breakout {

/// In cells.
inline constexpr int columns = 30;
inline constexpr int rows = 25;
/// Bricks keep to the top of the court.
inline constexpr int brick_rows = 20;
inline constexpr int brick_cells = columns * brick_rows;

enum class Kind : std::uint8_t {
  plain,
  strong,
  hidden,   ///< Unseen until it is first hit.
  healing,  ///< Regains a hit when it is left alone.
  explosive,
  growing,  ///< Leaves new bricks all round it.
  // These need not be cleared.
  metal,    ///< Only an energy ball breaks it.
  chaotic,  ///< Metal that turns a ball at random.
  shielded,
};

constexpr bool must_clear(Kind kind) { return kind < Kind::metal; }

enum class Bonus : std::uint8_t {
  // clang-format off
  none,
  points_200, points_500, points_1000, points_2000, points_5000, points_10000,
  gold_shower, longer, life, sticky, energy_ball, extra_ball, floor, gun, slow, joker,
  explosive_ball, bonus_magnet,
  reset, more_time, random,
  shorter, freeze, fast, darkness, chaos, ghost, penalty_magnet, weak_ball,
  // clang-format on
};

constexpr bool is_points(Bonus bonus) { return bonus > Bonus::none && bonus < Bonus::gold_shower; }
constexpr bool is_penalty(Bonus bonus) { return bonus >= Bonus::shorter; }

enum class Theme : std::uint8_t { meadow, sea, city, forge, space };

struct Brick {
  static constexpr int most_hits = 4;

  Kind kind = Kind::plain;
  std::uint8_t width = 0;     ///< In cells.
  std::uint8_t strength = 1;  ///< The hits that it takes when whole.
  std::uint8_t hits = 0;      ///< Those that it has left. At 0 it is gone.
  Bonus bonus = Bonus::none;
  std::array<std::uint8_t, 3> colour{};
};

/// As it is unless a level says otherwise.
Brick usual_brick(Kind kind);
void set_colour(Brick& brick, std::uint32_t hex);

struct Level {
  struct Placed {
    int cell = 0;  ///< Its leftmost, counted along the rows from the top left.
    Brick brick;
  };

  std::string name;
  std::string author;
  Theme theme = Theme::meadow;
  bool narrow = false;  ///< The side walls stand one cell further in.
  std::vector<Placed> bricks;
  std::vector<Bonus> scattered;  ///< Each is hidden in a brick that the seed picks.
};

}  // namespace afterglow::breakout
