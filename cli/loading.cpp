#include "loading.hpp"

#include <hwy/targets.h>

#include "afterglow/import/content.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/replay/playback.hpp"
#include "report.hpp"

namespace afterglow::cli {

enum class Simd : std::uint8_t { best, avx2, lowest };

std::vector<Option> RunChoice::options(const CommandLine& line, std::vector<Option> more) {
  more.insert(
      more.begin(),
      {
          line.game_option(game),
          {"--seed", &seed, "The seed of the run"},
          {"--stage", &stage, "Start from this stage: its name, or its number from 0"},
#ifndef __EMSCRIPTEN__
          {"--content", &content_folder, "Use this content folder in place of the game's own"},
#endif
      });
#ifndef __EMSCRIPTEN__
  slots.reserve(line.games.size());  // The options point into it.
  for (const auto& [name, cartridge] : line.games) {
    const std::string_view option = cartridge->slot.option;
    if (option.empty()) continue;
    more.push_back({std::string{option}, &slots.emplace_back(option, "").second,
                    concat("Play this file in ", name)});
  }
#endif
  return more;
}

Result<Node> RunChoice::content() const {
#ifdef __EMSCRIPTEN__
  return game->content();
#else
  Result<Node> content = content_folder.empty() ? game->content() : import_folder(content_folder);
  for (const auto& [option, path] : slots) {
    if (path.empty() || !content) continue;
    if (option != game->slot.option) return failure(game->about.name, " takes no ", option);
    Result<Node> file = game->slot.claims != nullptr ? import_text(path) : import_file(path);
    if (!file) return file;
    if (const Result<> inserted = game->slot.insert(*content, *std::move(file)); !inserted) {
      return failure(path, ": ", inserted.error().message);
    }
  }
  return content;
#endif
}

std::vector<std::filesystem::path> RunChoice::content_paths() const {
  std::vector<std::filesystem::path> paths{content_folder};
  for (const auto& [option, path] : slots) paths.emplace_back(path);
  std::erase(paths, "");
  return paths;
}

Result<int> RunChoice::stage_among(std::span<const std::string> stages) const {
  if (stage.empty() || stage == "0") return 0;
  std::string known;
  for (int place = 0; place < std::ssize(stages); ++place) {
    if (stage == stages[place] || stage == concat(place)) return place;
    known += concat("\n  ", place, " ", stages[place]);
  }
  return failure("--stage: unknown stage \"", stage, "\"; the stages are",
                 known.empty() ? " none" : known);
}

Result<OpenedReplay> open_replay(const CommandLine& line, const std::string& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return std::unexpected{bytes.error()};
  Result<Replay> replay = decode_replay(bytes_of(*bytes));
  if (!replay) return failure(path, ": ", replay.error().message);
  for (const auto& [name, game] : line.games) {
    if (name != replay->game) continue;
    auto simulator = game->rules_of(*replay).and_then(game->load_rules);
    if (!simulator) return failure(path, ": its rules: ", simulator.error().message);
    return OpenedReplay{*std::move(replay), game, *std::move(simulator)};
  }
  return failure(path, ": a replay of \"", replay->game, "\", which this program does not have");
}

Result<OpenedReplay> open_verified_replay(const CommandLine& line, const std::string& path) {
  Result<OpenedReplay> opened = open_replay(line, path);
  if (!opened) return opened;
  const Result<> verdict = verify_replay(opened->replay, *opened->simulator);
  if (!verdict) return failure(path, ": ", verdict.error().message);
  return opened;
}

Result<> check_folder_of(const std::filesystem::path& output) {
  const std::filesystem::path folder = output.parent_path();
  if (std::error_code ignored; folder.empty() || is_directory(folder, ignored)) return {};
  return failure(output.string(), ": there is no folder ", folder.string());
}

Result<> check_png_output(const std::filesystem::path& output) {
  if (std::error_code ignored; extension_of(output) != ".png" && is_regular_file(output, ignored)) {
    return failure(output.string(), ": a picture would replace this file; end the name in .png");
  }
  return check_folder_of(output);
}

Result<> write_replay(const std::string& path, const Replay& replay) {
  const Bytes bytes = encode_replay(replay);
  return write_file(path, std::as_bytes(std::span{bytes}));
}

std::string keep_replay(const Replay& replay) {
  const std::string path = concat(replay.game, "-", replay.setup.seed, ".replay");
  const Result<> saved = write_replay(path, replay);
  return saved ? concat("saved as ", path) : saved.error().message;
}

Option Comparison::hashes_option() {
  return {"--hashes", &hashes, "Print the number and the state's hash of every tick"};
}

Option Comparison::simd_option() {
  return enum_option<Simd>("--simd", simd, "The newest vector instructions to use");
}

std::string Comparison::choose_simd() const {
#ifdef __EMSCRIPTEN__
  return hwy::TargetName(HWY_STATIC_TARGET);
#else
  // The newer a target, the lower its bit.
  if (chosen<Simd>(simd) == Simd::avx2) hwy::DisableTargets(HWY_AVX2 - 1);
  if (chosen<Simd>(simd) == Simd::lowest) hwy::DisableTargets(~HWY_STATIC_TARGET);
  return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
#endif
}

void Comparison::after_tick(const Simulator& simulator) const {
  if (hashes) print(concat(simulator.ticks(), " ", hex(simulator.hash())));
}

Option json_option(bool& json) { return {"--json", &json, "Print the result as one line of JSON"}; }

Option against_option(std::string& program) {
  return {"--against", &program,
          "Compare every tick with this other build of the same source, such as GAME.js"};
}

}  // namespace afterglow::cli
