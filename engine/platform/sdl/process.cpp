#include "afterglow/platform/sdl/process.hpp"

#include <SDL3/SDL.h>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#endif

#include "afterglow/platform/sdl/owned.hpp"

namespace afterglow::sdl {
namespace {

/// Null if it could not be started. `streams` names those that it does not share with this program.
SDL_Process* start(const std::vector<std::string>& arguments,
                   std::initializer_list<std::pair<const char*, SDL_ProcessIO>> streams) {
  std::vector<const char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), &std::string::c_str);
  const SDL_PropertiesID how = SDL_CreateProperties();
  SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER,
                         static_cast<void*>(words.data()));
  for (const auto& [stream, place] : streams) SDL_SetNumberProperty(how, stream, place);
  SDL_Process* process = SDL_CreateProcessWithProperties(how);
  SDL_DestroyProperties(how);
  return process;
}

}  // namespace

std::string program_folder() {
  const char* folder = SDL_GetBasePath();
  return folder == nullptr ? "" : folder;
}

Result<std::string> output_of(const std::vector<std::string>& arguments) {
  const Owned<SDL_Process, SDL_DestroyProcess> process{
      start(arguments, {{SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP},
                        {SDL_PROP_PROCESS_CREATE_STDERR_NUMBER, SDL_PROCESS_STDIO_NULL}})};
  if (!process) return failure(arguments.front(), " could not be started");
  std::size_t size = 0;
  const Owned<void, SDL_free> bytes{SDL_ReadProcess(process.get(), &size, nullptr)};
  return std::string{static_cast<const char*>(bytes.get()), size};
}

Process::Process(const std::vector<std::string>& arguments)
    : name_(arguments.front()),
      process_(start(arguments, {{SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP}})) {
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
