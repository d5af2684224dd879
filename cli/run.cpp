#include "afterglow/shell/run.hpp"

#include <cstdio>
#include <filesystem>

#include "commands.hpp"

namespace afterglow {
namespace {

using cli::Command;
using cli::Exit;

constexpr std::array common_commands{
#ifndef __EMSCRIPTEN__
    Command{"play", cli::play, "Open a game's window"},
    Command{"watch", cli::watch, "Show a replay"},
    Command{"render", cli::render, "Write a replay as a picture, a GIF or a video"},
    Command{"check", cli::check, "Validate replays, content files and content folders"},
    Command{"trace", cli::trace, "Print every bullet that a BulletML pattern fires"},
    Command{"icon", cli::icon, "Draw a game's icon"},
    Command{"test", cli::test,
            "Hold a game to the engine's promises: determinism, memory and time"},
#endif
    Command{"sim", cli::sim, "Let the bot play one run with no window"},
    Command{"soak", cli::soak, "Let the bot play whole runs, checking invariants every tick"},
    Command{"verify", cli::verify, "Play a replay again and check that it gives the same run"},
};

std::string usage(std::string_view program, std::span<const Command> commands,
                  std::span<const Cartridge> games) {
  std::string text = concat("usage: ", program, " COMMAND [OPTIONS]\n\n");
  for (const Command& command : commands) {
    text += concat("  ", command.name, std::string(9 - command.name.size(), ' '), command.summary,
                   "\n");
  }
  text += "\nGames:";
  for (const Cartridge& game : games) text += concat(" ", game.about.name);
  return concat(text, "\nEvery command has --help, and there is --version.");
}

Exit dispatch(std::span<const Command> commands, std::span<const Cartridge> games,
              const std::string& program, std::vector<std::string> arguments) {
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "--help" || first == "-h" || first == "--version") {
    cli::print(first == "--version" ? "Afterglow " AFTERGLOW_VERSION
                                    : usage(program, commands, games));
    return Exit::success;
  }
  const bool implied = games.size() == 1 && (first.empty() || first.starts_with('-'));
  const auto command = std::ranges::find(commands, implied ? "play" : first, &Command::name);
  if (command == commands.end()) {
    if (!first.empty()) cli::say(concat("unknown command \"", first, "\""));
    return cli::fail({usage(program, commands, games)}, Exit::bad_usage);
  }
  if (!implied) arguments.erase(arguments.begin());
  cli::CommandLine line{concat(program, " ", command->name), std::string{command->summary},
                        std::move(arguments)};
  for (const Cartridge& game : games) line.games.emplace_back(game.about.name, &game);
  return command->run(line);
}

}  // namespace

int cli::run_with(std::vector<Command> more, std::span<const Cartridge> games, int argc,
                  char** argv) {
  more.insert(more.begin(), common_commands.begin(), common_commands.end());
  const std::string program = std::filesystem::path{argv[0]}.stem().string();
  const Exit exit = dispatch(more, games, program, {argv + 1, argv + argc});
  const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
  return static_cast<int>(printed ? exit : fail({"the results could not be written"}));
}

int run(std::span<const Cartridge> games, int argc, char** argv) {
  return cli::run_with({}, games, argc, argv);
}

}  // namespace afterglow
