#include "tests/games/every_game.hpp"

#include <ranges>

namespace afterglow {

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::ValuesIn(all_games() |
                                           std::views::transform([](const Cartridge& game) {
                                             return &game;
                                           }) |
                                           std::ranges::to<std::vector>()),
                         [](const auto& test) { return std::string{test.param->about.name}; });

}  // namespace afterglow
