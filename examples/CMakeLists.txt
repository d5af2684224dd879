afterglow_add_game(pong pong/pong.cpp)
afterglow_add_game(starter ../starter/game.cpp CONTENT ../starter/content NO_PAGE)
