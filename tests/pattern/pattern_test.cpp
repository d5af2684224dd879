#include "afterglow/pattern/pattern.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "afterglow/content/pack.hpp"
#include "afterglow/core/allocations.hpp"
#include "afterglow/core/hash.hpp"
#include "afterglow/core/pool.hpp"
#include "tests/pattern/markup.hpp"

namespace afterglow {
namespace {

constexpr double aim = 170.054;  // From the emitter to `trace_target`.

using Shots = std::vector<TracedShot>;

Shots shots_of(std::string_view commands, std::string_view parts = "") {
  const Trace traced = trace(compiled(top(commands, parts)), {.rank = 0.5, .rand = 0.25});
  EXPECT_TRUE(traced.outcome) << traced.outcome.error().message;
  return traced.shots;
}

void expect_each(const Shots& shots, auto field, std::vector<double> expected) {
  ASSERT_EQ(shots.size(), expected.size());
  for (std::size_t at = 0; at < shots.size(); ++at) {
    EXPECT_NEAR(shots[at].*field, expected[at], 1e-3) << "shot " << at;
  }
}

/// Shows the direction and speed of what fires it.
const std::string echo = fire(direction("relative", 0) + speed("relative", 0));
std::string echoes(int count) { return repeat(count, wait_for(1) + echo); }

std::string change(std::string_view name, std::string_view to, int term) {
  return element(name, concat(to, element("term", term)));
}

TEST(Pattern, FormulasFollowTheUsualOrder) {
  const std::vector<std::pair<std::string_view, double>> cases{
      {"2+3*4", 14},   {"(2 + 3)\n*4", 20}, {"9-4-2", 3},        {"24/4/2", 3},
      {"1+17%5*2", 5}, {"-7.5%2", -1.5},    {"2*-3- -1", -5},    {"-(-.5)", 0.5},
      {"$rank*8", 4},  {"1/$rand", 4},      {"1<!--a-->+2.", 3}, {"<![CDATA[6]]>", 6}};
  for (const auto& [formula, value] : cases) {
    EXPECT_EQ(shots_of(fire(speed("absolute", formula))).at(0).speed, value) << formula;
  }
}

TEST(Pattern, FiresByEveryTypeOfDirection) {
  expect_each(shots_of(fire(direction("sequence", 9)) + fire(direction("absolute", -30)) +
                       fire(direction("sequence", 50)) + fire(direction("relative", 5)) +
                       fire(direction("aim", 5)) + fire(element("direction", 1)) + fire("")),
              &TracedShot::direction, {aim, 330, 20, 185, aim + 5, aim + 1, aim});
}

TEST(Pattern, FiresByEveryTypeOfSpeed) {
  expect_each(shots_of(fire(speed("sequence", 9)) + fire(speed("absolute", 3)) +
                       fire(speed("sequence", 1)) + fire(speed("relative", 2)) + fire("") +
                       fire(speed("absolute", 7), speed("absolute", 8))),
              &TracedShot::speed, {1, 3, 4, 2, 1, 8});
}

TEST(Pattern, WaitsAndRepeatsRoundDownAndARepeatRunsAtLeastOnce) {
  expect_each(shots_of(repeat(2.9, fire("") + wait_for(3.9)) + wait_for(-5) + repeat(0, fire(""))),
              &TracedShot::tick, {0, 3, 6});
}

TEST(Pattern, ReferencesPassParametersAndMissingOnesAreOne) {
  const std::string parts =
      "<action label='a'><fireRef label='f'><param>$2</param><param>$1*2</param></fireRef>" +
      wait_for(1) + fire(speed("absolute", "$1+$3")) +
      "</action>"
      "<fire label='f'><bulletRef label='b'><param>$2-$1</param></bulletRef></fire>"
      "<bullet label='b'><speed>$1</speed><action>" +
      wait_for(2) + fire(speed("absolute", "$1*10")) + "</action></bullet>";
  expect_each(shots_of("<actionRef label='a'><param>5</param><param>3</param></actionRef>", parts),
              &TracedShot::speed, {7, 6, 70});
}

TEST(Pattern, ALabelMayBeOnANestedElement) {
  EXPECT_EQ(shots_of("<action label='in'>" + fire("") + "</action><actionRef label='in'/>").size(),
            2);
}

TEST(Pattern, TurnsTheShortWayOrBySequence) {
  const auto turned = [](std::string_view to) {
    return shots_of(change("changeDirection", to, 2) + echoes(3));
  };
  expect_each(turned(direction("absolute", 100)), &TracedShot::direction, {140, 100, 100});
  expect_each(turned(direction("relative", 340)), &TracedShot::direction, {170, 160, 160});
  expect_each(turned(direction("sequence", 100)), &TracedShot::direction, {280, 20, 20});
  expect_each(turned(direction("aim", 0)), &TracedShot::direction, {90 + aim / 2, aim, aim});
}

TEST(Pattern, ChangesSpeedByEveryType) {
  const auto changed = [](std::string_view to) {
    return shots_of(fire(speed("absolute", 2), action(change("changeSpeed", to, 2) + echoes(3))));
  };
  expect_each(changed(speed("absolute", 6)), &TracedShot::speed, {2, 4, 6, 6});
  expect_each(changed(speed("relative", 6)), &TracedShot::speed, {2, 5, 8, 8});
  expect_each(changed(speed("sequence", 6)), &TracedShot::speed, {2, 8, 14, 14});
}

TEST(Pattern, AcceleratesByEveryType) {
  const auto pushed = [](std::string_view type) {
    return shots_of(change("accel", "<horizontal>2</horizontal><vertical>-1</vertical>", 1) +
                    wait_for(1) + change("accel", typed("horizontal", type, 6), 2) + echoes(3));
  };
  expect_each(pushed("absolute"), &TracedShot::x, {2, 6, 12});
  expect_each(pushed("relative"), &TracedShot::x, {2, 7, 15});
  expect_each(pushed("sequence"), &TracedShot::x, {2, 10, 24});
  expect_each(pushed("absolute"), &TracedShot::y, {-1, -2, -3});
}

TEST(Pattern, AHorizontalFileIsTurnedToScrollUpward) {
  const Shots shots = trace(sample("sideways"), {.rand = 0}).shots;
  EXPECT_EQ(shots.at(0).direction, 180);
  EXPECT_NEAR(shots.at(2).direction, aim + 5, 1e-3);
  // One tick of: speed 1 at 183.75 degrees, and a fifth of the accel, which is (0.5, -2).
  EXPECT_NEAR(shots.at(3).x, -0.0654 + 0.1, 1e-3);
  EXPECT_NEAR(shots.at(3).y, 0.9979 - 0.4, 1e-3);
}

TEST(Pattern, TopActionsRunTogetherAndABulletsActionsInTurn) {
  expect_each(shots_of(wait_for(2) + fire(""),
                       "<action label='top2'>" + wait_for(1) + fire("") + "</action>"),
              &TracedShot::tick, {1, 2});
  expect_each(
      shots_of(fire("", action(fire("")) + action(fire("") + wait_for(5)) + action(fire("")))),
      &TracedShot::tick, {0, 1, 2, 6});
}

TEST(Pattern, VanishEndsEveryActionAfterThatTick) {
  const Pattern pattern = compiled(top(wait_for(1) + "<vanish/>" + fire("") + echoes(5)));
  EXPECT_EQ(trace(pattern, {}).shots.size(), 1);
  Emitter emitter = pattern.start();
  for (const bool gone : {false, true}) {
    pattern.run(emitter, {}, {}, [](const PatternShot&) {});
    EXPECT_EQ(emitter.body.vanished, gone);
    EXPECT_EQ(emitter.body.finished, gone);
  }
}

TEST(Pattern, NamesEachShotsLabelAndGivesAScriptOnlyWhereNeeded) {
  const Pattern pattern =
      compiled(top(fire("") + "<fire><bullet label='orb'><action/></bullet></fire>" +
                       "<fire><bulletRef label='seeker'/></fire>",
                   "<bullet label='seeker'>" + action(wait_for(1)) + "</bullet>"));
  std::string seen;
  Emitter emitter = pattern.start();
  pattern.run(emitter, {}, {}, [&](const PatternShot& shot) {
    seen += concat(shot.label < 0 ? "-" : pattern.labels()[shot.label], shot.script ? "* " : " ");
  });
  EXPECT_EQ(seen, "- orb seeker* ");
  EXPECT_TRUE(emitter.body.finished);
}

TEST(Pattern, ALongGlideKeepsToTheExactCurve) {
  constexpr int term = 20'000;
  const Pattern pattern = compiled(top(fire(
      direction("absolute", 0), action(change("changeDirection", direction("sequence", 7.3), term) +
                                       change("changeSpeed", speed("absolute", 3), term) +
                                       change("accel", "<vertical>1</vertical>", term)))));
  Script script;
  Emitter emitter = pattern.start();
  pattern.run(emitter, {}, {}, [&](const PatternShot& shot) { script = *shot.script; });
  for (int tick = 0; tick <= term; ++tick) {
    ASSERT_FALSE(script.body.finished);
    pattern.run(script, {}, {}, [](const PatternShot&) {});
    const double share = static_cast<double>(tick) / term;
    const auto [sine, cosine] = sine_cosine(7.3 * tick * std::numbers::pi / 180);
    ASSERT_NEAR(script.body.velocity.x, (1 + 2 * share) * sine, 1e-4) << tick;
    ASSERT_NEAR(script.body.velocity.y, (1 + 2 * share) * -cosine + share, 1e-4) << tick;
  }
  EXPECT_TRUE(script.body.finished);
}

template <template <class> class Field>
struct Bullet {
  Field<Vec2> position;
  Field<Script> script;
};

/// A pattern in play, as a game would keep it.
struct Field {
  Emitter emitter;
  Random random = Random::seeded(7);
  Vec2 target{30, 200};
  Pool<Bullet, 256> bullets;

