# Gives the engine's own targets their libraries.
include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
add_library(afterglow_highway INTERFACE)

if(EMSCRIPTEN)
  # Links to these alone: the native include folder as a whole would shadow Emscripten's headers.
  set(links "${PROJECT_BINARY_DIR}/libraries")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK "${AFTERGLOW_BOOST_FOLDER}/boost" "${links}/boost" SYMBOLIC)
  file(CREATE_LINK "${AFTERGLOW_XXHASH_FOLDER}/xxhash.h" "${links}/xxhash.h" SYMBOLIC)
  file(CREATE_LINK "${AFTERGLOW_HIGHWAY_FOLDER}/hwy" "${links}/hwy" SYMBOLIC)
  target_include_directories(afterglow_options SYSTEM INTERFACE "${links}")
  return()
endif()

target_include_directories(afterglow_options SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${AFTERGLOW_BOOST_FOLDER}>" "$<BUILD_INTERFACE:${AFTERGLOW_XXHASH_FOLDER}>")
target_link_libraries(afterglow_options INTERFACE Threads::Threads)
target_link_libraries(afterglow_highway INTERFACE hwy::hwy)
