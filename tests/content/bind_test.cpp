#include "afterglow/content/bind.hpp"

#include <gtest/gtest.h>

#include "afterglow/content/pack.hpp"
#include "afterglow/import/toml.hpp"

namespace afterglow {
namespace {

enum class Gait { walk, fly };

struct Enemy {
  Within<int, 1, 9> hull = 3;
  Within<float, 0.1F, 5.0F> speed = 1;
  Gait gait = Gait::walk;
  Colour colour;
};

struct Wave {
  Ref<Enemy> enemy;
  Vec2 at;
  std::optional<bool> mirrored;

  Result<> validate() const {
    if (!enemy) return failure("a wave needs an enemy");
    return {};
  }
};

struct Rules {
  std::vector<Wave> waves;
  Catalog<Enemy> enemies;
  PerEnum<Gait, int> points;
};

const std::string sample = R"([[waves]]
enemy = "mine"
at = [1, 2.5]
[enemies.mine]
speed = 0.1
gait = "fly"
colour = "#ff0000"
[enemies.drone]
hull = 2
[points]
fly = 70000
)";

Result<Rules> load(std::string_view text) {
  return import_toml(text, "rules.toml").and_then(bind_content<Rules>);
}

std::string error_after(std::string_view old, std::string_view replacement) {
  std::string text = sample;
  const auto rules = load(text.replace(text.find(old), old.size(), replacement));
  return rules ? "no error" : rules.error().message;
}

void expect_sample(const Result<Rules>& rules) {
  ASSERT_TRUE(rules) << rules.error().message;
  const Enemy& mine = rules->enemies[rules->waves.at(0).enemy];
  EXPECT_EQ(mine.hull, 3);
  EXPECT_EQ(mine.speed, 0.1F);
  EXPECT_EQ(mine.gait, Gait::fly);
  EXPECT_EQ(mine.colour, rgb(0xff0000));
  EXPECT_EQ(rules->waves[0].at, (Vec2{1, 2.5}));
  EXPECT_EQ(rules->points[Gait::fly], 70000);
}

TEST(Toml, KeepsAnAccentAfterAJoinedLineAndNamesOneInABareKey) {
  const Result<Node> joined = import_toml("a = \"\"\"l'\\\n  été\"\"\"", "a.toml");
  ASSERT_TRUE(joined);
  EXPECT_EQ((*joined)["a"].text, "l'été");
  const std::string message = error_after("hull", "café");
  EXPECT_TRUE(message.starts_with("rules.toml:9: ") && message.contains("é")) << message;
}

TEST(Bind, FillsFieldsAndLeavesDefaults) { expect_sample(load(sample)); }

TEST(Bind, ErrorsNameTheFileLineKeyAndCure) {
  EXPECT_EQ(error_after("\"mine\"", "\"dron\""),
            "rules.toml:2: enemy: unknown name \"dron\"; the enemies are drone, mine");
  EXPECT_EQ(error_after("hull = 2", "hul = 2"),
            "rules.toml:9: drone: unknown key \"hul\"; the keys are hull, speed, gait, colour");
  EXPECT_EQ(error_after("hull = 2", "hull = 12"),
            "rules.toml:9: hull: expected a whole number from 1 to 9, found 12");
  EXPECT_EQ(error_after("0.1", "nan"),
            "rules.toml:5: speed: expected a number from 0.1 to 5, found nan");
  EXPECT_EQ(error_after("2.5", "\"up\""), "rules.toml:3: at: expected a number, found text");
  EXPECT_EQ(error_after("\"fly\"", "\"swim\""),
            "rules.toml:6: gait: unknown choice \"swim\"; the choices are walk, fly");
  EXPECT_EQ(error_after("enemy = \"mine\"", ""), "rules.toml:1: waves: a wave needs an enemy");
  EXPECT_TRUE(error_after("hull = 2", "hull = ").starts_with("rules.toml:9: "));
}

struct Opening {
  std::array<Wave, 2> waves;
};

struct Campaign {
  Opening opening;
  std::optional<Wave> encore;
};

TEST(Bind, WhatIsLeftOutMustPassItsChecksToo) {
  EXPECT_EQ(bind_content<Campaign>({.origin = "rules.toml"}).error().message,
            "rules.toml: opening: a wave needs an enemy");
}

TEST(Bind, ReadsAFileAsWindowsSavesIt) {
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : sample) text += letter == '\n' ? " \t\r\n" : std::string(1, letter);
  text.resize(text.size() - 2);
  expect_sample(load(text));
}

TEST(Pack, KeepsEveryValue) {
  const auto bytes = encode_pack(import_toml(sample, "rules.toml").value());
  expect_sample(decode_pack(bytes).and_then(bind_content<Rules>));
  for (const double number : {0.0, 23.0, 24.0, -1.0, -257.0, 65536.0, 5e9, 0.5, 0.1, 1e300}) {
    EXPECT_EQ(decode_pack(encode_pack(Node::of_number(number))).value().number, number);
  }
}

TEST(Pack, IsStandardCbor) {
  const auto bytes = encode_pack(import_toml("a = 1\nb = [-2, 1000, true]", "").value());
  EXPECT_EQ(bytes, (std::vector<std::uint8_t>{0xa2, 0x61, 'a', 0x01, 0x61, 'b', 0x83, 0x21, 0x19,
                                              0x03, 0xe8, 0xf5}));
}

TEST(Pack, RefusesWhatIsCutShortTooDeepOrBoastful) {
  const auto bytes = encode_pack(import_toml(sample, "rules.toml").value());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(decode_pack(std::span{bytes}.first(size)));
  }
  EXPECT_FALSE(decode_pack(std::vector<std::uint8_t>(100'000, 0x81)));
  EXPECT_FALSE(
      decode_pack(std::vector<std::uint8_t>{0x9b, 255, 255, 255, 255, 255, 255, 255, 255}));
}

}  // namespace
}  // namespace afterglow
