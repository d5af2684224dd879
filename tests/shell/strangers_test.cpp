// A stranger's replay brings its own rules, which may ask for too much time or room.
#include "afterglow/content/pack.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {
namespace {

/// Its rules say how wide a picture its view makes, and each tick takes a tenth of a second.
struct Greedy {
  static constexpr About about{.name = "greedy", .title = "Greedy"};
  static inline int ticks_run = 0;

  struct Rules {
    int width = 8;
  };
  struct State {
    int ticks = 0;
  };
  static void start(State&, const Rules&, Setup) {}
  static void tick(State& state, const Rules&, Input, Workspace&) {
    ++state.ticks;
    ++ticks_run;
  }
  static Status status(const State& state) { return {.over = state.ticks >= 600}; }

  struct View {
    Sprite picture;
    View(const Rules& rules, const Studio& studio)
        : picture(studio.atlas.picture(Image::blank(rules.width, 1))) {
      studio.draw.add_layer({{}, {8, 8}});
    }
    void draw(const State&, const Frame& frame) const { frame.draw.sprite(picture, {}); }
  };
};

struct SlowHost : MemoryHost {
  using MemoryHost::MemoryHost;
  double seconds() override { return Greedy::ticks_run * 0.1; }
};

class Strangers : public testing::Test {
 protected:
  Strangers() {
    player.choose("Play");
    player.wait(11);
  }

  const Cartridge game = cartridge<Greedy>();
  MemoryStorage storage;
  SlowHost host{storage};
  Player player{game, host};
};

TEST_F(Strangers, AReplayWithSlowTicksOpensInAboutTwoSeconds) {
  const Replay run = player->last_run();
  ASSERT_EQ(run.ticks, 600);
  const double before = host.seconds();
  ASSERT_TRUE(player->watch(run));
  EXPECT_NEAR(host.seconds() - before, 2, 1);
}

TEST_F(Strangers, AReplayWhosePicturesDoNotFitIsRefusedAndPlayGoesOn) {
  Node rules;
  rules.set("width", Node::of_number(5000));
  Replay run = player->last_run();
  run.rules = encode_pack(rules);
  run.rules_hash = hash_rules(run.rules);
  const std::size_t layers = player.frame().layers().size();
  const Result<> watched = player->watch(run);
  ASSERT_FALSE(watched);
  EXPECT_TRUE(watched.error().message.contains("no room for its pictures"));
  EXPECT_EQ(player.frame().layers().size(), layers);
  player->set_scale(3);
  EXPECT_LT(player.frame().atlas().image().width, Atlas::largest_side);
  EXPECT_TRUE(player->watch(player->last_run()));
}

}  // namespace
}  // namespace afterglow
