#include "afterglow/shell/profile.hpp"

#include <tuple>

namespace afterglow {
namespace {

/// Walks the fields in the order of the file, for writing and for reading. `number(field, most)`
/// and `bits(field)` do one or the other, and `count(list, most)` gives a list its length.
void walk(Profile& profile, auto number, auto bits, auto count) {
  Settings& settings = profile.settings;
  for (const Dial& dial : dials) number(settings.*dial.value, dial.most);
  number(settings.motion, static_cast<int>(Settings::Motion::reduced));
  count(settings.bindings.controls, Bindings::directions + Bindings::most_actions);
  for (Binding& binding : settings.bindings.controls) {
    for (Key& key : binding.keys) bits(key);
    number(binding.pad, static_cast<int>(PadButton::right));
  }
  number(profile.furthest_stage, INT32_MAX);
  count(profile.scores, Profile::table_size);
  for (Score& score : profile.scores) {
    bits(score.id);
    bits(score.points);
    bits(score.setup.seed);
    number(score.setup.stage, INT32_MAX);
    bits(score.date);
    number(score.speed, Replay::full_speed);
    number(score.won, 1);
  }
}

/// Of equal scores the earlier is the better, and every copy of the game agrees on the rest.
bool better(const Score& a, const Score& b) {
  return std::tie(b.points, a.date, a.id) < std::tie(a.points, b.date, b.id);
}

}  // namespace

Bindings Settings::bindings_for(const Controls& game) const {
  Bindings whole = Bindings::defaults(game);
  std::copy_n(bindings.controls.begin(), std::min(bindings.controls.size(), whole.controls.size()),
              whole.controls.begin());
  return whole;
}

std::optional<int> Profile::place_of(std::uint64_t id) const {
  const Score* found = std::ranges::find(scores, id, &Score::id);
  if (found == scores.end()) return std::nullopt;
  return static_cast<int>(found - scores.begin());
}

void Profile::enter(const Score& score) {
  if (place_of(score.id)) return;
  if (scores.full() && better(score, scores.back())) scores.pop();
  if (!scores.push(score)) return;
  for (int place = scores.size() - 1; place > 0 && better(score, scores[place - 1]); --place) {
    std::swap(scores[place], scores[place - 1]);
  }
}

void Profile::merge(const Profile& other) {
  furthest_stage = std::max(furthest_stage, other.furthest_stage);
  for (const Score& score : other.scores) enter(score);
}

Bytes encode_profile(const Profile& profile) {
  FileWriter file{profile_file};
  Profile copy = profile;
  walk(
      copy, [&](auto value, int) { file.number(static_cast<std::uint64_t>(value)); },
      [&](auto value) { file.fixed(static_cast<std::uint64_t>(value), sizeof value); },
      [&](const auto& list, int) { file.number(list.size()); });
  return std::move(file).seal();
}

Result<Profile> decode_profile(ByteView bytes) {
  Result<FileReader> file = FileReader::open(profile_file, bytes);
  if (!file) return std::unexpected{file.error()};
  Profile profile;
  walk(
      profile, [&]<class T>(T& value, int most) { value = static_cast<T>(file->number(most)); },
      [&]<class T>(T& value) { value = static_cast<T>(file->fixed(sizeof value)); },
      [&](auto& list, int most) {
        for (auto count = file->number(most); count > 0; --count) list.push({});
      });
  for (const Dial& dial : dials) {
    profile.settings.*dial.value = std::max(profile.settings.*dial.value, dial.least);
  }
  return file->finish().transform([&] { return profile; });
}

}  // namespace afterglow
