#include "afterglow/core/text.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "afterglow/core/allocations.hpp"
#include "afterglow/core/grouped.hpp"

namespace afterglow {
namespace {

TEST(Text, JoinsStringsLettersAndNumbers) {
  EXPECT_EQ(concat(std::string{"waves.toml"}, ':', 41, ": ", std::uint8_t{7}, ' ', 2.5F),
            "waves.toml:41: 7 2.5");
}

TEST(Text, PadsAfterTheSignAndNeverCutsDigits) {
  EXPECT_EQ(concat(Padded{42, 5}), "00042");
  EXPECT_EQ(concat(Padded{-42, 5}), "-00042");
  EXPECT_EQ(concat(Padded{123456, 2}), "123456");
}

TEST(Text, WritesEveryWholeNumber) {
  EXPECT_EQ(concat(std::numeric_limits<std::int64_t>::min()), "-9223372036854775808");
  EXPECT_EQ(concat(std::numeric_limits<std::uint64_t>::max()), "18446744073709551615");
}

TEST(Text, RoundsToThreeDecimalsWithNoTrailingZeros) {
  EXPECT_EQ(concat(0.05), "0.05");
  EXPECT_EQ(concat(-1.2346), "-1.235");
  EXPECT_EQ(concat(9.9999), "10");
  EXPECT_EQ(concat(-0.0001), "0");
  EXPECT_EQ(concat(NAN), "nan");
  EXPECT_EQ(concat(INFINITY), "1e15 or more");
  EXPECT_EQ(concat(-1e300), "-1e15 or less");
}

TEST(Text, GroupsThousandsOnEitherSideOfZero) {
  EXPECT_EQ(concat(grouped(999), " ", grouped(1'250'000), " ", grouped(-1'005)),
            "999 1,250,000 -1,005");
}

TEST(Text, ALabelIsCutOffAndNeverAllocates) {
  const std::string letters(94, 'x');
  const AllocationCounter allocations;
  const Label label{letters, 12345, "more"};
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_EQ(std::string_view{label}, letters + "12");
}

TEST(Text, AJoinedStringIsNeverCutOff) {
  const std::string letters(500, 'x');
  const AllocationCounter allocations;
  EXPECT_EQ(concat(letters, 1), letters + "1");
  EXPECT_GT(allocations.count(), 0);
}

}  // namespace
}  // namespace afterglow
