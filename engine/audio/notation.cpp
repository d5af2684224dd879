#include "afterglow/audio/notation.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace afterglow::audio {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view marks = "',!";
constexpr std::string_view degrees = "12345789";

struct Chord {
  std::string_view suffix;
  std::uint8_t third = 4;
  std::uint8_t fifth = 7;
  std::uint8_t seventh = 12;
  std::uint8_t root = 0;  ///< Semitones above C.
};

constexpr std::array<Chord, 9> chord_kinds{{{""},
                                            {"m", 3},
                                            {"7", 4, 7, 10},
                                            {"m7", 3, 7, 10},
                                            {"maj7", 4, 7, 11},
                                            {"sus2", 2},
                                            {"sus4", 5},
                                            {"dim", 3, 6},
                                            {"aug", 4, 8}}};

std::string_view take(std::string_view& text, std::size_t size) {
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes one of the seven letters from `letter_a` on, with its sharp or flat, and gives the
/// semitones above C.
std::optional<int> take_pitch(std::string_view& text, char letter_a) {
  constexpr std::array<std::int8_t, 7> naturals{9, 11, 0, 2, 4, 5, 7};
  if (text.empty() || text[0] < letter_a || text[0] >= letter_a + 7) return {};
  const int natural = naturals[take(text, 1)[0] - letter_a];
  const int accidental = text.starts_with('#') ? 1 : text.starts_with('b') ? -1 : 0;
  take(text, accidental != 0 ? 1 : 0);
  return natural + accidental;
}

int take_key(std::string_view& text) {
  const std::optional<int> pitch = take_pitch(text, 'a');
  if (!pitch || text.empty() || text[0] < '0' || text[0] > '8') return -1;
  return *pitch + 12 * (take(text, 1)[0] - '0' + 1);
}

std::optional<Chord> chord_of(std::string_view name) {
  const std::optional<int> root = take_pitch(name, 'A');
  for (Chord chord : chord_kinds) {
    if (!root || chord.suffix != name) continue;
    chord.root = (*root + 12) % 12;
    return chord;
  }
  return {};
}

/// Each takes one step off the front of a bar, or nothing if it cannot be read.
std::string_view take_chord(std::string_view& bar) {
  std::string_view rest = bar;
  const std::string_view word = take_word(rest);
  return take(bar, chord_of(word) ? word.size() : 0);
}

std::string_view take_step(std::string_view& bar) {
  if (std::string_view{".-xXo"}.contains(bar[0])) return take(bar, 1);
  std::string_view rest = bar;
  if (bar[0] == '*' || degrees.contains(bar[0])) {
    take(rest, 1);
  } else if (take_key(rest) < 0) {
    return {};
  }
  take(rest, rest.find_first_not_of(marks));
  return take(bar, bar.size() - rest.size());
}

void skip_spaces(std::string_view& text) { take(text, text.find_first_not_of(spaces)); }

Result<Phrase> read_bars(std::string_view text, std::string_view (*take_next)(std::string_view&),
                         std::string_view cure) {
  Phrase phrase;
  std::string_view previous;
  for (; !text.empty(); take(text, 1)) {
    std::string_view bar = take(text, text.find('|'));
    skip_spaces(bar);
    if (bar.empty()) continue;
    if (bar.find_last_not_of(spaces) == 0 && bar[0] == '%' && !previous.empty()) bar = previous;
    previous = bar;

    const int number = phrase.ticks / ticks_in_bar + 1;
    if (number > most_bars) return failure("more than ", most_bars, " bars; split the section");
    const std::size_t first = phrase.steps.size();
    for (; !bar.empty(); skip_spaces(bar)) {
      const std::string_view step = take_next(bar);
      if (step.empty()) return failure("bar ", number, ": cannot read \"", take_word(bar), cure);
      phrase.steps.push_back({step});
    }
    const int count = static_cast<int>(phrase.steps.size() - first);
    if (ticks_in_bar % count != 0) {
      return failure("bar ", number, " has ", count,
                     " steps; make it 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48 or 96");
    }
    for (std::size_t at = first; at < phrase.steps.size(); ++at) {
      phrase.steps[at].tick = phrase.ticks;
      phrase.steps[at].length = ticks_in_bar / count;
      phrase.ticks += ticks_in_bar / count;
    }
  }
  return phrase;
}

/// Appends the notes that one step starts; `note` has their time and track.
void write_step(std::vector<Note>& notes, Note note, std::string_view text, const Chord& chord,
                int lowest) {
  const char sign = text[0];
  int shift = 0;
  for (const char mark : text) shift += mark == '\'' ? 12 : mark == ',' ? -12 : 0;
  note.strength = sign == 'X' || text.contains('!') ? 140 : sign == 'o' ? 50 : 100;
  const auto write = [&](int key) {
    note.key = key == Note::hit ? key : std::clamp(key + shift, 1, 127);
    notes.push_back(note);
  };
  const auto above_lowest = [&](int interval) {
    return lowest + (chord.root + interval + 120 - lowest) % 12;
  };

  if (sign == '*') {
    for (const int interval : {std::uint8_t{0}, chord.third, chord.fifth, chord.seventh}) {
      if (interval < 12) write(above_lowest(interval));
    }
  } else if (const std::size_t degree = degrees.find(sign); degree != std::string_view::npos) {
    const std::array<int, 8> intervals{0, 2, chord.third, 5, chord.fifth, chord.seventh, 12, 14};
    write(above_lowest(0) + intervals[degree]);
  } else if (sign != '.') {
    write(std::max(take_key(text), Note::hit));
  }
}

}  // namespace

