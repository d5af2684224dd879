#pragma once

#include <gtest/gtest.h>

#include "games/all.hpp"

namespace afterglow {

/// A `TEST_P` of this runs once for each game.
class EveryGame : public testing::TestWithParam<const Cartridge*> {
 protected:
  const Cartridge& game = *GetParam();
};

}  // namespace afterglow
