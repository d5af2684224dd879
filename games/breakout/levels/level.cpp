#include "games/breakout/levels/level.hpp"

#include "afterglow/core/reflect.hpp"

namespace afterglow::breakout {

Brick usual_brick(Kind kind) {
  constexpr PerEnum<Kind, std::uint32_t> colours{
      {0xeef0f6, 0xb9a78e, 0x9aa6c8, 0x3fc9a0, 0xe0402c, 0x8fcf3c, 0xa9b8d0, 0xa04cd0, 0x566082}};
  constexpr PerEnum<Kind, std::uint8_t> strengths{{1, 2, 2, 2, 1, 1, 1, 1, 1}};
  Brick brick{.kind = kind, .strength = strengths[kind]};
  set_colour(brick, colours[kind]);
  return brick;
}

void set_colour(Brick& brick, std::uint32_t hex) {
  for (int shift = 24; std::uint8_t& channel : brick.colour) channel = (hex >> (shift -= 8)) & 255;
}

}  // namespace afterglow::breakout
