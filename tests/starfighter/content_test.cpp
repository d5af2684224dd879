// The content as it is seen, and as an author changes it.
#include "afterglow/content/bind.hpp"
#include "afterglow/import/toml.hpp"
#include "tests/effects/flash_meter.hpp"
#include "tests/starfighter/range.hpp"

namespace afterglow::starfighter {
namespace {

Node toml(std::string_view text) { return import_toml(text, "test.toml").value(); }

TEST(Content, ANewKindAndANewWaveTakeOnlyData) {
  Node content = cartridge().content();
  Node& rules = content.entry("rules");
  rules.entry("enemies").set("moth", toml(R"(
      shape.circles = [{ radius = 9 }]
      points = 700
      guns = [{ pattern = "triple", rest = 20 }])"));
  rules.entry("formations").set("moths", toml(R"(
      bonus = 3000
      squads = [{ enemy = "moth", route = "cruise", count = 4, gap = 20 }])"));
  rules.entry("stages").children.front().entry("waves").children.front() = Node::of_text("moths");

  Show show{{}, 1, content};
  show.state.ship.safety = 1000;
  const auto run = [&](int ticks, Input input) {
    show.game->play(ticks, [&] { return input; }, [] {});
  };
  run(show.rules.pacing.arrival + 100, {});
  ASSERT_EQ(show.state.enemies.size(), 4);
  EXPECT_GE(show.state.bullets.size(), 3);
  const Vec2 at = show.state.enemies[3].position;
  EXPECT_EQ(show.game->picture().at(static_cast<int>(at.x) + 6, static_cast<int>(at.y) + 6),
            premultiplied(palette::danger))
      << "with no sprite, it is a box";

  Input fire;
  fire.hold(Button::fire);
  run(150, fire);
  EXPECT_EQ(show.state.score, 4 * 700 + 3000);
}

TEST(Content, EveryKindHasASpriteThatCoversItsShape) {
  const Show show{{}};
  const Assets assets = bind_content<Assets>(cartridge().content()["assets"]).value();
  for (const std::string& name : show.rules.enemies.names) {
    const Ref<SpriteSheet> sheet = assets.sprites.find(name);
    ASSERT_TRUE(sheet) << name;
    const Image frame = assets.sprites[sheet].frame(0);
    const Vec2 size{static_cast<float>(frame.width), static_cast<float>(frame.height)};
    const Rect drawn{size / -2, size};
    const Rect shape =
        bounds_of({.shape = &show.rules.enemies[show.rules.enemies.find(name)].shape});
    EXPECT_TRUE(drawn.contains(shape.corner) && drawn.contains(shape.end())) << name;
  }
}

TEST_F(FiringRange, TheInspectorOutlinesAShapeAsItIsTurned) {
  struct : Inspection {
    std::vector<Vec2> corners;
    void pool(const PoolUse& /*use*/) override {}
    void line(Vec2 from, Vec2 /*to*/) override { corners.push_back(from); }
  } drawn;
  ship.absence = 1;
  enemy("lancer", {200, 100}, {0, 2});
  StarFighter::hit_shapes(state, rules, drawn);
  EXPECT_EQ(drawn.corners, (std::vector<Vec2>{{200, 115}, {192, 87}, {208, 87}}));
}

TEST(View, FlashesThreeTimesASecondAtMostAsBossesBreakAndNeverAllocates) {
  for (const int stage : {1, 3, 5}) {
    Show show{{.seed = 3, .stage = stage}, 1};
    FlashMeter meter{ticks_per_second};
    const Scroller& scroller = show.state.scroller;
    while (scroller.act != Act::victory || scroller.act_age < 100) {
      show.state.ship.lives = show.state.ship.bombs = 3;
      Input input = show.game->ask_bot();
      input.press(Button::bomb);
      show.game->tick(input);
      meter.see(show.game->picture());
    }
    EXPECT_LE(meter.most_in_a_second(), 3) << stage;
    EXPECT_EQ(show.game->allocations(), 0);
    EXPECT_EQ(show.game->theatre().draw_list().dropped(), 0);
  }
}

}  // namespace
}  // namespace afterglow::starfighter
