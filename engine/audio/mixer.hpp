// All of a game's sound. One thread may call `mix` while another calls the rest, `add` included:
// neither waits for the other, and only `add` allocates.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "afterglow/audio/song.hpp"
#include "afterglow/audio/tone.hpp"

namespace afterglow {

/// An effect that a mixer holds. The default is silence.
struct Sound {
  std::int32_t index = -1;

  friend constexpr bool operator==(Sound, Sound) = default;
};

/// A song that a mixer holds. The default is silence.
struct Music {
  std::int32_t index = -1;
  bool varied = false;

  /// The same song as played for a boss or a multiball.
  constexpr Music variation() const { return {index, true}; }
  friend constexpr bool operator==(Music, Music) = default;
};

struct Playing {
  float volume = 1;  ///< Up to 4.
  float pan = 0;     ///< From -1, left, to 1, right.
  float pitch = 1;   ///< A factor of frequency and speed, from 1/4 to 4: 2 is an octave up.
};

struct MixerOptions {
  bool silent = false;  ///< For runs that nobody hears: it bakes nothing, and mixes zeros.
};

class Mixer {
 public:
  explicit Mixer(MixerOptions options = {});
  Mixer(const Mixer&) = delete;
  ~Mixer();

  /// Bakes an effect, at loading time. Adding the same again gives the same handle.
  Sound add(const SoundEffect& effect);
  Music add(const Song& song);

  void play(Sound sound, Playing how = {});
  /// Fades out every effect that has been played so far.
  void stop_effects();
  /// Cheap to call every frame. Another song follows a fade; a variation of the one that is
  /// playing starts with the next bar.
  void set_music(Music music);

  /// From 0 to 1, as a slider shows it: half sounds about half as loud.
  void set_effects_volume(float volume);
  void set_music_volume(float volume);
  /// Makes the music quiet and muffled, for behind a menu.
  void set_ducked(bool ducked);
  /// Fades everything out and holds it where it is. Effects played meanwhile are dropped.
  void set_paused(bool paused);

  /// Overwrites `stereo` with the next frames at `sample_rate`: left, right, left, ... in (-1, 1).
  void mix(std::span<float> stereo);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace afterglow
