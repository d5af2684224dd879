#include "afterglow/collide/shapes.hpp"

#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/core/random.hpp"
#include "tests/collide/shape_reference.hpp"

namespace afterglow {
namespace {

enum class Form : std::uint8_t { rectangle, triangle, circle };
constexpr std::array forms{Form::rectangle, Form::triangle, Form::circle};

Vec2 random_point(Random& random, float reach) {
  return {random.between(-reach, reach), random.between(-reach, reach)};
}

/// One size in eight is zero, so lines and points are among them.
void add_piece(HitShape& shape, Form form, Random& random) {
  const auto size = [&] { return random.chance(0.125F) ? 0 : random.between(0, 16); };
  const Vec2 at = random_point(random, 10);
  switch (form) {
    case Form::rectangle: shape.rectangles.push_back({at, {size(), size()}}); break;
    case Form::circle: shape.circles.push_back({at, size()}); break;
    case Form::triangle:
      const auto corner = [&] {
        const float reach = size();
        return at + random_point(random, reach);
      };
      shape.triangles.push_back({at, corner(), corner()});
  }
}

HitShape random_union(Random& random) {
  HitShape shape;
  for (int left = 1 + random.below(4); left > 0; --left) {
    add_piece(shape, forms[random.below(3)], random);
  }
  return shape;
}

Body random_body(const HitShape& shape, Random& random, float room) {
  return {.shape = &shape,
          .position = random_point(random, room),
          .velocity = random.chance(0.25F) ? Vec2{} : random_point(random, 60),
          .turn = random.chance(0.5F) ? Vec2{1, 0} : heading(random.between(0, tau)),
          .flipped = random.chance(0.5F)};
}

/// Holds a sweep to the reference, and says whether it was a hit.
bool expect_true_to_reference(const Body& a, const Body& b) {
  constexpr double slack = 1e-3;
  const std::optional<float> time = sweep(a, b);
  if (!time) {
    EXPECT_GT(reference::least_gap(a, b, 1), 1e-4) << "missed a hit";
    return false;
  }
  EXPECT_LT(reference::gap(a, b, *time), slack) << "they do not touch at the time given";
  if (*time > 0.01F) {
    EXPECT_GT(reference::least_gap(a, b, *time - 0.01), 1e-4) << "they touch earlier";
  }
  return true;
}

TEST(Shapes, EveryPairOfFormsAgreesWithTheReference) {
  Random random = Random::seeded(1);
  for (const Form first : forms) {
    for (const Form second : forms) {
      int hits = 0;
      for (int round = 0; round < 1500 && !HasFailure(); ++round) {
        HitShape one, other;
        add_piece(one, first, random);
        add_piece(other, second, random);
        const Body a = random_body(one, random, 20);
        hits += expect_true_to_reference(a, random_body(other, random, 20)) ? 1 : 0;
      }
      EXPECT_GT(hits, 150);
      EXPECT_LT(hits, 1350);
    }
  }
}

TEST(Shapes, UnionsAgreeWithTheReference) {
  Random random = Random::seeded(2);
  for (int round = 0; round < 1000 && !HasFailure(); ++round) {
    const HitShape one = random_union(random);
    const HitShape other = random_union(random);
    const Body a = random_body(one, random, 30);
    expect_true_to_reference(a, random_body(other, random, 30));
  }
}

TEST(Shapes, PolygonsThatCrossWithNoCornerInsideTheOtherHit) {
  const HitShape wide{.rectangles = {{{-10, -1}, {20, 2}}}};
  const HitShape tall{.rectangles = {{{-1, -10}, {2, 20}}}};
  const HitShape wedge{.triangles = {{{{0, -10}, {9, 5}, {-9, 5}}}}};
  EXPECT_EQ(sweep(Body{&wide}, Body{&tall}), 0);
  EXPECT_EQ(sweep(Body{&wedge}, Body{.shape = &wedge, .flipped = true}), 0);
  EXPECT_EQ(sweep(Body{&wide}, Body{&wedge}), 0);
}

TEST(Shapes, AFastShotDoesNotPassThroughAThinWall) {
  const HitShape shot{.circles = {{.radius = 1}}};
  const HitShape wall{.rectangles = {{{0, -5}, {0.01F, 10}}}};
  EXPECT_EQ(sweep({.shape = &shot, .position = {-251, 0}, .velocity = {1000, 0}}, {&wall}), 0.25F);
}

TEST(Shapes, AShotPassesThroughTheGapInAUnionAndTouchesItsEdge) {
  const HitShape shot{.rectangles = {{{-1, -1}, {2, 2}}}};
  const HitShape gate{.rectangles = {{{0, -9}, {2, 7}}, {{0, 2}, {2, 7}}}};
  EXPECT_FALSE(sweep({.shape = &shot, .position = {-11, 0}, .velocity = {20, 0}}, {&gate}));
  EXPECT_EQ(sweep({.shape = &shot, .position = {-11, 1}, .velocity = {20, 0}}, {&gate}), 0.5F);
}

TEST(Shapes, LinesEndToEndAreApartUntilTheyMeet) {
  const HitShape line{.triangles = {{{{0, 0}, {1, 1}, {2, 2}}}}};
  EXPECT_FALSE(sweep(Body{&line}, Body{&line, {3, 3}}));
  EXPECT_EQ(sweep(Body{.shape = &line, .velocity = {2, 2}}, Body{&line, {3, 3}}), 0.5F);
}

TEST(Shapes, ABodyWithNoPiecesOrNoFinitePlaceTouchesNothing) {
  const HitShape none;
  const HitShape box{.rectangles = {{{-5, -5}, {10, 10}}}};
  const std::array movers{Body{}, Body{&none}, Body{&box, {NAN, 0}}, Body{&box, {}, {INFINITY, 0}}};
  Scratch scratch{1 << 16};
  EXPECT_TRUE(first_hits(movers, std::array{Body{&box}}, scratch).empty());
  for (const Body& mover : movers) EXPECT_FALSE(sweep(mover, Body{&box}));
}

TEST(Shapes, ACrowdGivesWhatSweepingEachPairWouldWithoutAllocating) {
  Random random = Random::seeded(3);
  std::vector<HitShape> shapes(12);
  for (HitShape& shape : shapes) shape = random_union(random);
  std::vector<Body> movers(300), targets(300);  // Enough for the grid, whatever the vector width.
  for (auto* crowd : {&movers, &targets}) {
    for (Body& body : *crowd) body = random_body(shapes[random.below(12)], random, 600);
  }
  std::vector<Hit> expected;
  for (int mover = 0; mover < 300; ++mover) {
    Hit best{mover, -1, 2};
    for (int target = 0; target < 300; ++target) {
      const float time = sweep(movers[mover], targets[target]).value_or(2);
      if (time < best.time) best = {mover, target, time};
    }
    if (best.target >= 0) expected.push_back(best);
  }
  Scratch scratch{1 << 20};
  const AllocationCounter allocations;
  const std::span<const Hit> found = first_hits(movers, targets, scratch);
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_GT(expected.size(), 100U);
  EXPECT_TRUE(std::ranges::equal(found, expected));
}

TEST(Shapes, RefusesNegativeSizesAndShapesPastTheLimits) {
  EXPECT_TRUE((HitShape{.circles = {{.radius = 3}}}.validate()));
  EXPECT_FALSE((HitShape{.circles = {{.radius = -1}}}.validate()));
  EXPECT_FALSE((HitShape{.circles = {{.radius = 20'000}}}.validate()));
  EXPECT_FALSE((HitShape{.rectangles = {{.size = {-1, 1}}}}.validate()));
  EXPECT_FALSE((HitShape{.circles = std::vector<Disc>(17)}.validate()));
}

}  // namespace
}  // namespace afterglow
