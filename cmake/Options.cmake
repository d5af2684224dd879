# What every target that uses the engine must be compiled with.
add_library(afterglow_options INTERFACE)
target_compile_features(afterglow_options INTERFACE cxx_std_23)

# Headers are <afterglow/core/pool.hpp>, here as in an installed package.
cmake_path(SET engine NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../engine")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${engine}" "${PROJECT_BINARY_DIR}/include/afterglow" SYMBOLIC)
target_include_directories(afterglow_options INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")

if(MSVC)
  target_compile_options(afterglow_options INTERFACE /fp:precise)
else()
  # A fused multiply-add rounds once where wasm rounds twice, which would break replays.
  target_compile_options(afterglow_options INTERFACE
    -ffp-contract=off -fno-math-errno -fno-trapping-math)
  # Leaving a field out of a designated initialiser is how an option takes its default.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

if(WIN32)
  # Without this, arguments arrive in a regional code page, and a path with an accent is misread.
  set(utf8 "${CMAKE_CURRENT_LIST_DIR}/windows/utf8.$<IF:$<BOOL:${MSVC}>,manifest,rc>")
  target_sources(afterglow_options INTERFACE
    "$<BUILD_INTERFACE:$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${utf8}>>")
endif()

if(EMSCRIPTEN)
  target_compile_options(afterglow_options INTERFACE -msimd128 -fno-exceptions -fno-rtti)
  # A page is a download. afterglow_hot names the few sources that are built for speed instead.
  target_compile_options(afterglow_options INTERFACE "$<$<CONFIG:Release>:-Oz;-flto>")
  target_compile_definitions(afterglow_options INTERFACE HWY_COMPILE_ONLY_STATIC)
  add_compile_options(-Wno-version-check)
  add_link_options(-Wno-version-check)
endif()
