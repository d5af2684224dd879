// A game with no window, no clock and no menus: one frame for each tick.
#pragma once

#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "afterglow/replay/recording.hpp"
#include "afterglow/shell/theatre.hpp"

namespace afterglow {

struct HeadlessOptions {
  float scale = 0;  ///< Pixels to a unit. At 0 the view never runs, and there are no pictures.
  bool reduced_motion = false;
  bool sound = false;                ///< Whether `theatre().mixer()` has anything to mix.
  Device device = Device::keyboard;  ///< The one that the game's prompts speak of.
};

class Headless {
 public:
  static Result<std::unique_ptr<Headless>> open(const Cartridge& cartridge, Node content,
                                                HeadlessOptions options = {});
  /// For `open`.
  Headless(const Cartridge& cartridge, HeadlessOptions options);

  void start(Setup setup);
  void tick(Input input);
  Input ask_bot();

  /// Ticks until the game is over or `ticks` more have run, calling `after_tick()` after each.
  void play(int ticks, auto next_input, auto after_tick) {
    for (; ticks > 0 && !simulator().status().over; --ticks) {
      tick(next_input());
      after_tick();
    }
  }

  /// The latest frame. It lasts until the next call.
  const Image& picture();
  /// The run so far.
  Replay replay() const;
  /// Those made by the bot, the ticks and the frames of every run.
  std::int64_t allocations() const { return allocations_; }

  Simulator& simulator() { return theatre_.simulator(); }
  Theatre& theatre() { return theatre_; }

 private:
  void show(float seconds);

  HeadlessOptions options_;
  Theatre theatre_;
  Recording recording_;
  std::optional<CpuRenderer> renderer_;
  std::vector<std::string_view> action_labels_;
  std::int64_t allocations_ = 0;
};

}  // namespace afterglow
