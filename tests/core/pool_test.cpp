#include "afterglow/core/pool.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <map>

#include "afterglow/core/hash.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/random.hpp"

namespace afterglow {
namespace {

template <template <class> class Field>
struct Body {
  Field<Vec2> position, velocity;
  Field<int> name;
};

TEST(Pool, RowsAndColumnsAreTheSameMemory) {
  Pool<Body, 4> pool;
  pool.spawn({.position = {1, 2}, .velocity = {3, 4}});
  pool.spawn({.velocity = {-1, 0}});
  for (auto body : pool) body.position += body.velocity;
  ASSERT_EQ(pool.columns().position.size(), 2U);
  EXPECT_EQ(pool.columns().position[0], (Vec2{4, 6}));
  EXPECT_EQ(pool.columns().position[1], (Vec2{-1, 0}));
}

TEST(Pool, RefusesWhenFullAndCountsIt) {
  Pool<Body, 1> pool;
  EXPECT_TRUE(pool.spawn({.name = 1}));
  EXPECT_FALSE(pool.spawn({.name = 2}));
  EXPECT_EQ(pool.refusals(), 1);
  EXPECT_EQ(pool[0].name, 1);
  EXPECT_FALSE(pool.find({}));
}

TEST(Pool, IdsFollowTheirRowsAndDieWithThem) {
  Pool<Body, 32> pool;
  Random random = Random::seeded(1);
  std::map<int, Id> living;
  std::vector<Id> dead;
  for (int name = 0; name < 1000; ++name) {
    if (const Id id = pool.spawn({.name = name})) living[name] = id;
    pool.remove_if([&](auto body) {
      if (!random.chance(0.04F)) return false;
      dead.push_back(living.extract(body.name).mapped());
      return true;
    });
    int index = 0;
    for (const auto& [expected, id] : living) {
      ASSERT_EQ(pool.find(id), index);
      ASSERT_EQ(pool.id_of(index), id);
      ASSERT_EQ(pool[index++].name, expected);
    }
    for (const Id id : dead) ASSERT_FALSE(pool.find(id));
  }
}

TEST(Pool, AReusedSlotIsNotDrawnAsAStreak) {
  Pool<Body, 1> pool;
  pool.spawn({.position = {300, 600}, .velocity = {50, 50}});
  pool.clear();
  pool.spawn({.position = {10, 10}});
  for (const float alpha : {0.0F, 0.5F, 1.0F}) {
    EXPECT_EQ(between_ticks(pool[0].position, pool[0].velocity, alpha), (Vec2{10, 10}));
  }
}

TEST(Hash, SeesLiveRowsOnly) {
  const auto after = [](int dead_name, int live_name) {
    Pool<Body, 4> pool;
    pool.spawn({.name = live_name});
    pool.spawn({.name = dead_name});
    pool.remove_if([&](auto body) { return body.name == dead_name; });
    return hash_of(pool);
  };
  EXPECT_EQ(after(7, 1), after(8, 1));
  EXPECT_NE(after(7, 1), after(7, 2));
}

TEST(Hash, SkipsPadding) {
  struct Gappy {
    std::uint8_t small;
    std::uint64_t large;
  };
  const auto over = [](int rubbish, std::uint8_t small) {
    std::array<Gappy, 2> values;
    std::memset(values.data(), rubbish, sizeof values);
    for (Gappy& value : values) {
      value.small = small;
      value.large = 2;
    }
    return hash_of(values);
  };
  EXPECT_EQ(over(0, 1), over(255, 1));
  EXPECT_NE(over(0, 1), over(0, 2));
}

}  // namespace
}  // namespace afterglow
