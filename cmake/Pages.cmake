# The target `pages` builds each game's .wasm, and pages.json lists them for tools/site.ts.
if(EMSCRIPTEN)
  add_custom_target(pages)
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/pages.json"
    CONTENT "[$<JOIN:$<TARGET_GENEX_EVAL:pages,$<TARGET_PROPERTY:pages,ENTRIES>>,$<COMMA>>]\n")
endif()

# Links TARGET as a page. PROGRAM is the native program that takes its pictures.
function(afterglow_link_page target program icon)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${target} PRIVATE afterglow_platform_web)
  # No JavaScript comes from Emscripten: web/ has all that the module imports.
  target_link_options(${target} PRIVATE -sSTANDALONE_WASM --no-entry -sEXPORTED_FUNCTIONS=_launch
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sSUPPORT_LONGJMP=0 -fno-exceptions -msimd128
    $<$<CONFIG:Release>:-Oz>)
  if(icon)
    cmake_path(ABSOLUTE_PATH icon)
  endif()
  add_dependencies(pages ${target})
  set_property(TARGET pages APPEND PROPERTY ENTRIES
    "{\"wasm\": \"$<TARGET_FILE:${target}>\", \"program\": \"${program}\", \"icon\": \"${icon}\"}")
endfunction()

# afterglow_add_page(GAME [ICON figure.svg])
# Puts one of the games of the program `afterglow` on the site, and so in the browser tests.
function(afterglow_add_page game)
  if(NOT EMSCRIPTEN)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 page "" "ICON" "")
  file(CONFIGURE OUTPUT "${game}_page.cpp" CONTENT [[
#include "afterglow/shell/run.hpp"
#include "games/@game@/cartridge.hpp"
int main(int argc, char** argv) { return run(afterglow::@game@::cartridge(), argc, argv); }
]] @ONLY)
  add_executable(${game}_page "${CMAKE_CURRENT_BINARY_DIR}/${game}_page.cpp")
  target_link_libraries(${game}_page PRIVATE ${game})
  afterglow_link_page(${game}_page afterglow "${page_ICON}")
endfunction()
