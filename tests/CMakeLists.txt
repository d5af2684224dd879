# Its first run is sound. The tests in program/ try those that are not.
afterglow_add_game(faulty program/faulty.cpp NO_PAGE TEST --runs 1)

if(EMSCRIPTEN)
  return()
endif()

find_package(GTest CONFIG REQUIRED)
add_custom_target(tests)

# The suite Balance counts over many runs of code that other tests take through the sanitisers.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(unsanitised :Balance.*)
endif()

# afterglow_tests(FOLDER targets...): every .cpp in FOLDER, as the program FOLDER_test.
# Tests whose names start with Slow are left for ./dev test --full.
function(afterglow_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_test ${sources})
  set_target_properties(${folder}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_include_directories(${folder}_test PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${folder}_test PRIVATE AFTERGLOW_SOURCE="${PROJECT_SOURCE_DIR}")
  # The code under test is optimised in its own library; the tests need only compile quickly.
  target_compile_options(${folder}_test PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
  target_link_libraries(${folder}_test PRIVATE ${ARGN} GTest::gtest_main)
  add_test(NAME ${folder}
    COMMAND ${folder}_test --gtest_brief=1 --gtest_filter=-*.Slow*${unsanitised})
  add_test(NAME ${folder}_slow COMMAND ${folder}_test --gtest_brief=1 --gtest_filter=*.Slow*)
  set_tests_properties(${folder} PROPERTIES LABELS unit)
  set_tests_properties(${folder}_slow PROPERTIES LABELS full)
  add_dependencies(tests ${folder}_test)
endfunction()

afterglow_tests(core afterglow_core)

afterglow_tests(collide afterglow_collide afterglow_highway)

afterglow_tests(physics afterglow_physics afterglow_highway)

afterglow_tests(content afterglow_import)

afterglow_tests(pattern afterglow_pattern afterglow_import)
add_subdirectory(pattern/corpus)

afterglow_tests(input afterglow_input)

afterglow_tests(replay afterglow_replay)

afterglow_tests(draw PNG::PNG afterglow_draw afterglow_import)

afterglow_tests(render
  all_games afterglow_platform_headless afterglow_render_gl afterglow_import afterglow_highway SDL3::SDL3)

afterglow_tests(audio afterglow_audio afterglow_import)

afterglow_tests(effects afterglow_effects afterglow_highway)

afterglow_tests(shell afterglow_platform_headless)

afterglow_tests(inspector afterglow_inspector afterglow_platform_headless)

afterglow_tests(sdl breakout afterglow_platform_sdl SDL3::SDL3)

# Mesa leaks, and is unloaded before a sanitiser could tell its leaks from ours.
set_tests_properties(render sdl PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

afterglow_tests(drift drift afterglow_platform_headless)

afterglow_tests(breakout breakout afterglow_import afterglow_platform_headless)

afterglow_tests(pinball pinball afterglow_import afterglow_platform_headless)

afterglow_tests(starfighter starfighter afterglow_import afterglow_platform_headless)

afterglow_tests(toys fountain sandbox afterglow_platform_headless)

afterglow_tests(whole_run drift afterglow_platform_headless)

afterglow_tests(games all_games afterglow_import afterglow_platform_headless)

set(fuzzed all_games afterglow_import afterglow_platform_headless)
afterglow_tests(fuzz ${fuzzed})
add_executable(afterglow-fuzz EXCLUDE_FROM_ALL
  fuzz/fuzzer/main.cpp fuzz/readers.cpp fuzz/rules_reader.cpp)
target_compile_definitions(afterglow-fuzz PRIVATE AFTERGLOW_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(afterglow-fuzz PRIVATE ${fuzzed})
target_link_options(afterglow-fuzz PRIVATE -fsanitize=fuzzer)

# For the tests in program/, which Node runs.
add_executable(probe program/probe.cpp)
target_link_libraries(probe PRIVATE drift afterglow_import)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
