#include "games/sandbox/balls_view.hpp"

#include "afterglow/draw/hue.hpp"

namespace afterglow::sandbox {
namespace {

constexpr int most_marbles = 2000;
/// At this speed a ball is at its brightest.
constexpr float glowing_speed = 320;
/// Neighbours in the list share a colour, so that there are few to work out.
constexpr int shades = 200;

/// A grey sphere of radius 1, lit from the top left, through which the light comes out below.
Sprite marble(Atlas& atlas, int side) {
  Image image = Image::blank(side, side);
  const float radius = static_cast<float>(side) / 2;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 at = Vec2{x + 0.5F, y + 0.5F} / radius - Vec2{1, 1};
      const float lit = ease(1 - distance(at, {-0.35F, -0.4F}) / 1.1F);
      const float through = ease(1 - distance(at, {0.45F, 0.6F}) / 0.7F);
      const float rim = square(square(square(length_squared(at))));
      const float level = saturate(0.3F + 0.55F * lit + 0.55F * through + 0.6F * rim);
      image.at(x, y) = premultiplied({level, level, level, saturate((1 - length(at)) * radius)});
    }
  }
  return atlas.picture(std::move(image), {2, 2});
}

Vec2 place_of(int ball, const State& state, float alpha) {
  const Vec2 at =
      between_ticks(state.position[ball], state.velocity[ball] / ticks_per_second, alpha);
  return box.grown(-state.radius[ball]).clamp(at);
}

Colour colour_of(int ball, const State& state, Range hues) {
  return of_hue(mix(hues.low, hues.high, static_cast<float>(ball) / state.radius.size()), 0.2F);
}

}  // namespace

BallsView::BallsView(float trail, Atlas& atlas)
    : trails_({.keep = trail, .most_dots = most_balls}),
      marbles_{marble(atlas, 24), marble(atlas, 48), marble(atlas, 96)},
      glint_(atlas.spot(1)) {}

void BallsView::draw_marble(DrawList& draw, Vec2 at, float radius, Colour colour) const {
  draw.sprite(marbles_[radius < 7    ? 0
                       : radius < 12 ? 1
                                     : 2],
              at, {.scale = radius, .tint = colour});
  draw.sprite(glint_, at + Vec2{-0.36F, -0.42F} * radius, {.scale = 0.45F * radius});
}

void BallsView::draw(const State& state, const Frame& frame, Range hues) {
  const int count = state.position.size();
  const bool marbles = count <= most_marbles;
  const int run = count / shades + 1;
  trails_.begin(frame.seconds);
  for (int first = 0; first < count; first += run) {
    const Colour colour = colour_of(first, state, hues);
    for (int ball = first; ball < std::min(first + run, count); ++ball) {
      const float glow = saturate(length(state.velocity[ball]) / glowing_speed);
      trails_.add(place_of(ball, state, frame.alpha), state.radius[ball] * (marbles ? 1.4F : 1.3F),
                  marbles ? colour.faded(0.08F + 0.2F * glow) : colour.faded(0.2F + 0.4F * glow));
    }
  }
  frame.draw.trails(trails_);
  for (int ball = 0; marbles && ball < count; ++ball) {
    draw_marble(frame.draw, place_of(ball, state, frame.alpha), state.radius[ball],
                colour_of(ball, state, hues));
  }
}

}  // namespace afterglow::sandbox
