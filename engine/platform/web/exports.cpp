// All that the module exports. `Exports` in web/game.ts is the same list.
#include "afterglow/platform/web/page.hpp"
#include "afterglow/shell/run.hpp"

#define AFTERGLOW_EXPORT(name) name [[clang::export_name(#name)]]

/// The game's `main`, by the name that Clang gives it.
extern "C" int game_main(int argc, char** argv) __asm__("__main_argc_argv");

namespace afterglow {

int run(std::span<const Cartridge> games, int /*argc*/, char** /*argv*/) {
  web::browser::adopt(new web::Page{games.front()});
  return 0;
}

// These two stand in for those that print, which would bring in stdio.
void abort_with(const char* invariant) {
  web::browser::explain(invariant);
  __builtin_trap();
}

}  // namespace afterglow

void std::__libcpp_verbose_abort(const char* format, ...) { afterglow::abort_with(format); }

namespace afterglow::web {
namespace {

bool succeeded(const Result<>& outcome) {
  if (!outcome) browser::explain(outcome.error().message);
  return outcome.has_value();
}

std::string take_text(int size) {
  std::string text(size, ' ');
  browser::take(reinterpret_cast<std::uint8_t*>(text.data()));
  return text;
}

}  // namespace

extern "C" {

void AFTERGLOW_EXPORT(launch)() {
  char* no_arguments = nullptr;
  game_main(0, &no_arguments);
}

void AFTERGLOW_EXPORT(describe)(const Page* page) { page->describe(); }

bool AFTERGLOW_EXPORT(software_gl)(int name_size) { return is_software_gl(take_text(name_size)); }

/// A negative seed is none.
bool AFTERGLOW_EXPORT(open_shell)(Page* page, double seed, bool bot, bool worst_case) {
  ShellOptions options{.bot = bot || worst_case, .worst_case = worst_case};
  if (seed >= 0) options.seed = static_cast<std::uint32_t>(seed);
  return succeeded(page->open(options));
}

bool AFTERGLOW_EXPORT(use_backend)(Page* page, Backend backend) {
  return succeeded(page->use(backend));
}

void AFTERGLOW_EXPORT(resize)(Page* page, float width, float height, float pixel_ratio) {
  page->resize({width, height}, pixel_ratio);
}

void AFTERGLOW_EXPORT(set_hidden)(Page* page, bool hidden) { page->set_hidden(hidden); }
void AFTERGLOW_EXPORT(refresh)(Page* page) { page->shell().refresh_from_host(); }

void AFTERGLOW_EXPORT(handle)(Page* page, DeviceEvent::Kind kind, int code, float x, float y) {
  page->handle({kind, code, {x, y}});
}

void AFTERGLOW_EXPORT(select_item)(Page* page, int item) { page->shell().select(item); }
void AFTERGLOW_EXPORT(activate_item)(Page* page, int item) { page->shell().activate(item); }

void AFTERGLOW_EXPORT(slide_item)(Page* page, int item, float share) {
  page->shell().slide(item, share);
}

bool AFTERGLOW_EXPORT(frame)(Page* page, double milliseconds) {
  return page->frame(milliseconds / 1000);
}

const float* AFTERGLOW_EXPORT(mix_sound)(Page* page, int frames) { return page->mix(frames); }
void AFTERGLOW_EXPORT(stop_effects)(Page* page) { page->shell().mixer().stop_effects(); }
void AFTERGLOW_EXPORT(write_saves)(Page* page) { page->shell().write_saves(); }
void AFTERGLOW_EXPORT(save_failed)(Page* page) { page->shell().note_failed_save(); }

/// The hash of the rules that a replay leaves out; 0 if it has them, or is no replay.
std::uint64_t AFTERGLOW_EXPORT(missing_rules)(int replay_size) {
  const Result<Replay> replay = decode_replay(take_bytes(replay_size));
  return replay && replay->rules.empty() ? replay->rules_hash : 0;
}

bool AFTERGLOW_EXPORT(watch)(Page* page, int replay_size, int rules_size) {
  Result<Replay> replay = decode_replay(take_bytes(replay_size));
  const Bytes rules = take_bytes(rules_size);
  if (!replay) return succeeded(std::unexpected{std::move(replay).error()});
  return succeeded(page->watch(*std::move(replay), rules));
}

/// 1 if it plays, 0 if it is meant for the game and cannot be played, and -1 if it is not meant so.
int AFTERGLOW_EXPORT(play_file)(Page* page, int name_size, int text_size) {
  Node file{.kind = Node::Kind::text};
  file.origin = take_text(name_size);
  file.text = take_text(text_size);
  const Slot& slot = page->shell().theatre().cartridge().slot;
  const bool meant =
      slot.claims != nullptr && !replay_file.claims(bytes_of(file.text)) && slot.claims(file.text);
  return meant ? int{succeeded(page->shell().play_file(std::move(file)))} : -1;
}

int AFTERGLOW_EXPORT(ticks)(Page* page) { return page->shell().theatre().simulator().ticks(); }

std::uint64_t AFTERGLOW_EXPORT(state_hash)(Page* page) {
  return page->shell().theatre().simulator().hash();
}

float AFTERGLOW_EXPORT(render_scale)(const Page* page) { return page->canvas().render_scale(); }

}  // extern "C"
}  // namespace afterglow::web
