// Other programs. In their arguments the first is the program, which is looked for on `PATH`; no
// shell sees the rest.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "afterglow/core/result.hpp"

struct SDL_Process;

namespace afterglow::sdl {

/// The folder that this program's file is in.
std::string program_folder();

/// All that a program prints on standard output, however it ends.
Result<std::string> output_of(const std::vector<std::string>& arguments);

/// A program that reads what this one writes.
class Process {
 public:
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
