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

  // Mistakes in content are told before a window opens.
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
  const Result<> played = play_in_window(*choice.game, *std::move(content),
                                         {.shell = shell,
                                          .backend = chosen<Backend>(backend),
                                          .watcher = watcher ? &*watcher : nullptr})
                              .and_then([&](const Replay& run) {
                                return record.empty() ? Result<>{} : write_replay(record, run);
                              });
  return played ? Exit::success : fail(played.error());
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
