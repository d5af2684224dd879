# In order: a layer includes only layers above it.
afterglow_layer(core)

afterglow_layer(collide USES core LIBRARIES afterglow_highway)

afterglow_layer(physics USES core LIBRARIES afterglow_highway)

afterglow_layer(content USES core)

afterglow_layer(pattern USES content)

afterglow_layer(input USES core)

afterglow_layer(replay USES content input)

afterglow_layer(draw USES content)

afterglow_layer(render USES draw)

afterglow_layer(render/cpu USES render LIBRARIES afterglow_highway)

afterglow_layer(render/gl USES render)

afterglow_layer(audio USES content)
if(EMSCRIPTEN)
  # Unrolling the mixer's loops would add a third to its size, and little to its speed.
  target_compile_options(afterglow_audio PRIVATE -Os)
  set_source_files_properties(audio/notation.cpp audio/score.cpp audio/song.cpp audio/tone.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
endif()

afterglow_layer(effects USES draw LIBRARIES afterglow_highway)

if(NOT EMSCRIPTEN)
  afterglow_layer(import USES content draw pattern
    LIBRARIES tomlplusplus::tomlplusplus pugixml::pugixml PNG::PNG)
  add_executable(afterglow-pack import/tool/main.cpp)
  target_link_libraries(afterglow-pack PRIVATE afterglow_import)
endif()

afterglow_layer(shell USES collide physics pattern replay draw audio effects)

afterglow_layer(platform/headless USES shell render_cpu)

if(NOT EMSCRIPTEN)
  afterglow_layer(platform/sdl USES shell render_cpu render_gl LIBRARIES SDL3::SDL3)
endif()
