#include "afterglow/import/content.hpp"
#include "afterglow/import/png.hpp"
#include "afterglow/platform/headless/headless.hpp"
#include "commands.hpp"
#include "loading.hpp"

namespace afterglow::cli {
namespace {

constexpr float icon_units = 64;
/// Within the circle that a launcher may cut an icon to.
constexpr float figure_units = 42;
constexpr int seconds_of_play = 10;

Result<Image> glowing_figure(const About& about, const std::string& path, int side) {
  const Result<Figure> figure = import_file(path).and_then(bind_content<Figure>);
  if (!figure) return std::unexpected{figure.error()};
  Atlas atlas;
  const Sprite sprite = atlas.glow(*figure, {.width = 1.8F}, figure_units);
  if (!atlas.fits()) return failure(path, ": a shape reaches far outside the viewBox");
  atlas.bake({.scale = side / icon_units});
  DrawList draw{atlas, {icon_units, icon_units}};
  draw.clear(about.background);
  draw.sprite(sprite, draw.size() / 2);
  return CpuRenderer{1}.draw(draw, side, side);
}

Result<Image> middle_of_play(const Cartridge& game, int side) {
  const float scale = side / std::min(game.about.size.x, game.about.size.y);
  const auto opened = Headless::open(game, game.content(), {.scale = scale});
  if (!opened) return std::unexpected{opened.error()};
  Headless& run = **opened;
  run.start({});
  run.play(seconds_of_play * game.about.tick_rate, [&run] { return run.ask_bot(); }, [] {});
  const Image& picture = run.picture();
  Image icon = Image::blank(side, side);
  const int width = std::min(side, picture.width);
  const int height = std::min(side, picture.height);
  for (int y = 0; y < height; ++y) {
    std::copy_n(&picture.at((picture.width - width) / 2, (picture.height - height) / 2 + y), width,
                &icon.at(0, y));
  }
  return icon;
}

}  // namespace

Exit icon(const CommandLine& line) {
  const Cartridge* game = nullptr;
  std::string output;
  std::string figure;
  int side = 512;
  if (const auto exit = line.parse(
          {line.game_option(game),
           {"-o,--output", &output, "The PNG file to write", true},
           {"--figure", &figure, "An SVG figure to draw (default: the middle of the game in play)"},
           {.name = "--size", .into = &side, .help = "In pixels", .least = 16, .most = 2048}})) {
    return *exit;
  }
  if (const Result<> writable = check_png_output(output); !writable) return fail(writable.error());
  const Result<> written =
      (figure.empty() ? middle_of_play(*game, side) : glowing_figure(game->about, figure, side))
          .and_then([&output](const Image& image) { return write_png(output, image); });
  return written ? Exit::success : fail(written.error());
}

}  // namespace afterglow::cli
