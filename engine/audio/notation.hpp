// Reads the text of chords and parts.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "afterglow/core/result.hpp"

namespace afterglow::audio {

inline constexpr int ticks_in_bar = 96;
inline constexpr int ticks_in_beat = ticks_in_bar / 4;
inline constexpr int most_bars = 64;

struct Step {
  std::string_view text;
  int tick = 0;
  int length = 0;
};

/// Bars, each shared evenly among its steps.
struct Phrase {
  std::vector<Step> steps;
  int ticks = 0;

  /// The step in force, with the phrase repeating for ever. It must have one.
  const Step& at(int tick) const;
};

/// A key is a MIDI note number: 69 is a4, at 440 Hz.
struct Note {
  static constexpr int hit = 0;  ///< The key that leaves each tone its own pitch.

  std::int16_t tick = 0;
  std::int16_t length = 0;
  std::uint8_t track = 0;
  std::uint8_t key = hit;
  std::uint8_t strength = 0;  ///< Per cent.
};

/// Takes the first word off `text`; empty when there is none.
std::string_view take_word(std::string_view& text);

/// "c#3"; negative if it is no note.
int key_of(std::string_view name);

/// The results point into `text`.
Result<Phrase> read_chords(std::string_view text);
Result<Phrase> read_part(std::string_view text);

/// Appends a part, repeated to fill `ticks`. Chords are built upward from the key `lowest`.
Result<> write_notes(std::vector<Note>& notes, const Phrase& part, const Phrase& chords, int ticks,
                     int track, int lowest);

}  // namespace afterglow::audio
