# cmake --install and CPack. The component "program" is the games, with the sources that a new game
# is built from; "library" adds the desktop's libraries, ready made.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(kit share/afterglow)
install(DIRECTORY cli cmake engine starter tools web DESTINATION ${kit} USE_SOURCE_PERMISSIONS
  COMPONENT program)
install(DIRECTORY docs examples DESTINATION ${kit} COMPONENT program)
install(FILES .npmrc CMakeLists.txt CMakePresets.json LICENSE package.json package-lock.json
  DESTINATION ${kit} COMPONENT program)
afterglow_add_archive(afterglow)

set_target_properties(afterglow_options PROPERTIES EXPORT_NAME options)
set_target_properties(afterglow_highway PROPERTIES EXPORT_NAME highway)
get_property(exported GLOBAL PROPERTY AFTERGLOW_EXPORTED)
install(TARGETS afterglow_options afterglow_highway ${exported} EXPORT AfterglowTargets
  COMPONENT library INCLUDES DESTINATION include)
afterglow_make_movable(afterglow-pack library)
install(EXPORT AfterglowTargets NAMESPACE Afterglow:: DESTINATION ${kit}/cmake COMPONENT library)
install(DIRECTORY engine/ DESTINATION include/afterglow COMPONENT library
  FILES_MATCHING PATTERN "*.hpp" PATTERN tool EXCLUDE)

include(CMakePackageConfigHelpers)
# The same package serves a 32-bit wasm build.
write_basic_package_version_file(AfterglowConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/AfterglowConfigVersion.cmake" DESTINATION ${kit}/cmake
  COMPONENT program)
