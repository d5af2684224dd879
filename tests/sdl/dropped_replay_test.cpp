#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include "afterglow/platform/sdl/dropped_file.hpp"
#include "afterglow/platform/sdl/folder_storage.hpp"
#include "games/breakout/cartridge.hpp"

namespace afterglow::sdl {
namespace {

class DroppedReplay : public testing::Test, Host {
 protected:
  DroppedReplay() {
    for (int frame = 0; frame < 300; ++frame) recorder->frame(frame / 60.0);
  }
  ~DroppedReplay() override { SDL_RemovePath(path.c_str()); }

  void drop(ByteView bytes) {
    ASSERT_TRUE(SDL_SaveFile(path.c_str(), bytes.data(), bytes.size()));
    open_dropped(*viewer, path);
  }

  FolderStorage nowhere{""};
  Cartridge game = breakout::cartridge();
  std::unique_ptr<Shell> recorder = Shell::open(game, game.content(), *this, {.bot = true}).value();
  std::unique_ptr<Shell> viewer = Shell::open(game, game.content(), *this).value();
  std::string path = concat(testing::TempDir(), "rejoué ", SDL_rand_bits());

 private:
  Storage& storage() override { return nowhere; }
  void schedule_saving() override {}
  std::uint32_t today() override { return 2000'01'01; }
  std::uint32_t fresh_seed() override { return 7; }
};

TEST_F(DroppedReplay, IsShownToItsEndWhateverItsName) {
  const Replay run = recorder->last_run();
  ASSERT_GT(run.ticks, 200);
  drop(encode_replay(run));
  ASSERT_EQ(viewer->menu().screen, Screen::watching);
  for (int frame = 0; frame < 2 * run.ticks; ++frame) viewer->frame(frame / 60.0);
  EXPECT_EQ(viewer->theatre().simulator().hash(), recorder->theatre().simulator().hash());
}

TEST_F(DroppedReplay, KeepsBytesThatLookLikeALineEnding) {
  Replay run = recorder->last_run();
  run.setup.seed = '\r' | '\n' << 8;
  drop(encode_replay(run));
  EXPECT_EQ(viewer->menu().screen, Screen::watching);
}

TEST_F(DroppedReplay, ThatIsCutShortIsRefusedWithANotice) {
  Bytes bytes = encode_replay(recorder->last_run());
  bytes.pop_back();
  drop(bytes);
  viewer->frame(0);
  EXPECT_EQ(viewer->menu().screen, Screen::title);
  EXPECT_TRUE(std::string_view{viewer->menu().notice}.contains("damaged or cut short"));
}

}  // namespace
}  // namespace afterglow::sdl
