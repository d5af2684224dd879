cmake_minimum_required(VERSION 3.25)
project(starter VERSION 1.0 LANGUAGES CXX)

find_package(Afterglow REQUIRED)
enable_testing()

afterglow_add_game(starter game.cpp CONTENT content ICON content/assets/ship.svg)
afterglow_add_archive(starter)
