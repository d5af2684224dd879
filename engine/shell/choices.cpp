// What the shell's menus do.
#include "afterglow/shell/shell.hpp"

namespace afterglow {
namespace {

using Cue = MenuView::Cue;
using Mode = Director::Mode;

/// A button that was being pounded as the game ended must not start the next.
constexpr float game_over_guard_seconds = 0.4F;
constexpr int seek_step_seconds = 5;
constexpr int slowest_replay = 25;
constexpr int fastest_replay = 800;

}  // namespace

void Shell::obey(Intent intent) {
  using Kind = Intent::Kind;
  if (intent.kind == Kind::none) return;
  quiet_ = 0;
  if (screen() == Screen::over && guard_seconds_ > 0) return;
  if (intent.kind == Kind::back) {
    go_back();
  } else if (intent.item >= 0 && intent.item < menu_.items.size()) {
    const MenuItem item = menu_.items[intent.item];
    const bool moved = std::exchange(places_.back().selected, intent.item) != intent.item;
    if (intent.kind == Kind::select) {
      if (moved) view_.sound(Cue::move, mixer());
    } else if (item.kind == MenuItem::Kind::slider) {
      slide(item, intent);
    } else if (intent.kind == Kind::activate) {
      choose(item);
      if (item.choice != Choice::back) view_.sound(Cue::confirm, mixer());
    }
  }
  post_saves();
  compose();
}

void Shell::choose(const MenuItem& item) {
  const auto seed = [this] { return options_.seed ? *options_.seed : host_.fresh_seed(); };
  Settings& settings = profile_.settings;
  switch (item.choice) {
    case Choice::open:
      if (Screen(item.argument) == Screen::scores) profile_.merge(saves_.load_profile());
      menu_input_.release();
      places_.push({Screen(item.argument)});
      return;
    case Choice::back: return go_back();
    case Choice::next_page: places_.back() = {screen(), -1, item.argument}; return;
    case Choice::quit: return host_.quit();
    case Choice::main_menu: return show_title();

    case Choice::play: return start_run({seed(), item.argument});
    case Choice::play_daily: return start_run({host_.today()});
    case Choice::play_again: {
      const Setup last = director_.recording().summary().setup;
      return start_run({last.seed == host_.today() ? last.seed : seed(), last.stage});
    }
    case Choice::resume_saved: return resume_saved();
    case Choice::unpause: director_.set_stopped(false); return show(Screen::playing);
    case Choice::end_run:
      end_run();
      show(Screen::over);
      guard_seconds_ = game_over_guard_seconds;
      if (run_.score_id && profile_.place_of(*run_.score_id) == 0)
        view_.sound(Cue::record, mixer());
      return;

    case Choice::watch_score: return watch_score(profile_.scores[item.argument].id);
    case Choice::watch_last: return tell(watch(last_run()));
    case Choice::share:
      return host_.share(screen() == Screen::watching ? director_.replay() : last_run());
    case Choice::hold_replay:
      if (director_.position() < director_.replay().ticks)
        return director_.set_stopped(!director_.stopped());
      director_.seek(0);
      return director_.set_stopped(false);
    case Choice::replay_speed:
      replay_speed_ = replay_speed_ == fastest_replay ? slowest_replay : replay_speed_ * 2;
      return director_.set_speed(replay_speed_);

    case Choice::reduced_motion:
      settings.motion = reduced_motion() ? Settings::Motion::full : Settings::Motion::reduced;
      return change_settings();
    case Choice::full_screen: return host_.set_full_screen(!host_.full_screen());
    case Choice::remap:
      menu_input_.release();
      remapping_ = item.argument;
      return;
    case Choice::reset_controls: settings.bindings = {}; return change_settings();
    case Choice::dial:
    case Choice::seek: return;
  }
}

void Shell::slide(const MenuItem& item, Intent intent) {
  const bool absolute = intent.kind == Intent::Kind::slide;
  const int sign = intent.amount < 0 ? -1 : 1;
  if (item.choice == Choice::seek) {
    if (intent.kind == Intent::Kind::activate) return choose({Choice::hold_replay});
    const int step = seek_step_seconds * theatre_.cartridge().about.tick_rate;
    return director_.seek(absolute ? static_cast<int>(intent.amount * director_.replay().ticks)
                                   : director_.position() + sign * step);
  }
  const Dial& dial = dials[item.argument];
  int& value = profile_.settings.*dial.value;
  int wanted = value + sign * Dial::step;
  if (absolute) {
    wanted = static_cast<int>(std::round(mix(dial.least, dial.most, intent.amount) / Dial::step)) *
             Dial::step;
  }
  if (intent.kind == Intent::Kind::activate && wanted > dial.most) wanted = dial.least;
  wanted = std::clamp(wanted, dial.least, dial.most);
  if (std::exchange(value, wanted) == wanted) return;
  change_settings();
  view_.sound(Cue::move, mixer());
}

void Shell::go_back() {
  if (screen() == Screen::title) return;
  const bool leaves_toy_replay = screen() == Screen::watching && theatre_.cartridge().about.toy;
  if (screen() == Screen::paused) {
    choose({Choice::unpause});
  } else if (places_.size() == 1 || leaves_toy_replay) {
    show_title();
  } else {
    if (screen() == Screen::watching) director_.attract(host_.fresh_seed());
    menu_input_.release();
    remapping_.reset();
    places_.pop();
  }
  view_.sound(Cue::back, mixer());
}

void Shell::show(Screen screen) {
  menu_input_.release();
  remapping_.reset();
  places_.clear();
  places_.push({screen});
  quiet_ = 0;
}

void Shell::show_title() {
  if (theatre_.cartridge().about.toy) return choose({Choice::play});
  director_.attract(options_.seed ? *options_.seed : host_.fresh_seed());
  show(Screen::title);
}

void Shell::start_run(Setup setup) {
  end_run();
  give_up_saved_run();
  free_recording();
  theatre_.use_own_rules();
  if (setup.stage >= std::ssize(theatre_.stages())) setup.stage = 0;
  director_.play(setup, run_mode());
  open_run();
  show(Screen::playing);
}

Mode Shell::run_mode() const {
  if (!options_.bot) return Mode::player;
  return options_.worst_case ? Mode::worst_case : Mode::bot;
}

void Shell::step() {
  run_.counts = false;
  director_.tick();
}

void Shell::go_on_from(const Replay& run, int tick) {
  if (director_.mode() == Mode::watching) return director_.retake(run, tick, Mode::watching);
  free_recording();
  director_.retake(run, tick, run_mode());
  open_run();
  run_.counts = false;
  show(Screen::playing);
  compose();
}

void Shell::free_recording() {
  post_saves();
  unsaved_.ending = false;
}

void Shell::open_run() {
  saved_run_.reset();
  run_ = {.open = true,
          .counts = options_.runs_count,
          .rules = theatre_.rules(),
          .saved_tick = theatre_.simulator().ticks(),
          .status = theatre_.simulator().status()};
}

void Shell::resume_saved() {
  if (!saved_run_) return;
  run_ = {};
  const Result<> opened = director_.open(*saved_run_, Mode::catching_up);
  if (opened) show(Screen::resuming);
  tell(opened);
}

void Shell::pause() {
  director_.set_stopped(true);
  unsaved_.progress = true;
  show(Screen::paused);
  post_saves();
}

void Shell::end_run() {
  if (!std::exchange(run_.open, false) || !run_.counts) return;
  unsaved_.ending = true;
  run_.score_id = enter_score(director_.recording().summary(), run_.status.won);
}

void Shell::give_up_saved_run() {
  if (!saved_run_ || !options_.runs_count) return;
  Replay run = *std::move(saved_run_);
  saved_run_.reset();
  if (const auto id = enter_score(run, false)) saves_.post_given_up(std::move(run), *id);
}

std::optional<std::uint64_t> Shell::enter_score(const Replay& run, bool won) {
  if (run.score <= 0) return std::nullopt;
  const Score score{.id = run.fingerprint() >> 16,
                    .points = run.score,
                    .setup = run.setup,
                    .date = host_.today(),
                    .speed = run.speed,
                    .won = won};
  profile_.enter(score);
  if (!profile_.place_of(score.id)) return std::nullopt;
  unsaved_.profile = true;
  return score.id;
}

Result<> Shell::watch(Replay replay) {
  // A run that is cut into is offered back afterwards.
  std::optional<Replay> interrupted;
  if (run_.open && run_.counts) {
    pause();
    interrupted = last_run();
  }
  if (Result<> opened = director_.open(std::move(replay), Mode::watching); !opened) return opened;
  if (interrupted) saved_run_ = std::move(interrupted);
  run_.open = false;
  replay_speed_ = Replay::full_speed;
  const Place before = places_.back();
  show(Screen::title);
  if (before.screen == Screen::scores) places_.push(before);
  places_.push({Screen::watching});
  compose();
  return {};
}

Result<> Shell::play_file(Node file) {
  // A run that is cut into is saved, and offered back when the game is next opened.
  if (run_.open) pause();
  if (Result<> inserted = theatre_.insert(std::move(file)); !inserted) return inserted;
  run_.open = options_.runs_count = false;
  choose({Choice::play});
  compose();
  return {};
}

void Shell::watch_score(std::uint64_t id) {
  // The latest run may not have reached storage yet.
  Result<Replay> replay = id == run_.score_id ? last_run() : saves_.load_score(id);
  if (!replay) return notify(replay.error().message);
  tell(watch(*std::move(replay)));
}

void Shell::tell(const Result<>& outcome) {
  if (!outcome) notify(outcome.error().message);
}

void Shell::change_settings() {
  unsaved_.profile = unsaved_.settings = true;
  refresh_from_host();
}

}  // namespace afterglow
