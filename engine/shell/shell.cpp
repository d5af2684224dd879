// The shell's events, frames and saving.
#include "afterglow/shell/shell.hpp"

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;
using Mode = Director::Mode;

constexpr int autosave_seconds = 2;
constexpr float notice_seconds = 5;
/// By these times the menu has come to rest, and so have the effects of a run's end.
constexpr float menu_settles = 1;
constexpr float effects_settle = 6;

bool is(const DeviceEvent& event, Key key) {
  return event.kind == Kind::key_down && event.code == static_cast<int>(key);
}

bool is_pause_key(const DeviceEvent& event) {
  return is(event, Key::escape) ||
         (event.kind == Kind::pad_down && event.code == static_cast<int>(PadButton::start));
}

bool is_pointer_down(const DeviceEvent& event) {
  return event.kind == Kind::mouse_down || event.kind == Kind::touch_down;
}

}  // namespace

Result<std::unique_ptr<Shell>> Shell::open(const Cartridge& cartridge, Node content, Host& host,
                                           ShellOptions options) {
  if (options.bot || options.stage || cartridge.about.toy) options.runs_count = false;
  auto shell = std::make_unique<Shell>(cartridge, host, options);
  if (const Result<> loaded = shell->theatre_.load(std::move(content)); !loaded) {
    return std::unexpected{loaded.error()};
  }
  const int stage = options.stage.value_or(0);
  if (stage < 0 || stage >= std::max<int>(1, std::ssize(shell->theatre_.stages()))) {
    return failure("there is no stage ", stage);
  }
  shell->profile_ = shell->saves_.load_profile();
  if (options.runs_count) shell->saved_run_ = shell->saves_.load_run();
  shell->refresh_from_host();
  shell->show_title();
  if (options.bot || options.stage) shell->choose({Choice::play, stage});
  shell->compose();
  return shell;
}

Shell::Shell(const Cartridge& cartridge, Host& host, ShellOptions options)
    : host_(host),
      options_(options),
      theatre_(cartridge, options.sound),
      mapper_(cartridge.about.controls),
      view_(cartridge.about, theatre_.studio()),
      saves_(host.storage(), cartridge.about.name),
      key_labels_(Bindings::directions + cartridge.about.controls.actions.size(), Label{}),
      action_labels_(cartridge.about.controls.actions.size()) {}

void Shell::refresh_from_host() {
  const Settings& settings = profile_.settings;
  const Bindings bindings = settings.bindings_for(theatre_.cartridge().about.controls);
  mapper_.set_bindings(bindings);
  mapper_.set_touch_sensitivity(settings.touch_sensitivity / 100.0F);
  mixer().set_effects_volume(settings.effects_volume / 100.0F);
  mixer().set_music_volume(settings.music_volume / 100.0F);
  for (int control = 0; control < bindings.controls.size(); ++control) {
    key_labels_[control] = host_.key_label(bindings.controls[control].keys[0]);
  }
  system_reduces_motion_ = host_.prefers_reduced_motion();
  quiet_ = 0;
}

bool Shell::reduced_motion() const {
  const Settings::Motion motion = profile_.settings.motion;
  return motion == Settings::Motion::as_system ? system_reduces_motion_
                                               : motion == Settings::Motion::reduced;
}

void Shell::note_device(const DeviceEvent& event) {
  const bool resting = event.kind == Kind::pad_stick && length(event.at) <= InputMapper::dead_zone;
  if (!resting) quiet_ = 0;
  if (event.kind == Kind::key_down) device_ = Device::keyboard;
  if (event.kind == Kind::mouse_down) device_ = Device::mouse;
  if (event.kind == Kind::touch_down || event.kind == Kind::touch_cancel) device_ = Device::touch;
  if (event.kind == Kind::pad_down || (event.kind == Kind::pad_stick && !resting)) {
    device_ = Device::gamepad;
  }
}

void Shell::handle(const DeviceEvent& event) {
  note_device(event);
  mapper_.handle(event);
  DeviceEvent on_sheet = event;
  if (event.kind != Kind::pad_stick) on_sheet.at = view_.sheet().from_picture(event.at);

  if (is(event, Key::f11)) {
    if (host_.abilities().full_screen) choose({Choice::full_screen});
  } else if (screen() == Screen::playing) {
    if (!pauses(on_sheet)) return;
    pause();
  } else if (!capture(event)) {
    obey(menu_input_.handle(on_sheet, menu_));
  }
  compose();
}

bool Shell::pauses(const DeviceEvent& event) const {
  const bool let_go = event.kind == Kind::focus_lost || event.kind == Kind::pad_lost;
  return is_pause_key(event) || (let_go && !options_.bot) ||
         (is_pointer_down(event) && view_.pause_button().contains(event.at));
}

/// Takes the key or the button that a control is waiting for.
bool Shell::capture(const DeviceEvent& event) {
  if (!remapping_) return false;
  const bool key = event.kind == Kind::key_down && event.code > 0 && event.code <= UINT8_MAX;
  const bool button = event.kind == Kind::pad_down && event.code > 0 &&
                      event.code <= static_cast<int>(PadButton::right);
  const bool cancelled =
      is_pause_key(event) || is_pointer_down(event) || event.kind == Kind::focus_lost;
  if (!key && !button && !cancelled) return true;
  if (!cancelled) {
    Bindings& bindings = profile_.settings.bindings;
    bindings = profile_.settings.bindings_for(theatre_.cartridge().about.controls);
    if (key) bindings.bind(*remapping_, static_cast<Key>(event.code));
    if (button) bindings.bind(*remapping_, static_cast<PadButton>(event.code));
    change_settings();
  }
  view_.sound(cancelled ? MenuView::Cue::back : MenuView::Cue::confirm, mixer());
  remapping_.reset();
  return true;
}

