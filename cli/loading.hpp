// What several commands read and write.
#pragma once

#include <filesystem>

#include "afterglow/shell/cartridge.hpp"
#include "command_line.hpp"

namespace afterglow::cli {

/// The options that say which run to play.
struct RunChoice {
  const Cartridge* game = nullptr;
  std::optional<std::uint32_t> seed;
  std::string stage;
  std::string content_folder;
  /// The option of each game's `Slot`, and the file that it was given.
  std::vector<std::pair<std::string_view, std::string>> slots;

  /// These options, and then the command's own.
  std::vector<Option> options(const CommandLine& line, std::vector<Option> more);

  Result<Node> content() const;
  /// The files and folders that `content` reads.
  std::vector<std::filesystem::path> content_paths() const;
  /// The place of the chosen stage among the game's.
  Result<int> stage_among(std::span<const std::string> stages) const;
};

struct OpenedReplay {
  Replay replay;
  const Cartridge* game = nullptr;
  std::unique_ptr<Simulator> simulator;  ///< With the replay's rules.
};

Result<OpenedReplay> open_replay(const CommandLine& line, const std::string& path);
/// The same, once it has been played through.
Result<OpenedReplay> open_verified_replay(const CommandLine& line, const std::string& path);
/// Refuses a file in a folder that does not exist, before the work that would be lost.
Result<> check_folder_of(const std::filesystem::path& output);
/// The same for a PNG, which also does not take the place of a file of another kind.
Result<> check_png_output(const std::filesystem::path& output);
Result<> write_replay(const std::string& path, const Replay& replay);
/// Writes the replay of a run that has failed as GAME-SEED.replay, and says how that went.
std::string keep_replay(const Replay& replay);

/// "--hashes" and "--simd", for comparing one build or processor with another.
struct Comparison {
  bool hashes = false;
  std::string simd;

  Option hashes_option();
  Option simd_option();
  /// Applies the choice, and returns the name of the vector instructions that will run.
  std::string choose_simd() const;
  void after_tick(const Simulator& simulator) const;
};

Option json_option(bool& json);
Option against_option(std::string& program);

/// An option whose choices are an enum's names.
template <class Enum>
Option enum_option(const char* name, std::string& into, const char* help) {
  return {.name = name,
          .into = &into,
          .help = help,
          .choices = {enum_names<Enum>.begin(), enum_names<Enum>.end()}};
}

/// What such an option has chosen; the first enumerator, if it was not given.
template <class Enum>
Enum chosen(std::string_view name) {
  const auto place = std::ranges::find(enum_names<Enum>, name) - enum_names<Enum>.begin();
  return static_cast<Enum>(place % enum_count<Enum>);
}

}  // namespace afterglow::cli
