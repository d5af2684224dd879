afterglow_add_game(pong pong.cpp)
foreach(name fireworks marbles swarm)
  afterglow_add_game(${name} ${name}.cpp NO_PAGE TEST --runs 2 --seconds 10)
endforeach()
afterglow_add_game(starter ../starter/game.cpp CONTENT ../starter/content NO_PAGE)

include(Manual.cmake)
add_games_of_page(tutorial "${PROJECT_SOURCE_DIR}/docs/tutorial.md")
add_games_of_page(readme "${PROJECT_SOURCE_DIR}/README.md")
