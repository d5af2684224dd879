#include "games/starfighter/view/view.hpp"

#include "games/starfighter/view/banners.hpp"

namespace afterglow::starfighter {

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : rules_(rules),
      fonts_(studio.atlas),
      animations_(studio.atlas, assets),
      backdrop_(assets, animations_, studio.atlas),
      foes_(rules, assets, animations_, studio.atlas),
      friends_(animations_, studio.atlas),
      feedback_(rules, assets, animations_, fonts_, studio.mixer),
      hud_(fonts_, studio) {
  for (const StageLook& stage : assets.scenery.stages) {
    music_.push_back(stage.song ? studio.mixer.add(assets.songs[stage.song]) : Music{});
  }
}

Music View::music(const State& state) const {
  const Music song = music_[state.scroller.stage % std::ssize(music_)];
  switch (state.scroller.act) {
    case Act::arrival:
    case Act::waves: return song;
    case Act::warning:
    case Act::boss: return song.variation();
    case Act::ending: return music_.front();
    default: return {};
  }
}

// Behind a menu the picture follows the ship, so that it fights in a lane along the floor.
void View::lower_fight(const Ship& ship, const Frame& frame) {
  constexpr float highest = 190;
  constexpr float lowest = 224;
  const float y = between_ticks(ship.position, ship.velocity, frame.alpha).y;
  const float eased = mix(lowered_, lowest - y, saturate(frame.seconds * 4));
  lowered_ = frame.behind_menu ? std::clamp(eased, highest - y, lowest - y) : 0;
}

// From the least urgent to the most: bullets go over everything on the field.
void View::draw(const State& state, const Frame& frame) {
  lower_fight(state.ship, frame);
  const Scene scene{state, rules_, frame, frame.draw, std::round(lowered_)};
  backdrop_.draw_behind(scene);
  foes_.draw_enemies(scene);
  backdrop_.draw_in_front(scene);
  friends_.draw_shots(scene);
  if (!frame.behind_menu) frame.effects.draw_particles(frame.draw);
  feedback_.draw(scene);
  friends_.draw_pickups(scene);
  friends_.draw_ship(scene);
  foes_.draw_warnings(scene);

  frame.draw.set_camera({});
  frame.effects.draw_flash(frame.draw);
  if (!frame.behind_menu) draw_banners(scene, fonts_);
  frame.draw.set_camera(frame.effects.camera());
  foes_.draw_bullets(scene);

  frame.draw.set_camera({});
  if (frame.behind_menu) {
    frame.draw.box({{0, field.size.y}, picture.size}, palette::panel);
  } else {
    hud_.draw(scene);
  }
}

void View::draw_logo(const Frame& frame, Vec2 centre) const {
  frame.draw.sprite(animations_.logo.frame(0), centre - Vec2{0, 6});
}

void View::reset() {
  friends_.reset();
  feedback_.reset();
  hud_.reset();
}

}  // namespace afterglow::starfighter
