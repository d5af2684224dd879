# libBulletML, where it is installed (Debian's libbulletml-dev), as the target libbulletml. It is
# the peer of a test and of a benchmark, and no part of the engine.
include_guard(GLOBAL)

find_path(LIBBULLETML_FOLDER bulletml/bulletmlrunner.h)
find_library(LIBBULLETML_LIBRARY libbulletml.a PATHS "/usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu")
if(LIBBULLETML_FOLDER AND LIBBULLETML_LIBRARY)
  # A link to its headers alone: the system's whole folder would shadow the pinned toolchain's.
  set(links "${PROJECT_BINARY_DIR}/libbulletml")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK "${LIBBULLETML_FOLDER}/bulletml" "${links}/bulletml" SYMBOLIC)
  add_library(libbulletml INTERFACE)
  target_include_directories(libbulletml SYSTEM INTERFACE "${links}")
  target_link_libraries(libbulletml INTERFACE "${LIBBULLETML_LIBRARY}")
endif()
