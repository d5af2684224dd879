#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "afterglow/platform/headless/headless.hpp"
#include "games/drift/cartridge.hpp"
#include "games/drift/worst_case.hpp"
#include "tests/drift/arena.hpp"

namespace afterglow::drift {
namespace {

/// Counts flashes as WCAG 2.3.1 defines them: pairs of opposing changes of a tenth or more in
/// relative luminance, or of 20 in saturated red, over a part of the picture. Here the parts are a
/// sixteenth each, which on a phone at arm's length is about the area that the guideline allows.
class FlashMeter {
 public:
  void see(const Image& image) {
    std::array<float, 2 * parts> levels{};
    const float share = 1.0F * parts / static_cast<float>(image.pixels.size());
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const Pixel pixel = image.at(x, y);
        const float red = linear_[pixel.red], green = linear_[pixel.green],
                    blue = linear_[pixel.blue];
        const int part = y * 4 / image.height * 4 + x * 4 / image.width;
        levels[part] += (0.2126F * red + 0.7152F * green + 0.0722F * blue) * share / 0.1F;
        levels[parts + part] += std::max(0.0F, red - green - blue) * share * 320 / 20;
      }
    }
    for (int index = 0; index < 2 * parts; ++index) follow(tracks_[index], levels[index]);
    ++frame_;
  }

  int most_in_a_second() const { return most_changes_ / 2; }

 private:
  static constexpr int parts = 16;

  struct Track {
    float extreme = 0;
    float direction = -1;
    std::deque<int> changes;
  };

  /// `level` is scaled so that 1 is a change that counts.
  void follow(Track& track, float level) {
    const float onward = (level - track.extreme) * track.direction;
    if (onward <= -1) {
      track.direction = -track.direction;
      track.changes.push_back(frame_);
    }
    if (onward <= -1 || onward > 0) track.extreme = level;
    while (!track.changes.empty() && track.changes.front() <= frame_ - 60)
      track.changes.pop_front();
    most_changes_ = std::max(most_changes_, static_cast<int>(track.changes.size()));
  }

  std::array<float, 256> linear_ = [] {
    std::array<float, 256> table{};
    for (int level = 0; level < 256; ++level) {
      const float value = static_cast<float>(level) / 255;
      table[level] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    }
    return table;
  }();
  std::array<Track, 2 * parts> tracks_;
  int frame_ = 0;
  int most_changes_ = 0;
};

struct Show {
  std::unique_ptr<Headless> game;
  State& state;

  explicit Show(int stage, float scale = 0.5F)
      : game(Headless::open(cartridge(), cartridge().content(), {.scale = scale}).value()),
        state(*reinterpret_cast<State*>(game->simulator().state().data())) {
    game->start({.seed = 3, .stage = stage});
  }
};

TEST(Flashes, AreCountedInAStrobe) {
  FlashMeter meter;
  for (int frame = 0; frame < 120; ++frame) {
    const std::uint8_t level = frame / 6 % 2 == 0 ? 10 : 110;
    meter.see({4, 4, std::vector(16, Pixel{level, level, level, 255})});
  }
  EXPECT_EQ(meter.most_in_a_second(), 5);
}

TEST(Flashes, NeverPassThreeASecondAsBossesBreakUnderBombsAndHits) {
  for (int stage = 1; stage < 10; stage += 2) {
    Show show{stage};
    FlashMeter meter;
    while (show.state.campaign.act != Act::victory || show.state.campaign.act_age < 120) {
      Ship& ship = show.state.ship;
      ship.hull = ship.bombs = 3;
      ship.level = weapon_levels;
      ship.overdrive = 100;
      if (show.state.tick % 20 == 0) ship.doom = 1;
      Input input = show.game->ask_bot();
      if (show.state.tick % 100 < 60) input.press(Button::bomb);
      show.game->tick(input);
      meter.see(show.game->picture());
    }
    EXPECT_LE(meter.most_in_a_second(), 3) << "stage " << stage;
  }
}

TEST(Flashes, NeverPassThreeASecondInTheWorstCase) {
  Show show{0};
  FlashMeter meter;
  for (int tick = 0; tick < 400; ++tick) {
    show.game->tick(refill_worst_case(show.state, shipped_rules()));
    meter.see(show.game->picture());
  }
  EXPECT_LE(meter.most_in_a_second(), 3);
  EXPECT_EQ(show.game->theatre().draw_list().dropped(), 0);
}

TEST(View, RedrawsTheHudOnlyWhenAValueChanges) {
  Show show{0};
  const auto redraws = [&] {
    int sum = 0;
    for (const LayerContents& layer : show.game->theatre().draw_list().layers())
      sum += layer.version;
    return sum;
  };
  show.game->tick({});
  const int before = redraws();
  for (int tick = 0; tick < 60; ++tick) show.game->tick(drag({1, 0}));
  EXPECT_EQ(redraws(), before);
  show.state.tally.score += 10;
  show.game->tick({});
  EXPECT_EQ(redraws(), before + 1);
}

TEST(View, HasALookForEveryEnemyAndAnEnemyForEveryLook) {
  const Node content = cartridge().content();
  std::set<std::string> dressed;
  for (const Node& look : content["assets"]["looks"]["enemies"].children) {
    for (const Node& kind : look["kinds"].children) dressed.insert(kind.text);
  }
  const auto& names = shipped_rules().enemies.names;
  EXPECT_EQ(dressed, std::set(names.begin(), names.end()));
}

}  // namespace
}  // namespace afterglow::drift
