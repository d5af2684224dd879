// Sandbox, a toy of up to 20,000 bouncing balls.
#pragma once

#include "games/sandbox/bot.hpp"
#include "games/sandbox/view.hpp"

namespace afterglow::sandbox {

struct Sandbox : SandboxSimulation {
  static constexpr About about = sandbox::about;

  using Assets = sandbox::Assets;
  using View = sandbox::View;
  using Bot = sandbox::Bot;
};

}  // namespace afterglow::sandbox
