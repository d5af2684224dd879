set(games drift pinball breakout starfighter fountain sandbox)

foreach(game ${games})
  add_subdirectory(${game})
  string(APPEND includes "#include \"games/${game}/cartridge.hpp\"\n")
  string(APPEND cartridges "${game}::cartridge(), ")
endforeach()

# What all.hpp declares.
file(CONFIGURE OUTPUT all.cpp CONTENT [[
#include "games/all.hpp"
@includes@
std::span<const afterglow::Cartridge> afterglow::all_games() {
  static const std::array games{@cartridges@};
  return games;
}
]] @ONLY)
add_library(all_games STATIC "${CMAKE_CURRENT_BINARY_DIR}/all.cpp")
target_link_libraries(all_games PUBLIC ${games})
