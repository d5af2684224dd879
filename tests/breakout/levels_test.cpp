#include "afterglow/import/files.hpp"
#include "games/breakout/bot.hpp"
#include "games/breakout/cartridge.hpp"
#include "tests/breakout/arena.hpp"
#include "tests/shell/player.hpp"

namespace afterglow::breakout {
namespace {

constexpr std::string_view garden = R"(# A comment
level Garden
theme sea
scatter gun
r = #ff0000
s = 3 life
| rrRRR  ss|
|
|s
)";

std::string problem_in(std::string_view text) {
  const Result<Rules> rules = rules_with(text);
  return rules ? "" : rules.error().message;
}

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
  std::string text{original};
  for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::uint64_t hash_of_start(std::string_view text) {
  return hash_of(Arena{rules_with(text).value()}.state);
}

TEST(Levels, MakeABrickOfEachRunOfOneLetterInOneCase) {
  const Arena arena{garden};
  const auto widths = std::views::transform(arena.rules.level(0).bricks, [](const auto& placed) {
    return std::pair<int, int>{placed.cell, placed.brick.width};
  });
  EXPECT_EQ(std::vector(widths.begin(), widths.end()),
            (std::vector<std::pair<int, int>>{{1, 2}, {3, 3}, {8, 2}, {60, 1}}));
  EXPECT_EQ(arena.brick(3).colour, (std::array<std::uint8_t, 3>{255, 0, 0}));
  EXPECT_EQ(arena.brick(8).hits, 3);
  EXPECT_EQ(arena.brick(8).bonus, Bonus::life);
  EXPECT_NE(arena.brick(1).bonus == Bonus::gun, arena.brick(3).bonus == Bonus::gun);
}

TEST(Levels, ReadTheSameHoweverTheirLinesEnd) {
  for (const std::string& clean :
       {std::string{garden}, "Version: 1.00\n" + lbreakout_level("ab*")}) {
    for (const std::string& messy : {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \t\n"),
                                     "\xef\xbb\xbf" + clean, clean.substr(0, clean.size() - 1)}) {
      EXPECT_TRUE(is_level_set(messy));
      EXPECT_EQ(hash_of_start(messy), hash_of_start(clean));
    }
  }
}

TEST(Levels, HaveNamesThatTheFontCanShow) {
  for (const auto& [written, shown] :
       {std::pair{"Caf\xe9", "Cafe"}, {"Caf\xc3\xa9", "Cafe"}, {"", "Untitled"}}) {
    EXPECT_EQ(rules_with(replaced(lbreakout_level(), "Trial", written))->level(0).name, shown);
  }
}

TEST(Levels, ThatAreDamagedGetTheirLineNumber) {
  const std::string two = lbreakout_level() + lbreakout_level("dd");
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {replaced(garden, "sea", "see"), "set:3: levels: unknown theme; the themes are meadow, sea"},
      {replaced(garden, "gun", "gnu"), "set:4: levels: unknown bonus \"gnu\"; the bonuses are"},
      {replaced(garden, "#ff0000", "#ff00"), "set:5: levels: unknown word \"#ff00\""},
      {replaced(garden, "3 life", "3 metal"), "set:6: levels: only strong, hidden and healing"},
      {replaced(garden, "RRR", "QQQ"), "set:7: levels: \"Q\" is not in the palette"},
      {replaced(garden, "|s", "|" + std::string(31, 's')), "set:9: levels: a row has at most 30"},
      {replaced(two, "dd....", "dd"), "set:55: levels: expected one of the 18 rows"},
      {replaced(two, "dd..", "dd%."), "set:55: levels: cell 3 is none of"},
      {replaced(two, "Bonus:", "Bonsu:"), "set:23: levels: expected \"Bonus:\""},
      {two.substr(0, two.size() - 30), "set:80: levels: the file ends before"},
      {"", "set:1: levels: expected \"level NAME\""}};
  for (const auto& [text, message] : cases) {
    EXPECT_EQ(problem_in(text).substr(0, message.size()), message);
  }
}

TEST(Levels, WithAnyByteChangedLoadOrAreRefusedWithALine) {
  Random random = Random::seeded(4);
  for (int trial = 0; trial < 600; ++trial) {
    std::string text = trial % 2 == 0 ? std::string{garden} : lbreakout_level("a*!", "g?b");
    const int place = random.below(static_cast<int>(text.size()));
    text[place] = static_cast<char>(random.next());
    if (Result<Rules> rules = rules_with(text)) {
      Arena{*std::move(rules)}.run(600);
    } else {
      EXPECT_TRUE(rules.error().message.starts_with("set:")) << rules.error().message;
    }
  }
}

TEST(Levels, OfLBreakoutAllLoadAndPlay) {
  const std::filesystem::path folder = "/usr/share/games/lbreakout2/levels";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "needs lbreakout2-data";
  int levels = 0;
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    SCOPED_TRACE(entry.path());
    Arena arena{read_file(entry.path()).and_then(rules_with).value()};
    for (int stage = 0; stage < arena.rules.level_count(); ++stage, ++levels) {
      BreakoutSimulation::start(arena.state = {}, arena.rules, {.seed = 1, .stage = stage});
      Bot bot{1};
      for (int tick = 0; tick < 600; ++tick) arena.run(1, bot.play(arena.state, arena.rules));
    }
    EXPECT_GT(arena.seen[Happening::served], 0);
  }
  EXPECT_EQ(levels, 2416);
}

TEST(DroppedLevels, StartARunThatDoesNotCountAndKeepTheOneInProgress) {
  MemoryStorage storage;
  MemoryHost host{storage};
  Player player{cartridge(), host};
  player.choose("Play");
  player.wait(1);
  const int interrupted = player.simulator().ticks();

  const auto file = [](std::string_view text) { return Node::of_text(std::string{text}); };
  EXPECT_FALSE(player->play_file(file("level Empty")));
  player.frame();
  EXPECT_EQ(player.screen(), Screen::paused);
  EXPECT_EQ(player.simulator().stages().size(), 30U);

  ASSERT_TRUE(player->play_file(file(concat(garden, garden))));
  EXPECT_EQ(player.screen(), Screen::playing);
  player.wait(5);
  const Replay run = player->last_run();
  const auto simulator = cartridge().rules_of(run).and_then(cartridge().load_rules).value();
  EXPECT_EQ(simulator->stages(), (std::vector<std::string>{"1 Garden", "2 Garden"}));
  EXPECT_TRUE(verify_replay(run, *simulator));

  player.tap(Key::escape);
  player.choose("End run");
  player.wait(1);
  player.choose("Main menu");
  player.choose("Start from");
  EXPECT_GE(player.find("2 Garden"), 0);
  player->close();
  EXPECT_EQ(Saves(storage, "breakout").load_run().value_or(Replay{}).ticks, interrupted);
}

}  // namespace
}  // namespace afterglow::breakout
