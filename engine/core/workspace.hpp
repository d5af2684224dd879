#pragma once

#include <cstdint>
#include <type_traits>

#include "afterglow/core/list.hpp"
#include "afterglow/core/maths.hpp"
#include "afterglow/core/scratch.hpp"
#include "afterglow/core/workers.hpp"

namespace afterglow {

/// Something that happened in a tick, for effects and sound. A game gives the fields their meaning.
struct Event {
  Vec2 at;
  float angle = 0;
  std::int32_t subject = 0;  ///< Which sort of thing it happened to.
  std::int32_t value = 0;
  std::int32_t kind = 0;  ///< Set by `emit`. Replays digest it, so add new kinds at the end.

  template <class Kind>
  constexpr Kind as() const {
    return static_cast<Kind>(kind);
  }
};

/// What the engine lends to a tick. Nothing in it survives to the next.
struct Workspace {
  Scratch scratch;
  List<Event, 1024> events;  ///< Those past the capacity are dropped.
  Workers workers;           ///< What a tick computes must not depend on how many there are.

  explicit Workspace(std::size_t scratch_bytes = 1 << 20, int threads = 1)
      : scratch(scratch_bytes), workers(threads) {}

  template <class Kind>
    requires std::is_enum_v<Kind>
  void emit(Kind kind, Event event = {}) {
    event.kind = static_cast<std::int32_t>(kind);
    events.push(event);
  }

  void reset() {
    scratch.reset();
    events.clear();
  }
};

}  // namespace afterglow
