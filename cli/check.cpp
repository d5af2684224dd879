#include "afterglow/content/bind.hpp"
#include "afterglow/draw/figure.hpp"
#include "afterglow/import/content.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/pattern/trace.hpp"
#include "afterglow/shell/theatre.hpp"
#include "commands.hpp"
#include "loading.hpp"
#include "report.hpp"

namespace afterglow::cli {
namespace {

/// What is worth saying of a sound file.
using Findings = Result<std::vector<Fact>>;

Findings check_replay(const CommandLine& line, const std::string& path) {
  const Result<OpenedReplay> opened = open_verified_replay(line, path);
  if (!opened) return std::unexpected{opened.error()};
  const Replay& replay = opened->replay;
  return std::vector<Fact>{
      {"kind", "replay"}, {"game", replay.game}, {"ticks", replay.ticks}, {"score", replay.score}};
}

bool is_pattern(const Node& node) { return node.find("bulletml") != nullptr; }

/// Plays every pattern in a tree, to find the faults that reading cannot.
Result<> rehearse_patterns(const Node& node) {
  if (is_pattern(node)) {
    const Result<Pattern> pattern = bind_content<Pattern>(node);
    if (!pattern) return std::unexpected{pattern.error()};
    const Result<> played = rehearse(*pattern);
    return played ? played : failure(node.origin, ": ", played.error().message);
  }
  for (const Node& child : node.children) {
    if (Result<> played = rehearse_patterns(child); !played) return played;
  }
  return {};
}

Findings check_file(const Node& content) {
  if (content.find("drawing") != nullptr) {
    return bind_content<Figure>(content).transform([](const Figure& figure) {
      return std::vector<Fact>{{"kind", "figure"}, {"strokes", std::ssize(figure.strokes)}};
    });
  }
  if (content["pixels"].kind == Node::Kind::bytes) return std::vector<Fact>{{"kind", "picture"}};
  if (content["steps"].kind == Node::Kind::bytes) return std::vector<Fact>{{"kind", "sound"}};
  return rehearse_patterns(content).transform(
      [&] { return std::vector<Fact>{{"kind", is_pattern(content) ? "pattern" : "content"}}; });
}

/// Loads content as playing it would.
Result<std::int64_t> count_stages(const Cartridge& game, Node content) {
  const auto theatre = std::make_unique<Theatre>(game, MixerOptions{.silent = true});
  return theatre->load(std::move(content)).transform([&]() -> std::int64_t {
    return std::ssize(theatre->stages());
  });
}

/// A folder is checked against the game whose own rules and assets have most keys in common with
/// it.
Findings check_folder(const CommandLine& line, const std::string& path) {
  const Result<Node> content = import_folder(path);
  if (!content) return std::unexpected{content.error()};
  if (content->find("rules") == nullptr && content->find("assets") == nullptr) {
    return failure(path, ": a content folder has rules or assets in it");
  }
  const auto likeness = [&](const auto& game) {
    const Node own = game.second->content();
    const auto in_common = [&](std::string_view part) {
      return std::ranges::count_if((*content)[part].children, [&](const Node& entry) {
        return own[part].find(entry.key) != nullptr;
      });
    };
    return std::pair{in_common("rules"), in_common("assets")};
  };
  const auto& [name, game] = *std::ranges::max_element(line.games, {}, likeness);
  const Result<std::int64_t> stages = count_stages(*game, *content);
  if (!stages) return std::unexpected{stages.error()};
  if (Result<> played = rehearse_patterns(*content); !played)
    return std::unexpected{played.error()};
  return std::vector<Fact>{{"kind", "content"}, {"game", name}, {"count", *stages}};
}

/// `content` is the game's own, with a player's file in its slot.
Findings check_inserted(const Cartridge& game, const Node& content) {
  const Result<std::int64_t> stages = count_stages(game, content);
  if (!stages) return std::unexpected{stages.error()};
  return std::vector<Fact>{{"kind", std::string{game.slot.option.substr(2)}},
                           {"game", std::string{game.about.name}},
                           {"count", *stages}};
}

/// A text that a game reads itself, such as a set of levels.
Findings check_claimed(const Cartridge& game, const std::string& path) {
  Node content = game.content();
  return import_text(path)
      .and_then([&](Node text) { return game.slot.insert(content, std::move(text)); })
      .and_then([&] { return check_inserted(game, content); });
}

/// One that a game's slot accepts, such as a table, is checked as a part of that game.
Findings check_imported(const CommandLine& line, const Node& file) {
  for (const auto& [name, game] : line.games) {
    if (game->slot.insert == nullptr || game->slot.claims != nullptr || is_pattern(file)) continue;
    if (Node content = game->content(); game->slot.insert(content, file)) {
      return check_inserted(*game, content);
    }
  }
  return check_file(file);
}

Findings check_path(const CommandLine& line, const std::string& path) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
    return check_folder(line, path);
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return std::unexpected{bytes.error()};
  if (replay_file.claims(bytes_of(*bytes))) return check_replay(line, path);
  const Result<Node> content = import_file(path);
  if (content && content->kind != Node::Kind::text) return check_imported(line, *content);
  for (const auto& [name, game] : line.games) {
    if (game->slot.claims != nullptr && game->slot.claims(*bytes))
      return check_claimed(*game, path);
  }
  if (!content) return std::unexpected{content.error()};
  return failure(path, bytes->contains('\0') ? ": not plain text; save it as UTF-8"
                                             : ": no game here reads this text");
}

}  // namespace

Exit check(const CommandLine& line) {
  std::vector<std::string> paths;
  bool json = false;
  if (const auto exit = line.parse(
          {{"FILE", &paths, "Replays, content files and folders, tables and sets of levels", true},
           json_option(json)})) {
    return *exit;
  }
  Exit exit = Exit::success;
  for (const std::string& path : paths) {
    const Findings findings = check_path(line, path);
    std::vector<Fact> facts{{"file", path}, {"ok", findings.has_value()}};
    if (findings) {
      facts.insert(facts.end(), findings->begin(), findings->end());
    } else {
      exit = fail(findings.error());
      if (json) facts.push_back({"error", findings.error().message});
    }
    report(facts, json);
  }
  return exit;
}

}  // namespace afterglow::cli