const DrawList& Shell::frame(double now) {
  theatre_.bake(scale_, reduced_motion());
  const float seconds = wall_clock_.advance(now).wall_seconds;
  quiet_ += seconds;
  guard_seconds_ -= seconds;
  obey(menu_input_.advance(seconds, menu_));

  Frame frame = theatre_.blank_frame();
  if (run_.open) director_.set_speed(profile_.settings.game_speed);
  director_.advance(now, frame);
  follow_run();
  follow_notices(seconds);
  post_saves();
  compose();

  frame.wall_seconds = seconds;
  if (is_list(screen())) frame.behind_menu = true;
  draw_game(frame);
  frame.seconds = seconds;
  view_.draw(menu_, frame, theatre_.edition(), director_.stopped() ? 0 : quiet_);

  const bool playing = screen() == Screen::playing;
  if (director_.mode() != Mode::catching_up) mixer().set_music(theatre_.edition().music());
  mixer().set_ducked(director_.stopped() || screen() == Screen::over);
  if (const float buzz = theatre_.effects().take_vibration();
      buzz > 0 && playing && !options_.bot) {
    host_.vibrate(buzz);
  }
  return theatre_.draw_list();
}

const DrawList& Shell::still(int ticks) {
  theatre_.bake(scale_, reduced_motion());
  Frame frame = theatre_.blank_frame();
  frame.seconds = static_cast<float>(ticks) / theatre_.cartridge().about.tick_rate;
  draw_game(frame);
  return theatre_.draw_list();
}

void Shell::draw_game(Frame& frame) {
  const Controls& controls = theatre_.cartridge().about.controls;
  const Bindings bindings = profile_.settings.bindings_for(controls);
  for (int control = Bindings::directions; control < bindings.controls.size(); ++control) {
    const int action = control - Bindings::directions;
    action_labels_[action] = action_label(controls.actions[action], device_, key_labels_[control],
                                          bindings.controls[control].pad);
  }
  frame.device = device_;
  frame.action_labels = action_labels_;
  theatre_.draw(frame);
}

void Shell::follow_run() {
  if (director_.astray()) {
    notify(Label{"The replay does not reproduce at tick ", theatre_.simulator().ticks()});
    return show_title();
  }
  if (screen() == Screen::resuming && director_.mode() == Mode::player) {
    open_run();
    show(Screen::paused);
  }
  if (!run_.open) return;

  run_.status = theatre_.simulator().status();
  if (run_.counts && run_.status.stage > profile_.furthest_stage) {
    profile_.furthest_stage = run_.status.stage;
    unsaved_.profile = true;
  }
  if (run_.counts && director_.recording().full() && !std::exchange(run_.told_full, true)) {
    notify("The recording is full: the rest of this run will not count");
  }
  const int autosave_ticks = autosave_seconds * theatre_.cartridge().about.tick_rate;
  if (theatre_.simulator().ticks() >= run_.saved_tick + autosave_ticks) unsaved_.progress = true;
  if (run_.status.over) choose({Choice::end_run});
}

void Shell::follow_notices(float seconds) {
  switch (saves_.take_trouble()) {
    case Saves::Trouble::none: break;
    case Saves::Trouble::set_aside: notify("A save could not be read, and was set aside"); break;
    case Saves::Trouble::cannot_write: notify("Scores and settings cannot be saved"); break;
  }
  if (notices_.empty()) return;
  notices_[0].age += seconds;
  notices_.remove_if([](const Notice& notice) { return notice.age > notice_seconds; });
}

void Shell::post_saves() {
  const Recording& recording = director_.recording();
  if (!run_.counts || !run_.open) unsaved_.progress = false;
  bool posted = false;
  if (unsaved_.progress && saves_.post_progress(recording, run_.rules)) {
    run_.saved_tick = theatre_.simulator().ticks();
    unsaved_.progress = false;
    posted = true;
  }
  if (unsaved_.ending && saves_.post_ending(recording, run_.rules, run_.score_id)) {
    unsaved_.ending = false;
    posted = true;
  }
  if (unsaved_.profile && !unsaved_.ending && saves_.post_profile(profile_, unsaved_.settings)) {
    unsaved_.profile = unsaved_.settings = false;
    posted = true;
  }
  if (posted) host_.schedule_saving();
}

bool Shell::idle() const {
  if (unsaved_.progress || unsaved_.ending || unsaved_.profile) return false;
  if (hidden_) return true;
  if (!notices_.empty() || saves_.troubled()) return false;
  if (menu_input_.repeating() || director_.seeking()) return false;
  const bool over = places_[0].screen == Screen::over;
  return quiet_ > (over ? effects_settle : menu_settles) && (over || director_.stopped());
}

void Shell::set_hidden(bool hidden) {
  hidden_ = hidden;
  quiet_ = 0;
  mixer().set_paused(hidden);
  if (hidden) handle({Kind::focus_lost});
}

void Shell::close() {
  saves_.write();
  if (run_.open)
    unsaved_.progress = theatre_.simulator().ticks() > run_.saved_tick || unsaved_.progress;
  post_saves();
  saves_.write();
}

Replay Shell::last_run() const {
  return director_.recording().replay(theatre_.cartridge().about.name,
                                      run_.rules.empty() ? theatre_.rules() : run_.rules);
}

}  // namespace afterglow
