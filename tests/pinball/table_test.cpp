// A player's own table, by way of the cartridge's slot.
#include <gtest/gtest.h>

#include "afterglow/import/toml.hpp"
#include "afterglow/platform/headless/headless.hpp"
#include "games/pinball/cartridge.hpp"

namespace afterglow::pinball {
namespace {

constexpr std::string_view bare = R"(title = "Bare"
plunger = [248, 410]
flippers = [{ side = "left", at = [82, 384] }, { side = "right", at = [162, 384] }]
)";

Result<std::unique_ptr<Headless>> open(std::string_view text) {
  static const Cartridge game = cartridge();
  Node content = game.content();
  return import_toml(text, "mine.toml")
      .and_then([&](Node table) { return game.slot.insert(content, std::move(table)); })
      .and_then([&] { return Headless::open(game, std::move(content), {.scale = 1}); });
}

std::string fault_in(std::string_view more) {
  const auto game = open(concat(bare, more));
  return game ? "" : game.error().message;
}

TEST(TableFile, IsTheOnlyTableAndPlaysToTheEnd) {
  const auto game = open(concat(bare, "walls = [{ path = [[260, 300], [220, 260]] }]")).value();
  EXPECT_EQ(game->simulator().stages(), std::vector<std::string>{"Bare"});
  game->start({});
  game->play(100'000, [&] { return game->ask_bot(); }, [] {});
  EXPECT_TRUE(game->simulator().status().over);
}

TEST(TableFile, MistakesAreToldWithTheirLine) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"posts = [[1]]", "mine.toml:4: posts: "},
           {"motion = { gravity = 0 }", "mine.toml:4: gravity: expected a number from 50 to 2000"},
           {"walls = [{ path = [[1, 2]] }]", "mine.toml:4: "},
           {"[[shots]]\nname = 'A'\nkind = 'magnet'", "mine.toml:6: kind: "},
           {"\n[[shots]]\nname = 'A'\nkind = 'saucer'", "mine.toml:5: "},
           {"[[shots]]\nname = 'A'\nkind = 'ramp'\nat = [[9, 9], [9, 12]]", "longer than 26"},
           {"[[missions]]\nname = 'M'", "missions need a saucer"},
           {"[[shots]]\nname = 'A'\nkind = 'saucer'\nat = [[9, 9]]\n[[missions]]\nshots = ['B']",
            "unknown shot \"B\"; the shots are A"}}) {
    EXPECT_TRUE(fault_in(text).contains(message)) << fault_in(text);
  }
  EXPECT_TRUE(open("title = 'A poem'").error().message.starts_with("not a pinball table"));
}

// Replays carry their tables, so any that binds must be safe to draw and to play.
TEST(TableFile, OfRandomGeometryIsHarmless) {
  Random random = Random::seeded(1);
  const auto points = [&](int count) {
    std::string list;
    for (std::string point = "[0, 0]"; count > 0; --count) {
      const float reach = random.chance(0.2F) ? 200 : 0;
      const float x = random.between(-reach, 260 + reach);
      const float y = random.between(-reach, 400 + reach);
      if (random.chance(0.85F)) point = concat("[", x, ", ", y, ", ", random.below(60), "]");
      list += point + ", ";
    }
    return "[" + list + "]";
  };
  int played = 0;
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    std::string text = concat(bare, "posts = ", points(3), "\nslings = [", points(3));
    text += "]\n";
    for (const char* kind : {"rail", "rim", "island", "rubber", "gate"}) {
      text += concat("[[walls]]\nkind = '", kind, "'\npath = ", points(4), "\n");
    }
    for (const auto& [kind, count] : {std::pair{"bumpers", 4},
                                      {"targets", 2},
                                      {"drops", 2},
                                      {"lanes", 3},
                                      {"spinner", 2},
                                      {"saucer", 1},
                                      {"orbit", 2},
                                      {"ramp", 4}}) {
      text += concat("[[shots]]\nname = 'A'\nletters = 'AB'\nlamp = [122, 402]\nkind = '", kind,
                     "'\nat = ", points(count), "\n");
    }
    const auto game = open(text);
    if (!game) continue;
    ++played;
    Headless& headless = **game;
    headless.start({seed});
    headless.play(2000, [&] { return headless.ask_bot(); }, [] {});
    EXPECT_EQ(headless.picture().width, 260);
    EXPECT_EQ(headless.allocations(), 0);
  }
  EXPECT_GE(played, 4);
}

}  // namespace
}  // namespace afterglow::pinball
