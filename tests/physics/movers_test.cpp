#include <gtest/gtest.h>

#include "tests/physics/rig.hpp"

namespace afterglow::physics {
namespace {

constexpr Rect court{{0, 0}, {600, 500}};
constexpr float lowered = 0.5F;
constexpr float raised = -0.5F;

Contacts flip(Rig& rig, float target = raised) {
  drive(rig.flippers[0], target, 900, 18, tick);
  return rig.step();
}

/// On the upper face, `reach` from the pivot.
Vec2 resting_on(const Flipper& flipper, float reach) {
  const Vec2 above = flipper.pivot + rotated({reach, -20}, heading(flipper.angle));
  const Gap gap = gap_between(flipper, above, radius);
  return above - gap.normal * gap.size;
}

TEST(Paddles, ShareATickWithAWallInOrderOfTime) {
  Random random = Random::seeded(1);
  Rig rig{walls_around(court)};
  for (int run = 0; run < 500; ++run) {
    rig.paddles = {{.area = {{0, 450}, {120, 20}}}};
    const Vec2 velocity = heading(random.between(2, 2.7F)) * any_speed(random, 900);
    const bool wall_first = run % 2 == 0;
    const Vec2 lead = wall_first ? Vec2{0, -1} : Vec2{1, 0};
    const Ball& ball =
        rig.serve(Vec2{radius, 450 - radius} + lead - normalised(velocity), velocity);
    const Contacts contacts = rig.step();
    ASSERT_EQ(contacts.size(), 2);
    ASSERT_EQ(contacts[0].with, wall_first ? Body::solid : Body::paddle);
    ASSERT_EQ(ball.velocity, -velocity);
  }
}

TEST(Paddles, FreeABallThatTheyRunIntoOrPinToAWall) {
  Random random = Random::seeded(2);
  Rig rig{walls_around(court)};
  for (int run = 0; run < 1500; ++run) {
    rig.top_speed = run % 3 == 0 ? fastest : 450;
    rig.paddles = {{.area = {{200, 450}, {120, 20}}, .rounding = run % 2 * 10.0F}};
    const Vec2 velocity = heading(random.between(-pi, pi)) * (run % 5 == 0 ? 0.0F : 300.0F);
    const Ball& ball = rig.serve(anywhere(random, {{radius, 440}, {180, 40}}), velocity);
    const float speed = any_speed(random, 200) * 5;
    for (int ticks = 0; ticks < 30; ++ticks) {
      Paddle& paddle = rig.paddles[0];
      paddle.velocity.x = -std::min(speed, paddle.area.corner.x / tick);
      rig.step();
      ASSERT_TRUE(court.grown(-radius * 0.9F).contains(ball.position)) << "run " << run;
      ASSERT_FALSE(embedded(rig.world(), ball)) << "run " << run;
    }
    ASSERT_NEAR(rig.paddles[0].area.corner.x, 0, 0.01F);
  }
}

TEST(Paddles, ThatGrowOverABallLiftItOut) {
  Rig rig;
  rig.paddles = {{.area = {{200, 450}, {120, 20}}}};
  const Ball& ball = rig.serve({210, 455}, {50, 100});
  const Contacts contacts = rig.step();
  EXPECT_EQ(contacts[0].normal, (Vec2{0, -1}));
  EXPECT_LT(ball.position.y, 450 - radius);
  EXPECT_EQ(ball.velocity, (Vec2{50, -100}));
}

TEST(Flippers, HitAnArrivingBallAtEveryPhaseAndSpeed) {
  Random random = Random::seeded(3);
  Rig rig;
  rig.gravity = {0, 900};
  rig.rest_speed = 30;
  for (int run = 0; run < 4000; ++run) {
    rig.flippers = {left_flipper(random.between(raised, lowered))};
    Flipper& flipper = rig.flippers[0];
    flipper.spin = random.between(-18, 18);
    const float target = run % 4 == 0 ? lowered : raised;
    const Vec2 start =
        resting_on(flipper, random.between(12, 34)) - Vec2{0, random.between(0.1F, 60)};
    const Ball& ball = rig.serve(start, {0, any_speed(random, 300)});
    bool hit = false;
    for (int ticks = 0; ticks < 40; ++ticks) {
      hit |= !flip(rig, target).empty();
      const Vec2 local = rotated(ball.position - flipper.pivot, heading(-flipper.angle));
      ASSERT_FALSE(embedded(rig.world(), ball)) << "run " << run;
      ASSERT_TRUE(local.y < 0 || local.x < 0 || local.x > flipper.length) << "run " << run;
      if (hit && length(local) > 70) break;
    }
    ASSERT_TRUE(hit) << "run " << run;
  }
}

TEST(Flippers, ThrowFasterFromTheTipThanFromTheBase) {
  float slower = 0;
  for (const float reach : {8.0F, 15.0F, 22.0F, 29.0F}) {
    Rig rig;
    rig.flippers = {left_flipper(lowered)};
    const Ball& ball = rig.serve(resting_on(rig.flippers[0], reach), {});
    for (int ticks = 0; ticks < 12; ++ticks) flip(rig);
    EXPECT_GT(length(ball.velocity), slower + 100);
    EXPECT_GT(length(ball.velocity), 18 * reach);
    slower = length(ball.velocity);
  }
}

TEST(Flippers, StallRatherThanCrushABallAndThenLetGo) {
  Random random = Random::seeded(4);
  for (int run = 0; run < 200; ++run) {
    const Vec2 along = heading(random.between(-0.1F, 0.1F));
    const Vec2 roof = Vec2{100, 600} - Vec2{0, random.between(15, 24)};
    Rig rig{{{segment(roof - along * 200, roof + along * 200), Role::wall, {random.unit(), 0.5F}}}};
    rig.top_speed = 1400;
    rig.rest_speed = 30;
    rig.flippers = {left_flipper(lowered)};
    const Ball& ball = rig.serve(resting_on(rig.flippers[0], random.between(20, 45)), {});
    for (int ticks = 0; ticks < 60; ++ticks) {
      flip(rig, ticks < 40 ? raised : lowered);
      ASSERT_FALSE(embedded(rig.world(), ball)) << "run " << run;
      ASSERT_TRUE(cross(along, ball.position - roof) > 0 || distance(ball.position, roof) > 190);
    }
    ASSERT_EQ(rig.flippers[0].angle, lowered) << "run " << run;
  }
}

TEST(Flippers, TakeASlowRollFromTheInlaneWithoutLosingTouch) {
  Random random = Random::seeded(5);
  const Flipper flipper = left_flipper(lowered);
  const Vec2 up = gap_between(flipper, resting_on(flipper, 20), radius).normal;
  const Vec2 down_hill = perpendicular(up);
  const Vec2 joint = flipper.pivot + up * flipper.base_radius;
  Rig rig{{{segment(joint - down_hill * 100, joint), Role::wall, {0.4F, 0.1F}}}};
  rig.gravity = {0, 900};
  rig.rest_speed = 30;
  rig.flippers = {flipper};
  for (int run = 0; run < 200; ++run) {
    const Vec2 start = joint - down_hill * random.between(1, 90) + up * radius;
    const Ball& ball = rig.serve(start, down_hill * any_speed(random, 0));
    while (dot(ball.position - joint, down_hill) < 45) {
      ASSERT_NEAR(dot(ball.position - joint, up), radius, 0.05F) << "run " << run;
      rig.step();
    }
  }
}

}  // namespace
}  // namespace afterglow::physics
