#include "afterglow/shell/saves.hpp"

#include <utility>

namespace afterglow {
namespace {

constexpr std::string_view profile_name = "profile.save";
constexpr std::string_view run_name = "run.replay";

std::string previous(std::string_view name) { return concat(name, ".previous"); }

std::string score_name(std::uint64_t id) { return concat("score-", id, ".replay"); }

}  // namespace

template <class T>
std::optional<T> Saves::load(std::string_view name, Result<T> (*decode)(ByteView)) {
  for (const std::string& copy : {std::string{name}, previous(name)}) {
    const std::optional<Bytes> bytes = storage_.read(copy);
    if (!bytes) continue;
    if (Result<T> decoded = decode(*bytes)) return *std::move(decoded);
    set_aside(copy);
  }
  return std::nullopt;
}

void Saves::set_aside(std::string_view name) {
  int number = 1;
  while (storage_.read(concat(name, ".set-aside-", number))) ++number;
  storage_.rename(name, concat(name, ".set-aside-", number));
  trouble_ = Trouble::set_aside;
}

Profile Saves::load_profile() { return load(profile_name, decode_profile).value_or(Profile{}); }

std::optional<Replay> Saves::load_run() { return load(run_name, decode_replay); }

Result<Replay> Saves::load_score(std::uint64_t id) {
  const std::optional<Bytes> bytes = storage_.read(score_name(id));
  if (!bytes) return failure("that replay was not saved");
  return decode_replay(*bytes);
}

bool Saves::RunTray::fill(const Recording& recording, ByteView pack) {
  if (full) return false;
  recording.copy_to(replay);
  rules = pack;
  full = true;
  return true;
}

bool Saves::post_progress(const Recording& recording, ByteView rules) {
  return progress_.fill(recording, rules);
}

bool Saves::post_ending(const Recording& recording, ByteView rules,
                        std::optional<std::uint64_t> score_id) {
  if (ending_.full) return false;
  ending_score_ = score_id;
  return ending_.fill(recording, rules);
}

bool Saves::post_given_up(Replay&& run, std::uint64_t score_id) {
  if (given_up_full_) return false;
  given_up_ = std::move(run);
  given_up_score_ = score_id;
  given_up_full_ = true;
  return true;
}

bool Saves::post_profile(const Profile& profile, bool settings_changed) {
  if (profile_full_) return false;
  profile_ = profile;
  settings_changed_ = settings_changed;
  profile_full_ = true;
  return true;
}

void Saves::write() {
  // Looked at in the reverse of the order in which they are filled and written, so that a table is
  // never written before its replay, nor a run's progress after its end.
  const bool profile = profile_full_;
  const bool ending = ending_.full;
  const bool progress = progress_.full;
  if (given_up_full_) {
    replace(score_name(given_up_score_), encode_replay(std::exchange(given_up_, {})));
    given_up_full_ = false;
  }
  if (progress) {
    load_run();  // Sets aside what must not become the previous copy.
    replace(run_name, encoded(progress_));
    progress_.full = false;
  }
  if (ending) {
    write_ending();
    ending_.full = false;
  }
  if (profile) {
    write_profile();
    profile_full_ = false;
  }
}

Bytes Saves::encoded(const RunTray& tray) const {
  Replay whole = tray.replay;
  whole.game = game_;
  whole.set_rules(tray.rules);
  return encode_replay(whole);
}

bool Saves::replace(std::string_view name, ByteView bytes) {
  const std::string fresh = concat(name, ".new");
  if (storage_.write(fresh, bytes)) {
    storage_.rename(name, previous(name));
    if (storage_.rename(fresh, name)) return true;
  }
  storage_.remove(fresh);
  note_failure();
  return false;
}

void Saves::note_failure() {
  if (!std::exchange(failure_told_, true)) trouble_ = Trouble::cannot_write;
}

void Saves::write_ending() {
  if (ending_score_) replace(score_name(*ending_score_), encoded(ending_));
  // The run in storage may be that of another copy of the game.
  const std::optional<Replay> stored = load_run();
  if (!stored || stored->setup.seed != ending_.replay.setup.seed) return;
  storage_.remove(previous(run_name));
  storage_.remove(run_name);
}

void Saves::write_profile() {
  const Profile stored = load_profile();
  Profile merged = stored;
  merged.merge(profile_);
  if (settings_changed_) merged.settings = profile_.settings;
  if (!replace(profile_name, encode_profile(merged))) return;
  for (const Profile* source : {&stored, &std::as_const(profile_)}) {
    for (const Score& score : source->scores) {
      if (!merged.place_of(score.id)) storage_.remove(score_name(score.id));
    }
  }
}

}  // namespace afterglow
