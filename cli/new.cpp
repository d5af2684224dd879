// afterglow new DIR: a copy of the engine's starter/ folder, under a name of its own.
#include <cctype>
#include <filesystem>

#include "afterglow/import/files.hpp"
#include "afterglow/platform/sdl/process.hpp"
#include "commands.hpp"

namespace afterglow::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 24;
/// Targets that every build has already.
constexpr std::array taken_names{"afterglow", "all",   "clean", "help", "install",
                                 "package",   "packs", "pages", "site", "test"};

bool is_engine(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / "tools/game.sh", ignored);
}

/// This program is in a build folder of a checkout, or in the bin/ of a package.
Result<fs::path> find_engine(const std::string& given) {
  std::error_code ignored;
  fs::path folder = fs::weakly_canonical(
      fs::absolute(given.empty() ? sdl::program_folder() : given, ignored), ignored);
  do {
    for (const fs::path& place : {folder, folder / "share/afterglow"}) {
      if (is_engine(place)) return place;
    }
    folder = folder.parent_path();
  } while (given.empty() && folder.has_relative_path());
  return failure("the engine was not found; give --engine a checkout or an installed package");
}

/// "Space Rocks!" is space_rocks.
std::string name_for(const std::string& folder) {
  std::string name;
  for (const unsigned char letter : folder.substr(0, longest_name)) {
    if (std::isalnum(letter)) {
      name += static_cast<char>(std::tolower(letter));
    } else if (!name.empty() && name.back() != '_') {
      name += '_';
    }
  }
  if (name.ends_with('_')) name.pop_back();
  if (name.empty()) return "game";
  return std::ranges::contains(taken_names, name) ? name + "_game" : name;
}

std::string title_for(std::string name) {
  std::ranges::replace(name, '_', ' ');
  for (char previous = ' '; char& letter : name) {
    if (previous == ' ') letter = static_cast<char>(std::toupper(letter));
    previous = letter;
  }
  return name;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Result<> write_project(const fs::path& engine, const fs::path& folder, const std::string& name) {
  const std::string shell_word = concat("'", replaced(engine.string(), "'", R"('\'')"), "'");
  const auto copy = [&](const fs::path& from, const fs::path& to) {
    return read_file(from).and_then([&](std::string text) {
      text = replaced(replaced(std::move(text), "starter", name), "Starter", title_for(name));
      text = replaced(std::move(text), "@engine@", shell_word);
      std::error_code ignored;  // Writing the file says what is wrong.
      fs::create_directories(to.parent_path(), ignored);
      return write_file(to, std::as_bytes(std::span{text}));
    });
  };
  const fs::path starter = engine / "starter";
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{starter, error}) {
    if (entry.is_directory()) continue;
    const Result<> copied = copy(entry, folder / entry.path().lexically_relative(starter));
    if (!copied) return copied;
  }
  if (error) return failure(starter.string(), ": ", error.message());
  fs::permissions(folder / "dev", fs::status(starter / "dev").permissions(), error);
  return copy(engine / "CMakePresets.json", folder / "CMakePresets.json");
}

}  // namespace

Exit new_game(const CommandLine& line) {
  std::string path;
  std::string engine_path;
  if (const auto exit = line.parse(
          {{"DIR", &path, "A new or empty folder, which the game is named for", true},
           {"--engine", &engine_path,
            "A checkout or an installed package to use (default: this program's own)"}})) {
    return *exit;
  }
  if (path.empty()) return fail({"DIR is empty; name a folder"}, Exit::bad_usage);
  std::error_code error;
  fs::path folder = fs::weakly_canonical(fs::current_path() / path, error);
  if (error) return fail({concat(path, ": ", error.message())});
  if (!folder.has_filename()) folder = folder.parent_path();
  if (fs::exists(folder, error) && !(fs::is_directory(folder) && fs::is_empty(folder, error))) {
    return fail({concat(path, ": there is something there already; name a new or empty folder")});
  }
  const std::string name = name_for(folder.filename().string());
  const Result<> written = find_engine(engine_path).and_then([&](const fs::path& engine) {
    return write_project(engine, folder, name);
  });
  if (!written) return fail(written.error());
  say(concat(title_for(name), " is in ", path, ". There, run ./dev play, ./dev test or ./dev web"));
  return Exit::success;
}

}  // namespace afterglow::cli
