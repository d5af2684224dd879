#include "games/fountain/rules.hpp"

namespace afterglow::fountain {
namespace {

int last_flow(const Rules& rules) { return static_cast<int>(rules.flows.size()) - 1; }

void work_buttons(State& state, const Rules& rules, Input input, Workspace& work) {
  const auto pressed = [&](Button button) {
    if (input.pressed(button)) work.emit(Happened::pressed, {.subject = static_cast<int>(button)});
    return input.pressed(button);
  };
  pressed(Button::pour);
  if (state.flow > 0 && pressed(Button::fewer)) --state.flow;
  if (state.flow < last_flow(rules) && pressed(Button::more)) ++state.flow;
  if (pressed(Button::nozzle)) ++state.nozzle;
}

void give_birth(State& state, const Flow& flow, Workspace& work) {
  state.owed += state.cursor.held ? flow.pouring : flow.idle;
  work.emit(Happened::births, {.at = state.cursor.at, .value = state.owed / ticks_per_second});
  state.owed %= ticks_per_second;
}

}  // namespace

void FountainSimulation::start(State& state, const Rules& rules, Setup setup) {
  state.cursor.at = air.centre();
  state.flow = std::clamp(setup.stage, 0, last_flow(rules));
}

void FountainSimulation::tick(State& state, const Rules& rules, Input input, Workspace& work) {
  state.cursor.follow(input, input.held(Button::pour), air, rules.cursor_speed / ticks_per_second);
  work_buttons(state, rules, input, work);
  give_birth(state, rules.flows[state.flow], work);
}

std::string_view FountainSimulation::violation(const State& state, const Rules& rules) {
  if (!air.contains(state.cursor.at)) return "the cursor is outside the air";
  if (state.flow < 0 || state.flow > last_flow(rules)) return "there is no such flow";
  return {};
}

std::vector<std::string> FountainSimulation::stages(const Rules& rules) {
  std::vector<std::string> names(rules.flows.size());
  std::ranges::transform(rules.flows, names.begin(), &Flow::name);
  return names;
}

}  // namespace afterglow::fountain
