// All that the shell asks of a platform.
#pragma once

#include <optional>

#include "afterglow/input/bindings.hpp"
#include "afterglow/replay/replay.hpp"

namespace afterglow {

/// Named blocks of bytes that outlast the program, for one game. The shell builds safe saves on it.
/// `Shell::write_saves` uses it, perhaps while the shell's own thread reads.
class Storage {
 public:
  virtual ~Storage() = default;

  /// Nothing if there is no such block; no bytes if there is one that cannot be read.
  virtual std::optional<Bytes> read(std::string_view name) = 0;
  /// True once the bytes would survive a power cut. A failure may leave some of them there.
  virtual bool write(std::string_view name, ByteView bytes) = 0;
  /// Replaces `to` in one step.
  virtual bool rename(std::string_view from, std::string_view to) = 0;
  virtual void remove(std::string_view name) = 0;
};

class Host {
 public:
  /// The menus offer only what the platform can do.
  struct Abilities {
    bool quit = false;
    bool full_screen = false;
    bool share = false;
  };

  virtual ~Host() = default;

  virtual Storage& storage() = 0;
  /// Asks for a call of `Shell::write_saves`, on another thread or after this frame.
  virtual void schedule_saving() = 0;
  /// The date in UTC as the number YYYYMMDD, which is also the day's seed.
  virtual std::uint32_t today() = 0;
  virtual std::uint32_t fresh_seed() = 0;
  /// On a clock that never goes back. It only cuts long work short, so it may stand still.
  virtual double seconds() { return 0; }

  /// What is printed on the key at that place, in ASCII.
  virtual Label key_label(Key key) { return Label{us_label(key)}; }
  virtual bool prefers_reduced_motion() { return false; }
  virtual void vibrate(float /*seconds*/) {}

  virtual Abilities abilities() { return {}; }
  virtual void quit() {}
  virtual bool full_screen() { return false; }
  virtual void set_full_screen(bool /*on*/) {}
  virtual void share(const Replay& /*replay*/) {}
};

}  // namespace afterglow
