#include "afterglow/inspector/inspector.hpp"

#include <chrono>

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

/// A step key that is kept down starts to wind after this long, and gathers speed.
constexpr float wind_after_seconds = 0.3F;
constexpr float fastest_winding = 30;
/// Sleeping, or standing in a debugger, is not a slow frame.
constexpr float longest_frame_seconds = 0.2F;

bool is_release(Kind kind) {
  return kind == Kind::key_up || kind == Kind::pad_up || kind == Kind::mouse_up ||
         kind == Kind::touch_up || kind == Kind::touch_cancel || kind == Kind::focus_lost;
}

}  // namespace

Result<std::unique_ptr<Inspector>> Inspector::open(const Cartridge& cartridge, Node content,
                                                   Host& host, ShellOptions options) {
  return Shell::open(cartridge, std::move(content), host, options)
      .transform([&](std::unique_ptr<Shell> shell) {
        return std::make_unique<Inspector>(std::move(shell), host, options);
      });
}

Inspector::Inspector(std::unique_ptr<Shell> shell, Host& host, ShellOptions options)
    : shell_(std::move(shell)),
      host_(host),
      options_(options),
      panel_(shell_->theatre().cartridge().about, shell_->theatre().studio()) {}

Result<std::unique_ptr<Inspector>> Inspector::reloaded(Node content) const {
  ShellOptions options = options_;
  options.runs_count = false;
  auto opened = open(shell_->theatre().cartridge(), std::move(content), host_, options);
  if (!opened) return opened;
  Inspector& next = **opened;
  next.switches_ = switches_;
  next.timeline_.follow(timeline_);
  // The player is in an editor, and the game must not run on without them.
  if (shell_->menu().screen == Screen::paused) next.shell().handle({Kind::focus_lost});
  next.shell().notify("Content reloaded");
  return opened;
}

void Inspector::show_error(std::string error) {
  error_ = std::move(error);
  stale_ = true;
}

void Inspector::handle(const DeviceEvent& event) {
  if (take_key(event) || take_mouse(event)) return;
  if (event.kind == Kind::focus_lost) winding_ = {};
  // A held game is told what is pressed, for its next step. A menu that is out of sight is not.
  const bool playing = shell_->menu().screen == Screen::playing;
  if (!switches_.held || playing || is_release(event.kind)) shell_->handle(event);
}

bool Inspector::take_key(const DeviceEvent& event) {
  const auto key = static_cast<Key>(event.code);
  if (event.kind == Kind::key_up && (key == Key::f6 || key == Key::f7)) winding_ = {};
  if (event.kind != Kind::key_down || (!switches_.open && key != Key::f3)) return false;
  switch (key) {
    case Key::f3:
      switches_.open = !switches_.open;
      set_held(false);
      return true;
    case Key::f4: switches_.shapes = !switches_.shapes; return true;
    case Key::f5: set_held(!switches_.held); return true;
    case Key::f6:
    case Key::f7:
      set_held(true);
      winding_ = {.direction = key == Key::f6 ? -1 : 1};
      move(winding_.direction);
      return true;
    default: return false;
  }
}

bool Inspector::take_mouse(const DeviceEvent& event) {
  if (event.kind == Kind::mouse_down && switches_.open && panel_.on_bar(event.at)) {
    set_held(true);
    dragging_ = true;
  } else if (!dragging_ || (event.kind != Kind::mouse_move && event.kind != Kind::mouse_up)) {
    return false;
  }
  dragging_ = event.kind != Kind::mouse_up;
  dragged_to_ = static_cast<int>(std::lround(panel_.along_bar(event.at) * timeline_.length()));
  return true;
}

void Inspector::set_held(bool held) {
  switches_.held = held;
  stale_ = true;
  if (held) return;
  timeline_.settle();
  winding_ = {};
  dragging_ = false;
  dragged_to_.reset();
}

void Inspector::move(int ticks) {
  if (ticks < 0) timeline_.go_to(timeline_.position() + ticks);
  for (; ticks > 0; --ticks, ++ticks_stepped_) timeline_.step();
}

void Inspector::wind(float seconds) {
  if (dragged_to_) timeline_.go_to(*dragged_to_);
  dragged_to_.reset();
  winding_.seconds += seconds;
  if (winding_.direction == 0 || winding_.seconds < wind_after_seconds) return;
  const float speed = std::min(square(winding_.seconds), fastest_winding);
  winding_.ticks_owed += speed * seconds * shell_->theatre().cartridge().about.tick_rate;
  const int ticks = static_cast<int>(winding_.ticks_owed);
  winding_.ticks_owed -= ticks;
  move(ticks * winding_.direction);
}

const DrawList& Inspector::frame(double now) {
  const auto began = std::chrono::steady_clock::now();
  const auto interval = static_cast<float>(now - std::exchange(last_frame_, now).value_or(now));
  Theatre& theatre = shell_->theatre();
  if (switches_.held) {
    wind(std::min(interval, longest_frame_seconds));
    shell_->still(std::exchange(ticks_stepped_, 0));
  } else {
    shell_->frame(now);
  }
  const std::chrono::duration<float> work = std::chrono::steady_clock::now() - began;
  if (interval < longest_frame_seconds) panel_.note({interval, work.count()});

  if (switches_.open) {
    panel_.draw(theatre.edition(),
                {timeline_.position(), timeline_.length(), switches_.held, switches_.shapes});
  }
  panel_.draw_error(error_);
  stale_ = false;
  return theatre.draw_list();
}

}  // namespace afterglow
