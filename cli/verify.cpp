#include "afterglow/replay/playback.hpp"
#include "commands.hpp"
#include "desync.hpp"
#include "loading.hpp"
#include "report.hpp"

namespace afterglow::cli {
namespace {

/// For `compare_builds`, in the program that has started this one.
void print_state(Simulator& simulator) {
  std::string digits;
  for (const std::byte byte : simulator.state()) {
    digits += hex(std::to_integer<std::uint64_t>(byte)).substr(14);
  }
  print(digits);
}

}  // namespace

Exit verify(const CommandLine& line) {
  std::string path;
  Comparison comparison;
  std::string other_build;
  int state_tick = -1;
  bool json = false;
  if (const auto exit =
          line.parse({{"FILE", &path, "A replay", true},
                      comparison.hashes_option(),
                      comparison.simd_option(),
#ifndef __EMSCRIPTEN__
                      against_option(other_build),
#endif
                      {"--state", &state_tick, "Only print the state's bytes after this tick"},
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
#ifndef __EMSCRIPTEN__
  if (!other_build.empty()) {
    const Result<> same = compare_builds(*game, replay, path, other_build);
    if (!same) return refuse({concat(path, ": ", same.error().message)});
  }
#endif
  Playback playback{replay, *simulator};
  if (state_tick >= 0) {
    playback.seek(state_tick);
    if (simulator->ticks() != state_tick) return refuse({concat(path, ": it has no such tick")});
    print_state(*simulator);
    return Exit::success;
  }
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
