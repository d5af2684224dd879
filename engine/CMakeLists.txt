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

afterglow_layer(effects USES draw LIBRARIES afterglow_highway)

if(NOT EMSCRIPTEN)
  afterglow_layer(import USES content draw pattern
    LIBRARIES tomlplusplus::tomlplusplus pugixml::pugixml PNG::PNG SDL3::SDL3)
  add_executable(afterglow-pack import/tool/main.cpp)
  target_link_libraries(afterglow-pack PRIVATE afterglow_import)
  afterglow_export(afterglow-pack pack)
endif()

afterglow_layer(shell USES collide physics pattern replay draw audio effects)

afterglow_layer(platform/headless USES shell render_cpu)

if(EMSCRIPTEN)
  afterglow_layer(platform/web USES shell render_cpu render_gl)
else()
  afterglow_layer(inspector USES shell)
  afterglow_layer(platform/sdl USES import inspector render_cpu render_gl LIBRARIES SDL3::SDL3)
endif()

afterglow_hot(collide/*.cpp draw/draw_list.cpp draw/glow.cpp effects/grid.cpp effects/particles.cpp
  pattern/machine.cpp render/cpu/band.cpp render/cpu/cpu_renderer.cpp render/cpu/shape.cpp
  render/cpu/stamps.cpp render/cpu/*_image.cpp draw/trails.cpp effects/spray*.cpp
  physics/*.cpp)
if(EMSCRIPTEN)
  # Unrolling the mixer's loops would add a third to its size, and little to its speed.
  set_source_files_properties(audio/limiter.cpp audio/mixer.cpp audio/sampler.cpp audio/signal.cpp
    audio/space.cpp audio/voice.cpp PROPERTIES COMPILE_OPTIONS -Os)
endif()
