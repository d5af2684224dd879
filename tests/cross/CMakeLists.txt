# Only what verifying a replay needs, for a cross compiler that has no libraries but its own.
cmake_minimum_required(VERSION 3.25)
project(AfterglowVerify LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/Options.cmake")

set(patterns engine/core engine/collide engine/physics engine/content engine/pattern engine/replay
  games/*/rules games/breakout/levels)
list(TRANSFORM patterns REPLACE ".+" "${root}/\\0/*.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns} "${root}/games/*/rules.cpp")
add_executable(verify verify.cpp "${root}/engine/import/files.cpp" ${sources})
target_link_libraries(verify PRIVATE afterglow_options)
target_include_directories(verify PRIVATE "${root}")
target_compile_definitions(verify PRIVATE HWY_COMPILE_ONLY_STATIC)
# Boost.PFR, xxHash and Highway are headers, and the same for every processor.
target_compile_options(verify PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:-idirafter${CMAKE_PREFIX_PATH}/include>")

if(WIN32)
  target_link_options(verify PRIVATE -static)
else()
  # Linked statically, this C++ library would find no threads; so it names its own C library.
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-sysroot
    OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_link_options(verify PRIVATE -static-libstdc++ -static-libgcc
    "LINKER:--dynamic-linker=${sysroot}/lib64/ld-linux-aarch64.so.1,-rpath=${sysroot}/lib64")
endif()
