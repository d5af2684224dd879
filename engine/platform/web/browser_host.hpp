#pragma once

#include "afterglow/platform/web/browser.hpp"
#include "afterglow/shell/host.hpp"

namespace afterglow::web {

/// The next block that the script has announced.
Bytes take_bytes(int size);

class BrowserHost final : public Host, Storage {
 public:
  Storage& storage() override { return *this; }
  void schedule_saving() override { browser::schedule_saving(); }
  std::uint32_t today() override { return browser::today(); }
  std::uint32_t fresh_seed() override { return browser::fresh_seed(); }
  double seconds() override { return browser::seconds(); }
  Label key_label(Key key) override;
  bool prefers_reduced_motion() override { return browser::prefers_reduced_motion(); }
  void vibrate(float seconds) override { browser::vibrate(static_cast<int>(seconds * 1000)); }
  Abilities abilities() override;
  bool full_screen() override { return browser::fills_screen(); }
  void set_full_screen(bool on) override { browser::fill_screen(on); }
  void share(const Replay& replay) override;

 private:
  std::optional<Bytes> read(std::string_view name) override;
  bool write(std::string_view name, ByteView bytes) override { return browser::write(name, bytes); }
  bool rename(std::string_view from, std::string_view to) override;
  void remove(std::string_view name) override { browser::remove(name); }
};

}  // namespace afterglow::web
