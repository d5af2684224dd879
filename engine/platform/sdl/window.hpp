// A game in a desktop window.
#pragma once

#include "afterglow/shell/shell.hpp"

namespace afterglow {

class ContentWatcher;

enum class Backend : std::uint8_t {
  best,  ///< GL where it runs on a GPU, and otherwise the CPU.
  gl,
  cpu,
};

struct WindowOptions {
  ShellOptions shell;
  Backend backend = Backend::best;
  std::optional<Replay> replay;       ///< To show first.
  ContentWatcher* watcher = nullptr;  ///< What it reads is reloaded live.
};

/// Returns when the player quits, with the latest run.
Result<Replay> play_in_window(const Cartridge& cartridge, Node content, WindowOptions options);

}  // namespace afterglow
