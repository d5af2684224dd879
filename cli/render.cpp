#include <cstdio>

#include "afterglow/import/files.hpp"
#include "commands.hpp"
#include "film.hpp"
#include "loading.hpp"
#include "shots.hpp"

namespace afterglow::cli {
namespace {

struct Format {
  std::string_view extension;
  Result<> (*write)(const Film&, const std::filesystem::path&);
  float scale;  ///< The default pixels to a unit.
  int fps;      ///< The default most frames a second.
};

constexpr std::array formats{
    Format{".png", write_still, 2, 1},
    Format{".gif", write_gif, 1, 35},
    Format{".mp4", write_mp4, 2, 70},
};

const Format* format_of(const std::filesystem::path& path) {
  const auto place = std::ranges::find(formats, extension_of(path), &Format::extension);
  return place != formats.end() ? &*place : nullptr;
}

/// Redraws one line of standard error.
class ProgressBar {
 public:
  void operator()(float share) {
    const int percent = static_cast<int>(share * 100);
    if (std::exchange(shown_, percent) == percent) return;
    std::string bar(percent * width / 100, '#');
    bar.resize(width, '.');
    std::fputs(concat("\r[", bar, "] ", percent, percent == 100 ? "%\n" : "% ").c_str(), stderr);
  }

 private:
  static constexpr int width = 40;
  int shown_ = 0;
};

}  // namespace

Exit render(const CommandLine& line) {
  std::string path;
  std::string output;
  std::string size;
  double from = 0;
  double to = -1;
  int fps = 0;
  bool reduced_motion = false;
  if (const auto exit = line.parse({
          {"FILE", &path, "A replay", true},
          {"-o,--output", &output, "The file to write: NAME.png, NAME.gif or NAME.mp4", true},
          {"--from", &from, "Start so many seconds into the run"},
          {"--to", &to, "End so many seconds into the run; a PNG shows this moment"},
          {"--size", &size, "Fit the picture into WIDTHxHEIGHT pixels"},
          {.name = "--fps", .into = &fps, .help = "The most frames a second", .least = 1},
          {"--reduced-motion", &reduced_motion, "Draw as for a player who wants less motion"},
      })) {
    return *exit;
  }
  const Format* format = format_of(output);
  if (format == nullptr) {
    return fail({concat(output, ": expected a name that ends in .png, .gif or .mp4")},
                Exit::bad_usage);
  }
  if (format->write == write_still && from > 0 && to < 0) {
    return fail({"--from: a PNG shows one moment; give it with --to"}, Exit::bad_usage);
  }
  if (const Result<> writable = check_folder_of(output); !writable) return fail(writable.error());
  const Result<OpenedReplay> opened = open_verified_replay(line, path);
  if (!opened) return fail(opened.error());
  const About& about = opened->game->about;
  const Result<float> scale = size.empty() ? format->scale : scale_to_fit(about.size, size);
  if (!scale) return fail(scale.error(), Exit::bad_usage);

  const double length = static_cast<double>(opened->replay.ticks) / about.tick_rate;
  to = to < 0 ? length : std::min(to, length);
  if (from > to) return fail({concat("--from: the film ends at ", to, " s")}, Exit::bad_usage);
  if (fps == 0) fps = format->fps;
  const Film film{.game = *opened->game,
                  .replay = opened->replay,
                  .look = {.scale = *scale, .reduced_motion = reduced_motion},
                  .from = static_cast<int>(std::lround(from * about.tick_rate)),
                  .to = static_cast<int>(std::lround(to * about.tick_rate)),
                  .ticks_a_frame = (about.tick_rate - 1) / fps + 1,
                  .progress = ProgressBar{}};
  const Result<> written = format->write(film, output);
  return written ? Exit::success : fail(written.error());
}

}  // namespace afterglow::cli
