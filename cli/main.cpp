#include "commands.hpp"
#include "games/all.hpp"

int main(int argc, char** argv) {
  using namespace afterglow;
#ifdef __EMSCRIPTEN__
  return cli::run_with({}, all_games(), argc, argv);
#else
  return cli::run_with({{"new", cli::new_game, "Start a game of your own"}}, all_games(), argc,
                       argv);
#endif
}
