#include <algorithm>

#include "afterglow/core/allocations.hpp"
#include "tests/collide/crowd.hpp"

namespace afterglow {
namespace {

struct Expected {
  std::vector<Hit> all, first;
};

Expected sweep_every_pair(Circles movers, Circles targets) {
  Expected expected;
  for (int mover = 0; mover < movers.size(); ++mover) {
    std::vector<Hit> hits;
    for (int target = 0; target < targets.size(); ++target) {
      if (const auto time = sweep(movers[mover], targets[target])) {
        hits.push_back({mover, target, *time});
      }
    }
    std::ranges::stable_sort(hits, {}, &Hit::time);
    if (!hits.empty()) expected.first.push_back(hits.front());
    expected.all.append_range(hits);
  }
  return expected;
}

/// Holds both bulk calls to `sweep`, on every target, and returns the number of hits.
std::size_t check_in_bulk(Circles movers, Circles targets, std::size_t scratch_bytes = 1 << 22) {
  const Expected expected = sweep_every_pair(movers, targets);
  Scratch scratch{scratch_bytes};
  on_every_target([&] {
    for (const std::byte rubbish : {std::byte{0}, std::byte{0xff}}) {
      scratch.reset();
      scratch.poison(rubbish);
      const std::span<const Hit> first = first_hits(movers, targets, scratch);
      EXPECT_EQ(copied(all_hits(movers, targets, scratch)), expected.all);
      EXPECT_EQ(copied(first), expected.first);
    }
  });
  return expected.all.size();
}

class Crowds : public testing::Test {
 protected:
  Random random = Random::seeded(3);
  Crowd movers, targets;

  void scatter_both(const Scatter& scatter, int count = 400) {
    movers.add(count + 101, random, scatter);
    targets.add(count, random, scatter);
  }
  void expect_same_as_sweep() {
    EXPECT_GT(check_in_bulk(movers, targets), 20U);
    EXPECT_GT(check_in_bulk(targets, movers), 20U);
  }
};

TEST_F(Crowds, OfEverySizeAgreeWithSweep) {
  std::size_t hits = 0;
  for (const int many : {0, 1, 2, 7, 16, 17, 33, 100, 193, 700}) {
    for (const int others : {0, 1, 5, 31, 49, 250}) {
      movers = Crowd{}.add(many, random, {.size = {300, 300}});
      targets = Crowd{}.add(others, random, {.size = {300, 300}});
      hits += check_in_bulk(movers, targets);
    }
  }
  EXPECT_GT(hits, 1000U);
}

TEST_F(Crowds, MayBeAtRestAndShareARadius) {
  scatter_both({});
  EXPECT_GT(check_in_bulk({.position = movers.position, .radius = 9},
                          {.position = targets.position, .velocity = targets.velocity}),
            20U);
}

TEST_F(Crowds, MayMixRadiiOfEveryScale) {
  for (const float radius : {0.01F, 1.0F, 40.0F, 900.0F}) {
    scatter_both({.size = {20'000, 20'000}, .speed = radius, .radius = {0, radius}}, 200);
  }
  expect_same_as_sweep();
}

TEST_F(Crowds, MayHoldOneHugeBodyAndOneVeryFastOne) {
  movers.add({{-1e6F, 0}, {2e6F, 10}, 2});
  targets.add({{0, 0}, {}, 3e38F});
  scatter_both({});
  expect_same_as_sweep();
}

TEST_F(Crowds, MayAllBeInOneCell) {
  scatter_both({.size = {5, 5}, .speed = 1, .radius = {1, 1}}, 200);
  expect_same_as_sweep();
}

TEST_F(Crowds, MayBeFarFlung) {
  for (const float far : {0.0F, -3e6F, 2e7F, 1e30F}) {
    scatter_both({.centre = {far, -far}, .size = {far < 1e9F ? 500 : far, 500}}, 150);
  }
  expect_same_as_sweep();
}

TEST_F(Crowds, MayJustTouchOnALattice) {
  for (int row = -12; row < 12; ++row) {
    for (int column = -12; column < 12; ++column) {
      const Vec2 at{static_cast<float>(column) * 4, static_cast<float>(row) * 4};
      movers.add({at, {}, 1});
      targets.add({at + Vec2{2, 0}, {}, 1});
    }
  }
  EXPECT_EQ(check_in_bulk(movers, targets), 24U * 47);
}

TEST_F(Crowds, MayBePointsWithNoSize) {
  movers.add(300, random, {.speed = 0, .radius = {}});
  EXPECT_EQ(check_in_bulk(movers, movers), 300U);
}

TEST_F(Crowds, AreNotUpsetByMembersThatTouchNothing) {
  for (const float bad : {NAN, INFINITY, -INFINITY, -5.0F}) {
    for (Crowd* crowd : {&movers, &targets}) {
      crowd->add({.position = {bad, 0}}).add({.velocity = {0, bad}}).add({.radius = bad});
    }
    scatter_both({}, 100);
  }
  expect_same_as_sweep();
}

TEST_F(Crowds, TooLargeForTheScratchMemoryLoseNoHit) {
  scatter_both({.size = {4000, 4000}}, 1500);
  EXPECT_GT(check_in_bulk(movers, targets, 60'000), 20U);
}

TEST_F(Crowds, GiveATieToTheLowestTarget) {
  targets.add({{50, 0}, {}, 1}).add({{10, 1}, {}, 1}).add({{10, -1}, {}, 1});
  const Circle shot{{0, 0}, {100, 0}, 1};
  Scratch scratch{1 << 14};
  EXPECT_EQ(first_hits(only(shot), targets, scratch)[0].target, 1);
}

TEST_F(Crowds, LoseTheEndOfAListThatOutgrowsTheScratchMemory) {
  scatter_both({.size = {5, 5}}, 200);
  std::vector<Hit> expected = sweep_every_pair(movers, targets).all;
  expected.resize(48'000 / 2 / sizeof(Hit));
  on_every_target([&] {
    Scratch scratch{48'000};
    EXPECT_EQ(copied(all_hits(movers, targets, scratch)), expected);
  });
}

TEST_F(Crowds, KeepOnlyTheirHitsAndNeverAllocate) {
  scatter_both({});
  Scratch scratch{1 << 20};
  const AllocationCounter allocations;
  const std::size_t bytes = first_hits(movers, targets, scratch).size_bytes() +
                            all_hits(movers, targets, scratch).size_bytes();
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_LT((1 << 20) - scratch.available(), bytes + 2 * Scratch::alignment);
}

TEST_F(Crowds, WithColumnsOfDifferentLengthsAreRefused) {
  scatter_both({}, 1);
  movers.velocity.pop_back();
  Scratch scratch{1 << 14};
  EXPECT_DEATH(first_hits(movers, targets, scratch), "as many as its positions");
}

}  // namespace
}  // namespace afterglow
