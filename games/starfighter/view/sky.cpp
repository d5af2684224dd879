#include "games/starfighter/view/sky.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::starfighter {
namespace {

/// Smooth noise from 0 to 1, with one random value a unit, that repeats every `period` units
/// across.
float noise(Vec2 at, int period, int seed) {
  const Vec2 cell{std::floor(at.x), std::floor(at.y)};
  const auto corner = [&](int right, int down) {
    const int x = (static_cast<int>(cell.x) + right) % period;
    return Random::seeded((seed * 257 + static_cast<int>(cell.y) + down) * 257 + x).unit();
  };
  const float across = ease(at.x - cell.x);
  return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
             ease(at.y - cell.y));
}

float clouds(Vec2 at, int period, int seed) {
  return 0.55F * noise(at, period, seed) + 0.3F * noise(at * 2, period * 2, seed + 1) +
         0.15F * noise(at * 5, period * 5, seed + 2);
}

Vec2 centre_of(int x, int y) {
  return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

}  // namespace

Image paint_nebula(std::span<const Colour> shades, int seed) {
  constexpr int period = 4;
  Painter painter{static_cast<int>(field.size.x), static_cast<int>(field.size.y)};
  painter.for_each_in(field, [&](int x, int y) {
    const Vec2 at = centre_of(x, y);
    const float thickness = clouds({at.x / field.size.x * period, at.y / 70}, period, seed * 3);
    painter.dot(x, y, dithered(shades, x, y, saturate(thickness * 2 - 0.6F)));
  });
  return painter.image;
}

Image paint_globe(const Globe& globe) {
  constexpr float air = 5;
  const auto radius = static_cast<float>(globe.radius);
  const Vec2 centre{radius + air, radius + air};
  const int side = static_cast<int>(2 * centre.x);
  Painter painter{side, side};
  painter.for_each_in({{}, centre * 2}, [&](int x, int y) {
    const Vec2 out = (centre_of(x, y) - centre) / radius;
    const float height = (length(out) - 1) * radius;
    const float sunward = dot(out, {-0.62F, -0.55F});
    if (height > 0) {
      const float glow = saturate(1 - height / air) * saturate(sunward + 0.3F);
      return painter.dot(x, y, globe.shades.back().faded(0.5F * square(glow)));
    }
    const float bulge = std::sqrt(std::max(0.0F, 1 - length_squared(out)));
    const Vec2 map = rotated(out / (1 + 0.5F * bulge), heading(0.3F)) + Vec2{1, 1};
    const float cloud = clouds({map.x * 2, map.y * 10}, 64, globe.radius) - 0.5F;
    const float light = (sunward + 0.45F * bulge + 0.1F) * (1 + 2 * globe.bands * cloud);
    painter.dot(x, y, dithered(globe.shades, x, y, saturate(light)));
  });
  return painter.image;
}

}  // namespace afterglow::starfighter
