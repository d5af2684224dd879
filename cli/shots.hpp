#pragma once

#include "afterglow/platform/headless/headless.hpp"
#include "command_line.hpp"

namespace afterglow::cli {

/// The pixels to a unit at which a picture fits into "WIDTHxHEIGHT".
Result<float> scale_to_fit(Vec2 units, std::string_view size);

/// The pictures that `sim` takes: of the last frame, or of a series, apart or on one sheet.
class Shots {
 public:
  void add_options(std::vector<Option>& options);
  Result<HeadlessOptions> headless_options(Vec2 units) const;

  void after_tick(Headless& run);
  /// Writes what is left to write, and reports the first failure.
  Result<> finish(Headless& run);

 private:
  void write(const std::string& path, const Image& image);

  std::string path_;
  std::string size_;
  std::string device_;
  int every_ = 0;
  int from_ = 0;
  int columns_ = 0;
  bool reduced_motion_ = false;
  Image sheet_;
  int taken_ = 0;
  Result<> outcome_;
};

}  // namespace afterglow::cli
