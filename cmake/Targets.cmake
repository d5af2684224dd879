# afterglow_layer(FOLDER [USES layers...] [LIBRARIES targets...])
# One folder of the engine, as the library afterglow_FOLDER (with / as _).
function(afterglow_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  string(REPLACE "/" "_" name "afterglow_${folder}")
  list(TRANSFORM layer_USES PREPEND afterglow_)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE afterglow_options ${layer_USES})
    return()
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC afterglow_options ${layer_USES} PRIVATE ${layer_LIBRARIES})
endfunction()

# afterglow_embed_content(TARGET NAME FOLDER)
# Compiles a content folder to a pack inside TARGET. Including "NAME_pack.hpp" declares it as
# afterglow::packs::NAME().
function(afterglow_embed_content target name folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/packs")
  file(CONFIGURE OUTPUT "${generated}/${name}_pack.hpp" CONTENT [[
#pragma once
#include <cstdint>
#include <span>
namespace afterglow::packs {
std::span<const std::uint8_t> @name@();
}
]] @ONLY)
  # The list is a dependency too, so that removing a file makes the pack stale.
  file(CONFIGURE OUTPUT "${generated}/${name}_files.txt" CONTENT "@files@" @ONLY)
  if(NOT CMAKE_CROSSCOMPILING)
    set(AFTERGLOW_PACK_TOOL afterglow-pack)
  endif()
  add_custom_command(
    OUTPUT "${generated}/${name}_pack.cpp"
    COMMAND "${AFTERGLOW_PACK_TOOL}" ${name} "${folder}" "${generated}/${name}_pack.cpp"
    DEPENDS "${AFTERGLOW_PACK_TOOL}" ${files} "${generated}/${name}_files.txt"
    COMMENT "Packing the content of ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${generated}/${name}_pack.cpp")
  target_include_directories(${target} PUBLIC "${generated}")
endfunction()

# afterglow_hot(sources...)
# Builds these for speed as wasm too, where all else is built for size. Patterns are expanded.
function(afterglow_hot)
  if(EMSCRIPTEN)
    file(GLOB sources ${ARGN})
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  endif()
endfunction()

# afterglow_add_program(TARGET sources... [CONTENT folder] [ICON figure.svg] [NO_PAGE]
#                       [LIBRARIES targets...])
# A game's program, whose main calls afterglow::run. CONTENT is embedded as afterglow::packs::TARGET().
# In the web build it is a page of the site; with NO_PAGE, a command for Node.
function(afterglow_add_program target)
  cmake_parse_arguments(PARSE_ARGV 1 program "NO_PAGE" "CONTENT;ICON" "LIBRARIES")
  add_executable(${target} ${program_UNPARSED_ARGUMENTS})
  target_link_libraries(${target} PRIVATE ${program_LIBRARIES})
  if(EMSCRIPTEN AND NOT program_NO_PAGE)
    afterglow_link_page(${target} ${target} "${program_ICON}")
  else()
    target_link_libraries(${target} PRIVATE afterglow_cli)
  endif()
  if(program_CONTENT)
    afterglow_embed_content(${target} ${target} "${program_CONTENT}")
  endif()
endfunction()
