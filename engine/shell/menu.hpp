// What the shell is showing, as plain data, so that a page can mirror it for a screen reader.
#pragma once

#include "afterglow/core/list.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/text.hpp"

namespace afterglow {

enum class Screen : std::uint8_t {
  // clang-format off
  title, stages, scores, settings, controls, resuming, playing, paused, over, watching,
  // clang-format on
};

/// What an item does. Some have an argument: which stage, score, dial or control.
enum class Choice : std::uint8_t {
  // clang-format off
  open, back, next_page, quit, main_menu,
  play, play_daily, play_again, resume_saved, unpause, end_run,
  watch_score, watch_last, share, seek, hold_replay, replay_speed,
  dial, reduced_motion, full_screen, remap, reset_controls,
  // clang-format on
};

struct MenuItem {
  enum class Kind : std::uint8_t { button, entry, toggle, slider };

  Choice choice = Choice::back;
  int argument = 0;
  Label label{""};
  Kind kind = Kind::button;
  Label value{""};
  Label detail{""};
  float share = 0;  ///< How far along a slider is; 0 or 1 for a toggle.
  Rect area;        ///< On the menu's sheet.

  /// The part of a slider's area over which `share` goes from 0 to 1.
  constexpr Rect track() const {
    return {area.corner + Vec2{16, area.size.y - 15}, {area.size.x - 32, 3}};
  }
};

struct Menu {
  static constexpr int most_items = 12;

  int revision = 0;  ///< Changes whenever anything below does.
  Screen screen = Screen::title;
  Label title{""};
  Label headline{""};  ///< The tagline, or the score of a run.
  Label note{""};
  List<MenuItem, most_items> items;
  int selected = 0;
  Label prompt{""};  ///< How to work the menu with the device in use.
  Label notice{""};  ///< A message that shows for a few seconds.
  std::int64_t score = 0;
  int lives = 0;

  /// Of all but the revision.
  std::uint64_t hash() const;
};

}  // namespace afterglow
