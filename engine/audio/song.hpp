// Music as text. docs/sound.md has the notation.
#pragma once

#include <string>
#include <vector>

#include "afterglow/audio/tone.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow {

class Binder;
struct Node;

struct Instrument {
  std::vector<Tone> tones;
  std::string lowest = "c3";  ///< Chords are built in the octave above this note.
  Within<float, -1.0F, 1.0F> pan = 0;
  Tone::Share echo = 0;
  Tone::Share pump = 0;  ///< How far it dips on each beat, to make room for the kick.
};

struct Song {
  struct Track {
    std::string name;
    Instrument instrument;
  };

  struct Part {
    std::string track;
    std::string notes;  ///< "a4 - c5 . | x.x. | 1 2 3 *"; it repeats to fill the section.
  };

  struct Section {
    std::string name;
    std::string like;    ///< A section from which it takes the chords and parts that it lacks.
    std::string chords;  ///< "Am | F | C | G"
    Range filter{20'000, 20'000};  ///< The whole band's cutoff, as it starts and as it ends.
    std::vector<Part> parts;
  };

  Within<float, 60.0F, 240.0F> tempo = 120;  ///< Beats a minute; a bar has four.
  Within<float, 0.1F, 1.0F> echo_beats = 0.75F;
  Tone::Share volume = 1;
  std::vector<Track> tracks;
  std::vector<Section> sections;
  std::string intro;      ///< Sections' names, played once before the order.
  std::string order;      ///< Sections' names, played round and round.
  std::string variation;  ///< The order for a boss or a multiball; empty for the same one.

  void read(Binder& binder, const Node& node);
};

}  // namespace afterglow
