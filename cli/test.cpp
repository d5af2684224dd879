#include "commands.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "trial.hpp"

namespace afterglow::cli {
namespace {

/// The view runs, but no picture is made of it.
constexpr float smallest_scale = 0.25F;

constexpr std::string_view outside_state =
    "What writes that field reads something besides State, Rules and Input: a static or global "
    "variable, a clock, or memory that was never set.";

constexpr PerEnum<Check, std::string_view> cures{{
    "Watch the replay: it ends on that tick.",
    "A tick, a bot and a view may not allocate. Use a Pool, a List, a Label or work.scratch.",
    outside_state,
    outside_state,
    "What writes that field calls libm (std::sin, cos, atan2, exp, pow: use heading, sine, cosine "
    "and angle_of), or draws two random numbers in one expression. Otherwise a build is stale.",
    "Build for release, do less in a tick, or raise --budget.",
}};

std::string what_held(Check check, const Trial& trial, const TrialOptions& options) {
  switch (check) {
    case Check::invariants:
      if (trial.skipped(check)) return "needs a violation(state, rules) in the game";
      return concat("held for ", trial.ticks(), " ticks");
    case Check::allocations: return "none in a tick, the bot or the view";
    case Check::replay: return "a second run and the saved file give the same states";
    case Check::rewind: return "so does going back and repeating";
    case Check::builds:
      if (!trial.skipped(check)) return concat("so does ", options.other_build);
      return options.other_build.empty() ? "needs --against" : "needs runs that repeat";
    case Check::budget:
      return concat("99 ticks in 100 take ", trial.slow_tick_milliseconds(), " ms at most, of ",
                    options.budget_milliseconds);
  }
  return {};
}

/// Says how a check has gone, and whether it has passed.
bool announce(Check check, const Trial& trial, const TrialOptions& options, bool json) {
  const bool failed = !trial.fault(check).empty();
  const std::string verdict = failed ? "FAILED" : trial.skipped(check) ? "skipped" : "ok";
  const std::string name{name_of(check)};
  const std::string detail = failed ? trial.fault(check) : what_held(check, trial, options);
  if (json) {
    report({{"check", name}, {"verdict", verdict}, {"detail", detail}}, json);
  } else {
    const auto column = [](std::string text, int width) {
      text.resize(width, ' ');
      return text;
    };
    print(concat(column(verdict, 9), column(name, 13), detail));
    if (failed) print(concat(column("", 22), cures[check]));
  }
  return !failed;
}

}  // namespace

Exit test(const CommandLine& line) {
  RunChoice choice;
  TrialOptions options;
  int runs = 4;
  int seconds = 120;
  bool json = false;
  if (const auto exit = line.parse(choice.options(
          line,
          {{"--runs", &runs,
            "How many, on seeds that count up; every second one has random input (default: 4)",
            false, 1},
           {"--seconds", &seconds, "The most play in one run (default: 120)", false, 1, 3600},
           {"--budget", &options.budget_milliseconds,
            "Milliseconds for 99 ticks in 100 (default: a quarter of the time between two)", false,
            0.001, 1000},
           against_option(options.other_build),
           json_option(json)}))) {
    return *exit;
  }
  const Cartridge& game = *choice.game;
  options.ticks = seconds * game.about.tick_rate;
  if (options.budget_milliseconds == 0) options.budget_milliseconds = 250.0 / game.about.tick_rate;

  auto live = choice.content().and_then([&](Node content) {
    return Headless::open(game, std::move(content), {.scale = smallest_scale});
  });
  if (!live) return fail(live.error());
  const Result<int> stage = choice.stage_among((*live)->theatre().stages());
  if (!stage) return fail(stage.error(), Exit::bad_usage);

  Trial trial{*std::move(live), options};
  const Setup first{choice.seed.value_or(1), *stage};
  for (int run = 0; run < runs; ++run) {
    trial.play({first.seed + run, first.stage}, game.has_bot && run % 2 == 0);
  }
  trial.finish(first);

  bool passed = true;
  for (int check = 0; check < enum_count<Check>; ++check) {
    passed &= announce(static_cast<Check>(check), trial, options, json);
  }
  return passed ? Exit::success : Exit::failed;
}

}  // namespace afterglow::cli
