#include <gtest/gtest.h>

#include "afterglow/content/bind.hpp"
#include "afterglow/import/content.hpp"
#include "tests/audio/listen.hpp"

namespace afterglow {
namespace {

const std::filesystem::path assets = AFTERGLOW_SOURCE "/games/drift/content/assets";

class DriftSound : public testing::Test {
 protected:
  double loudness(std::string_view name) const { return loudness_of(sounds[sounds.find(name)]); }

  Catalog<SoundEffect> sounds =
      import_file(assets / "sounds.toml").and_then(bind_content<Catalog<SoundEffect>>).value();
};

TEST_F(DriftSound, WhatNeverStopsIsSoftAndWhatMattersIsLoud) {
  for (const char* name : {"bolt", "spread", "lance", "homing", "strike", "enemy_fire", "star"}) {
    EXPECT_LT(loudness(name), -30) << name;
  }
  for (const char* name : {"hurt", "warning", "charge", "bomb", "ship_death"}) {
    EXPECT_GT(loudness(name), -21) << name;
  }
}

}  // namespace
}  // namespace afterglow
