// A game is a simulation with a view. The engine adds the window, the page, menus, scores, saves
// and replays.
#pragma once

#include <concepts>
#include <string_view>

#include "afterglow/audio/mixer.hpp"
#include "afterglow/draw/draw_list.hpp"
#include "afterglow/effects/effects.hpp"
#include "afterglow/input/controls.hpp"
#include "afterglow/replay/simulation.hpp"
#include "afterglow/shell/inspection.hpp"

namespace afterglow {

struct About {
  std::string_view name;  ///< In commands, addresses and replays: lower case, and never changed.
  std::string_view title;
  std::string_view tagline;
  Vec2 size{640, 360};  ///< Of the picture, in units.
  Art art = Art::smooth;
  int tick_rate = 60;
  int catch_up = 0;  ///< The most ticks in one frame; 0 means a tenth of a second's worth.
  bool toy = false;  ///< It opens straight into play, and has no scores, music or saved runs.
  Controls controls;
  Colour background = rgb(0x03040c);
  Colour accent = rgb(0x40e0ff);  ///< Of the menus.
  std::size_t scratch_bytes = 1 << 20;
  DrawLimits draw_limits;
  /// The middle of the button that pauses by touch or mouse. Negative: from the right or the
  /// bottom.
  Vec2 pause_button{-22, 22};
  std::string_view lives_name = "Lives";  ///< What a screen reader calls `Status::lives`.
  /// For stages that are alternatives, all open from the start: the title of their menu.
  std::string_view open_stages;
};

/// What a view is made with. All that it will ever draw or sound, it asks for here.
struct Studio {
  Atlas& atlas;
  DrawList& draw;  ///< For `add_layer`.
  Mixer& mixer;
};

/// What a view answers an event with.
struct Stage {
  Effects& effects;
  Mixer& mixer;
};

/// What a view draws with.
struct Frame {
  DrawList& draw;
  Effects& effects;
  float alpha = 1;         ///< How far the picture is through the latest tick; see `between_ticks`.
  float seconds = 0;       ///< Game time since the last frame.
  float wall_seconds = 0;  ///< The same by the clock, whatever the game's speed, and when paused.
  Vec2 drag;               ///< How far the pointer has been dragged since the latest tick.
  Device device = Device::keyboard;
  /// The first key or button of each action on that device, as the player has mapped them.
  std::span<const std::string_view> action_labels;
  bool behind_menu = false;  ///< The title or a long menu is in front: leave out the HUD and hints.

  /// Where to draw a body that has a `position`, and a `velocity` in units a tick.
  constexpr Vec2 place(const auto& body) const {
    return between_ticks(body.position, body.velocity, alpha);
  }
  /// Whether the player is using a finger or the mouse.
  constexpr bool is_pointing() const { return device == Device::touch || device == Device::mouse; }
};

/// A game's `View` is made from `(rules, assets, studio)`, or `(rules, studio)` if it has no
/// `Assets`. The rules outlive it, and so do the assets. Optional parts:
///
///   Assets                               bound from content; it may hold a `Ref` into the rules
///   view.react(event, state, stage)      effects and sound for one event
///   view.music(state)                    the `Music` that should be playing
///   view.reset()                         a run has begun or jumped: forget what was in flight
///   view.draw_logo(frame, centre)        the title screen's logo, in place of plain letters
///   Bot{seed}.play(state, rules)         an `Input` a tick, for the title screen, `sim` and `soak`
///   worst_case(state, rules)             refills the heaviest scene, and gives an `Input`
///   hit_shapes(state, rules, inspection) outlines what can be hit, for the inspector
template <class G>
concept Game = Simulation<G> && requires(typename G::View& view, const typename G::State& state,
                                         const Frame& frame) {
  { G::about } -> std::convertible_to<About>;
  view.draw(state, frame);
};

}  // namespace afterglow