  void play(const Pattern& pattern, int ticks) {
    const Surroundings around{.target = target, .rank = 1, .random = &random};
    const auto run = [&](auto& script, Vec2 from) {
      pattern.run(script, from, around, [&](const PatternShot& shot) {
        bullets.spawn({from, shot.script ? *shot.script : Script{.body = {shot.velocity}}});
      });
    };
    for (int tick = 0; tick < ticks; ++tick) {
      run(emitter, {});
      for (auto bullet : bullets) {
        run(bullet.script, bullet.position);
        bullet.position += bullet.script.body.velocity;
      }
    }
  }
};

TEST(Pattern, AStanceMirrorsTurnsAndScalesTheWholePattern) {
  const Pattern pattern = sample("everything");
  const auto held = [](Vec2 a) { return perpendicular({-a.x, a.y}) * 2; };
  Field plain{pattern.start()};
  Field other{.emitter = pattern.start({.mirrored = true, .turn = pi / 2, .speed = 2}),
              .target = held(plain.target)};
  plain.play(pattern, 60);
  other.play(pattern, 60);
  ASSERT_GT(plain.bullets.size(), 50);
  for (int at = 0; at < plain.bullets.size(); ++at) {
    EXPECT_LT(distance(held(plain.bullets[at].position), other.bullets[at].position), 0.01) << at;
  }
}

TEST(Pattern, ACopyOfTheStatePlaysOnAlikeAndNothingIsAllocated) {
  const Pattern pattern = sample("everything");
  const AllocationCounter allocations;
  Field field{pattern.start()};
  field.play(pattern, 15);
  Field snapshot = field;
  field.play(pattern, 40);
  EXPECT_NE(hash_of(field), hash_of(snapshot));
  snapshot.play(pattern, 40);
  EXPECT_EQ(hash_of(field), hash_of(snapshot));
  EXPECT_EQ(allocations.count(), 0);
}

TEST(Pattern, ADamagedPackGivesAnErrorOrFiniteMotion) {
  const auto sound = encode_pack(import_file(sample_file("everything")).value());
  Random random = Random::seeded(1);
  int played = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    auto bytes = sound;
    const int place = random.below(static_cast<int>(bytes.size()));
    bytes[place] = static_cast<std::uint8_t>(random.below(trial % 2 == 0 ? 12 : 256));
    const Result<Pattern> pattern = decode_pack(bytes).and_then(bind_content<Pattern>);
    if (!pattern) continue;
    ++played;
    Field field{pattern->start()};
    field.play(*pattern, 50);
    for (auto bullet : field.bullets) ASSERT_TRUE(std::isfinite(length(bullet.position)));
  }
  EXPECT_GT(played, 300);
}

}  // namespace
}  // namespace afterglow
