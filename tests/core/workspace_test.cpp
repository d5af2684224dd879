#include "afterglow/core/workspace.hpp"

#include <gtest/gtest.h>

namespace afterglow {
namespace {

enum class Happening { spark };

TEST(Workspace, KeepsTheFirstEventsOfATickThatHasTooMany) {
  Workspace work;
  for (int count = 0; count < 2000; ++count) work.emit(Happening::spark, {.value = count});
  EXPECT_EQ(work.events.size(), 1024);
  EXPECT_EQ(work.events.back().value, 1023);
}

}  // namespace
}  // namespace afterglow
