#include "afterglow/platform/sdl/dropped_file.hpp"

#include <SDL3/SDL.h>

#include <functional>

#include "afterglow/import/content.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/platform/sdl/native_path.hpp"

namespace afterglow::sdl {

void open_dropped(Shell& shell, std::string_view path) {
  const bool as_text = shell.theatre().cartridge().slot.claims != nullptr;
  const Result<> opened = read_file(native_path(path)).and_then([&](const std::string& bytes) {
    if (replay_file.claims(bytes_of(bytes))) {
      return decode_replay(bytes_of(bytes)).and_then(std::bind_front(&Shell::watch, &shell));
    }
    return (as_text ? import_text : import_file)(native_path(path))
        .and_then(std::bind_front(&Shell::play_file, &shell));
  });
  if (opened) return;
  std::string_view message = opened.error().message;
  SDL_Log("%s", opened.error().message.c_str());
  // The notice has no room for the folder.
  if (message.starts_with(path)) message.remove_prefix(path.find_last_of("/\\") + 1);
  shell.notify(message);
}

}  // namespace afterglow::sdl
