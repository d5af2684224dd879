#pragma once

#include <memory>

namespace afterglow::sdl {

template <auto Destroy>
struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};

/// `Owned<SDL_Window, SDL_DestroyWindow>`
template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

}  // namespace afterglow::sdl
