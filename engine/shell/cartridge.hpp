// A game with its types erased. `cartridge<G>()` is the only template that a game instantiates.
#pragma once

#include <memory>
#include <optional>

#include "afterglow/content/bind.hpp"
#include "afterglow/core/walk.hpp"
#include "afterglow/input/bindings.hpp"
#include "afterglow/replay/replay.hpp"
#include "afterglow/replay/simulator.hpp"
#include "afterglow/shell/game.hpp"

namespace afterglow {

/// A game bound to one set of content: its simulator, its bot and its view.
class Edition {
 public:
  virtual ~Edition() = default;

  virtual Simulator& simulator() = 0;

  virtual void start_bot(std::uint32_t seed) = 0;
  /// The input for the next tick. A game with no bot is left alone.
  virtual Input ask_bot() = 0;
  /// The same, after making the state as heavy as it can be. Without that hook it asks the bot.
  virtual Input refill_worst_case() = 0;
  /// Does nothing in a page, which has no inspector.
  virtual void inspect(Inspection& inspection) const = 0;

  /// Comes before any of the calls below.
  virtual void make_view(const Studio& studio) = 0;
  virtual void reset_view() = 0;
  virtual void react(const Event& event, const Stage& stage) = 0;
  virtual Music music() = 0;
  virtual void draw(const Frame& frame) = 0;
  /// False if the game has no logo.
  virtual bool draw_logo(const Frame& frame, Vec2 centre) = 0;
};

/// How a game takes a player's own pattern, table or levels: `play GAME --pattern FILE`.
struct Slot {
  std::string_view option;  ///< "--pattern"
  /// Changes the game's content so that it plays the imported file.
  Result<> (*insert)(Node& content, Node file) = nullptr;
  /// For files that the game reads itself: whether a text is meant for it, sound or not. `insert`
  /// then gets that text as it is, so such a file needs no extension, and works on a page too.
  bool (*claims)(std::string_view text) = nullptr;
};

struct Cartridge {
  About about;
  ByteView pack;  ///< The content that it comes with: a table of `rules` and `assets`.
  bool has_bot = false;
  bool has_invariants = false;
  Result<std::unique_ptr<Edition>> (*load)(const Node& content) = nullptr;
  /// All that verifying needs.
  Result<std::unique_ptr<Simulator>> (*load_rules)(const Node& rules) = nullptr;
  /// Walks the state of one of this game's simulators. Null as wasm, to keep names out of pages.
  void (*walk_state)(Simulator& simulator, Walker& walker) = nullptr;

  Slot slot;

  /// The pack, decoded.
  Node content() const;
  /// Names the rules that it comes with, as `Replay::rules_hash` does.
  std::uint64_t rules_hash() const;
  /// The rules that a replay of this game was played with.
  Result<Node> rules_of(const Replay& replay) const;
};

namespace detail {

struct Nothing {};

template <class G>
struct AssetsOf : std::type_identity<Nothing> {};
template <class G>
  requires requires { typename G::Assets; }
struct AssetsOf<G> : std::type_identity<typename G::Assets> {};

template <class G>
struct BotOf : std::type_identity<Nothing> {};
template <class G>
  requires requires { typename G::Bot; }
struct BotOf<G> : std::type_identity<typename G::Bot> {};

template <Game G>
class EditionOf final : public Edition {
  using Assets = AssetsOf<G>::type;
  using Bot = BotOf<G>::type;

 public:
  static constexpr bool has_bot = !std::same_as<Bot, Nothing>;

  /// Bound in one go, so that assets may refer to the rules.
  struct Content {
    G::Rules rules;
    Assets assets;
  };

  explicit EditionOf(Content content)
      : simulator_(std::move(content.rules), G::about.scratch_bytes),
        assets_(std::move(content.assets)) {}

  Simulator& simulator() override { return simulator_; }

