afterglow_add_program(pong pong/pong.cpp)
