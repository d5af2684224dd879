#include "afterglow/platform/web/page.hpp"

#include <cstdlib>

#include "afterglow/content/pack.hpp"

namespace afterglow::web {
namespace {

/// More than saving the longest run takes.
constexpr std::size_t spare_bytes = 16 << 20;

/// Grows the memory now, so that a save never has to in the middle of a run.
void keep_spare_memory() {
  void* volatile block = std::malloc(spare_bytes);
  std::free(block);
}

}  // namespace

void Page::describe() const {
  const About& about = cartridge_.about;
  const std::array palette{premultiplied(about.background), premultiplied(about.accent)};
  const Bytes rules = encode_pack(cartridge_.content()["rules"]);
  browser::describe(about.name, about.title, about.tagline, about.lives_name, about.size.x,
                    about.size.y,
                    {reinterpret_cast<const std::uint8_t*>(palette.data()), sizeof palette}, rules,
                    hash_rules(rules));
}

Result<> Page::open(const ShellOptions& options) {
  return Shell::open(cartridge_, cartridge_.content(), host_, options)
      .transform([this](std::unique_ptr<Shell> shell) { shell_ = std::move(shell); });
}

Result<> Page::use(Backend backend) {
  Result<> started = canvas_.use(backend);
  bake_timer_.note_resize();
  follow_visibility();
  return started;
}

void Page::resize(Vec2 stage, float pixel_ratio) {
  canvas_.measure(stage, pixel_ratio);
  bake_timer_.note_resize();
  follow_visibility();
}

void Page::set_hidden(bool hidden) {
  hidden_ = hidden;
  follow_visibility();
}

/// A run does not go on where it cannot be seen, whatever the reason.
void Page::follow_visibility() {
  const bool unseen = hidden_ || !canvas_.can_show();
  if (std::exchange(unseen_, unseen) == unseen) return;
  shell_->set_hidden(unseen);
  canvas_.rest();
  // A hidden tab may be ended without another word.
  if (unseen) shell_->close();
  mirror_.follow(shell_->menu());
}

void Page::handle(DeviceEvent event) {
  if (event.kind != DeviceEvent::Kind::pad_stick) event.at = canvas_.to_units(event.at);
  shell_->handle(event);
}

bool Page::frame(double now) {
  if (unseen_ || (shell_->idle() && !bake_timer_.pending())) {
    canvas_.rest();
    return false;
  }
  const bool bakes = bake_timer_.take_due(now);
  if (bakes) shell_->set_scale(canvas_.scale());
  canvas_.present(shell_->frame(now), now);
  mirror_.follow(shell_->menu());
  if (bakes) {
    canvas_.rest();
    keep_spare_memory();
  }
  return true;
}

const float* Page::mix(int frames) {
  shell_->mixer().mix(std::span{sound_}.first(2 * std::clamp(frames, 0, most_sound_frames)));
  return sound_.data();
}

Result<> Page::watch(Replay replay, ByteView rules) {
  if (!rules.empty()) {
    if (hash_rules(rules) != replay.rules_hash)
      return failure("the site's copy of its rules is damaged");
    replay.set_rules(rules);
  }
  return shell_->watch(std::move(replay));
}

}  // namespace afterglow::web
