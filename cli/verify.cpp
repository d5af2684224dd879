#include "afterglow/replay/playback.hpp"
#include "commands.hpp"
#include "loading.hpp"
#include "report.hpp"

namespace afterglow::cli {

Exit verify(const CommandLine& line) {
  std::string path;
  Comparison comparison;
  bool json = false;
  if (const auto exit = line.parse({{"FILE", &path, "A replay", true},
                                    comparison.hashes_option(),
                                    comparison.simd_option(),
                                    json_option(json)})) {
    return *exit;
  }
  const auto refuse = [json](const Error& error) {
    if (json) report({{"ok", false}, {"error", error.message}}, json);
    return fail(error);
  };

  const std::string simd = comparison.choose_simd();
  const Result<OpenedReplay> opened = open_replay(line, path);
  if (!opened) return refuse(opened.error());
  const auto& [replay, game, simulator] = *opened;
  Playback playback{replay, *simulator};
  while (playback.step()) comparison.after_tick(*simulator);
  if (const Result<> verdict = playback.verdict(); !verdict) {
    return refuse({concat(path, ": ", verdict.error().message)});
  }
  const Status status = simulator->status();
  const bool own_rules = replay.rules_hash == game->rules_hash();
  report({{"ok", true},
          {"ticks", simulator->ticks()},
          {"score", status.score},
          {"hash", hex(simulator->hash())},
          {"game", replay.game},
          {"seed", replay.setup.seed},
          {"first_stage", replay.setup.stage},
          {"speed", replay.speed},
          {"won", status.won},
          {"own_rules", own_rules},
          {"simd", simd}},
         json);
  return Exit::success;
}

}  // namespace afterglow::cli