const Step& Phrase::at(int tick) const {
  return *(std::ranges::upper_bound(steps, tick % ticks, {}, &Step::tick) - 1);
}

std::string_view take_word(std::string_view& text) {
  skip_spaces(text);
  return take(text, text.find_first_of(spaces));
}

int key_of(std::string_view name) {
  const int key = take_key(name);
  return name.empty() ? key : -1;
}

Result<Phrase> read_chords(std::string_view text) {
  return read_bars(text, take_chord,
                   "\"; a chord is a root such as F#, alone or with m, 7, m7, maj7, sus2, sus4, "
                   "dim or aug");
}

Result<Phrase> read_part(std::string_view text) {
  return read_bars(text, take_step,
                   "\"; a step is a note such as f#4, a hit (x X o), a degree (1-5, 7-9), a chord "
                   "(*), a tie (-) or a rest (.)");
}

Result<> write_notes(std::vector<Note>& notes, const Phrase& part, const Phrase& chords, int ticks,
                     int track, int lowest) {
  if (part.ticks > 0 && ticks % part.ticks != 0) {
    return failure(part.ticks / ticks_in_bar, " bars do not go into the section's ",
                   ticks / ticks_in_bar, "; add or remove bars");
  }
  std::size_t held = notes.size();  // The first of the notes that a tie would lengthen.
  for (int tick = 0; tick < ticks && part.ticks > 0;) {
    const Step& step = part.at(tick);
    if (step.text != "-") {
      const bool needs_chord = step.text[0] == '*' || degrees.contains(step.text[0]);
      if (needs_chord && chords.ticks == 0) {
        return failure("\"", step.text, "\" needs the section to have chords");
      }
      const Chord chord = chord_of(needs_chord ? chords.at(tick).text : "").value_or(Chord{});
      held = notes.size();
      write_step(
          notes,
          {.tick = static_cast<std::int16_t>(tick), .track = static_cast<std::uint8_t>(track)},
          step.text, chord, lowest);
    }
    for (std::size_t at = held; at < notes.size(); ++at) notes[at].length += step.length;
    tick += step.length;
  }
  return {};
}

}  // namespace afterglow::audio
