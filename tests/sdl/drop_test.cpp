#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "afterglow/platform/sdl/window.hpp"
#include "games/breakout/cartridge.hpp"

namespace afterglow::sdl {
namespace {

TEST(Window, PlaysTheLevelsThatAreDroppedOnItAndOutlivesABadFile) {
  const auto folder = std::filesystem::temp_directory_path() / concat("drop ", SDL_rand_bits());
  std::filesystem::create_directory(folder);
  SDL_setenv_unsafe("XDG_DATA_HOME", folder.string().c_str(), 1);
  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
  SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "dummy");
  ASSERT_TRUE(SDL_Init(SDL_INIT_VIDEO)) << SDL_GetError();

  const std::array paths{(folder / "good").string(), (folder / "bad").string()};
  std::ofstream{paths[0]} << "level Mine\nr = #ff0000\n|rrRR\n";
  std::ofstream{paths[1]} << "level Mine\n|rrRR\n";
  for (const std::string& path : paths) {
    SDL_Event drop{.drop = {.type = SDL_EVENT_DROP_FILE, .data = path.c_str()}};
    SDL_PushEvent(&drop);
  }
  SDL_Event quit{.type = SDL_EVENT_QUIT};
  SDL_PushEvent(&quit);

  const Cartridge game = breakout::cartridge();
  const Replay run = play_in_window(game, game.content(), {.backend = Backend::cpu}).value();
  EXPECT_EQ(game.rules_of(run).and_then(game.load_rules).value()->stages(),
            std::vector<std::string>{"1 Mine"});
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace afterglow::sdl
