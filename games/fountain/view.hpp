#pragma once

#include "afterglow/core/reflect.hpp"
#include "games/fountain/about.hpp"
#include "games/fountain/water.hpp"

namespace afterglow::fountain {

enum class Cue : std::uint8_t { drip, rush, gush, flow, nozzle };

struct Assets {
  Drops drops;
  std::vector<Nozzle> nozzles;
  PerEnum<Cue, SoundEffect> sounds;

  Result<> validate() const { return require(!nozzles.empty(), "needs one nozzle or more"); }
};

class View {
 public:
  View(const Rules& rules, const Assets& assets, Studio& studio);

  void react(const Event& event, const State& state, Stage stage);
  void draw(const State& state, const Frame& frame);
  void reset();

  const Spray& spray() const { return water_.spray(); }

 private:
  const Nozzle& nozzle_of(const State& state) const;
  void pour(int births, const State& state, Stage stage);
  void answer(Button button, const State& state, Stage stage);
  void draw_pool(DrawList& draw, Colour colour) const;
  void draw_controls(const State& state, const Frame& frame);

  const Rules& rules_;
  const Assets& assets_;
  Water water_;
  Toolbar toolbar_;
  Sprite haze_, spout_, cursor_;
  Pen pen_;
  PerEnum<Cue, Sound> sounds_;
  Vec2 spout_at_;
  bool was_pouring_ = false;
};

}  // namespace afterglow::fountain
