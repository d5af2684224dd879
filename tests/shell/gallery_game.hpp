#pragma once

#include "tests/replay/gallery.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {

inline constexpr std::array gallery_actions{
    Action{.name = "Fire", .keys = {Key::z}, .pad = PadButton::south},
    Action{.name = "Give up", .keys = {Key::g}}};

/// Its view draws the gun as a box, where the newest drag has put it.
template <class Simulation, int Width, int Height>
struct Shown : Simulation {
  static constexpr About about{.name = "gallery",
                               .title = "Gallery",
                               .size = {Width, Height},
                               .controls = {gallery_actions, Pointing::drag}};

  struct View {
    View(const Simulation::Rules&, const Studio&) {}
    void draw(const Simulation::State& state, const Frame& frame) const {
      frame.draw.box({state.gun + frame.drag, {}}, white);
    }
  };
};

inline const Cartridge& gallery() {
  static const Cartridge game = cartridge<Shown<Gallery, 360, 640>>();
  return game;
}

/// Fires so many shots, and waits for them to score.
inline void shoot(Player& player, int shots) {
  for (; shots > 0; --shots) {
    player.tap(Key::z);
    player.wait(0.05);
  }
  player.wait(1.1);
}

/// From the title or the game over, to the next game over.
inline void play_run(Player& player, int shots) {
  player.choose("Play");
  shoot(player, shots);
  player.tap(Key::g);
  player.wait(0.6);
}

inline Profile stored_profile(Storage& storage) { return Saves{storage, "gallery"}.load_profile(); }

}  // namespace afterglow
