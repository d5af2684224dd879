# What a game's own CMakeLists.txt calls. docs/package.md is the manual.

set(AFTERGLOW_WEB_BUILD "" CACHE PATH
  "The folder of the web build, for a game's test to compare the native build with")

# afterglow_add_game(NAME sources... [CONTENT folder] [ICON figure.svg] [LIBRARIES targets...]
#                    [TEST options...] [NO_PAGE])
# The program NAME and the test NAME. In the web build, the game's page, and NAME.js for Node.
function(afterglow_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "NO_PAGE" "CONTENT;ICON" "LIBRARIES;TEST")
  set(objects ${name}_objects)
  add_library(${objects} OBJECT ${game_UNPARSED_ARGUMENTS})
  target_link_libraries(${objects} PUBLIC Afterglow::shell ${game_LIBRARIES})
  set_target_properties(${objects} PROPERTIES CXX_SCAN_FOR_MODULES OFF CXX_EXTENSIONS OFF)
  if(game_CONTENT)
    afterglow_embed_content(${objects} content "${game_CONTENT}")
  endif()
  if(NOT MSVC)
    target_compile_options(${objects} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  endif()

  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${objects} Afterglow::cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

  if(EMSCRIPTEN)
    target_compile_options(${objects} PRIVATE -Wno-version-check)
    target_link_options(${objects} INTERFACE -Wno-version-check)
    if(NOT game_NO_PAGE)
      add_executable(${name}_page)
      target_link_libraries(${name}_page PRIVATE ${objects})
      afterglow_link_page(${name}_page ${name} "${game_ICON}")
    endif()
    return()
  endif()

  if(NOT MSVC)
    # With line numbers, the test can say where an allocation was made.
    target_compile_options(${objects} PRIVATE "$<$<CONFIG:Release>:-O2;-g1>")
  endif()
  if(AFTERGLOW_WEB_BUILD)
    list(APPEND game_TEST --against "${AFTERGLOW_WEB_BUILD}/${name}.js")
  endif()
  add_test(NAME ${name} COMMAND ${name} test ${game_TEST} WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
endfunction()

# Makes a program that has just been installed look for its libraries in the package alone.
function(afterglow_make_movable target component)
  if(APPLE)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH @loader_path/../lib/afterglow)
  elseif(UNIX)
    set(path "$ORIGIN/../lib/afterglow")
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "${path}")
    # CMake keeps whatever the compiler has added, which for a pinned one is its own folder.
    install(CODE "file(RPATH_SET NEW_RPATH [[${path}]]
      FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/bin/$<TARGET_FILE_NAME:${target}>\")"
      COMPONENT ${component})
  endif()
endfunction()

# afterglow_add_archive(PROGRAM)
# Installs a program with those of its libraries that are not the system's, as the component
# "program", and has CPack make an archive of that.
function(afterglow_add_archive target)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  install(CODE "if(POLICY CMP0207)\n cmake_policy(SET CMP0207 NEW)\n endif()" COMPONENT program)
  install(TARGETS ${target}
    RUNTIME_DEPENDENCIES POST_EXCLUDE_REGEXES "^/(usr/)?lib" "^/System/" "[Ss]ystem32"
    RUNTIME DESTINATION bin COMPONENT program
    LIBRARY DESTINATION lib/afterglow COMPONENT program
    FRAMEWORK DESTINATION lib/afterglow COMPONENT program)
  afterglow_make_movable(${target} program)
  # CPack strips only the program, and the C++ library alone has 20 MB of symbols.
  install(CODE "if(CMAKE_INSTALL_DO_STRIP)
      file(GLOB libraries \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/afterglow/*.so*\")
      execute_process(COMMAND [[${CMAKE_STRIP}]] --strip-unneeded \${libraries} OUTPUT_QUIET ERROR_QUIET)
    endif()" COMPONENT program)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH engine)
  install(FILES "${engine}/NOTICE" DESTINATION share/afterglow COMPONENT program)
  install(DIRECTORY "${engine}/licences" DESTINATION share/afterglow COMPONENT program)

  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_NAME ${target})
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_INSTALL_CMAKE_PROJECTS "${CMAKE_BINARY_DIR};${PROJECT_NAME};program;/")
  include(CPack)
endfunction()
