#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "tests/physics/rig.hpp"

namespace afterglow::physics {
namespace {

constexpr Rect room{{0, 0}, {400, 700}};

std::vector<Solid> brick_row(int count, float y) {
  std::vector<Solid> bricks(count);
  for (int at = 0; at < count; ++at) bricks[at] = {box({{at * 20.0F, y}, {20, 12}})};
  return bricks;
}

TEST(Walls, KeepEveryBallInARoomFullOfObstacles) {
  Random random = Random::seeded(1);
  for (int run = 0; run < 150; ++run) {
    std::vector<Solid> solids = walls_around(room);
    for (int piece = 0; piece < 10; ++piece) {
      const Material material{random.unit(), random.unit(), piece == 0 ? 900.0F : 0};
      const Vec2 at = anywhere(random, room);
      const float sweep = random.between(-6, 6);
      solids.push_back({segment(at, anywhere(random, room)), Role::wall, material});
      solids.push_back(
          {arc(anywhere(random, room), 8.0F + piece * 15, run, sweep), Role::wall, material});
      solids.push_back({circle(anywhere(random, room), piece), Role::wall, material});
      solids.push_back({box({anywhere(random, room), {30, 9}}), Role::wall, material});
    }
    Rig rig{solids};
    rig.gravity = {0, 900};
    rig.top_speed = fastest;
    rig.rest_speed = run % 2 * 30.0F;
    while (rig.balls.size() < 4) {
      const Ball roomy{.position = anywhere(random, room), .radius = radius};
      const auto clear = [&](const Solid& solid) {
        return gap_between(solid.shape, roomy.position, radius).size > 0;
      };
      if (std::ranges::all_of(solids, clear)) rig.balls.push_back(roomy);
    }
    for (int ticks = 0; ticks < 120; ++ticks) {
      if (ticks % 30 == 0) {
        for (Ball& ball : rig.balls) ball.velocity = any_velocity(random);
      }
      rig.step();
      for (const Ball& ball : rig.balls) {
        ASSERT_TRUE(room.contains(ball.position)) << "run " << run;
        ASSERT_FALSE(embedded(rig.world(), ball)) << "run " << run;
      }
    }
  }
}

TEST(Walls, AThinRingKeepsBallsInAndOut) {
  Random random = Random::seeded(2);
  const Vec2 centre = room.centre();
  for (int run = 0; run < 400; ++run) {
    const float size = random.between(9, 150);
    const float split = random.between(0.1F, 6);
    std::vector<Solid> solids = walls_around(room);
    solids.push_back({arc(centre, size, 1, split)});
    solids.push_back({arc(centre, size, 1, split - tau)});
    Rig rig{solids};
    const bool inside = run % 2 == 0;
    const Ball& ball =
        rig.serve(centre + Vec2{inside ? size - 7.1F : size + 7.1F, 0}, any_velocity(random));
    for (int ticks = 0; ticks < 30; ++ticks) {
      rig.step();
      ASSERT_EQ(distance(ball.position, centre) < size, inside) << "run " << run;
    }
  }
}

TEST(Sensors, FireOnceForEachCrossingAtAnySpeed) {
  Random random = Random::seeded(3);
  Rig rig{{{segment({-4000, 300}, {4000, 300}), Role::sensor}}};
  for (int run = 0; run < 500; ++run) {
    const Vec2 way = heading(random.between(0.3F, pi - 0.3F));
    const Vec2 velocity = way * any_speed(random, 200);
    const Ball& ball = rig.serve(anywhere(random, {{0, 200}, {400, 90}}), velocity);
    int fired = 0;
    while (ball.position.y < 320) {
      for (const Contact& contact : rig.step()) fired += contact.passed;
    }
    ASSERT_EQ(fired, 1);
    ASSERT_EQ(ball.velocity, velocity);
  }
}

TEST(Gates, LetABallUpAndNeverDown) {
  Random random = Random::seeded(4);
  std::vector<Solid> solids = walls_around(room);
  solids.push_back({segment({0, 300}, {400, 300}), Role::gate});
  Rig rig{solids};
  for (int run = 0; run < 200; ++run) {
    const Vec2 way = heading(random.between(-2.5F, -0.6F));
    const Ball& ball = rig.serve({200, 320}, way * any_speed(random, 400));
    for (int ticks = 0; ticks < 150; ++ticks) {
      rig.step();
      ASSERT_TRUE(ticks < 20 || ball.position.y < 300 - radius * 0.99F) << "run " << run;
    }
  }
}

TEST(Gates, ThatAreArcsLetABallInAndNeverOut) {
  Random random = Random::seeded(9);
  Rig rig{{{arc({}, 60, 0, tau), Role::gate}}};
  for (int run = 0; run < 100; ++run) {
    const Vec2 way = heading(random.between(-0.4F, 0.4F));
    const Ball& ball = rig.serve({-70, 0}, way * any_speed(random, 400));
    for (int ticks = 0; ticks < 60; ++ticks) rig.step();
    ASSERT_LT(length(ball.position), 60 - radius * 0.99F) << "run " << run;
  }
}

TEST(Seams, GiveNoSidewaysKick) {
  Random random = Random::seeded(5);
  Rig rig{brick_row(20, 300)};
  for (int run = 0; run < 3000; ++run) {
    const float miss = run % 3 == 0 ? 0 : random.between(-1, 1) * square(square(random.unit()));
    const Vec2 way = run % 2 == 0 ? Vec2{0, 1} : heading(random.between(0.2F, pi - 0.2F));
    const Vec2 velocity = way * any_speed(random, 400);
    const Ball& ball = rig.serve(Vec2{200 + miss, 300 - radius} - way * 10, velocity);
    int hits = 0;
    for (int ticks = 0; ticks < 5; ++ticks) hits += rig.step().size();
    ASSERT_EQ(hits, 1);
    ASSERT_EQ(ball.velocity, (Vec2{velocity.x, -velocity.y})) << "run " << run;
  }
}

TEST(Seams, GiveARollingBallNoHop) {
  Random random = Random::seeded(6);
  for (int run = 0; run < 200; ++run) {
    const Vec2 along = heading(run % 2 == 0 ? 0 : random.between(0, 0.6F));
    std::vector<Solid> solids = brick_row(60, 0);
    for (int piece = 0; piece < 60 && run % 2 == 1; ++piece) {
      solids[piece].shape = segment(along * (piece * 20.0F), along * (piece * 20.0F + 20));
    }
    Rig rig{solids};
    rig.gravity = {0, 900};
    rig.rest_speed = 30;
    const Vec2 up = -perpendicular(along);
    const float speed = any_speed(random, 100);
    const Ball& ball = rig.serve(along * 10 + up * radius, along * speed);
    while (dot(ball.position, along) < 1000) {
      rig.step();
      ASSERT_NEAR(dot(ball.position, up), radius, 0.05F) << "run " << run;
      ASSERT_GE(dot(ball.velocity, along), speed * 0.999F);
    }
  }
}

TEST(Corners, ReflectOnceOffEachWallInOrderOfTime) {
  Random random = Random::seeded(7);
  Rig rig{walls_around(room)};
  for (int run = 0; run < 1000; ++run) {
    const Vec2 way = heading(random.between(-pi + 0.2F, -pi / 2 - 0.2F));
    const Vec2 velocity = way * any_speed(random, 600);
    const float lead = run % 2 == 0 ? 0 : random.between(0.2F, 0.4F);  // The top wall is nearer.
    const Ball& ball = rig.serve(Vec2{radius + lead, radius} - way * 2, velocity);
    const Contacts contacts = rig.step();
    ASSERT_EQ(contacts.size(), 2);
    ASSERT_TRUE(lead == 0 || contacts[0].index == 0);
    ASSERT_LE(contacts[0].seconds, contacts[1].seconds);
    ASSERT_EQ(ball.velocity, -velocity);
  }
}

TEST(Switches, TakeABrickAwayAndPiercingBallsReportEachOnce) {
  Rig rig{brick_row(5, 300)};
  rig.switches = {1, 0, 1, 1, 2};
  Ball& ball = rig.serve({-10, 306}, {fastest, 0});
  ball.pierces = 1;
  std::vector<int> passed;
  for (const Contact& contact : rig.step()) {
    if (contact.passed && contact.normal.x < 0) passed.push_back(contact.index);
  }
  EXPECT_EQ(passed, (std::vector{0, 2, 3}));
  EXPECT_LT(ball.velocity.x, 0) << "the last brick is on a layer that it does not pierce";
}

TEST(Switches, ABrickThatAppearsOverABallLetsItOut) {
  Rig rig{brick_row(1, 300)};
  const Ball& ball = rig.serve({10, 306}, {0, 600});
  EXPECT_TRUE(embedded(rig.world(), ball));
  for (int ticks = 0; ticks < 5; ++ticks) EXPECT_TRUE(rig.step().empty());
  EXPECT_FALSE(embedded(rig.world(), ball));
}

TEST(Materials, SetTheBounceAndTheKick) {
  Rig rig{{{segment({0, 100}, {100, 100}), Role::wall, {0.5F, 0, 300, 150}}}};
  for (const auto [arriving, leaving] : {Vec2{100, 50}, Vec2{200, 400}}) {
    const Ball& ball = rig.serve({50, 92.5F}, {0, arriving});
    const Contacts contacts = rig.step();
    EXPECT_EQ(contacts[0].kicked, arriving > 150);
    EXPECT_FLOAT_EQ(ball.velocity.y, -leaving);
  }
}

TEST(Materials, FrictionTurnsASlideIntoARollAtFiveSevenths) {
  Rig rig{{{segment({0, 100}, {2000, 100}), Role::wall, {0, 0.3F}}}};
  rig.gravity = {0, 900};
  const Ball& ball = rig.serve({10, 93}, {700, 0});
  for (int ticks = 0; ticks < 200; ++ticks) rig.step();
  EXPECT_NEAR(ball.velocity.x, 500, 0.5F);
  EXPECT_NEAR(ball.spin * radius, 500, 0.5F);
}

TEST(Arcs, CarryABallRoundWithLittleLoss) {
  Rig rig{{{arc({200, 200}, 180, pi, pi), Role::wall, {0.3F}}}};
  rig.rest_speed = 30;
  const Ball& ball = rig.serve({27, 220}, {0, -1400});
  for (int ticks = 0; ticks < 52; ++ticks) rig.step();
  EXPECT_NEAR(ball.position.x, 373, 1);
  EXPECT_GT(ball.velocity.y, 1340);
}

TEST(Balls, MeetHeadOnAtAnySpeedAndKeepTheirMomentum) {
  Random random = Random::seeded(8);
  Rig rig;
  for (int run = 0; run < 500; ++run) {
    const float speed = any_speed(random, 1500);
    rig.serve({0, 0}, {speed, 0});
    rig.balls.push_back({{28, random.between(-9, 9)}, {-speed, 0}, radius / 2});
    ASSERT_EQ(rig.step().size(), 1);
    const Vec2 momentum = rig.balls[0].velocity * 4 + rig.balls[1].velocity;
    ASSERT_LT(distance(momentum, {3 * speed, 0}), speed * 1e-4F);
    const float energy =
        4 * length_squared(rig.balls[0].velocity) + length_squared(rig.balls[1].velocity);
    ASSERT_NEAR(energy / square(speed), 5, 1e-3F);
  }
}

TEST(Balls, StackAtRestInATubeWithoutAllocating) {
  Rig rig{walls_around({{0, 0}, {18, 200}}, {0.3F, 0.1F})};
  rig.gravity = {0, 900};
  rig.rest_speed = 30;
  for (int at = 0; at < 5; ++at)
    rig.balls.push_back({{8.0F + at % 2, 20.0F + at * 30}, {}, radius});
  const AllocationCounter allocations;
  for (int ticks = 0; ticks < 2400; ++ticks) rig.step();
  EXPECT_EQ(allocations.count(), 0);
  for (int at = 0; at < 4; ++at) {
    EXPECT_NEAR(distance(rig.balls[at].position, rig.balls[at + 1].position), 2 * radius, 0.2F);
    EXPECT_FALSE(embedded(rig.world(), rig.balls[at + 1]));
  }
}

}  // namespace
}  // namespace afterglow::physics
