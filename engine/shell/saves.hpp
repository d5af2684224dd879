// A frame only copies what is to be saved into a tray. `write` empties the trays, on any thread.
#pragma once

#include <atomic>

#include "afterglow/replay/recording.hpp"
#include "afterglow/shell/host.hpp"
#include "afterglow/shell/profile.hpp"

namespace afterglow {

class Saves {
 public:
  enum class Trouble : std::uint8_t { none, set_aside, cannot_write };

  Saves(Storage& storage, std::string_view game) : storage_(storage), game_(game) {}

  // A file that does not open is set aside, and its previous copy is tried.
  Profile load_profile();
  /// The run that was in progress.
  std::optional<Replay> load_run();
  Result<Replay> load_score(std::uint64_t id);

  // These neither wait nor allocate. False means that the tray is full: try in the next frame.
  // The rules must outlive this object.
  bool post_progress(const Recording& recording, ByteView rules);
  /// The run is no longer offered back. It is kept as the replay of `score_id`, if there is one.
  bool post_ending(const Recording& recording, ByteView rules,
                   std::optional<std::uint64_t> score_id);
  /// A saved run that is given up is kept as the replay of `score_id`.
  bool post_given_up(Replay&& run, std::uint64_t score_id);
  /// Scores and progress are merged with those in storage. Settings replace them if `changed`.
  bool post_profile(const Profile& profile, bool settings_changed);

  void write();
  /// A write was lost.
  void note_failure();

  /// What has gone wrong since the last call. A failure to write is told only once.
  Trouble take_trouble() { return trouble_.exchange(Trouble::none); }
  bool troubled() const { return trouble_ != Trouble::none; }

 private:
  struct RunTray {
    Replay replay = Recording::room();
    ByteView rules;
    std::atomic<bool> full = false;

    bool fill(const Recording& recording, ByteView pack);
  };

  template <class T>
  std::optional<T> load(std::string_view name, Result<T> (*decode)(ByteView));
  void set_aside(std::string_view name);
  bool replace(std::string_view name, ByteView bytes);
  Bytes encoded(const RunTray& tray) const;
  void write_ending();
  void write_profile();

  Storage& storage_;
  std::string_view game_;
  RunTray progress_;
  RunTray ending_;
  std::optional<std::uint64_t> ending_score_;
  Replay given_up_;
  std::uint64_t given_up_score_ = 0;
  std::atomic<bool> given_up_full_ = false;
  Profile profile_;
  bool settings_changed_ = false;
  std::atomic<bool> profile_full_ = false;
  std::atomic<Trouble> trouble_ = Trouble::none;
  bool failure_told_ = false;
};

}  // namespace afterglow
