// The commands that open a window.
#include "afterglow/content/pack.hpp"
#include "afterglow/import/watcher.hpp"
#include "afterglow/platform/sdl/window.hpp"
#include "commands.hpp"
#include "loading.hpp"

namespace afterglow::cli {
namespace {

Option backend_option(std::string& backend) {
  return enum_option<Backend>("--backend", backend,
                              "What draws (default: GL on a GPU, or else the CPU)");
}

Exit record_run(const Replay& run, const std::string& path) {
  if (run.ticks == 0) {
    say(concat(path, ": not written, since no run was played"));
    return Exit::success;
  }
  const Result<> written = write_replay(path, run);
  return written ? Exit::success : fail({concat(written.error().message, "; ", keep_replay(run))});
}

}  // namespace

Exit play(const CommandLine& line) {
  RunChoice choice;
  ShellOptions shell;
  std::string backend;
  std::string record;
  if (const auto exit = line.parse(choice.options(
          line, {{"--bot", &shell.bot, "Let the bot play"},
                 backend_option(backend),
                 {"--record", &record, "On quitting, write the latest run to this file"}}))) {
    return *exit;
  }
  if (shell.bot && !choice.game->has_bot)
    return fail({"--bot: this game has no bot"}, Exit::bad_usage);

  // Mistakes are told before a window opens.
  if (const Result<> writable = check_folder_of(record); !writable) return fail(writable.error());
  Result<Node> content = choice.content();
  const auto edition = content.and_then(choice.game->load);
  if (!edition) return fail(edition.error());
  const Result<int> stage = choice.stage_among((*edition)->simulator().stages());
  if (!stage) return fail(stage.error(), Exit::bad_usage);

  if (!choice.stage.empty()) shell.stage = *stage;
  shell.seed = choice.seed;
  shell.runs_count = hash_rules(encode_pack((*content)["rules"])) == choice.game->rules_hash();
  std::optional<ContentWatcher> watcher;
  if (!choice.content_paths().empty()) {
    watcher.emplace(choice.content_paths(), [&] { return choice.content(); });
  }
  const Result<Replay> run = play_in_window(*choice.game, *std::move(content),
                                            {.shell = shell,
                                             .backend = chosen<Backend>(backend),
                                             .watcher = watcher ? &*watcher : nullptr});
  if (!run) return fail(run.error());
  return record.empty() ? Exit::success : record_run(*run, record);
}

Exit watch(const CommandLine& line) {
  std::string path;
  std::string backend;
  if (const auto exit = line.parse({{"FILE", &path, "A replay", true}, backend_option(backend)}))
    return *exit;
  Result<OpenedReplay> opened = open_verified_replay(line, path);
  if (!opened) return fail(opened.error());
  const Result<Replay> shown =
      play_in_window(*opened->game, opened->game->content(),
                     {.backend = chosen<Backend>(backend), .replay = std::move(opened->replay)});
  return shown ? Exit::success : fail(shown.error());
}

}  // namespace afterglow::cli
