// A song with its text read and its names looked up, ready for the sequencer.
#pragma once

#include <expected>

#include "afterglow/audio/notation.hpp"
#include "afterglow/audio/song.hpp"

namespace afterglow::audio {

struct Score {
  struct Passage {
    std::vector<Note> notes;
    int ticks = 0;
    Range filter;
  };

  float tempo = 0;
  float volume = 0;
  float echo_seconds = 0;
  std::vector<Instrument> instruments;
  std::vector<Passage> passages;
  std::vector<int> intro;  ///< These three index the passages.
  std::vector<int> order;
  std::vector<int> variation;
};

struct SongMistake {
  std::array<std::string_view, 3> keys;  ///< The way to it in a song's file; the rest are empty.
  std::string problem;
};

std::expected<Score, SongMistake> compile(const Song& song);

}  // namespace afterglow::audio
