// A game's effects, named by an enum of its own.
#pragma once

#include "afterglow/audio/mixer.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/reflect.hpp"

namespace afterglow {

/// Bakes them all, at loading time.
template <class Cue>
PerEnum<Cue, Sound> add_cues(Mixer& mixer, const PerEnum<Cue, SoundEffect>& effects) {
  PerEnum<Cue, Sound> sounds;
  std::ranges::transform(effects.values, sounds.values.begin(),
                         [&](const SoundEffect& effect) { return mixer.add(effect); });
  return sounds;
}

/// The pan for an event in a picture so wide. One that gives no place is in the middle.
constexpr float pan_of(Vec2 at, float width) {
  return at == Vec2{} ? 0 : (at.x / width - 0.5F) * 1.2F;
}

}  // namespace afterglow
