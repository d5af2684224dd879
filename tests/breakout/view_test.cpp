#include "games/breakout/breakout.hpp"
#include "games/breakout/cartridge.hpp"
#include "games/breakout/view/pieces.hpp"
#include "tests/breakout/arena.hpp"
#include "tests/effects/flash_meter.hpp"
#include "tests/games/show.hpp"

namespace afterglow::breakout {
namespace {

struct Show : ShowOf<Breakout, cartridge> {
  explicit Show(int stage) : ShowOf({.seed = 3, .stage = stage}, 1) {}

  void play(int ticks) {
    for (; ticks > 0; --ticks) game->tick(game->ask_bot());
  }
  void give(Bonus bonus) { state.capsules.push({{state.paddle.x, paddle_top}, bonus}); }
  /// Plays a tick, with each bonus in turn now and then.
  void play_with_bonuses(int tick) {
    if (tick % 50 == 0) give(static_cast<Bonus>(1 + tick / 50 % (enum_count<Bonus> - 1)));
    play(1);
  }
  const DrawList& list() const { return game->theatre().draw_list(); }
  int brightness_at(int cell) const {
    const Vec2 at = state.wall.area(cell).corner;
    const Pixel pixel = game->picture().at(static_cast<int>(at.x) + 2, static_cast<int>(at.y) + 1);
    return pixel.red + pixel.green + pixel.blue;
  }
  int first_brick(Kind kind) const {
    const auto standing = [kind](Brick brick) { return brick.hits > 0 && brick.kind == kind; };
    return static_cast<int>(std::ranges::find_if(state.wall.bricks, standing) -
                            state.wall.bricks.begin());
  }
};

TEST(View, CachedFramesEqualUncachedOnesPixelForPixel) {
  for (const int stage : {0, 11, 17, 23, 28}) {
    Show cached{stage};
    Show uncached{stage};
    uncached.game->theatre().studio().draw.set_caching(false);
    for (int tick = 0; tick < 3000; ++tick) {
      cached.play_with_bonuses(tick);
      uncached.play_with_bonuses(tick);
      if (tick % 7 != 0) continue;
      ASSERT_TRUE(cached.game->picture().pixels == uncached.game->picture().pixels)
          << "stage " << stage << ", tick " << tick;
    }
    EXPECT_LT(cached.list().quads().size(), uncached.list().quads().size());
    EXPECT_EQ(cached.list().dropped() + uncached.list().dropped(), 0);
    EXPECT_EQ(cached.game->allocations(), 0);
  }
}

TEST(View, RedrawsALayerOnlyOnAFrameWhereItChanged) {
  Show show{0};
  std::vector before(std::from_range, show.list().layers());
  ASSERT_EQ(before.size(), 6U);
  int redraws = 0;
  for (int tick = 0; show.state.level < 2; ++tick, show.play(1)) {
    for (std::size_t index = 0; const LayerContents& layer : show.list().layers()) {
      LayerContents& earlier = before[index++];
      if (layer.version == earlier.version) continue;
      ++redraws;
      EXPECT_NE(hash_of(layer.quads), hash_of(earlier.quads))
          << "layer " << index << ", tick " << tick;
      earlier = layer;
    }
  }
  EXPECT_GT(redraws, 100);
}

TEST(View, HidesAHiddenBrickUntilItIsHitAndEveryBrickInTheDark) {
  Show show{28};
  show.play(110);
  const int hidden = show.first_brick(Kind::hidden);
  const int plain = show.first_brick(Kind::plain);
  EXPECT_LT(show.brightness_at(hidden), 120);
  --show.state.wall.bricks[hidden].hits;
  show.play(1);
  EXPECT_GT(show.brightness_at(hidden), 400);
  EXPECT_GT(show.brightness_at(plain), 400);
  show.state.balls[0].body.held = true;
  show.give(Bonus::darkness);
  for (int tick = 0; tick < 90; ++tick) show.game->tick({});
  EXPECT_LT(show.brightness_at(plain), 60);
}

TEST(View, CountsDownFromThreeInTheFirstFrameAfterALoss) {
  Show show{0};
  show.state.phase = Phase::lost;
  show.state.balls.clear();
  while (show.state.phase != Phase::serving) show.game->tick({});
  const auto white_of_the_count = [&] {
    const Image& picture = show.game->picture();
    std::vector<bool> white;
    for (int y = 150; y < 190; ++y) {
      for (int x = 110; x < 146; ++x) white.push_back(picture.at(x, y).red > 240);
    }
    return white;
  };
  const std::vector<bool> first = white_of_the_count();
  show.game->tick({});
  EXPECT_TRUE(std::ranges::contains(first, true));
  EXPECT_EQ(first, white_of_the_count());
}

TEST(View, PartsCapsulesThatFallTogetherUntilTheyReachThePaddle) {
  const auto gap_when_drawn = [](Vec2 first, Vec2 second) {
    Capsules capsules;
    for (const Vec2 at : {first, second}) capsules.push({at, Bonus::gun});
    const Capsules drawn = parted(capsules);
    return drawn[0].at.y - drawn[1].at.y;
  };
  EXPECT_GT(gap_when_drawn({60, 100}, {64, 100}), capsule_size.y);
  EXPECT_EQ(gap_when_drawn({60, 100}, {80, 100}), 0);
  EXPECT_EQ(gap_when_drawn({60, court.corner.y + 4}, {64, court.corner.y + 4}), 0);
  EXPECT_EQ(gap_when_drawn({60, paddle_top - 5}, {64, paddle_top - 5}), 0);
}

TEST(View, NeverFlashesMoreThanThreeTimesASecond) {
  for (const int stage : {18, 29}) {
    Show show{stage};
    FlashMeter meter;
    for (int tick = 0; show.state.level == stage && show.state.phase != Phase::over; ++tick) {
      if (tick % 200 == 0) show.give(tick % 400 == 0 ? Bonus::explosive_ball : Bonus::extra_ball);
      show.play(1);
      if (tick % 2 == 0) meter.see(show.game->picture());
    }
    EXPECT_LE(meter.most_in_a_second(), 3) << "stage " << stage;
  }
}

}  // namespace
}  // namespace afterglow::breakout
