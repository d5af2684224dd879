// The level sets of LBreakout2 and LBreakoutHD. Each of their bricks is two of our cells wide.
#include "afterglow/core/reflect.hpp"
#include "games/breakout/levels/level_set.hpp"

namespace afterglow::breakout {
namespace {

constexpr int map_columns = 14;
constexpr int map_rows = 18;
constexpr int brick_width = 2;
constexpr int levels_to_a_theme = 3;

/// In the order of `Bonus`.
constexpr std::string_view bonus_signs = ".012345g+lsmbwp<j*}!&?-f>dc~{W";
static_assert(bonus_signs.size() == enum_count<Bonus>);

constexpr std::string_view brick_signs = ".defghijkabcvxyz*!#@E";

using Map = std::array<std::string_view, map_rows>;

Brick with_strength(Kind kind, int strength) {
  Brick brick = usual_brick(kind);
  brick.strength = strength;
  return brick;
}

Brick brick_for(char sign) {
  switch (sign) {
    case 'a':
    case 'b':
    case 'c': return with_strength(Kind::strong, sign - 'a' + 1);
    case 'v': return with_strength(Kind::hidden, 4);
    case 'x':
    case 'y':
    case 'z': return with_strength(Kind::healing, sign - 'x' + 1);
    case '*': return usual_brick(Kind::explosive);
    case '!': return usual_brick(Kind::growing);
    case '#': return usual_brick(Kind::metal);
    case '@': return usual_brick(Kind::chaotic);
    case 'E': return usual_brick(Kind::shielded);
    default: break;
  }
  constexpr std::array<std::uint32_t, 8> colours{0xe8434f, 0xf58a2c, 0xfad64a, 0x5cc64c,
                                                 0x4cd8e0, 0x3f7cf0, 0xb060e0, 0xeef0f6};
  Brick brick;
  set_colour(brick, colours[sign - 'd']);
  return brick;
}

Result<Map> read_map(Lines& lines, std::string_view heading, std::string_view signs) {
  if (lines.next() != heading) return failure("expected \"", heading, "\"");
  Map map;
  for (std::string_view& row : map) {
    if (lines.done())
      return failure("the file ends before all ", map_rows, " rows of \"", heading, "\"");
    row = lines.next().substr(0, map_columns);
    if (row.size() < map_columns) {
      return failure("expected one of the ", map_rows, " rows of \"", heading, "\", with ",
                     map_columns, " cells");
    }
    if (const std::size_t at = row.find_first_not_of(signs); at != std::string_view::npos) {
      return failure("cell ", at + 1, " is none of ", signs);
    }
  }
  return map;
}

}  // namespace

Result<> read_lbreakout_level(Lines& lines, std::vector<Level>& levels) {
  if (lines.next_filled() != "Level:") return failure("expected \"Level:\"");
  Level level{.theme = static_cast<Theme>(levels.size() / levels_to_a_theme % enum_count<Theme>),
              .narrow = true};
  level.author = plain_name(lines.next());
  level.name = plain_name(lines.next());
  const Result<Map> bricks = read_map(lines, "Bricks:", brick_signs);
  if (!bricks) return std::unexpected{bricks.error()};
  const Result<Map> bonuses = read_map(lines, "Bonus:", bonus_signs);
  if (!bonuses) return std::unexpected{bonuses.error()};

  for (int row = 0; row < map_rows; ++row) {
    for (int column = 0; column < map_columns; ++column) {
      if ((*bricks)[row][column] == '.') continue;
      Brick brick = brick_for((*bricks)[row][column]);
      brick.width = brick_width;
      brick.bonus = static_cast<Bonus>(bonus_signs.find((*bonuses)[row][column]));
      level.bricks.push_back({row * columns + 1 + column * brick_width, brick});
    }
  }
  levels.push_back(std::move(level));
  return {};
}

}  // namespace afterglow::breakout
