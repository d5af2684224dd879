// A replay carries its own rules, so whatever binds must be safe to play and to draw.
#include <gtest/gtest.h>

#include "afterglow/import/bulletml.hpp"
#include "afterglow/import/toml.hpp"
#include "games/all.hpp"
#include "games/drift/drift.hpp"
#include "games/starfighter/starfighter.hpp"
#include "tests/games/show.hpp"

namespace afterglow {
namespace {

const Cartridge& game_named(std::string_view name) {
  return *std::ranges::find(all_games(), name,
                            [](const Cartridge& game) { return game.about.name; });
}

void overlay(Node& node, const Node& changes) {
  for (const Node& change : changes.children) {
    if (change.kind == Node::Kind::table) {
      overlay(node.entry(change.key), change);
    } else {
      node.set(change.key, change);
    }
  }
}

/// A game's content, with some TOML laid over its rules.
Node content_with(std::string_view game, std::string_view changes) {
  Node content = game_named(game).content();
  overlay(content.entry("rules"), import_toml(changes, "changes.toml").value());
  return content;
}

std::string list_of(int count, std::string_view item) {
  std::string list = "[";
  for (; count > 0; --count) list += concat(item, ", ");
  return list + "]";
}

TEST(HostileRules, ThatWouldMakeTooMuchWorkAreRefused) {
  const std::string long_text = concat('"', std::string(65, 'A'), '"');
  const std::vector<std::array<std::string, 4>> cases{
      {"drift", "weapons.bolt.wingman.barrels", list_of(33, "{}"), "at most 32 entries, found 33"},
      {"drift", "enemies.drone.parts", list_of(17, "{ enemy = 'drone' }"), "at most 16 entries"},
      {"drift", "formations.file.squads", list_of(65, "{ enemy = 'drone', route = 'fall' }"),
       "at most 64 entries"},
      {"drift", "sectors", list_of(1, "{ boss_name = " + long_text + " }"), "at most 64 letters"},
      {"drift", "sectors", list_of(65, "{}"), "at most 64 entries"},
      {"drift", "ship.margin", "[180, 30]", "must leave it room"},
      {"starfighter", "weapon.levels", list_of(6, list_of(33, "{}")), "at most 32 entries"},
      {"starfighter", "weapon.shapes.wave.circles", list_of(3, "{}"), "at most 2 pieces"},
      {"starfighter", "enemies.wasp.guns", list_of(17, "{}"), "at most 16 entries"},
      {"starfighter", "enemies.wasp.parts", list_of(17, "{}"), "at most 16 entries"},
      {"starfighter", "formations.file.squads", list_of(65, "{ enemy = 'wasp', route = 'dash' }"),
       "at most 64 entries"},
      {"starfighter", "stages", list_of(1, "{ name = " + long_text + " }"), "at most 64 letters"},
      {"pinball", "tables", "{ a = {}, b = {}, c = {} }", "at most 4 entries, found 5"},
      {"pinball", "tables.kraken.title", long_text, "at most 64 letters"},
      {"pinball", "tables.kraken.walls", list_of(65, "{}"), "at most 64 entries"},
      {"pinball", "tables.kraken.slings", list_of(9, list_of(3, "[9, 9]")), "at most 8 entries"},
      {"pinball", "tables.kraken.posts", list_of(101, "[-150, 9]"), "100 parts in one place"},
      {"fountain", "flows", list_of(33, "{}"), "at most 32 entries"},
      {"sandbox", "crowdings", list_of(33, "{}"), "at most 32 entries"}};
  for (const auto& [game, key, value, message] : cases) {
    const Node content = content_with(game, concat(key, " = ", value));
    const auto loaded = game_named(game).load_rules(content["rules"]);
    ASSERT_FALSE(loaded) << game << ": " << key;
    EXPECT_TRUE(loaded.error().message.contains(message)) << loaded.error().message;
  }
}

TEST(HostileRules, WithTheLargestPinballPicturesStillFitInTheAtlas) {
  const Cartridge& pinball = game_named("pinball");
  const auto run = Headless::open(pinball, pinball.content(), {.scale = 1}).value();
  Node content = pinball.content();
  Node& tables = content.entry("rules").set("tables", {});
  for (int table = 0; table < 4; ++table) {
    // No two alike, for the atlas would share them.
    std::string text = "title = 'Vast'\nplunger = [248, 410]\nslings = [";
    for (int sling = 0; sling < 8; ++sling) {
      text += concat("[[0, 0], [", 200 + 8 * table + sling, ", 300], [9, 0]], ");
    }
    text += "]\n";
    for (int flipper = 0; flipper < 6; ++flipper) {
      text += concat("[[flippers]]\nlength = 60\ndroop = ", 6 * table + flipper, "\n");
    }
    for (int shot = 0; shot < 24; ++shot) {
      text +=
          concat("[[shots]]\nname = 'A'\nat = [[0, 0], [", 2 * (24 * table + shot), ", 300]]\n");
    }
    tables.set(concat(table), import_toml(text, "vast.toml").value());
  }
  const auto vast = Headless::open(pinball, content, {.scale = 1}).value();
  vast->start({});
  vast->tick({});
  const auto area = [](Headless& game) {
    return game.theatre().draw_list().atlas().image().pixels.size();
  };
  run->start({});
  run->tick({});
  EXPECT_LT(area(*vast) + area(*run), Atlas::largest_side * Atlas::largest_side * 9 / 10);
}

TEST(HostileRules, WithABeamToAFarPlaceAreDrawnWithinTheLimits) {
  const Node content = content_with("drift", R"(
      formations.file.squads = [
        { enemy = "pylon", route = "fall", count = 2, step = [1e6, 0], linked = true }])");
  const auto run = Headless::open(game_named("drift"), content, {.scale = 0.25F}).value();
  run->start({});
  const auto& state = state_of<drift::Drift>(run->simulator());
  run->play(160, [] { return Input{}; }, [] {});
  ASSERT_EQ(state.enemies.size(), 2);
  EXPECT_EQ(run->theatre().draw_list().dropped(), 0);
}

/// Under patterns whose bullets work hard for one tick and vanish, the longest that one lives.
template <class Game>
int longest_wait() {
  const std::string_view game = Game::about.name;
  const Node busy = import_bulletml(R"(
      <bulletml><action label="top"><repeat><times>100</times><action><fire><bullet><action>
        <repeat><times>2000</times><action><wait>0</wait></action></repeat><vanish/>
      </action></bullet></fire></action></repeat></action></bulletml>)",
                                    "busy.xml")
                        .value();
  Node content = game_named(game).content();
  for (Node& pattern : content.entry("rules").entry("patterns").children) {
    pattern.children = busy.children;
  }
  const auto run = Headless::open(game_named(game), content).value();
  run->start({.stage = 1});
  const auto& state = state_of<Game>(run->simulator());
  int longest = 0;
  run->play(
      900, [] { return Input{}; },
      [&] {
        for (const int age : state.bullets.columns().age) longest = std::max(longest, age);
      });
  return longest;
}

TEST(HostileRules, WhosePatternsOverworkATickAreMadeToWait) {
  EXPECT_GT(longest_wait<drift::Drift>(), 1);
  EXPECT_GT(longest_wait<starfighter::StarFighter>(), 1);
}

}  // namespace
}  // namespace afterglow
