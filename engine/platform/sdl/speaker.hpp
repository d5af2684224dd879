#pragma once

#include <SDL3/SDL.h>

#include "afterglow/platform/sdl/owned.hpp"
#include "afterglow/shell/shell.hpp"

namespace afterglow::sdl {

using Speaker = Owned<SDL_AudioStream, SDL_DestroyAudioStream>;

/// Plays the shell's mixer from SDL's own thread, so the shell must outlive it. If there is no
/// device to play on, the player is told.
Speaker open_speaker(Shell& shell);

}  // namespace afterglow::sdl
