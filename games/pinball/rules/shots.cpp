// What each part of a table does when a ball meets it.
#include "games/pinball/rules/steps.hpp"

namespace afterglow::pinball {
namespace {

using physics::Contact;

constexpr float softest_hit = 25;
constexpr float softest_knock = 110;
constexpr int bank_reset_ticks = ticks_in(0.8F);
constexpr int saucer_ticks = ticks_in(1.3F);

std::uint32_t all_of(const Shot& shot) { return (1U << pieces_of(shot)) - 1; }

void strike(const Play& play, Happening kind, const Contact& contact, Part part) {
  play.score(play.table.shots[part.shot].score);
  play.work.emit(kind, {.at = contact.at, .subject = part.shot, .value = part.piece});
}

void light(const Play& play, Part part) {
  ShotState& shot = play.state.shots[part.shot];
  shot.lit |= 1U << part.piece;
  if (shot.lit != all_of(play.table.shots[part.shot]) || shot.reset_ticks > 0) return;
  shot.reset_ticks = bank_reset_ticks;
  make_shot(play, part.shot);
}

void put(const Play& play, int index, Vec2 at, Vec2 velocity) {
  play.state.balls[index] = {at, velocity, ball_radius, 0, playfield_layer};
}

void capture(const Play& play, const Contact& contact, Part part) {
  const Vec2 hole = play.table.shots[part.shot].at[0].at;
  const auto in_it = [&](const Trip& trip) {
    return trip.hold_ticks > 0 && trip.saucer == part.shot;
  };
  if (std::ranges::any_of(play.state.trips, in_it)) return;
  put(play, contact.ball, hole, {});
  play.state.balls[contact.ball].held = true;
  play.state.trips[contact.ball].saucer = part.shot;
  play.state.trips[contact.ball].hold_ticks = saucer_ticks;
  strike(play, Happening::capture, contact, part);
  make_shot(play, part.shot);
}

void meet_shot(const Play& play, const Contact& contact, Part part) {
  const Shot& shot = play.table.shots[part.shot];
  Turn& turn = play.state.turn;
  const bool from_below = contact.normal.y > 0;
  switch (shot.kind) {
    case Kind::bumpers:
      strike(play, Happening::bumper, contact, part);
      make_shot(play, part.shot);
      break;
    case Kind::targets:
    case Kind::drops:
      if (contact.speed < softest_hit) break;
      strike(play, Happening::target, contact, part);
      light(play, part);
      break;
    case Kind::lanes:
      strike(play, Happening::lane, contact, part);
      if (shot.skill && part.piece == turn.skill_lane) {
        play.reward(Happening::skill_shot, play.table.scoring.skill_shot);
      }
      light(play, part);
      break;
    case Kind::spinner:
      play.state.shots[part.shot].spin = contact.speed / 20;
      if (from_below) make_shot(play, part.shot);
      break;
    case Kind::saucer: capture(play, contact, part); break;
    case Kind::ramp: put(play, contact.ball, shot.at.back().at, {0, 40}); [[fallthrough]];
    case Kind::orbit:
      if (shot.kind == Kind::orbit && !from_below) break;
      play.score(shot.score);
      make_shot(play, part.shot);
      break;
  }
  turn.skill_lane = -1;
}

void kick_back(const Play& play, const Contact& contact) {
  State& state = play.state;
  if (!state.kickback_lit || state.turn.tilted) return;
  // It stays lit while the ball would have been saved anyway.
  state.kickback_lit = state.turn.save_ticks > 0;
  state.balls[contact.ball].velocity = {0, -play.table.motion.kickback};
  play.work.emit(Happening::kickback, {.at = contact.at});
}

bool ball_is_over(const State& state, const Shot& bank) {
  const physics::Shape line = physics::segment(bank.at[0].at, bank.at[1].at, 2);
  return std::ranges::any_of(state.balls, [&](const physics::Ball& ball) {
    return !ball.held && gap_between(line, ball.position, ball_radius).size < 0;
  });
}

}  // namespace

void meet(const Play& play, const Contact& contact) {
  physics::Ball& ball = play.state.balls[contact.ball];
  if (ball.held) return;
  const Part part = contact.with == physics::Body::solid ? play.table.parts[contact.index] : Part{};
  // No two kicks are quite alike, so that a ball cannot bounce between kickers for ever.
  if (contact.kicked)
    ball.velocity += perpendicular(contact.normal) * play.state.random.between(-20, 20);
  if (part.use != Part::Use::wall || contact.with == physics::Body::flipper)
    play.state.turn.begun = true;
  switch (part.use) {
    case Part::Use::wall:
      if (contact.passed || contact.speed < softest_knock) break;
      play.work.emit(Happening::knock,
                     {.at = contact.at, .value = static_cast<int>(contact.speed)});
      break;
    case Part::Use::sling:
      if (!contact.kicked) break;
      play.score(play.table.scoring.sling);
      play.work.emit(Happening::sling, {.at = contact.at, .subject = part.shot});
      break;
    case Part::Use::kickback: kick_back(play, contact); break;
    case Part::Use::shot: meet_shot(play, contact, part); break;
    case Part::Use::ramp_up: ball.layers = part.ramp; break;
    case Part::Use::ramp_down: ball.layers = playfield_layer; break;
  }
}

void change_lanes(const Play& play, Side toward) {
  for (int index = 0; index < std::ssize(play.table.shots); ++index) {
    const Shot& shot = play.table.shots[index];
    if (shot.kind != Kind::lanes) continue;
    std::uint32_t& lit = play.state.shots[index].lit;
    const int by = toward == Side::right ? 1 : pieces_of(shot) - 1;
    lit = (lit << by | lit >> (pieces_of(shot) - by)) & all_of(shot);
  }
}

void tend_shots(const Play& play) {
  for (int index = 0; index < std::ssize(play.table.shots); ++index) {
    const Shot& plan = play.table.shots[index];
    ShotState& shot = play.state.shots[index];
    if (expires(shot.reset_ticks)) {
      if (plan.kind == Kind::drops && ball_is_over(play.state, plan)) {
        shot.reset_ticks = 1;
      } else {
        shot.lit = 0;
      }
    }
    if (shot.spin <= 0) continue;
    shot.turn += shot.spin * tick_seconds;
    shot.spin -= (shot.spin + 3) * tick_seconds;
    if (shot.turn < 1) continue;
    shot.turn -= 1;
    play.score(plan.score);
    play.work.emit(Happening::spin, {.at = plan.at[0].at, .subject = index});
  }
}

}  // namespace afterglow::pinball
