#include "afterglow/platform/web/browser_host.hpp"

namespace afterglow::web {

Bytes take_bytes(int size) {
  Bytes bytes(size);
  browser::take(bytes.data());
  return bytes;
}

Label BrowserHost::key_label(Key key) {
  return layout_label(key, browser::key_character(static_cast<int>(key)));
}

Host::Abilities BrowserHost::abilities() {
  return {.full_screen = browser::can_fill_screen(), .share = true};
}

void BrowserHost::share(const Replay& replay) {
  Replay link = replay;
  link.rules.clear();
  browser::share(encode_replay(replay), encode_replay(link), replay.rules_hash);
}

std::optional<Bytes> BrowserHost::read(std::string_view name) {
  const int size = browser::read(name);
  if (size < 0) return std::nullopt;
  return take_bytes(size);
}

bool BrowserHost::rename(std::string_view from, std::string_view to) {
  return browser::rename(from, to);
}

}  // namespace afterglow::web
