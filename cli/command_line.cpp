// The only file that sees CLI11, which is slow to compile.
#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace afterglow::cli {
namespace {

/// CLI11 would read a seed with a leading zero as octal.
const CLI::Validator decimal{
    [](std::string& digits) {
      while (digits.size() > 1 && digits[0] == '0') digits.erase(0, 1);
      const bool plain = digits.find_first_not_of("0123456789") == digits.npos;
      return plain && !digits.empty() ? "" : "expected a whole number, 0 or more";
    },
    ""};

/// NaN would pass CLI11's ranges.
const CLI::Validator not_nan{
    [](const std::string& text) {
      return std::isnan(std::strtod(text.c_str(), nullptr)) ? "expected a number" : "";
    },
    ""};

struct Declare {
  CLI::App& app;
  const Option& option;
  const CommandLine& line;

  CLI::Option* plain(auto& value) const { return app.add_option(option.name, value, option.help); }

  CLI::Option* operator()(bool* flag) const {
    return app.add_flag(option.name, *flag, option.help);
  }
  CLI::Option* operator()(int* number) const {
    return plain(*number)->transform(decimal)->check(
        CLI::Range(static_cast<int>(option.least), static_cast<int>(option.most)).description(""));
  }
  CLI::Option* operator()(double* number) const {
    return plain(*number)->check(not_nan)->check(
        CLI::Range(option.least, option.most).description(""));
  }
  CLI::Option* operator()(std::optional<std::uint32_t>* seed) const {
    return plain(*seed)->transform(decimal);
  }
  CLI::Option* operator()(const Cartridge** game) const {
    const auto choose = [game, &games = line.games](const std::string& name) {
      for (const auto& [known, cartridge] : games) {
        if (known == name) *game = cartridge;
      }
    };
    return app.add_option_function<std::string>(option.name, choose, option.help);
  }
  CLI::Option* operator()(auto* text) const { return plain(*text); }
};

void write_line(std::string_view line, std::FILE* stream) {
  std::fwrite(line.data(), 1, line.size(), stream);
  std::fputc('\n', stream);
}

}  // namespace

std::optional<Exit> CommandLine::parse(const std::vector<Option>& options) const {
  CLI::App app{summary, usage_name};
  for (const Option& option : options) {
    CLI::Option* declared = std::visit(Declare{app, option, *this}, option.into);
    declared->required(option.required);
    if (!option.choices.empty()) declared->check(CLI::IsMember(option.choices));
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::success : Exit::bad_usage;
  }
  return std::nullopt;
}

Option CommandLine::game_option(const Cartridge*& game) const {
  Option option{"GAME", &game, "Which game", games.size() != 1};
  for (const auto& [name, cartridge] : games) option.choices.push_back(name);
  if (!option.required) game = games.front().second;
  return option;
}

void say(std::string_view message) { write_line(message, stderr); }

void print(std::string_view line) { write_line(line, stdout); }

Exit fail(const Error& error, Exit exit) {
  say(error.message);
  return exit;
}

}  // namespace afterglow::cli
