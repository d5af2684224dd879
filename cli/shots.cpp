#include "shots.hpp"

#include <charconv>

#include "afterglow/import/png.hpp"
#include "loading.hpp"

namespace afterglow::cli {
namespace {

constexpr int smallest_side = 16;
constexpr int largest_side = 8192;
constexpr std::size_t most_sheet_pixels = 1 << 27;

/// 0 unless the text is a side's length.
float side_in(std::string_view text) {
  int side = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), side);
  const bool whole = read.ptr == text.data() + text.size();
  return whole && side >= smallest_side && side <= largest_side ? static_cast<float>(side) : 0;
}

}  // namespace

Result<float> scale_to_fit(Vec2 units, std::string_view size) {
  const std::size_t cross = size.find('x');
  const float scale =
      std::min(side_in(size.substr(0, cross)) / units.x, side_in(size.substr(cross + 1)) / units.y);
  if (scale > 0 && cross != std::string_view::npos) return scale;
  return failure("--size: expected WIDTHxHEIGHT, each from ", smallest_side, " to ", largest_side);
}

void Shots::add_options([[maybe_unused]] std::vector<Option>& options) {
#ifndef __EMSCRIPTEN__
  options.insert(
      options.end(),
      {
          {"--shot", &path_, "Write the last frame to this PNG file"},
          {"--size", &size_, "Fit pictures into WIDTHxHEIGHT pixels (default: two pixels a unit)"},
          {.name = "--every",
           .into = &every_,
           .help = "Take a picture every so many ticks, as NAME-TICK.png",
           .least = 1},
          {"--from", &from_, "The tick of the first picture of --every"},
          {.name = "--columns",
           .into = &columns_,
           .help = "Put the pictures of --every on one sheet, so many to a row",
           .least = 1,
           .most = 100},
          {"--reduced-motion", &reduced_motion_, "Draw as for a player who wants less motion"},
          enum_option<Device>("--device", device_, "The device that prompts speak of"),
      });
#endif
}

Result<HeadlessOptions> Shots::headless_options(Vec2 units) const {
  if (every_ == 0 && (from_ > 0 || columns_ > 0))
    return failure("--from and --columns need --every");
  if (path_.empty()) {
    if (every_ > 0 || !size_.empty()) return failure("--every and --size need --shot");
    return HeadlessOptions{};
  }
  const Result<float> scale = size_.empty() ? 2 : scale_to_fit(units, size_);
  if (!scale) return std::unexpected{scale.error()};
  return HeadlessOptions{
      .scale = *scale, .reduced_motion = reduced_motion_, .device = chosen<Device>(device_)};
}

void Shots::after_tick(Headless& run) {
  const int tick = run.simulator().ticks();
  if (!outcome_ || every_ == 0 || tick < from_ || (tick - from_) % every_ != 0) return;
  const Image& picture = run.picture();
  const int place = taken_++;
  if (columns_ == 0) {
    const std::string stem = std::filesystem::path{path_}.replace_extension().string();
    return write(concat(stem, "-", Padded{tick, 6}, ".png"), picture);
  }
  sheet_.width = columns_ * picture.width;
  sheet_.height = (place / columns_ + 1) * picture.height;
  const std::size_t pixels = static_cast<std::size_t>(sheet_.width) * sheet_.height;
  if (pixels > most_sheet_pixels) {
    outcome_ = failure(path_, ": the sheet is too large; raise --every or lower --size");
    return;
  }
  sheet_.pixels.resize(pixels);
  for (int y = 0; y < picture.height; ++y) {
    std::copy_n(&picture.at(0, y), picture.width,
                &sheet_.at(place % columns_ * picture.width, sheet_.height - picture.height + y));
  }
}

Result<> Shots::finish(Headless& run) {
  if (path_.empty() || !outcome_) return outcome_;
  if (every_ == 0) {
    write(path_, run.picture());
  } else if (taken_ == 0) {
    return failure(path_, ": the run ended at tick ", run.simulator().ticks(),
                   ", before the first picture");
  } else if (columns_ > 0) {
    write(path_, sheet_);
  }
  return outcome_;
}

void Shots::write([[maybe_unused]] const std::string& path, [[maybe_unused]] const Image& image) {
#ifndef __EMSCRIPTEN__
  outcome_ = check_png_output(path).and_then([&] { return write_png(path, image); });
#endif
}

}  // namespace afterglow::cli
