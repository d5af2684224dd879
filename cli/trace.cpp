#include "afterglow/pattern/trace.hpp"

#include <cstdio>

#include "afterglow/content/bind.hpp"
#include "afterglow/import/bulletml.hpp"
#include "afterglow/import/files.hpp"
#include "commands.hpp"

namespace afterglow::cli {

Exit trace(const CommandLine& line) {
  std::string path;
  TraceOptions options;
  if (const auto exit = line.parse({
          {"FILE", &path, "A BulletML file. Each line is a bullet: tick x y direction speed", true},
          {.name = "--rank", .into = &options.rank, .help = "The value of $rank", .most = 1},
          {.name = "--rand", .into = &options.rand, .help = "The value of every $rand", .most = 1},
          {.name = "--ticks",
           .into = &options.ticks,
           .help = "How long to run",
           .most = most_traced_ticks},
      })) {
    return *exit;
  }
  const Result<Pattern> pattern =
      read_file(path)
          .and_then([&](const std::string& text) { return import_bulletml(text, path); })
          .and_then(bind_content<Pattern>);
  if (!pattern) return fail(pattern.error());

  const Trace traced = afterglow::trace(*pattern, options);
  for (const auto& [tick, x, y, direction, speed] : traced.shots) {
    std::printf("%d %.3f %.3f %.3f %.4f\n", tick, x, y, direction, speed);
  }
  std::fflush(stdout);
  if (!traced.outcome) return fail({concat(path, ": ", traced.outcome.error().message)});
  if (traced.shots.size() == most_traced_shots) {
    say(concat(path, ": stopped at ", most_traced_shots, " bullets, the most that a trace shows"));
  }
  return Exit::success;
}

}  // namespace afterglow::cli
