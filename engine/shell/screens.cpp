// What the shell's menus show. A menu is composed afresh whenever anything may have changed.
#include "afterglow/core/grouped.hpp"
#include "afterglow/shell/shell.hpp"

namespace afterglow {
namespace {

using Kind = MenuItem::Kind;

MenuItem button(Choice choice, std::string_view label, int argument = 0) {
  return {choice, argument, Label{label}};
}

MenuItem opener(Screen screen, std::string_view label) {
  return button(Choice::open, label, static_cast<int>(screen));
}

MenuItem toggle(Choice choice, std::string_view label, bool on) {
  return {choice, 0, Label{label}, Kind::toggle, Label{on ? "On" : "Off"}, Label{}, on ? 1.0F : 0};
}

std::string_view stages_title(const About& about) {
  return about.open_stages.empty() ? "Start from" : about.open_stages;
}

Label minutes(int ticks, int tick_rate) {
  return Label{ticks / tick_rate / 60, ':', Padded{ticks / tick_rate % 60, 2}};
}

Label speed_mark(int speed) {
  return speed < Replay::full_speed ? Label{" ", speed, "% speed"} : Label{};
}

std::string_view prompt_for(Device device, bool can_go_back) {
  switch (device) {
    case Device::keyboard:
      return can_go_back ? "Arrows move   Enter chooses   Esc back" : "Arrows move   Enter chooses";
    case Device::gamepad:
      return can_go_back ? "Stick moves   (A) chooses   (B) back" : "Stick moves   (A) chooses";
    case Device::mouse: return "Click to choose";
    case Device::touch: return "Tap to choose";
  }
  return {};
}

}  // namespace

/// Rows that would not fit are spread over pages.
template <class MakeItem>
void Shell::compose_pages(int count, MakeItem make_item) {
  constexpr int page_size = Menu::most_items - 2;
  const int pages = count <= page_size + 1 ? 1 : (count + page_size - 1) / page_size;
  const int page = places_.back().page % pages;
  const int end = pages == 1 ? count : std::min(count, (page + 1) * page_size);
  for (int row = page * page_size; row < end; ++row) menu_.items.push(make_item(row));
  if (pages > 1) {
    // The cursor stays on this button as the pages turn.
    if (places_.back().selected < 0) places_.back().selected = menu_.items.size();
    menu_.items.push(
        button(Choice::next_page, Label{"Page ", page + 1, "/", pages, " >"}, page + 1));
  }
  menu_.items.push(button(Choice::back, "Back"));
}

void Shell::compose() {
  const About& about = theatre_.cartridge().about;
  const Status status = theatre_.simulator().status();
  const bool own_play = director_.mode() != Director::Mode::attract;
  auto& items = menu_.items;
  items.clear();
  menu_.screen = screen();
  menu_.title = Label{about.title};
  menu_.headline = menu_.note = Label{};
  menu_.prompt = Label{prompt_for(device_, screen() != Screen::title)};
  menu_.notice = notices_.empty() ? Label{} : notices_[0].text;
  menu_.score = own_play ? status.score : 0;
  menu_.lives = own_play ? status.lives : 0;

  switch (screen()) {
    case Screen::title: compose_title(); break;
    case Screen::stages:
      menu_.title = Label{stages_title(theatre_.cartridge().about)};
      compose_pages(stages_reached(), [this](int stage) {
        return button(Choice::play, theatre_.stages()[stage], stage);
      });
      break;
    case Screen::scores:
      menu_.title = Label{"Top ten"};
      menu_.note =
          Label{profile_.scores.empty() ? "No scores yet" : "Choose a score to watch its replay"};
      compose_pages(profile_.scores.size(), [this](int place) { return score_item(place); });
      break;
    case Screen::settings: compose_settings(); break;
    case Screen::controls: compose_controls(); break;
    case Screen::resuming:
      menu_.title = Label{"Resuming"};
      menu_.headline = Label{
          std::int64_t{director_.position()} * 100 / std::max(1, director_.replay().ticks), "%"};
      [[fallthrough]];
    case Screen::playing: menu_.prompt = Label{}; break;
    case Screen::paused:
      menu_.title = Label{"Paused"};
      if (!about.toy) menu_.headline = grouped(status.score);
      menu_.note = Label{stage_name(status.stage)};
      items.push(button(Choice::unpause, "Resume"));
      items.push(button(Choice::play_again, "Restart"));
      items.push(opener(Screen::settings, "Settings"));
      if (!about.toy) items.push(button(Choice::end_run, "End run"));
      if (host_.abilities().quit)
        items.push(button(Choice::quit, run_.counts ? "Save and quit" : "Quit"));
      break;
    case Screen::over: compose_over(); break;
    case Screen::watching: compose_watching(); break;
  }

  int& selected = places_.back().selected;
  menu_.selected = selected = std::clamp(selected, 0, std::max(0, items.size() - 1));
  view_.sheet().arrange(menu_);
  if (const std::uint64_t hash = menu_.hash(); std::exchange(menu_hash_, hash) != hash)
    ++menu_.revision;
}

int Shell::stages_reached() const {
  const int count = static_cast<int>(theatre_.stages().size());
  const bool all_open = !options_.runs_count || profile_.furthest_stage >= count ||
                        !theatre_.cartridge().about.open_stages.empty();
  return all_open ? count : profile_.furthest_stage + 1;
}

std::string_view Shell::stage_name(int stage) const {
  const std::span stages = theatre_.stages();
  return stage >= 0 && stage < std::ssize(stages) ? stages[stage] : std::string_view{};
}

void Shell::compose_title() {
  auto& items = menu_.items;
  menu_.headline = Label{theatre_.cartridge().about.tagline};
  if (!profile_.scores.empty()) menu_.note = Label{"Best ", grouped(profile_.scores[0].points)};
  if (saved_run_) items.push(button(Choice::resume_saved, "Continue"));
  items.push(button(Choice::play, saved_run_ ? "New game" : "Play"));
  items.push(button(Choice::play_daily, "Daily run"));
  if (stages_reached() > 1) {
    items.push(opener(Screen::stages, stages_title(theatre_.cartridge().about)));
  }
  items.push(opener(Screen::scores, "Top ten"));
  items.push(opener(Screen::settings, "Settings"));
  if (host_.abilities().quit) items.push(button(Choice::quit, "Quit"));
}

void Shell::compose_over() {
  auto& items = menu_.items;
  menu_.title = Label{run_.status.won ? "Victory" : "Game over"};
  menu_.headline = grouped(run_.status.score);
  if (const auto place = run_.score_id ? profile_.place_of(*run_.score_id) : std::nullopt) {
    menu_.note = *place == 0 ? Label{"New best!"} : Label{"Number ", *place + 1, " of the top ten"};
  } else if (!profile_.scores.empty()) {
    menu_.note = Label{"Best ", grouped(profile_.scores[0].points)};
  }
  menu_.note.append(speed_mark(director_.recording().summary().speed));
  items.push(button(Choice::play_again, "Play again"));
  items.push(button(Choice::watch_last, "Watch replay"));
  if (host_.abilities().share) items.push(button(Choice::share, "Share"));
  items.push(opener(Screen::scores, "Top ten"));
  items.push(button(Choice::main_menu, "Main menu"));
}

void Shell::compose_watching() {
  auto& items = menu_.items;
  const int rate = theatre_.cartridge().about.tick_rate;
  const Replay& replay = director_.replay();
  const int tick = director_.position();
  menu_.title = Label{"Replay"};
  items.push({.choice = Choice::seek,
              .label = Label{"Replay", speed_mark(replay.speed)},
              .kind = Kind::slider,
              .value = Label{minutes(tick, rate), "/", minutes(replay.ticks, rate)},
              .share = static_cast<float>(tick) / std::max(1, replay.ticks)});
  const std::string_view running = director_.stopped() ? "Play" : "Pause";
  items.push(button(Choice::hold_replay, tick == replay.ticks ? "Again" : running));
  items.push(button(Choice::replay_speed, Label{replay_speed_ / 100.0, "x"}));
  if (host_.abilities().share) items.push(button(Choice::share, "Share"));
  items.push(button(Choice::back, "Back"));
}

void Shell::compose_settings() {
  auto& items = menu_.items;
  const Controls& controls = theatre_.cartridge().about.controls;
  const bool toy = theatre_.cartridge().about.toy;
  menu_.title = Label{"Settings"};
  if (!toy && profile_.settings.game_speed < Replay::full_speed)
    menu_.note = Label{"Scores at a lower speed are marked"};
  for (int index = 0; index < std::ssize(dials); ++index) {
    const Dial& dial = dials[index];
    if (dial.value == &Settings::touch_sensitivity && controls.pointing != Pointing::drag) continue;
    if (dial.value == &Settings::music_volume && toy) continue;
    const int value = profile_.settings.*dial.value;
    items.push({Choice::dial, index, Label{dial.name}, Kind::slider, Label{value, "%"}, Label{},
                static_cast<float>(value - dial.least) / (dial.most - dial.least)});
  }
  items.push(toggle(Choice::reduced_motion, "Reduced motion", reduced_motion()));
  if (host_.abilities().full_screen)
    items.push(toggle(Choice::full_screen, "Full screen", host_.full_screen()));
  if (controls.stick || !controls.actions.empty()) items.push(opener(Screen::controls, "Controls"));
  items.push(button(Choice::back, "Back"));
}

void Shell::compose_controls() {
  const Controls& controls = theatre_.cartridge().about.controls;
  const Bindings bindings = profile_.settings.bindings_for(controls);
  const int first = controls.stick ? 0 : Bindings::directions;
  const int count = bindings.controls.size() - first;
  menu_.title = Label{"Controls"};
  menu_.note = Label{remapping_ ? "Press a key or a pad button" : "Choose one to change it"};
  if (remapping_)
    menu_.prompt = Label{device_ == Device::gamepad ? "Start" : "Esc or a tap", " cancels"};
  compose_pages(count + 1, [&](int row) {
    if (row == count) return button(Choice::reset_controls, "Reset");
    const int control = first + row;
    return MenuItem{Choice::remap,
                    control,
                    Label{control_name(controls, control)},
                    Kind::entry,
                    remapping_ == control ? Label{"Press..."} : key_labels_[control],
                    Label{"Pad ", label_of(bindings.controls[control].pad)}};
  });
}

MenuItem Shell::score_item(int place) const {
  const Score& score = profile_.scores[place];
  Label marks{score.won ? " Won" : "", score.setup.seed == score.date ? " Daily" : ""};
  if (!theatre_.cartridge().about.open_stages.empty()) {
    marks.append(Label{' ', stage_name(score.setup.stage)});
  } else if (score.setup.stage > 0) {
    marks.append(Label{" From ", stage_name(score.setup.stage)});
  }
  marks.append(speed_mark(score.speed));
  const Label date{score.date / 10'000, '-', Padded{score.date / 100 % 100, 2}, '-',
                   Padded{score.date % 100, 2}};
  const std::string_view detail = marks;
  return {Choice::watch_score, place, Label{Padded{place + 1, 2}, ' ', grouped(score.points)},
          Kind::entry,         date,  Label{detail.substr(detail.empty() ? 0 : 1)}};
}

}  // namespace afterglow
