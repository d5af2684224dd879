add_library(afterglow_bench_harness OBJECT main.cpp scene.cpp)
target_include_directories(afterglow_bench_harness PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(afterglow_bench_harness PUBLIC afterglow_core)

# bench_program(TARGET sources...): each source NAME.cpp defines `Report NAME(const Options&)`.
function(bench_program target)
  foreach(source ${ARGN})
    cmake_path(GET source STEM name)
    string(APPEND declarations "Report ${name}(const Options&);\n")
    string(APPEND entries "{\"${name}\", ${name}}, ")
  endforeach()
  file(CONFIGURE OUTPUT "${target}_scenes.cpp" CONTENT [[
#include "bench/scene.hpp"
namespace afterglow::bench {
@declarations@
std::vector<Scene> scenes() { return {@entries@}; }
}
]] @ONLY)
  add_executable(${target} ${ARGN} "${CMAKE_CURRENT_BINARY_DIR}/${target}_scenes.cpp")
  target_link_libraries(${target} PRIVATE afterglow_bench_harness)
endfunction()

file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp)
if(EMSCRIPTEN)
  list(FILTER scenes EXCLUDE REGEX "drift_reload|frames")
endif()
bench_program(afterglow-bench ${scenes})
target_link_libraries(afterglow-bench PRIVATE afterglow_collide)
target_link_libraries(afterglow-bench PRIVATE afterglow_pattern)
target_link_libraries(afterglow-bench PRIVATE breakout drift fountain afterglow_platform_headless)
afterglow_embed_content(afterglow-bench bench content)

target_sources(afterglow-bench PRIVATE screen.cpp)
target_link_libraries(afterglow-bench PRIVATE
  afterglow_render_cpu afterglow_render_gl $<TARGET_NAME_IF_EXISTS:SDL3::SDL3>)

if(EMSCRIPTEN)
  afterglow_hot(*.cpp scenes/*.cpp)
  target_link_options(afterglow-bench PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sALLOW_MEMORY_GROWTH -sMAX_WEBGL_VERSION=2 -sSTACK_SIZE=1MB)
  return()
endif()

target_link_libraries(afterglow-bench PRIVATE afterglow_import afterglow_inspector all_games)
target_compile_definitions(afterglow-bench PRIVATE AFTERGLOW_SOURCE="${PROJECT_SOURCE_DIR}")

# bench_check(SCENE N CHECK): a test that the scene still does the work that its peers do.
function(bench_check scene n check)
  add_test(NAME bench_${scene} COMMAND afterglow-bench ${scene} ${n} 12345)
  set_tests_properties(bench_${scene} PROPERTIES PASS_REGULAR_EXPRESSION "\"check\":${check}[,}]")
endfunction()

bench_check(tick300 300 3084)
bench_check(swarm 10000 159458)
bench_check(particles 1000000 "1225[.]6[0-9]*")
bench_check(balls 10000 "0[.]9999[0-9]*")

# bench_peer(NAME libraries...): peers/NAME.cpp as the program NAME, built only when asked for.
function(bench_peer name)
  bench_program(${name} peers/${name}.cpp)
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

bench_peer(sprites_sdl SDL3::SDL3)
bench_peer(sprites_mixed_sdl SDL3::SDL3)

include("${PROJECT_SOURCE_DIR}/cmake/LibBulletML.cmake")
if(TARGET libbulletml)
  bench_peer(pattern_libbulletml libbulletml)
  target_compile_definitions(pattern_libbulletml PRIVATE AFTERGLOW_SOURCE="${PROJECT_SOURCE_DIR}")
else()
  add_custom_target(pattern_libbulletml
    COMMAND "${CMAKE_COMMAND}" -E echo "Install libbulletml-dev, and then remove build/native."
    COMMAND "${CMAKE_COMMAND}" -E false)
endif()

# Where peers/fetch.sh unpacks Debian's source packages.
set(fetched "${PROJECT_SOURCE_DIR}/build/peers")

file(GLOB chipmunk CONFIGURE_DEPENDS "${fetched}/chipmunk/src/*.c")
if(chipmunk)
  enable_language(C)
  list(FILTER chipmunk EXCLUDE REGEX "cpHastySpace")
  add_library(chipmunk STATIC EXCLUDE_FROM_ALL ${chipmunk})
  target_include_directories(chipmunk SYSTEM PUBLIC "${fetched}/chipmunk/include")
  # As its own release build has it, but a static body is told by its infinite idle time.
  target_compile_options(chipmunk PRIVATE -std=gnu99 -ffast-math -fno-finite-math-only -w)
  bench_peer(swarm_chipmunk chipmunk)
  bench_peer(balls_chipmunk chipmunk)
endif()

file(GLOB_RECURSE box2d CONFIGURE_DEPENDS "${fetched}/box2d/src/*.cpp")
if(box2d)
  add_library(box2d STATIC EXCLUDE_FROM_ALL ${box2d})
  target_include_directories(box2d SYSTEM PUBLIC "${fetched}/box2d/include"
    PRIVATE "${fetched}/box2d/src")
  target_compile_options(box2d PRIVATE -w)
  set_target_properties(box2d PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
  bench_peer(swarm_box2d box2d)
  bench_peer(balls_box2d box2d)
endif()
