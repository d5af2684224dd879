# The commands, which every game's program has.
add_library(afterglow_cli STATIC
  command_line.cpp loading.cpp report.cpp run.cpp shots.cpp sim.cpp verify.cpp)
target_compile_definitions(afterglow_cli PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
target_link_libraries(afterglow_cli
  PUBLIC afterglow_shell PRIVATE afterglow_platform_headless afterglow_highway)
afterglow_export(afterglow_cli cli)
# Parsing and printing happen once, and these two take long to optimise.
set_source_files_properties(command_line.cpp report.cpp PROPERTIES
  COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")

if(EMSCRIPTEN)
  # Under Node, to hold wasm to the native build. No page carries any of this.
  foreach(library CLI/CLI.hpp nlohmann/json.hpp)
    cmake_path(GET library PARENT_PATH name)
    find_path(AFTERGLOW_${name}_FOLDER ${library} REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
    file(CREATE_LINK "${AFTERGLOW_${name}_FOLDER}/${name}"
      "${PROJECT_BINARY_DIR}/libraries/${name}" SYMBOLIC)
  endforeach()
  # Emscripten's launcher is CommonJS, whatever a package.json further up may say.
  file(WRITE "${CMAKE_BINARY_DIR}/package.json" [[{ "type": "commonjs" }]])
  target_sources(afterglow_cli PRIVATE ../engine/import/files.cpp)
  set_property(SOURCE command_line.cpp APPEND PROPERTY COMPILE_OPTIONS -fexceptions -frtti -fno-lto)
  target_link_options(afterglow_cli INTERFACE
    -O1 -fexceptions -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
    -sSTACK_SIZE=1MB)
else()
  target_sources(afterglow_cli PRIVATE check.cpp film.cpp icon.cpp play.cpp render.cpp trace.cpp)
  target_link_libraries(afterglow_cli PRIVATE
    afterglow_import afterglow_platform_sdl CLI11::CLI11 nlohmann_json::nlohmann_json)
  target_sources(afterglow_cli PRIVATE allocation_trap.cpp desync.cpp test.cpp trial.cpp)
  target_link_libraries(afterglow_cli PRIVATE ${CMAKE_DL_LIBS})
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_executable(afterglow main.cpp $<$<NOT:$<PLATFORM_ID:Emscripten>>:new.cpp>)
  target_link_libraries(afterglow PRIVATE afterglow_cli all_games)
endif()
