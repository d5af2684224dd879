#include "afterglow/shell/run.hpp"

int main(int argc, char** argv) {
  using namespace afterglow;
  const std::vector<Cartridge> games{};
  return run(games, argc, argv);
}
