// Fountain, a toy of up to a million drops of light.
#pragma once

#include "games/fountain/bot.hpp"
#include "games/fountain/view.hpp"

namespace afterglow::fountain {

struct Fountain : FountainSimulation {
  static constexpr About about = fountain::about;

  using Assets = fountain::Assets;
  using View = fountain::View;
  using Bot = fountain::Bot;
};

}  // namespace afterglow::fountain
