// A shell with a developer's tools in front of it. docs/inspector.md gives the keys.
#pragma once

#include "afterglow/inspector/panel.hpp"
#include "afterglow/inspector/timeline.hpp"

namespace afterglow {

class Inspector {
 public:
  /// As `Shell::open`.
  static Result<std::unique_ptr<Inspector>> open(const Cartridge& cartridge, Node content,
                                                 Host& host, ShellOptions options = {});
  /// For `open`.
  Inspector(std::unique_ptr<Shell> shell, Host& host, ShellOptions options);

  /// The same game with other content, in which no run counts. A live run's inputs are played again
  /// to the same tick. This inspector is left as it was.
  Result<std::unique_ptr<Inspector>> reloaded(Node content) const;
  /// Stays on the screen for as long as this inspector lasts.
  void show_error(std::string error);

  // In place of the shell's own.
  void handle(const DeviceEvent& event);
  const DrawList& frame(double now);
  bool idle() const { return shell_->idle() && !switches_.open && !stale_; }

  Shell& shell() { return *shell_; }
  const Timeline& timeline() const { return timeline_; }

 private:
  struct Switches {
    bool open = false;
    bool shapes = true;
    bool held = false;
  };

  /// A step key that is down.
  struct Winding {
    int direction = 0;
    float seconds = 0;
    float ticks_owed = 0;
  };

  /// Both say whether the event was theirs.
  bool take_key(const DeviceEvent& event);
  bool take_mouse(const DeviceEvent& event);
  void set_held(bool held);
  void move(int ticks);
  void wind(float seconds);

  std::unique_ptr<Shell> shell_;
  Host& host_;
  ShellOptions options_;
  Timeline timeline_{*shell_};
  Panel panel_;
  Switches switches_;
  Winding winding_;
  bool dragging_ = false;
  std::optional<int> dragged_to_;
  int ticks_stepped_ = 0;  ///< Since the last frame.
  std::optional<double> last_frame_;
  std::string error_;
  bool stale_ = true;  ///< The last frame no longer shows what there is to show.
};

}  // namespace afterglow
