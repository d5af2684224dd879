#include "afterglow/platform/sdl/window.hpp"

#include <functional>
#include <random>
#include <semaphore>
#include <thread>

#include "afterglow/import/content.hpp"
#include "afterglow/import/watcher.hpp"
#include "afterglow/inspector/inspector.hpp"
#include "afterglow/platform/sdl/devices.hpp"
#include "afterglow/platform/sdl/display.hpp"
#include "afterglow/platform/sdl/folder_storage.hpp"

namespace afterglow::sdl {
namespace {

/// A window that is being dragged to another size is baked for only once it has settled.
constexpr Uint64 resize_settles = SDL_MS_TO_NS(200);
/// Neither a signal nor new content always ends the wait for an event.
constexpr int longest_sleep_ms = 50;

std::string save_folder(std::string_view game) {
  const Owned<char, SDL_free> folder{SDL_GetPrefPath("Afterglow", std::string{game}.c_str())};
  if (!folder) SDL_Log("Nothing will be saved: %s.", SDL_GetError());
  return folder ? folder.get() : "";
}

void feed(void* mixer, SDL_AudioStream* stream, int wanted_bytes, int /*total_bytes*/) {
  std::array<float, 1024> samples;
  constexpr int frame_bytes = 2 * sizeof(float);
  for (int frames = (wanted_bytes + frame_bytes - 1) / frame_bytes; frames > 0;) {
    const int count = std::min<int>(frames, samples.size() / 2);
    static_cast<Mixer*>(mixer)->mix(std::span{samples}.first(2 * count));
    SDL_PutAudioStreamData(stream, samples.data(), count * frame_bytes);
    frames -= count;
  }
}

using Speaker = Owned<SDL_AudioStream, SDL_DestroyAudioStream>;

Speaker open_speaker(Shell& shell) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512", SDL_HINT_DEFAULT);
  const SDL_AudioSpec format{SDL_AUDIO_F32, 2, sample_rate};
  Speaker speaker;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
    speaker.reset(SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, feed,
                                            &shell.mixer()));
  }
  if (!speaker || !SDL_ResumeAudioStreamDevice(speaker.get())) {
    SDL_Log("Playing without sound: %s.", SDL_GetError());
    shell.notify("No sound device was found");
  }
  return speaker;
}

/// Watches a replay, or plays a file that fits the game's `Slot`.
void open_dropped(Shell& shell, std::string_view path) {
  const bool as_text = shell.theatre().cartridge().slot.claims != nullptr;
  const Result<> opened = import_text(path).and_then([&](Node text) {
    if (replay_file.claims(bytes_of(text.text))) {
      return decode_replay(bytes_of(text.text)).and_then(std::bind_front(&Shell::watch, &shell));
    }
    return (as_text ? std::move(text) : import_file(path))
        .and_then(std::bind_front(&Shell::play_file, &shell));
  });
  if (opened) return;
  std::string_view message = opened.error().message;
  SDL_Log("%s", opened.error().message.c_str());
  // The notice has no room for the folder.
  if (message.starts_with(path)) message.remove_prefix(path.find_last_of("/\\") + 1);
  shell.notify(message);
}

class Desktop final : public Host {
 public:
  Desktop(Display& display, std::string_view game, ContentWatcher* watcher)
      : display_(display), watcher_(watcher), storage_(save_folder(game)) {}

  /// Until the player quits, or there is the same game with new content to run instead.
  std::unique_ptr<Inspector> run(Inspector& game);

  Storage& storage() override { return storage_; }
  void schedule_saving() override { saving_.release(); }
  std::uint32_t fresh_seed() override { return seeds_.next(); }
  Label key_label(Key key) override { return sdl::key_label(key); }
  void vibrate(float seconds) override { devices_.rumble(seconds); }
  Abilities abilities() override { return {.quit = true, .full_screen = true}; }
  void quit() override { quitting_ = true; }
  void set_full_screen(bool on) override { SDL_SetWindowFullscreen(display_.window(), on); }
  bool full_screen() override {
    return (SDL_GetWindowFlags(display_.window()) & SDL_WINDOW_FULLSCREEN) != 0;
  }

  std::uint32_t today() override {
    SDL_Time now = 0;
    SDL_DateTime date{};
    SDL_GetCurrentTime(&now);
    SDL_TimeToDateTime(now, &date, false);
    return date.year * 10'000 + date.month * 100 + date.day;
  }

 private:
  void handle(const SDL_Event& event, Inspector& game);
  void show_frames(Inspector& game);
  void reload(Inspector& game, Result<Node> content);

  Display& display_;
  ContentWatcher* watcher_;
  std::unique_ptr<Inspector> reloaded_;
  FolderStorage storage_;
  Devices devices_;
  Random seeds_ = Random::seeded(std::random_device{}());
  std::counting_semaphore<> saving_{0};
  std::optional<Uint64> rescale_at_;
  bool quitting_ = false;
};

