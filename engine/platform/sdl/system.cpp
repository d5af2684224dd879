#include "afterglow/platform/sdl/system.hpp"

#include <SDL3/SDL.h>

namespace afterglow::sdl {

std::string program_folder() {
  const char* folder = SDL_GetBasePath();
  return folder == nullptr ? "" : folder;
}

Result<std::string> output_of(const std::vector<std::string>& arguments) {
  std::vector<const char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), &std::string::c_str);
  const SDL_PropertiesID how = SDL_CreateProperties();
  SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER,
                         static_cast<void*>(words.data()));
  SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP);
  SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDERR_NUMBER, SDL_PROCESS_STDIO_NULL);
  SDL_Process* process = SDL_CreateProcessWithProperties(how);
  SDL_DestroyProperties(how);
  if (process == nullptr) return failure(arguments.front(), " could not be started");

  std::size_t size = 0;
  void* bytes = SDL_ReadProcess(process, &size, nullptr);
  std::string output{static_cast<const char*>(bytes), size};
  SDL_free(bytes);
  SDL_DestroyProcess(process);
  return output;
}

}  // namespace afterglow::sdl
