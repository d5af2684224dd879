#include "afterglow/platform/sdl/folder_storage.hpp"

#include <SDL3/SDL.h>
#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include "afterglow/platform/sdl/native_path.hpp"
#include "afterglow/platform/sdl/owned.hpp"

namespace afterglow::sdl {
namespace {

constexpr std::size_t largest_block = 2 * (Replay::most_rules_bytes + Replay::most_input_bytes);

using Stream = Owned<SDL_IOStream, SDL_CloseIO>;

}  // namespace

std::string FolderStorage::path(std::string_view name) const {
  return folder_.empty() ? "" : concat(folder_, name);
}

std::optional<Bytes> FolderStorage::read(std::string_view name) {
  SDL_PathInfo info;
  if (!SDL_GetPathInfo(path(name).c_str(), &info)) return std::nullopt;
  if (info.type != SDL_PATHTYPE_FILE || info.size > largest_block) return Bytes{};
  // The size of the file that was opened: another copy of the game may just have replaced it.
  std::size_t size = 0;
  const Owned<std::uint8_t, SDL_free> bytes{
      static_cast<std::uint8_t*>(SDL_LoadFile(path(name).c_str(), &size))};
  if (!bytes && !SDL_GetPathInfo(path(name).c_str(), nullptr)) return std::nullopt;
  return Bytes{bytes.get(), bytes.get() + size};
}

bool FolderStorage::write(std::string_view name, ByteView bytes) {
  const Stream file{SDL_IOFromFile(path(name).c_str(), "wb")};
  // Flushing a file also syncs it.
  return file && SDL_WriteIO(file.get(), bytes.data(), bytes.size()) == bytes.size() &&
         SDL_FlushIO(file.get());
}

bool FolderStorage::rename(std::string_view from, std::string_view to) {
  return SDL_RenamePath(path(from).c_str(), path(to).c_str());
}

void FolderStorage::remove(std::string_view name) { SDL_RemovePath(path(name).c_str()); }

FolderStorage::Lock::Lock(const FolderStorage& storage) {
  const std::filesystem::path path = native_path(storage.path("lock"));
#ifdef _WIN32
  file_ = _wopen(path.c_str(), _O_CREAT | _O_RDWR, _S_IREAD | _S_IWRITE);
  if (file_ >= 0) _locking(file_, _LK_LOCK, 1);
#else
  file_ = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
  if (file_ >= 0) flock(file_, LOCK_EX);
#endif
}

FolderStorage::Lock::~Lock() {
  if (file_ >= 0) close(file_);
}

}  // namespace afterglow::sdl
