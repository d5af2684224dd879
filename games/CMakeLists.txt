add_subdirectory(drift)
add_subdirectory(breakout)
