#include "afterglow/platform/sdl/process.hpp"

#include <SDL3/SDL.h>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#endif

namespace afterglow::sdl {

Process::Process(const std::vector<std::string>& arguments) : name_(arguments.front()) {
  std::vector<const char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), &std::string::c_str);
  const SDL_PropertiesID how = SDL_CreateProperties();
  SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER,
                         static_cast<void*>(words.data()));
  SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP);
  process_ = SDL_CreateProcessWithProperties(how);
  SDL_DestroyProperties(how);
#if __has_include(<unistd.h>)
  if (process_ == nullptr) return;
  // SDL's pipe does not block, and polling it would move only a pipe's worth a millisecond.
  const auto pipe = SDL_GetNumberProperty(SDL_GetIOProperties(SDL_GetProcessInput(process_)),
                                          SDL_PROP_IOSTREAM_FILE_DESCRIPTOR_NUMBER, -1);
  fcntl(static_cast<int>(pipe), F_SETFL, 0);
#endif
}

Process::~Process() { SDL_DestroyProcess(process_); }

bool Process::write(std::span<const std::byte> bytes) {
  SDL_IOStream* input = SDL_GetProcessInput(process_);
  while (input != nullptr && !bytes.empty()) {
    const std::size_t taken = SDL_WriteIO(input, bytes.data(), bytes.size());
    if (taken == 0 && SDL_GetIOStatus(input) != SDL_IO_STATUS_NOT_READY) break;
    bytes = bytes.subspan(taken);
  }
  return bytes.empty();
}

Result<> Process::finish() {
  if (process_ == nullptr) return failure(name_, " could not be started; is it installed?");
  SDL_CloseIO(SDL_GetProcessInput(process_));
  int status = 0;
  if (SDL_WaitProcess(process_, true, &status) && status == 0) return {};
  return failure(name_, " failed with status ", status);
}

}  // namespace afterglow::sdl
