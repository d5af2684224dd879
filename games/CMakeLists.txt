add_subdirectory(drift)
add_subdirectory(pinball)
add_subdirectory(breakout)
add_subdirectory(starfighter)
