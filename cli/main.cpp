#include "afterglow/shell/run.hpp"
#include "games/breakout/cartridge.hpp"
#include "games/drift/cartridge.hpp"

int main(int argc, char** argv) {
  using namespace afterglow;
  const std::vector<Cartridge> games{drift::cartridge(), breakout::cartridge()};
  return run(games, argc, argv);
}
