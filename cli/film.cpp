// A film takes two passes: one makes its sound or its palette, and the other its frames. So neither
// this program nor ffmpeg ever holds more than a few frames.
#include "film.hpp"

#include <csignal>
#include <random>

#include "afterglow/import/png.hpp"
#include "afterglow/platform/sdl/process.hpp"
#include "report.hpp"

namespace afterglow::cli {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// A GIF's palette is chosen from about this many of its frames.
constexpr int palette_frames = 60;
constexpr float first_pass_share = 0.1F;

volatile std::sig_atomic_t interrupted = 0;

/// A file beside another, which is removed at the end of the scope. From the first one on, Ctrl-C
/// ends the film with a failure, so that the end of the scope is reached.
struct Draft {
  fs::path path;

  explicit Draft(const fs::path& beside)
      : path(beside.parent_path() / concat(".afterglow-", hex(std::random_device{}()))) {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { interrupted = 1; });
  }
  Draft(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }

  /// Without its prefix, ffmpeg would take some names for options or addresses.
  std::string address() const { return "file:" + path.string(); }
};

/// Plays to the film's end, calling `at_tick(run)` at the start and after each tick, until it says
/// to stop. `part` is the range of the progress bar that this covers.
Result<> play(const Film& film, bool sound, std::pair<float, float> part,
              const std::function<bool(Headless&)>& at_tick) {
  Node content = film.game.content();
  Result<Node> rules = film.game.rules_of(film.replay);
  if (!rules) return std::unexpected{rules.error()};
  content.set("rules", *std::move(rules));
  HeadlessOptions look = film.look;
  look.sound = sound;
  const auto opened = Headless::open(film.game, std::move(content), look);
  if (!opened) return std::unexpected{opened.error()};

  Headless& run = **opened;
  InputDecoder inputs{film.replay.inputs};
  run.start(film.replay.setup);
  for (int tick = 0; at_tick(run) && tick < film.to; ++tick) {
    if (interrupted != 0) return failure("interrupted");
    run.tick(inputs.next());
    const float share = saturate((tick + 1.0F - film.from) / std::max(1, film.to - film.from));
    film.progress(mix(part.first, part.second, share));
  }
  return {};
}

Words ffmpeg(std::initializer_list<Words> parts) {
  Words words{"ffmpeg", "-loglevel", "error", "-y"};
  for (const Words& part : parts) words.append_range(part);
  return words;
}

/// Runs ffmpeg with a frame every `step` ticks as its first input.
Result<> send_frames(const Film& film, int step, std::pair<float, float> part, const Words& rest) {
  std::optional<sdl::Process> encoder;
  const Result<> played = play(film, false, part, [&](Headless& run) {
    const int since = run.simulator().ticks() - film.from;
    if (since < 0 || since % step != 0) return true;
    const Image& picture = run.picture();
    if (!encoder) {
      encoder.emplace(ffmpeg({{"-f", "rawvideo", "-pixel_format", "rgb0", "-video_size",
                               concat(picture.width, "x", picture.height), "-framerate",
                               concat(film.game.about.tick_rate, "/", step), "-i", "pipe:0"},
                              rest}));
    }
    return encoder->write(std::as_bytes(std::span{picture.pixels}));
  });
  const Result<> encoded = encoder ? encoder->finish() : Result<>{};
  return played ? encoded : played;
}

Result<> write_sound(const Film& film, const Draft& draft) {
  sdl::Process encoder{ffmpeg({{"-f", "f32le", "-ar", concat(sample_rate), "-ac", "2", "-i",
                                "pipe:0", "-b:a", "160k", "-f", "mp4", draft.address()}})};
  const auto frames_by = [&](std::int64_t tick) {
    return tick * sample_rate / film.game.about.tick_rate;
  };
  std::vector<float> samples;
  const Result<> played = play(film, true, {0, first_pass_share}, [&](Headless& run) {
    const int tick = run.simulator().ticks();
    samples.resize(2 * (frames_by(tick + 1) - frames_by(tick)));
    run.theatre().mixer().mix(samples);
    return tick < film.from || encoder.write(std::as_bytes(std::span{samples}));
  });
  const Result<> encoded = encoder.finish();
  return played ? encoded : played;
}

/// The second pass. `first` is ffmpeg's second input.
Result<> encode(const Film& film, const Draft& first, const Words& options, const fs::path& path) {
  const Draft draft{path};
  Words rest{"-i", first.address()};
  rest.append_range(options);
  rest.push_back(draft.address());
  return send_frames(film, film.ticks_a_frame, {first_pass_share, 1}, rest)
      .and_then([&]() -> Result<> {
        std::error_code problem;
        fs::rename(draft.path, path, problem);
        if (problem) return failure(path.string(), ": ", problem.message());
        return {};
      });
}

}  // namespace

Result<> write_still(const Film& film, const fs::path& path) {
  Result<> written;
  const Result<> played = play(film, false, {0, 1}, [&](Headless& run) {
    if (run.simulator().ticks() == film.to) written = write_png(path, run.picture());
    return true;
  });
  return played ? written : played;
}

Result<> write_gif(const Film& film, const fs::path& path) {
  const Draft palette{path};
  const int step = std::max(1, (film.to - film.from) / palette_frames);
  return send_frames(film, step, {0, first_pass_share},
                     {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", palette.address()})
      .and_then([&] {
        return encode(film, palette, {"-lavfi", "paletteuse=dither=none", "-f", "gif"}, path);
      });
}

Result<> write_mp4(const Film& film, const fs::path& path) {
  const Draft sound{path};
  // What every player opens: even sides, 4:2:0 colour, and the index first.
  const Words options{
      "-vf",         "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
      "-colorspace", "bt709",
      "-preset",     "veryfast",
      "-crf",        "20",
      "-c:a",        "copy",
      "-movflags",   "+faststart",
      "-f",          "mp4"};
  return write_sound(film, sound).and_then([&] { return encode(film, sound, options, path); });
}

}  // namespace afterglow::cli
