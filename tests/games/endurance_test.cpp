// A player who presses everything, on a desktop that keeps changing.
#include <malloc.h>

#include <set>

#include "afterglow/render/cpu/cpu_renderer.hpp"
#include "tests/games/every_game.hpp"
#include "tests/shell/player.hpp"

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

constexpr std::array keys{Key::enter, Key::escape,     Key::space, Key::up,
                          Key::down,  Key::left,       Key::right, Key::z,
                          Key::x,     Key::left_shift, Key::a,     Key::d};

class Monkey {
 public:
  explicit Monkey(const Cartridge& game) : size_(game.about.size), player_(game, host_, {}) {}

  void play(int minutes) {
    for (int frame = 0; frame < minutes * 3600; ++frame) {
      if (random_.chance(0.2F)) player_->handle(event());
      if (random_.chance(0.002F)) player_->set_hidden(random_.chance(0.3F));
      const bool resized = random_.chance(0.0005F);
      if (resized) player_->set_scale(scale_ = random_.between(0.1F, 2));
      const DrawList& list = player_.frame(random_.chance(0.001F) ? 2 : 1.0 / 60);
      screens.insert(player_.screen());
      if (!resized && frame % 200 != 0) continue;
      renderer_.draw(list, static_cast<int>(size_.x * scale_), static_cast<int>(size_.y * scale_));
      std::array<float, 4096> samples;
      player_->mixer().mix(samples);
      ASSERT_EQ(player_.simulator().violation(), "");
    }
  }

  /// With the window at its largest, and without the saved files.
  std::int64_t bytes_in_use() {
    player_->set_scale(scale_ = 2);
    renderer_.draw(player_.frame(), static_cast<int>(size_.x * 2), static_cast<int>(size_.y * 2));
    const struct mallinfo2 heap = mallinfo2();
    std::size_t bytes = heap.uordblks + heap.hblkhd;
    for (const auto& block : storage_.blocks) bytes -= std::min(bytes, block.bytes.capacity());
    return static_cast<std::int64_t>(bytes);
  }

  std::set<Screen> screens;

 private:
  int below(int count) { return static_cast<int>(random_.next() % count); }

  DeviceEvent event() {
    // Mostly it plays, or no run would get anywhere.
    const bool calm = player_.screen() == Screen::playing && random_.chance(0.97F);
    const auto kind = static_cast<Kind>(below(enum_count<Kind>));
    const Key key = keys[below(keys.size())];
    const int button = below(enum_count<PadButton>);
    const Vec2 at{size_.x * random_.between(-0.1F, 1.1F), size_.y * random_.between(-0.1F, 1.1F)};
    switch (kind) {
      case Kind::key_down:
      case Kind::key_up:
        return DeviceEvent::of(calm && key == Key::escape ? Key::space : key,
                               kind == Kind::key_down);
      case Kind::pad_down:
      case Kind::pad_up: return {kind, calm ? button % 9 : button};
      case Kind::pad_stick: return {kind, 0, heading(at.x) * random_.between(0, 1.4F)};
      case Kind::pad_lost:
      case Kind::focus_lost: return {calm ? Kind::mouse_move : kind, 0, at};
      default: return {kind, button % 4, at};
    }
  }

  Vec2 size_;
  float scale_ = 1;
  Random random_ = Random::seeded(1);
  MemoryStorage storage_;
  MemoryHost host_{storage_};
  Player player_;
  CpuRenderer renderer_;
};

TEST_P(EveryGame, SurvivesAMinuteOfRandomInput) {
  Monkey monkey{game};
  monkey.play(1);
  EXPECT_GE(monkey.screens.size(), 2U);
}

TEST_P(EveryGame, SlowSurvivesAnHourOfRandomInputWithFlatMemory) {
  Monkey monkey{game};
  monkey.play(15);
  const std::int64_t early = monkey.bytes_in_use();
  monkey.play(45);
  EXPECT_LT(monkey.bytes_in_use() - early, 4 << 20);
  EXPECT_GE(monkey.screens.size(), game.about.toy ? 4U : 7U);
}

}  // namespace
}  // namespace afterglow
