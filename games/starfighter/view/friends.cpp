#include "games/starfighter/view/friends.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::starfighter {
namespace {

constexpr Colour plasma = rgb(0x58c8ff);
/// How quickly the ship rolls: the share of the way that it goes in a second.
constexpr float roll_rate = 11;
constexpr int muzzle_flash_ticks = 3;
constexpr float fly_past_seconds = 2;

Image paint_shield() {
  Painter painter{48, 48};
  painter.ring({24, 24}, 23, 4, {plasma, 0.25F});
  painter.ring({24, 24}, 23, 1, mix(plasma, white, 0.5F));
  return painter.image;
}

/// At the very end it flies off the screen.
float departure(const Scene& scene) {
  const Scroller& scroller = scene.state.scroller;
  if (!scroller.won) return 0;
  if (scroller.act == Act::over) return 2 * field.size.x;
  const float left = seconds_of(scene.rules.pacing.ending) - scene.act_time();
  return square(saturate(1 - left / fly_past_seconds)) * 1.2F * field.size.x;
}

}  // namespace

Friends::Friends(const Animations& animations, Atlas& atlas)
    : animations_(animations), glow_(atlas.spot(10)), shield_(atlas.picture(paint_shield())) {}

void Friends::draw_shots(const Scene& scene) const {
  for (const auto shot : scene.state.shots) {
    scene.actor(animations_.shots[shot.round].at(seconds_of(shot.age)), scene.frame.place(shot));
  }
}

void Friends::draw_pickups(const Scene& scene) const {
  for (const auto pickup : scene.state.pickups) {
    const Vec2 at = scene.frame.place(pickup);
    scene.actor(glow_, at,
                {.scale = 2.4F + 0.6F * scene.throb(1.5F), .tint = palette::gifts[pickup.gift]});
    scene.actor(animations_.gifts[pickup.gift].at(scene.time()), at);
  }
}

void Friends::draw_ship(const Scene& scene) {
  const Ship& ship = scene.state.ship;
  if (!ship.is_flying()) return;
  DrawList& draw = scene.draw;
  const Vec2 effort = limited(ship.velocity / 1.5F, 1);
  bank_ = mix(bank_, effort.y, saturate(scene.frame.seconds * roll_rate));
  const Vec2 at = scene.frame.place(ship) + Vec2{departure(scene), scene.lowered};

  const float thrust = 0.6F + 0.1F * static_cast<float>(ship.speed) + 0.3F * effort.x +
                       0.12F * (scene.state.scroller.pace - 1);
  const float tail = animations_.ship.size().x / 2 - 4;
  draw.sprite(animations_.flame.at(scene.time()),
              at - Vec2{tail + animations_.flame.size().x * thrust / 2, 0},
              {.stretch = {thrust, 1}});
  draw.sprite(animations_.ship.pose(0.5F + bank_ / 2), at);
  if (ship.reload >= scene.rules.ship.reload_ticks() - muzzle_flash_ticks) {
    draw.sprite(glow_, at + Vec2{tail + 5, 0}, {.scale = 0.9F, .tint = plasma});
  }
  if (ship.safety == 0) return;
  const float left = saturate(seconds_of(ship.safety));
  draw.sprite(shield_, at, {.tint = white.faded(left * (0.7F + 0.3F * scene.throb(2.5F)))});
}

}  // namespace afterglow::starfighter
