#include "afterglow/platform/sdl/display.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "afterglow/platform/bake_timer.hpp"
#include "afterglow/platform/sdl/gpu.hpp"
#include "games/breakout/cartridge.hpp"

namespace afterglow::sdl {
namespace {

namespace fs = std::filesystem;

class BackEnd : public testing::Test {
 protected:
  BackEnd() {
    fs::create_directories(folder);
    SDL_setenv_unsafe("XDG_DATA_HOME", folder.string().c_str(), 1);
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "dummy");
    SDL_Init(SDL_INIT_VIDEO);
  }
  ~BackEnd() override {
    SDL_Quit();
    fs::remove_all(folder);
  }

  /// Opens a game and closes it, and says whether SDL had GL loaded as its window appeared.
  static bool loads_gl(Backend backend) {
    bool loaded = false;
    const auto watch = [](void* seen, SDL_Event* event) {
      if (event->type == SDL_EVENT_WINDOW_SHOWN) {
        *static_cast<bool*>(seen) = SDL_GL_GetProcAddress("glClear") != nullptr;
      }
      return true;
    };
    SDL_AddEventWatch(watch, &loaded);
    SDL_Event quit{.type = SDL_EVENT_QUIT};
    SDL_PushEvent(&quit);
    const Cartridge game = breakout::cartridge();
    EXPECT_TRUE(play_in_window(game, game.content(), {.backend = backend}));
    return loaded;
  }

  fs::path folder = fs::path{testing::TempDir()} / concat("back end ", SDL_rand_bits());
};

TEST_F(BackEnd, AGpuIsKnownByItsNode) {
  const auto finds = [this](const char* node) {
    fs::remove_all(folder);
    fs::create_directories((folder / node).parent_path());
    std::ofstream{folder / node} << "";
    return has_gpu_node(folder);
  };
  for (const char* node : {"dri/renderD129", "nvidiactl", "dxg", "mali0", "kgsl-3d0"}) {
    EXPECT_TRUE(finds(node)) << node;
  }
  for (const char* node : {"dri/card0", "fb0", "null"}) EXPECT_FALSE(finds(node)) << node;
}

TEST_F(BackEnd, WithNoGpuTheDefaultLoadsNoGl) {
  if (has_gpu_node("/dev")) GTEST_SKIP() << "this machine has a GPU";
  EXPECT_FALSE(loads_gl(Backend::best));
}

TEST_F(BackEnd, TheRasteriserLoadsNoGl) { EXPECT_FALSE(loads_gl(Backend::cpu)); }

TEST_F(BackEnd, GlIsLoadedWhenItIsAskedFor) { EXPECT_TRUE(loads_gl(Backend::gl)); }

TEST_F(BackEnd, GlThatTurnsOutToBeSoftwareIsPassedOver) {
  if (has_gpu_node("/dev")) GTEST_SKIP() << "this machine has a GPU";
  const auto display = Display::open(breakout::cartridge().about, Backend::best).value();
  EXPECT_TRUE(SDL_WindowHasSurface(display->window()));
}

TEST_F(BackEnd, MissingGlIsPassedOverUnlessItIsAskedFor) {
  SDL_SetHint(SDL_HINT_EGL_LIBRARY, "none");
  SDL_SetHint(SDL_HINT_OPENGL_LIBRARY, "none");
  const About about = breakout::cartridge().about;
  const auto refused = Display::open(about, Backend::gl);
  ASSERT_FALSE(refused);
  EXPECT_TRUE(refused.error().message.contains("no driver for OpenGL"));
  EXPECT_TRUE(SDL_WindowHasSurface(Display::open(about, Backend::best).value()->window()));
}

TEST(BakeTimer, BakesAtOnceAndThenOnlyForASizeThatHasSettled) {
  BakeTimer timer;
  EXPECT_TRUE(timer.take_due(5));
  EXPECT_FALSE(timer.pending());
  for (const double now : {6.0, 6.15, 6.3}) {
    timer.note_resize();
    EXPECT_FALSE(timer.take_due(now));
  }
  EXPECT_TRUE(timer.pending());
  EXPECT_TRUE(timer.take_due(6.51));
  EXPECT_FALSE(timer.take_due(7));
}

}  // namespace
}  // namespace afterglow::sdl
