#include "afterglow/shell/theatre.hpp"

#include <gtest/gtest.h>

#include "tests/shell/gallery_game.hpp"

namespace afterglow {
namespace {

TEST(Theatre, AFileThatIsRefusedLeavesNothingBehind) {
  Cartridge game = gallery();
  game.slot.insert = [](Node& content, Node file) -> Result<> {
    const std::string part = file.key;
    content.set(part, std::move(file));
    return {};
  };
  const auto theatre = std::make_unique<Theatre>(game, MixerOptions{.silent = true});
  ASSERT_TRUE(theatre->load({}));

  Node bad{.key = "assets"};
  bad.set("unheard_of", Node::of_number(1));
  EXPECT_FALSE(theatre->insert(bad));
  Node good{.key = "rules"};
  good.set("stage_count", Node::of_number(5));
  EXPECT_TRUE(theatre->insert(good));
  EXPECT_EQ(theatre->stages().size(), 5U);
}

}  // namespace
}  // namespace afterglow
