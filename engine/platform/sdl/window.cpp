#include "afterglow/platform/sdl/window.hpp"

#include <random>
#include <semaphore>
#include <thread>

#include "afterglow/import/watcher.hpp"
#include "afterglow/inspector/inspector.hpp"
#include "afterglow/platform/bake_timer.hpp"
#include "afterglow/platform/sdl/devices.hpp"
#include "afterglow/platform/sdl/display.hpp"
#include "afterglow/platform/sdl/dropped_file.hpp"
#include "afterglow/platform/sdl/folder_storage.hpp"
#include "afterglow/platform/sdl/gpu.hpp"
#include "afterglow/platform/sdl/speaker.hpp"

namespace afterglow::sdl {
namespace {

double seconds_now() { return static_cast<double>(SDL_GetTicksNS()) / SDL_NS_PER_SECOND; }

/// Neither a signal nor new content always ends the wait for an event.
constexpr int longest_sleep_ms = 50;

std::string save_folder(std::string_view game) {
  const Owned<char, SDL_free> folder{SDL_GetPrefPath("Afterglow", std::string{game}.c_str())};
  if (!folder) SDL_Log("Nothing will be saved: %s.", SDL_GetError());
  return folder ? folder.get() : "";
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
  double seconds() override { return seconds_now(); }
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
  BakeTimer bake_timer_;
  bool quitting_ = false;
};

std::unique_ptr<Inspector> Desktop::run(Inspector& game) {
  Shell& shell = game.shell();
  const Speaker speaker = open_speaker(shell);
  bake_timer_ = {};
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
    if (game.idle() && !bake_timer_.pending()) {
      display_.rest();
      if (!SDL_WaitEventTimeout(nullptr, longest_sleep_ms)) continue;
    }
    for (SDL_Event event; SDL_PollEvent(&event);) handle(event, game);
    const double now = seconds_now();
    if (bake_timer_.take_due(now)) {
      if (!display_.fit().viewport.empty()) game.shell().set_scale(display_.fit().scale);
      display_.rest();
    }
    display_.present(game.frame(now));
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
    // Which of these tell that a window is back differs from one system to the next.
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED:
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_EXPOSED:
    case SDL_EVENT_WINDOW_SHOWN: return shell.set_hidden(false);
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
      display_.measure();
      return bake_timer_.note_resize();
    default:
      if (const auto translated = devices_.translate(
              event, display_.fit(), SDL_GetWindowPixelDensity(display_.window()))) {
        game.handle(*translated);
      }
  }
}

Result<> start_sdl(const About& about) {
  SDL_SetAppMetadata(std::string{about.title}.c_str(), nullptr, nullptr);
  // Each device speaks once, and a pen as a finger.
  SDL_SetHint(SDL_HINT_PEN_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
#ifdef SDL_PLATFORM_LINUX
  // Xwayland comes first. On Wayland SDL shows even plain pixels through GL, and unless it was
  // built with libdecor its window has no title bar under GNOME.
  SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "x11,wayland,kmsdrm", SDL_HINT_DEFAULT);
#endif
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
  if (options.backend == Backend::best && !may_have_gpu()) {
    SDL_Log("Drawing on the CPU: there is no GPU, so no driver for OpenGL is tried.");
    options.backend = Backend::cpu;
  }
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
