#pragma once

#include <filesystem>
#include <functional>

#include "afterglow/platform/headless/headless.hpp"

namespace afterglow::cli {

/// A part of a replay that has been verified, to be written as a file.
struct Film {
  const Cartridge& game;
  const Replay& replay;
  HeadlessOptions look;
  int from = 0;  ///< The ticks of the first frame and of the last.
  int to = 0;
  int ticks_a_frame = 1;
  /// Is told how much of the work is done, from 0 to 1.
  std::function<void(float)> progress;
};

/// The last frame alone.
Result<> write_still(const Film& film, const std::filesystem::path& path);
/// These two run ffmpeg. If it fails, a file that was there stays as it was.
Result<> write_gif(const Film& film, const std::filesystem::path& path);
Result<> write_mp4(const Film& film, const std::filesystem::path& path);

}  // namespace afterglow::cli
