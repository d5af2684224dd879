# find_package(Afterglow), in an installed package, an unpacked archive or a checkout. An installed
# package has the desktop's libraries ready made; every other build compiles the sources beside it.
cmake_policy(VERSION 3.25)
if(TARGET Afterglow::cli)
  return()
endif()

if(CMAKE_CROSSCOMPILING OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/AfterglowTargets.cmake")
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH AFTERGLOW_SOURCE_FOLDER)
  add_subdirectory("${AFTERGLOW_SOURCE_FOLDER}" "${CMAKE_BINARY_DIR}/afterglow-engine")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AfterglowTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Game.cmake")
target_include_directories(Afterglow::options INTERFACE "${AFTERGLOW_BOOST_FOLDER}")
# ./dev asks for this before any web build. Here it is made already.
add_custom_target(afterglow-pack)
