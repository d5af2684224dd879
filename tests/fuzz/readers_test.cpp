#include "tests/fuzz/readers.hpp"

#include <gtest/gtest.h>

#include "afterglow/import/files.hpp"

namespace afterglow::fuzz {
namespace {

/// A fuzzer that starts from inputs which are refused at the door tests little.
TEST(Fuzz, EveryReaderAcceptsItsSeeds) {
  for (const Reader& reader : readers()) {
    const std::vector<std::string> seeds = reader.seeds();
    ASSERT_FALSE(seeds.empty()) << reader.name;
    EXPECT_TRUE(reader.read(seeds.front())) << reader.name;
    EXPECT_TRUE(reader.read(seeds.back())) << reader.name;
  }
}

/// Each of these once crashed, hung or was undefined, which the sanitised build would see.
TEST(Fuzz, WhatWasFoundIsNowSurvived) {
  const std::vector<Reader> all = readers();
  for (const auto& folder :
       std::filesystem::directory_iterator{AFTERGLOW_SOURCE "/tests/fuzz/found"}) {
    const auto reader = std::ranges::find(all, folder.path().filename().string(), &Reader::name);
    ASSERT_NE(reader, all.end()) << folder.path();
    for (const auto& file : std::filesystem::directory_iterator{folder}) {
      EXPECT_NO_THROW(reader->read(read_file(file).value())) << file.path();
    }
  }
}

}  // namespace
}  // namespace afterglow::fuzz
