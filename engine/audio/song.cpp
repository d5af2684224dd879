#include "afterglow/audio/song.hpp"

#include "afterglow/audio/score.hpp"
#include "afterglow/content/bind.hpp"

namespace afterglow {
namespace {

/// Every key but the section's own three names a track.
void read_section(Binder& binder, const Node& table, Song::Section& section) {
  const Binder::Descent descent{binder, table};
  section.name = table.key;
  if (!binder.expect(table, Node::Kind::table)) return;
  for (const Node& entry : table.children) {
    if (entry.key == "filter") {
      std::array<Within<float, 20.0F, 20'000.0F>, 2> cutoffs;
      bind_value(binder, entry, cutoffs);
      section.filter = {cutoffs[0], cutoffs[1]};
      continue;
    }
    std::string& text = entry.key == "like"     ? section.like
                        : entry.key == "chords" ? section.chords
                                                : section.parts.emplace_back(entry.key).notes;
    bind_value(binder, entry, text);
  }
}

/// Fails at the deepest of the mistake's keys that the file has.
void report(Binder& binder, const Node& song, const audio::SongMistake& mistake) {
  const Node* place = &song;
  for (const std::string_view key : mistake.keys) {
    if (const Node* inner = place->find(key)) place = inner;
  }
  const Binder::Descent descent{binder, *place};
  binder.fail(*place, mistake.problem);
}

}  // namespace

void Song::read(Binder& binder, const Node& node) {
  if (!binder.expect_keys(node, field_names<Song>)) return;
  for (const Node& entry : node.children) {
    const std::string_view key = entry.key;
    if (key == "tempo") {
      bind_value(binder, entry, tempo);
    } else if (key == "echo_beats") {
      bind_value(binder, entry, echo_beats);
    } else if (key == "volume") {
      bind_value(binder, entry, volume);
    } else if (key == "tracks" || key == "sections") {
      const Binder::Descent descent{binder, entry};
      binder.expect(entry, Node::Kind::table);
    } else {
      bind_value(binder, entry, key == "intro" ? intro : key == "order" ? order : variation);
    }
  }
  if (binder.failed()) return;

  // Sized first: the binder keeps the addresses of what it has yet to validate.
  tracks = std::vector<Track>(node["tracks"].children.size());
  for (auto track = tracks.begin(); const Node& entry : node["tracks"].children) {
    track->name = entry.key;
    bind_value(binder, entry, track++->instrument);
  }
  sections = std::vector<Section>(node["sections"].children.size());
  for (auto section = sections.begin(); const Node& entry : node["sections"].children) {
    read_section(binder, entry, *section++);
  }
  if (binder.failed()) return;
  if (const auto score = audio::compile(*this); !score) report(binder, node, score.error());
}

}  // namespace afterglow