std::unique_ptr<Inspector> Desktop::run(Inspector& game) {
  Shell& shell = game.shell();
  const Speaker speaker = open_speaker(shell);
  rescale_at_ = 0;
  std::atomic<bool> closing = false;
  std::thread saver{[&] {
    for (saving_.acquire(); !closing; saving_.acquire()) {
      const FolderStorage::Lock lock{storage_};
      shell.write_saves();
    }
  }};
  show_frames(game);
  closing = true;
  saving_.release();
  saver.join();
  const FolderStorage::Lock lock{storage_};
  shell.close();
  return std::move(reloaded_);
}

void Desktop::reload(Inspector& game, Result<Node> content) {
  auto next =
      std::move(content).and_then([&](Node node) { return game.reloaded(std::move(node)); });
  if (next) {
    reloaded_ = *std::move(next);
  } else {
    SDL_Log("%s", next.error().message.c_str());
    game.show_error(next.error().message);
  }
}

void Desktop::show_frames(Inspector& game) {
  while (!quitting_) {
    if (auto content = watcher_ != nullptr ? watcher_->take() : std::nullopt) {
      reload(game, *std::move(content));
    }
    if (reloaded_) return;
    if (game.idle() && !rescale_at_) {
      display_.rest();
      if (!SDL_WaitEventTimeout(nullptr, longest_sleep_ms)) continue;
    }
    for (SDL_Event event; SDL_PollEvent(&event);) handle(event, game);
    const Uint64 now = SDL_GetTicksNS();
    if (rescale_at_ && now >= *rescale_at_) {
      if (!display_.fit().viewport.empty()) game.shell().set_scale(display_.fit().scale);
      rescale_at_.reset();
      display_.rest();
    }
    display_.present(game.frame(static_cast<double>(now) / SDL_NS_PER_SECOND));
  }
}

void Desktop::handle(const SDL_Event& event, Inspector& game) {
  Shell& shell = game.shell();
  switch (event.type) {
    case SDL_EVENT_QUIT: return quit();
    case SDL_EVENT_DROP_FILE: return open_dropped(shell, event.drop.data);
    case SDL_EVENT_KEYMAP_CHANGED: return shell.refresh_from_host();
    case SDL_EVENT_WINDOW_MINIMIZED:
    case SDL_EVENT_WINDOW_OCCLUDED:
    case SDL_EVENT_WINDOW_HIDDEN: return shell.set_hidden(true);
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_EXPOSED:
    case SDL_EVENT_WINDOW_SHOWN: return shell.set_hidden(false);
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
      display_.measure();
      if (rescale_at_ != 0) rescale_at_ = SDL_GetTicksNS() + resize_settles;
      return;
    default:
      if (const auto translated = devices_.translate(
              event, display_.fit(), SDL_GetWindowPixelDensity(display_.window()))) {
        game.handle(*translated);
      }
  }
}

Result<> start_sdl(const About& about) {
  SDL_SetAppMetadata(std::string{about.title}.c_str(), nullptr, nullptr);
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
  constexpr std::string_view cure = "; the command sim needs none";
  if (!SDL_Init(SDL_INIT_VIDEO)) return failure("there is no display (", SDL_GetError(), ")", cure);
  // With nothing better, SDL falls back on a driver that shows nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if ((driver == "offscreen" || driver == "dummy") &&
      SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == nullptr) {
    return failure("there is no display", cure);
  }
  if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) SDL_Log("Gamepads will not work: %s.", SDL_GetError());
  return {};
}

Result<Replay> play(const Cartridge& cartridge, Node content, WindowOptions options) {
  const auto display = Display::open(cartridge.about, options.backend);
  if (!display) return std::unexpected{display.error()};
  Desktop desktop{**display, cartridge.about.name, options.watcher};
  auto opened = Inspector::open(cartridge, std::move(content), desktop, options.shell);
  if (!opened) return std::unexpected{opened.error()};
  std::unique_ptr<Inspector> game = *std::move(opened);
  if (options.replay) {
    if (const Result<> shown = game->shell().watch(*std::move(options.replay)); !shown)
      return std::unexpected{shown.error()};
  }
  while (std::unique_ptr<Inspector> reloaded = desktop.run(*game)) {
    game = std::move(reloaded);
    if (const Result<> ready = (*display)->change_list(); !ready) {
      return std::unexpected{ready.error()};
    }
  }
  return game->shell().last_run();
}

}  // namespace
}  // namespace afterglow::sdl

afterglow::Result<afterglow::Replay> afterglow::play_in_window(const Cartridge& cartridge,
                                                               Node content,
                                                               WindowOptions options) {
  Result<Replay> run = sdl::start_sdl(cartridge.about).and_then([&] {
    return sdl::play(cartridge, std::move(content), std::move(options));
  });
  SDL_Quit();
  return run;
}
