#pragma once

#include "afterglow/shell/cartridge.hpp"

namespace afterglow {

/// All that shows and sounds a game, whoever is playing it: the atlas, the draw list, the effects,
/// the mixer and the view. It stays where it is made.
class Theatre {
 public:
  explicit Theatre(const Cartridge& cartridge, MixerOptions sound = {});

  /// Loads the game's own content. It comes before all else.
  Result<> load(Node content);
  /// Puts a player's file in the game's `Slot`. The rules that result are its own from now on.
  Result<> insert(Node file);
  /// Goes over to the rules of a replay, loading them unless they have been used before.
  Result<> use_rules_of(const Replay& replay);
  void use_own_rules() { current_ = loaded_.front().get(); }

  /// Does nothing unless the scale or reduced motion has changed, or rules were loaded.
  void bake(float scale, bool reduced_motion);

  /// A run has begun or jumped: forgets the effects and the sounds in flight.
  void cut();
  /// Lets the view answer the events of the latest tick.
  void react(bool audible = true);
  /// A frame with nothing filled in but the draw list and the effects.
  Frame blank_frame() { return {.draw = draw_, .effects = effects_}; }
  /// Moves the effects on by the frame's time, and draws the game afresh.
  void draw(const Frame& frame);

  const Cartridge& cartridge() const { return cartridge_; }
  Studio studio() { return {atlas_, draw_, mixer_}; }
  Effects& effects() { return effects_; }
  Mixer& mixer() { return mixer_; }
  const DrawList& draw_list() const { return draw_; }

  // Of the rules in use. All of these last as long as the theatre.
  Edition& edition() { return *current_->edition; }
  Simulator& simulator() { return edition().simulator(); }
  ByteView rules() const { return current_->rules; }
  std::span<const std::string> stages() const { return current_->stages; }

 private:
  struct Loaded {
    std::unique_ptr<Edition> edition;
    Bytes rules;
    std::vector<std::string> stages;
  };

  Result<> add_edition(const Node& content);

  Cartridge cartridge_;
  Node content_;  ///< The game's own.
  Atlas atlas_;
  DrawList draw_;
  Effects effects_;
  Mixer mixer_;
  Mixer muted_{{.silent = true}};
  std::vector<std::unique_ptr<Loaded>> loaded_;
  Loaded* current_ = nullptr;
};

}  // namespace afterglow
