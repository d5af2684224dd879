// The commands in which the bot plays with no window.
#include "commands.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "shots.hpp"

namespace afterglow::cli {
namespace {

constexpr std::uint32_t default_seed = 1;
/// A game that has no end, or a bot that cannot lose, stops after this long.
constexpr int longest_run_seconds = 3600;
constexpr int toy_run_seconds = 60;

/// A game loaded for the bot.
struct BotRun {
  std::unique_ptr<Headless> headless;
  Setup setup;
  int ticks = -1;  ///< Negative: to the ending or the game over.
  int seconds = -1;

  Option ticks_option() {
    return {
        .name = "--ticks",
        .into = &ticks,
        .help =
            "Stop after so many ticks (default: at the ending, or after an hour; a toy, a minute)",
        .most = Replay::most_ticks};
  }

  Option seconds_option() {
    return {.name = "--seconds",
            .into = &seconds,
            .help = "Stop after so many seconds of play",
            .most = longest_run_seconds};
  }

  std::optional<Exit> load(const RunChoice& choice, HeadlessOptions options) {
    if (seconds >= 0 && ticks >= 0)
      return fail({"give --ticks or --seconds, not both"}, Exit::bad_usage);
    if (seconds >= 0) ticks = seconds * choice.game->about.tick_rate;
    if (ticks < 0 && choice.game->about.toy) ticks = toy_run_seconds * choice.game->about.tick_rate;
    auto opened = choice.content().and_then(
        [&](Node content) { return Headless::open(*choice.game, std::move(content), options); });
    if (!opened) return fail(opened.error());
    headless = *std::move(opened);
    const Result<int> stage = choice.stage_among(headless->theatre().stages());
    if (!stage) return fail(stage.error(), Exit::bad_usage);
    setup = {choice.seed.value_or(default_seed), *stage};
    return std::nullopt;
  }

  /// Runs a tick unless the run is complete.
  bool step() const {
    const Status status = headless->simulator().status();
    const int hour = longest_run_seconds * headless->theatre().cartridge().about.tick_rate;
    if (status.over || (ticks < 0 && status.won)) return false;
    if (headless->simulator().ticks() >= (ticks < 0 ? hour : ticks)) return false;
    headless->tick(headless->ask_bot());
    return true;
  }
};

}  // namespace

Exit sim(const CommandLine& line) {
  RunChoice choice;
  BotRun run;
  Shots shots;
  Comparison comparison;
  std::string record;
  bool json = false;
  std::vector options =
      choice.options(line, {run.ticks_option(),
                            run.seconds_option(),
                            {"--record", &record, "Write the replay to this file"},
                            comparison.hashes_option(),
                            comparison.simd_option(),
                            json_option(json)});
  shots.add_options(options);
  if (const auto exit = line.parse(options)) return *exit;

  const std::string simd = comparison.choose_simd();
  const Result<HeadlessOptions> showing = shots.headless_options(choice.game->about.size);
  if (!showing) return fail(showing.error(), Exit::bad_usage);
  if (const auto exit = run.load(choice, *showing)) return *exit;

  Headless& headless = *run.headless;
  const Simulator& simulator = headless.simulator();
  headless.start(run.setup);
  while (run.step()) {
    comparison.after_tick(simulator);
    shots.after_tick(headless);
  }
  if (!record.empty()) {
    if (const Result<> saved = write_replay(record, headless.replay()); !saved)
      return fail(saved.error());
  }
  if (const Result<> shot = shots.finish(headless); !shot) return fail(shot.error());
  const Status status = simulator.status();
  report({{"ticks", simulator.ticks()},
          {"score", status.score},
          {"hash", hex(simulator.hash())},
          {"allocations", headless.allocations()},
          {"seed", run.setup.seed},
          {"stage", status.stage},
          {"lives", status.lives},
          {"won", status.won},
          {"over", status.over},
          {"simd", simd}},
         json);
  return Exit::success;
}

Exit soak(const CommandLine& line) {
  RunChoice choice;
  BotRun run;
  int runs = 0;
  bool json = false;
  const Option runs_option{"--runs", &runs, "How many, on seeds that count up from --seed", true,
                           1};
  if (const auto exit =
          line.parse(choice.options(line, {runs_option, run.ticks_option(), json_option(json)})))
    return *exit;
  if (const auto exit = run.load(choice, {})) return *exit;

  Headless& headless = *run.headless;
  const Simulator& simulator = headless.simulator();
  std::int64_t ticks = 0;
  int won = 0;
  int violations = 0;
  for (int count = 0; count < runs; ++count, ++run.setup.seed) {
    const std::int64_t allocations_before = headless.allocations();
    headless.start(run.setup);
    std::string_view violation = simulator.violation();
    while (violation.empty() && run.step()) violation = simulator.violation();
    ticks += simulator.ticks();
    won += simulator.status().won ? 1 : 0;
    violations += violation.empty() ? 0 : 1;
    if (violation.empty() && headless.allocations() == allocations_before) continue;

    say(concat("seed ", run.setup.seed, ", tick ", simulator.ticks(), ": ",
               violation.empty() ? "the run has allocated" : violation, "; ",
               keep_replay(headless.replay())));
  }
  report({{"runs", runs},
          {"ticks", ticks},
          {"won", won},
          {"violations", violations},
          {"allocations", headless.allocations()}},
         json);
  return violations == 0 && headless.allocations() == 0 ? Exit::success : Exit::failed;
}

}  // namespace afterglow::cli
