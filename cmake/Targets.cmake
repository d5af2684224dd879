# Makes a target Afterglow::NAME, here as in an installed package.
function(afterglow_export target name)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL EXECUTABLE)
    add_executable(Afterglow::${name} ALIAS ${target})
  else()
    add_library(Afterglow::${name} ALIAS ${target})
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY AFTERGLOW_EXPORTED ${target})
endfunction()

# afterglow_layer(FOLDER [USES layers...] [LIBRARIES targets...])
# One folder of the engine, as the library afterglow_FOLDER (with / as _).
function(afterglow_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  string(REPLACE "/" "_" name "${folder}")
  list(TRANSFORM layer_USES PREPEND afterglow_)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(afterglow_${name} STATIC ${sources})
  target_link_libraries(afterglow_${name}
    PUBLIC afterglow_options ${layer_USES} PRIVATE ${layer_LIBRARIES})
  afterglow_export(afterglow_${name} ${name})
endfunction()

# afterglow_embed_content(TARGET NAME FOLDER)
# Compiles a content folder to a pack inside TARGET. Including "NAME_pack.hpp" declares it as
# afterglow::packs::NAME().
function(afterglow_embed_content target name folder)
  cmake_path(ABSOLUTE_PATH folder)
  # The packer passes over hidden files and those with no extension. Editors leave some that Ninja
  # cannot depend on.
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS "${folder}/[!.]*.*")
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/packs")
  if(NOT name STREQUAL target)
    string(APPEND generated "/${target}")
  endif()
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
  if(CMAKE_CROSSCOMPILING)
    # That of an installed package, or of the native build beside this one.
    find_program(AFTERGLOW_PACK_TOOL afterglow-pack REQUIRED NO_CMAKE_FIND_ROOT_PATH
      HINTS "${CMAKE_BINARY_DIR}/../native" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin")
  else()
    set(AFTERGLOW_PACK_TOOL "$<TARGET_FILE:Afterglow::pack>")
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
