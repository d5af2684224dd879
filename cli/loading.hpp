// What several commands read and write.
#pragma once

#include "afterglow/shell/cartridge.hpp"
#include "command_line.hpp"

namespace afterglow::cli {

/// The options that say which run to play.
struct RunChoice {
  const Cartridge* game = nullptr;
  std::optional<std::uint32_t> seed;
  std::string stage;
  std::string content_folder;

  /// These options, and then the command's own.
  std::vector<Option> options(const CommandLine& line, std::vector<Option> more);

  Result<Node> content() const;
  /// The place of the chosen stage among the game's.
  Result<int> stage_among(std::span<const std::string> stages) const;
};

struct OpenedReplay {
  Replay replay;
  const Cartridge* game = nullptr;
  std::unique_ptr<Simulator> simulator;  ///< With the replay's rules.
};

Result<OpenedReplay> open_replay(const CommandLine& line, const std::string& path);
Result<> write_replay(const std::string& path, const Replay& replay);

/// "--hashes" and "--simd", for comparing one build or processor with another.
struct Comparison {
  bool hashes = false;
  bool lowest_simd = false;

  Option hashes_option();
  Option simd_option();
  /// Applies the choice, and returns the name of the vector instructions that will run.
  std::string choose_simd() const;
  void after_tick(const Simulator& simulator) const;
};

Option json_option(bool& json);

}  // namespace afterglow::cli
