#include "afterglow/core/reflect.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace afterglow {

// Outside the unnamed namespace, where Boost.PFR cannot name fields.
struct Tuning {
  int lives;
  float top_speed;
};

namespace {

enum class Enemy : std::uint8_t { drone, mine_layer, mark2 };
enum class Alone { only };

TEST(Reflect, VisitsFieldsInOrderAndMayChangeThem) {
  Tuning tuning{3, 1.5F};
  std::vector<double> seen;
  for_each_field(tuning, [&](auto& field) { seen.push_back(field *= 2); });
  EXPECT_EQ(seen, (std::vector<double>{6, 3}));
  EXPECT_EQ(tuning.lives, 6);
}

TEST(Reflect, NamesFields) {
  EXPECT_EQ(field_names<Tuning>, (std::array<std::string_view, 2>{"lives", "top_speed"}));
}

TEST(Reflect, NamesEnumerators) {
  EXPECT_EQ(enum_names<Enemy>, (std::array<std::string_view, 3>{"drone", "mine_layer", "mark2"}));
  EXPECT_EQ(enum_count<Alone>, 1);
  EXPECT_EQ(name_of(Alone::only), "only");
}

TEST(Reflect, KeepsAValueForEachEnumerator) {
  PerEnum<Enemy, int> scores;
  scores[Enemy::mine_layer] = 50;
  EXPECT_EQ(scores.values, (std::array{0, 50, 0}));
}

}  // namespace
}  // namespace afterglow
