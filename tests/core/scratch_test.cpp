#include "afterglow/core/scratch.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace afterglow {
namespace {

TEST(Scratch, BlocksAreAlignedAndApart) {
  Scratch scratch{1024};
  const std::span<char> first = scratch.take<char>(65);
  const std::span<char> second = scratch.take<char>(1);
  EXPECT_GE(second.data(), first.data() + first.size());
  for (const char* start : {first.data(), second.data()}) {
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(start) % Scratch::alignment, 0U);
  }
}

TEST(Scratch, AllThatIsAvailableCanBeTaken) {
  Scratch scratch{1000};
  EXPECT_GE(scratch.take<char>(scratch.available()).size(), 1000U);
  EXPECT_EQ(scratch.available(), 0U);
}

TEST(Scratch, AScopeGivesBackOnlyWhatWasTakenInIt) {
  Scratch scratch{1024};
  scratch.take<int>(16);
  {
    const Scratch::Scope scope{scratch};
    scratch.take<int>(100);
  }
  EXPECT_EQ(scratch.available(), 960U);
  scratch.reset();
  EXPECT_EQ(scratch.available(), 1024U);
}

TEST(Scratch, PoisonReachesWhatAnEarlierTickLeft) {
  Scratch scratch{1024};
  scratch.take<std::uint8_t>(200).back() = 1;
  scratch.reset();
  scratch.poison(std::byte{0xab});
  EXPECT_EQ(scratch.take<std::uint8_t>(200).back(), 0xab);
}

TEST(Scratch, RunningOutNamesTheCure) {
  Scratch scratch{1024};
  EXPECT_DEATH(scratch.take<char>(1025), "raise scratch_bytes");
  EXPECT_DEATH(scratch.take<int>(-1), "raise scratch_bytes");
}

}  // namespace
}  // namespace afterglow
