#include "games/drift/view/view.hpp"

#include "games/drift/view/banners.hpp"

namespace afterglow::drift {

View::View(const Rules& rules, const Assets& assets, Studio& studio)
    : rules_(rules),
      fonts_(studio.atlas),
      backdrop_(assets, studio),
      foes_(rules, assets, studio),
      friends_(assets.art, studio.atlas),
      feedback_(rules, assets, foes_, fonts_, studio),
      hud_(assets.art, fonts_, studio),
      logo_(studio.atlas.glow(assets.art.logo, {.width = 1.4F, .halo = 1.4F, .spread = 1.5F})) {
  for (const SectorLook& sector : assets.scenery.sectors) {
    music_.push_back(sector.song ? studio.mixer.add(assets.songs[sector.song]) : Music{});
  }
}

Music View::music(const State& state) const {
  const Music song = music_[state.campaign.sector % std::ssize(music_)];
  switch (state.campaign.act) {
    case Act::arrival:
    case Act::waves: return song;
    case Act::warning:
    case Act::boss: return song.variation();
    default: return {};
  }
}

// From the least urgent to the most: what can hurt the ship goes over everything but its core.
void View::draw(const State& state, const Frame& frame) {
  const Scene scene{state, rules_, frame, frame.draw};
  backdrop_.draw(scene);
  friends_.draw_shots(scene);
  foes_.draw_enemies(scene);
  frame.effects.draw_particles(frame.draw);
  feedback_.draw(scene);
  friends_.draw_capsules(scene);
  friends_.draw_ship(scene);

  frame.draw.set_camera({});
  frame.effects.draw_flash(frame.draw);
  if (!frame.behind_menu) {
    draw_banners(scene, fonts_);
    hud_.draw(scene);
  }

  frame.draw.set_camera(frame.effects.camera());
  foes_.draw_beams(scene);
  foes_.draw_bullets(scene);
  friends_.draw_core(scene);
}

void View::reset() {
  backdrop_.reset();
  feedback_.reset();
}

}  // namespace afterglow::drift
