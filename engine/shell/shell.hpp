// A whole game but for the platform: screens, settings, scores, saves and replays. It is given
// device events and the time, and gives a draw list a frame and a mixer to pull sound from.
#pragma once

#include <utility>

#include "afterglow/shell/director.hpp"
#include "afterglow/shell/menu_input.hpp"
#include "afterglow/shell/menu_view.hpp"
#include "afterglow/shell/saves.hpp"

namespace afterglow {

struct ShellOptions {
  std::optional<std::uint32_t> seed;  ///< For every run but the daily one.
  std::optional<int> stage;           ///< Start a run there at once, reached or not.
  bool bot = false;                   ///< The bot plays every run, and starts one at once.
  bool worst_case = false;  ///< The bot's runs are the game's heaviest scene, if it has one.
  /// Whether runs are saved, enter the table and open stages. The bot's never do, nor do those of
  /// a shell that is given a stage.
  bool runs_count = true;
  MixerOptions sound;
};

class Shell {
 public:
  /// The host outlives the shell.
  static Result<std::unique_ptr<Shell>> open(const Cartridge& cartridge, Node content, Host& host,
                                             ShellOptions options = {});
  /// For `open`.
  Shell(const Cartridge& cartridge, Host& host, ShellOptions options);

  /// Device pixels to a unit. The next frame bakes anew if it has changed.
  void set_scale(float scale) { scale_ = scale; }
  /// Allocates only when the player opens the table, a replay or a saved run.
  void handle(const DeviceEvent& event);
  /// `now` is in seconds from any origin. Allocates only to bake.
  const DrawList& frame(double now);
  /// Frames would all be alike until the next event, so the platform may sleep.
  bool idle() const;
  /// A hidden game pauses, saves, falls silent and idles.
  void set_hidden(bool hidden);
  /// The keyboard's layout or the system's wish for reduced motion has changed.
  void refresh_from_host();

  const Menu& menu() const { return menu_; }
  /// As if the player had chosen that item of `menu()`, slid it or moved to it.
  void activate(int item) { obey({Intent::Kind::activate, item}); }
  void slide(int item, float share) { obey({Intent::Kind::slide, item, saturate(share)}); }
  void select(int item) { obey({Intent::Kind::select, item}); }
  /// Shows a message for a few seconds.
  void notify(std::string_view message) { notices_.push(Notice{Label{message}}); }

  /// Shows a replay. One whose rules were left out, and are not the game's own, needs `set_rules`.
  Result<> watch(Replay replay);
  /// Starts a run of a player's own levels, table or pattern. No run counts from then on.
  Result<> play_file(Node file);
  /// The latest run of the player or the bot, finished or not.
  Replay last_run() const;

  // For the inspector. A run that has been stepped or taken again no longer counts.
  /// The game alone, as it stands, with its effects moved on by so many ticks.
  const DrawList& still(int ticks);
  void step();
  /// Goes on from a tick of a run: watching it, if a replay is being watched, or else playing.
  void go_on_from(const Replay& run, int tick);
  const Director& director() const { return director_; }

  /// Does the writing that `Host::schedule_saving` asked for. Any one thread at a time may call it.
  void write_saves() { saves_.write(); }
  /// For storage that learns only later that a write was lost. On the thread that writes.
  void note_failed_save() { saves_.note_failure(); }
  /// Saves all that there is, before the program ends. No other thread may be in `write_saves`.
  void close();

  Mixer& mixer() { return theatre_.mixer(); }
  Theatre& theatre() { return theatre_; }

 private:
  /// A screen, and where the player is on it.
  struct Place {
    Screen screen = Screen::title;
    int selected = 0;
    int page = 0;
  };

  struct Notice {
    Label text{""};
    float age = 0;
  };

  /// The latest run of the player or the bot.
  struct Run {
    bool open = false;  ///< It has begun, and has not been ended.
    bool counts = false;
    ByteView rules;
    int saved_tick = 0;
    Status status;
    std::optional<std::uint64_t> score_id;  ///< If it entered the table.
    bool told_full = false;
  };

  /// What has yet to be posted to `saves_`.
  struct Unsaved {
    bool progress = false, ending = false, profile = false, settings = false;
  };

  Screen screen() const { return places_.back().screen; }
  bool reduced_motion() const;

  // shell.cpp: events, frames and saving.
  bool capture(const DeviceEvent& event);
  bool pauses(const DeviceEvent& event) const;
  void note_device(const DeviceEvent& event);
  void draw_game(Frame& frame);
  void follow_run();
  void follow_notices(float seconds);
  void post_saves();

  // choices.cpp: what the menus do.
  void obey(Intent intent);
  void choose(const MenuItem& item);
  void slide(const MenuItem& item, Intent intent);
  void go_back();
  void show(Screen screen);
  void show_title();
  void start_run(Setup setup);
  Director::Mode run_mode() const;
  void resume_saved();
  /// Saves what it can of the latest run, whose recording is about to be used again.
  void free_recording();
  void open_run();
  void pause();
  void end_run();
  /// A new run is about to replace the saved one, whose score stands as if it had been ended.
  void give_up_saved_run();
  /// The score's id, if it has entered the top ten.
  std::optional<std::uint64_t> enter_score(const Replay& run, bool won);
  void watch_score(std::uint64_t id);
  void tell(const Result<>& outcome);
  void change_settings();

  // screens.cpp: what they show.
  void compose();
  void compose_title();
  void compose_over();
  void compose_watching();
  void compose_settings();
  void compose_controls();
  template <class MakeItem>
  void compose_pages(int count, MakeItem make_item);
  MenuItem score_item(int place) const;
  int stages_reached() const;
  std::string_view stage_name(int stage) const;

  Host& host_;
  ShellOptions options_;
  Theatre theatre_;
  InputMapper mapper_;
  Director director_{theatre_, mapper_, host_};
  MenuView view_;
  MenuInput menu_input_;
  Saves saves_;
  Profile profile_;
  Unsaved unsaved_;
  std::optional<Replay> saved_run_;

  Menu menu_;
  std::uint64_t menu_hash_ = 0;
  List<Place, 4> places_;
  List<Notice, 4> notices_;
  std::optional<int> remapping_;  ///< The control that waits for its key.
  int replay_speed_ = Replay::full_speed;
  float guard_seconds_ = 0;  ///< For this long the game-over menu takes no orders.
  Run run_;

  Device device_ = Device::keyboard;
  std::vector<Label> key_labels_;  ///< Of each control's first key.
  std::vector<std::string_view> action_labels_;
  bool system_reduces_motion_ = false;
  Clock wall_clock_;
  float scale_ = 1;
  float quiet_ = 0;  ///< Seconds since anything happened.
  bool hidden_ = false;
};

}  // namespace afterglow
