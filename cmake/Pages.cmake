# The target `pages` builds each game's .wasm, and pages.json lists them for tools/site.ts.
if(EMSCRIPTEN)
  add_custom_target(pages)
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/pages.json"
    CONTENT "[$<JOIN:$<TARGET_GENEX_EVAL:pages,$<TARGET_PROPERTY:pages,ENTRIES>>,$<COMMA>>]\n")

  add_executable(afterglow_squeezer web/squeezer.cpp)
  set_target_properties(afterglow_squeezer PROPERTIES OUTPUT_NAME squeezer SUFFIX .wasm)
  target_compile_features(afterglow_squeezer PRIVATE cxx_std_23)
  target_compile_options(afterglow_squeezer PRIVATE -O2 -msimd128)
  target_link_options(afterglow_squeezer PRIVATE -Oz -sSTANDALONE_WASM --no-entry -sINITIAL_HEAP=0)
  add_dependencies(pages afterglow_squeezer)
endif()

# In a game's build, the target `site` makes build/site. The engine's folder may be read-only, and
# Node looks for packages beside a script, so the scripts run from the build folder.
if(EMSCRIPTEN AND NOT PROJECT_IS_TOP_LEVEL)
  set(stage "${CMAKE_BINARY_DIR}/site-tools")
  foreach(file .npmrc NOTICE package.json package-lock.json)
    configure_file(${file} "${stage}/${file}" COPYONLY)
  endforeach()
  add_custom_command(OUTPUT "${stage}/node_modules/.package-lock.json"
    COMMAND npm ci --omit=dev --no-audit --no-fund --silent
    DEPENDS "${stage}/package-lock.json" WORKING_DIRECTORY "${stage}"
    COMMENT "Installing esbuild" VERBATIM)
  add_custom_target(site_tools
    COMMAND "${CMAKE_COMMAND}" -E copy_directory tools "${stage}/tools"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory web "${stage}/web"
    DEPENDS "${stage}/node_modules/.package-lock.json" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Readying the site's tools" VERBATIM)
  add_custom_target(site COMMAND node "${stage}/tools/web.ts" --no-serve
    WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" VERBATIM)
  add_dependencies(site pages site_tools)
endif()

# Links TARGET as a page. PROGRAM is the native program that takes its pictures.
function(afterglow_link_page target program icon)
  cmake_parse_arguments(PARSE_ARGV 3 page "WORKER" "" "")
  string(TOLOWER ${page_WORKER} worker)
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
    "{\"wasm\": \"$<TARGET_FILE:${target}>\", \"program\": \"${program}\", \"icon\": \"${icon}\", \"worker\": ${worker}}")
endfunction()

# afterglow_add_page(GAME [ICON figure.svg] [WORKER])
# Puts one of the games of the program `afterglow` on the site, and so in the browser tests.
# With WORKER, it runs off the page's own thread.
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
  afterglow_link_page(${game}_page afterglow "${page_ICON}" ${page_UNPARSED_ARGUMENTS})
endfunction()
