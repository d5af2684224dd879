#include "afterglow/audio/score.hpp"

#include <algorithm>

#include "afterglow/core/listed.hpp"

namespace afterglow::audio {
namespace {

constexpr std::size_t most_tracks = 32;
constexpr std::size_t most_sections = 100;
constexpr std::size_t most_tones = 16;

/// Keeps the first mistake that it meets.
class Compiler {
 public:
  explicit Compiler(const Song& song) : song_(song) {
    for (const Song::Track& track : song.tracks) track_names_.emplace_back(track.name);
    for (const Song::Section& section : song.sections) section_names_.emplace_back(section.name);
  }

  std::expected<Score, SongMistake> run() {
    Score score{.tempo = song_.tempo,
                .volume = song_.volume,
                .echo_seconds = song_.echo_beats * 60 / song_.tempo};
    if (song_.tracks.size() > most_tracks) fail({"tracks"}, "a song has at most 32 tracks");
    if (song_.sections.size() > most_sections)
      fail({"sections"}, "a song has at most 100 sections");
    for (const Song::Track& track : song_.tracks) {
      score.instruments.push_back(track.instrument);
      if (track.name == "chords" || track.name == "filter" || track.name == "like") {
        fail({"tracks", track.name}, "sections have a key of that name; rename the track");
      }
      if (track.instrument.tones.size() > most_tones) {
        fail({"tracks", track.name, "tones"}, "a track has at most 16 tones");
      }
      if (key_of(track.instrument.lowest) < 0) {
        fail({"tracks", track.name, "lowest"}, "expected a note such as \"f#2\"");
      }
    }
    if (failed()) return std::unexpected{mistake_};
    for (const Song::Section& section : song_.sections) score.passages.push_back(passage(section));
    score.intro = sequence("intro", song_.intro);
    score.order = sequence("order", song_.order);
    score.variation = sequence("variation", song_.variation);
    if (score.order.empty()) fail({"order"}, "a song needs an order, such as \"verse chorus\"");
    if (failed()) return std::unexpected{mistake_};
    return score;
  }

 private:
  using Keys = decltype(SongMistake::keys);

  bool failed() const { return !mistake_.problem.empty(); }

  void fail(const Keys& keys, std::string_view problem) {
    if (!failed()) mistake_ = {keys, std::string{problem}};
  }

  /// Negative, and a mistake, if the name is not there.
  int look_up(std::string_view name, const std::vector<std::string_view>& names,
              std::string_view kind, const Keys& keys) {
    const auto place = std::ranges::find(names, name);
    if (place != names.end()) return static_cast<int>(place - names.begin());
    fail(keys, concat("unknown ", kind, " \"", name, "\"; the ", kind, "s are ", listed(names)));
    return -1;
  }

  Phrase checked(Result<Phrase> phrase, const Keys& keys) {
    if (phrase) return *std::move(phrase);
    fail(keys, phrase.error().message);
    return {};
  }

  std::vector<int> sequence(std::string_view key, std::string_view text) {
    std::vector<int> indices;
    for (std::string_view name; !failed() && !(name = take_word(text)).empty();) {
      indices.push_back(look_up(name, section_names_, "section", {key}));
    }
    return indices;
  }

  /// The section that this one is like, or null.
  const Song::Section* model_of(const Song::Section& section) {
    if (section.like.empty()) return nullptr;
    const int index =
        look_up(section.like, section_names_, "section", {"sections", section.name, "like"});
    return index < 0 ? nullptr : &song_.sections[index];
  }

  Score::Passage passage(const Song::Section& section) {
    struct Line {
      Phrase phrase;
      Keys keys;  ///< Empty until a section gives the track a part.
    };
    std::vector<Line> lines(song_.tracks.size());
    Phrase chords;
    std::size_t depth = 0;
    for (const Song::Section* from = &section; from && !failed(); from = model_of(*from)) {
      if (++depth > song_.sections.size()) {
        fail({"sections", section.name, "like"}, "these sections are like each other in a circle");
      }
      if (chords.ticks == 0) {
        chords = checked(read_chords(from->chords), {"sections", from->name, "chords"});
      }
      for (const Song::Part& part : from->parts) {
        const Keys keys{"sections", from->name, part.track};
        const int track = look_up(part.track, track_names_, "track", keys);
        if (track < 0 || !lines[track].keys[0].empty()) continue;
        lines[track] = {checked(read_part(part.notes), keys), keys};
      }
    }

    Score::Passage passage{.ticks = chords.ticks, .filter = section.filter};
    for (const Line& line : lines) passage.ticks = std::max(passage.ticks, line.phrase.ticks);
    if (passage.ticks == 0) fail({"sections", section.name}, "a section needs chords or a part");
    for (int track = 0; track < std::ssize(lines) && !failed(); ++track) {
      const Result<> written =
          write_notes(passage.notes, lines[track].phrase, chords, passage.ticks, track,
                      key_of(song_.tracks[track].instrument.lowest));
      if (!written) fail(lines[track].keys, written.error().message);
    }
    return passage;
  }

  const Song& song_;
  std::vector<std::string_view> track_names_;
  std::vector<std::string_view> section_names_;
  SongMistake mistake_;
};

}  // namespace

std::expected<Score, SongMistake> compile(const Song& song) { return Compiler{song}.run(); }

}  // namespace afterglow::audio
