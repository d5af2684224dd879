#include "commands.hpp"
#include "games/breakout/cartridge.hpp"
#include "games/drift/cartridge.hpp"
#include "games/fountain/cartridge.hpp"
#include "games/pinball/cartridge.hpp"
#include "games/sandbox/cartridge.hpp"
#include "games/starfighter/cartridge.hpp"

int main(int argc, char** argv) {
  using namespace afterglow;
  const std::vector<Cartridge> games{drift::cartridge(), pinball::cartridge(),
                                     breakout::cartridge(), starfighter::cartridge(),
                                     fountain::cartridge(), sandbox::cartridge()};
#ifdef __EMSCRIPTEN__
  return cli::run_with({}, games, argc, argv);
#else
  return cli::run_with({{"new", cli::new_game, "Start a game of your own"}}, games, argc, argv);
#endif
}
