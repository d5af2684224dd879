#pragma once

#include <span>
#include <string>
#include <vector>

#include "afterglow/core/result.hpp"

struct SDL_Process;

namespace afterglow::sdl {

/// Another program, which reads what this one writes. No shell sees its arguments.
class Process {
 public:
  /// The first argument is the program, which is looked for on `PATH`.
  explicit Process(const std::vector<std::string>& arguments);
  Process(const Process&) = delete;
  ~Process();

  /// Waits until it has taken the bytes. False if it never started, or has stopped reading.
  bool write(std::span<const std::byte> bytes);
  /// Ends its input, and waits for it to succeed.
  Result<> finish();

 private:
  std::string name_;
  SDL_Process* process_ = nullptr;
};

}  // namespace afterglow::sdl