  void start_bot([[maybe_unused]] std::uint32_t seed) override {
    if constexpr (has_bot) bot_.emplace(Bot{seed});
  }

  Input ask_bot() override {
    if constexpr (has_bot) {
      if (bot_) return bot_->play(state(), simulator_.rules());
    }
    return {};
  }

  Input refill_worst_case() override {
    if constexpr (requires { &G::worst_case; }) {
      return G::worst_case(simulator_.typed_state(), simulator_.rules());
    }
    return ask_bot();
  }

  void inspect([[maybe_unused]] Inspection& inspection) const override {
#ifndef __EMSCRIPTEN__
    inspect_pools(state(), inspection);
    if constexpr (requires { &G::hit_shapes; }) {
      G::hit_shapes(state(), simulator_.rules(), inspection);
    }
#endif
  }

  void make_view(const Studio& lent) override {
    Studio studio = lent;
    if constexpr (std::same_as<Assets, Nothing>) {
      view_ = std::make_unique<typename G::View>(simulator_.rules(), studio);
    } else {
      view_ = std::make_unique<typename G::View>(simulator_.rules(), assets_, studio);
    }
  }

  void reset_view() override {
    if constexpr (requires { view_->reset(); }) view_->reset();
  }

  void react([[maybe_unused]] const Event& event, const Stage& lent) override {
    // A copy, so that a view that takes `Stage&` is not passed over in silence.
    [[maybe_unused]] Stage stage = lent;
    if constexpr (requires { &G::View::react; }) view_->react(event, state(), stage);
  }

  Music music() override {
    if constexpr (requires { view_->music(state()); }) return view_->music(state());
    return {};
  }

  void draw(const Frame& frame) override { view_->draw(state(), frame); }

  bool draw_logo([[maybe_unused]] const Frame& frame, [[maybe_unused]] Vec2 centre) override {
    constexpr bool has_logo = requires { &G::View::draw_logo; };
    if constexpr (has_logo) view_->draw_logo(frame, centre);
    return has_logo;
  }

 private:
  const G::State& state() const { return simulator_.typed_state(); }

  SimulatorOf<G> simulator_;
  Assets assets_;
  std::optional<Bot> bot_;
  std::unique_ptr<typename G::View> view_;
};

template <Game G>
Cartridge cartridge_of(ByteView pack) {
  static_assert(is_game_name(G::about.name),
                "About::name is ASCII with no spaces, and 64 letters at most");
  static_assert(G::about.controls.actions.size() <= Bindings::most_actions,
                "a game has sixteen actions at most");
  using Loaded = EditionOf<G>;
  return {
      .about = G::about,
      .pack = pack,
      .has_bot = Loaded::has_bot,
      .has_invariants = HasInvariants<G>,
      .load = [](const Node& content) -> Result<std::unique_ptr<Edition>> {
        auto bound = bind_content<typename Loaded::Content>(content);
        if (!bound) return std::unexpected{std::move(bound).error()};
        return std::make_unique<Loaded>(*std::move(bound));
      },
      .load_rules = [](const Node& rules) -> Result<std::unique_ptr<Simulator>> {
        auto bound = bind_content<typename G::Rules>(rules);
        if (!bound) return std::unexpected{std::move(bound).error()};
        return std::make_unique<SimulatorOf<G>>(*std::move(bound), G::about.scratch_bytes);
      },
#ifndef __EMSCRIPTEN__
      .walk_state =
          [](Simulator& simulator, Walker& walker) {
            walk(static_cast<SimulatorOf<G>&>(simulator).typed_state(), walker);
          },
#endif
  };
}

}  // namespace detail

/// `pack` is what `afterglow_embed_content` made of the game's content folder, if it has one.
template <Game G>
Cartridge cartridge(ByteView pack = {}) {
  // Going no further with an unfit State leaves its message as the only one.
  if constexpr (must_be_plain<typename G::State>) return detail::cartridge_of<G>(pack);
  return {};
}

}  // namespace afterglow
