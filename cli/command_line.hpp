// A command is a function that lists its options, and then does its work.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "afterglow/core/result.hpp"

namespace afterglow {
struct Cartridge;
}

namespace afterglow::cli {

enum class Exit : std::uint8_t { success, failed, bad_usage };

struct Option {
  using Target = std::variant<bool*, int*, double*, std::optional<std::uint32_t>*, std::string*,
                              std::vector<std::string>*, const Cartridge**>;

  std::string name;  ///< "--seed", or "FILE" for one that is told by its place.
  Target into;       ///< What is there already is the default.
  std::string help;
  bool required = false;
  double least = 0;  ///< With `most`, the range of an `int` or a `double`.
  double most = INT32_MAX;
  std::vector<std::string> choices;
};

struct CommandLine {
  std::string usage_name;  ///< "afterglow sim"
  std::string summary;
  std::vector<std::string> arguments;  ///< Those after the command's name.
  std::vector<std::pair<std::string, const Cartridge*>> games;

  /// Fills the options in. If it has printed help or a mistake instead, it says how to exit.
  std::optional<Exit> parse(const std::vector<Option>& options) const;

  /// "GAME", which a program of one game may leave out.
  Option game_option(const Cartridge*& game) const;
};

/// Prints a line on standard error.
void say(std::string_view message);
/// Prints a line on standard output.
void print(std::string_view line);
/// Says what went wrong.
Exit fail(const Error& error, Exit exit = Exit::failed);

}  // namespace afterglow::cli
