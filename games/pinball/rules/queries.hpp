// What the rules, the lamps and the bot all ask of a state.
#pragma once

#include "games/pinball/rules/state.hpp"

namespace afterglow::pinball {

/// Why a shot's lamp is lit, from the least urgent to the most.
enum class Call : std::uint8_t {
  none,
  light_lock,
  start_mission,
  lock,
  mission,
  jackpot,
  super_jackpot
};

Call call_of(const State& state, const Table& table, int shot);

bool on_plunger(const State& state, const Table& table, int ball);
/// A ball rests on the plunger, for the player to shoot.
bool awaits_plunge(const State& state, const Table& table);
/// With those that are about to be served.
int balls_in_play(const State& state);
std::int64_t bonus_of(const State& state, const Table& table);

/// At rest.
physics::Flipper flipper_for(const FlipperPlan& plan, const Motion& motion);
float angle_of(const FlipperPlan& flipper, bool raised);
/// Its pivot is at the origin and it points right, with the side that hits at negative y.
Vec2 seen_from(const physics::Flipper& flipper, Side side, Vec2 point);

}  // namespace afterglow::pinball
