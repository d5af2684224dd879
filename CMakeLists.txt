cmake_minimum_required(VERSION 3.25)
project(Afterglow VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
if(NOT PROJECT_IS_TOP_LEVEL)
  # Inside a game's build, only what the game links is compiled.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Pages.cmake)
include(cmake/Game.cmake)

add_subdirectory(engine)
add_subdirectory(cli)

if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(games)
  add_subdirectory(examples)
  add_subdirectory(bench)
  add_subdirectory(tests)
  include(cmake/Install.cmake)
endif()
