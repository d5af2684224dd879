#include "desync.hpp"

#include <charconv>
#include <filesystem>
#include <sstream>
#include <unordered_map>

#include "afterglow/platform/sdl/process.hpp"
#include "afterglow/replay/playback.hpp"
#include "report.hpp"

namespace afterglow::cli {
namespace {

constexpr int fields_named = 4;

/// Every number of a state, as text that tells any two values apart.
class Listing final : public Walker {
 public:
  std::vector<std::pair<std::string, std::string>> fields;  ///< Paths and values.

  Listing(const Cartridge& game, Simulator& simulator) { game.walk_state(simulator, *this); }

 private:
  void enter(std::string_view name) override {
    extend(concat(path_.empty() || name.empty() ? "" : ".", name));
  }
  void enter(int index) override { extend(concat("[", index, "]")); }
  void leave() override {
    path_.resize(lengths_.back());
    lengths_.pop_back();
  }
  void number(std::int64_t value) override { add(value); }
  void number(float value) override { add(value); }
  void number(double value) override { add(value); }

  void extend(std::string_view step) {
    lengths_.push_back(path_.size());
    path_ += step;
  }
  void add(auto value) {
    std::array<char, 32> text{};
    char* end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
    fields.emplace_back(path_, std::string{text.data(), end});
  }

  std::string path_;
  std::vector<std::size_t> lengths_;
};

Result<std::string> verify_with(const std::string& program, const std::string& path,
                                std::vector<std::string> arguments) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(program, ignored)) {
    return failure(program, ": no such program; build it first");
  }
  arguments.insert(arguments.begin(), {std::filesystem::absolute(program).string(), "verify"});
  arguments.insert(arguments.end(), {"--", path});
  if (program.ends_with(".js")) arguments.insert(arguments.begin(), "node");
  return sdl::output_of(arguments);
}

/// Gives `simulator` the state that `program` has after a tick. A plain `State` is laid out alike
/// on every platform, so only this build needs the names of its fields.
Result<> fetch_state(Simulator& simulator, const std::string& program, const std::string& path,
                     Simulator::Progress progress) {
  const Result<std::string> digits =
      verify_with(program, path, {"--state", concat(progress.ticks)});
  if (!digits) return std::unexpected{digits.error()};
  std::vector<std::byte> state(digits->size() / 2);
  if (state.size() != simulator.state().size()) {
    return failure("State has ", simulator.state().size(), " bytes here and ", state.size(), " in ",
                   program, "; build both from the same source");
  }
  for (const char* pair = digits->data(); std::byte& byte : state) {
    std::uint8_t value = 0;
    std::from_chars(pair, pair + 2, value, 16);
    byte = std::byte{value};
    pair += 2;
  }
  simulator.restore(state, progress);
  return {};
}

}  // namespace

std::string describe_desync(const Cartridge& game, Simulator& one, Simulator& other) {
  const Listing ours{game, one};
  const Listing theirs{game, other};
  const std::unordered_map their_values{theirs.fields.begin(), theirs.fields.end()};
  std::string text = concat("tick ", one.ticks(), ": ");
  int differences = 0;
  for (const auto& [path, value] : ours.fields) {
    // A row that only one of them has shows as a difference in the size of its pool.
    const auto found = their_values.find(path);
    if (found == their_values.end() || found->second == value) continue;
    if (++differences > fields_named) continue;
    text += concat(differences > 1 ? ", " : "", path, " (", value, " against ", found->second, ")");
  }
  if (differences > fields_named) text += concat(" and ", differences - fields_named, " more");
  return differences > 0 ? text : text + "the events, or the bits of a NaN";
}

Result<> compare_builds(const Cartridge& game, const Replay& replay, const std::string& path,
                        const std::string& program) {
  const Result<std::string> output = verify_with(program, path, {"--hashes", "--json"});
  if (!output) return std::unexpected{output.error()};
  const auto load = [&] { return game.rules_of(replay).and_then(game.load_rules).value(); };
  const std::unique_ptr<Simulator> ours = load();

  std::istringstream lines{*output};
  std::string line;
  Playback playback{replay, *ours};
  while (playback.step()) {
    const std::string tick = concat(ours->ticks(), " ");
    if (!std::getline(lines, line) || !line.starts_with(tick)) {
      return failure("tick ", ours->ticks(), ": ", program, " has stopped",
                     line.empty() ? "; its own verify will say why" : ": ", line);
    }
    if (line == tick + hex(ours->hash())) continue;
    const std::unique_ptr<Simulator> theirs = load();
    return fetch_state(*theirs, program, path, ours->progress()).and_then([&]() -> Result<> {
      return failure(describe_desync(game, *ours, *theirs));
    });
  }
  if (playback.astray()) return playback.verdict();
  std::getline(lines, line);
  return require(line.starts_with(R"({"ok":true)"), concat(program, " ends with: ", line));
}

}  // namespace afterglow::cli
