# Boost.PFR, xxHash and Highway: the only libraries that reach the web build, all as headers.
find_path(AFTERGLOW_BOOST_FOLDER boost/pfr/core.hpp REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
find_path(AFTERGLOW_XXHASH_FOLDER xxhash.h REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
add_library(afterglow_highway INTERFACE)

if(EMSCRIPTEN)
  find_path(AFTERGLOW_HIGHWAY_FOLDER hwy/highway.h REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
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
  "${AFTERGLOW_BOOST_FOLDER}" "${AFTERGLOW_XXHASH_FOLDER}")

find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(SDL3 CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
target_link_libraries(afterglow_options INTERFACE Threads::Threads)
target_link_libraries(afterglow_highway INTERFACE hwy::hwy)
