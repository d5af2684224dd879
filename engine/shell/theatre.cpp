#include "afterglow/shell/theatre.hpp"

#include "afterglow/content/pack.hpp"

namespace afterglow {

Theatre::Theatre(const Cartridge& cartridge, MixerOptions sound)
    : cartridge_(cartridge),
      atlas_(cartridge.about.art),
      draw_(atlas_, cartridge.about.size, cartridge.about.draw_limits),
      effects_(atlas_, cartridge.about.size),
      mixer_(sound) {}

Result<> Theatre::load(Node content) {
  content_ = std::move(content);
  return add_edition(content_);
}

Result<> Theatre::insert(Node file) {
  if (cartridge_.slot.insert == nullptr) return failure(file.origin, ": this game takes no files");
  Node content = content_;
  Result<> added = cartridge_.slot.insert(content, std::move(file));
  if (added) added = add_edition(content);
  if (!added) return added;
  content_ = std::move(content);
  std::swap(loaded_.front(), loaded_.back());
  return {};
}

Result<> Theatre::use_rules_of(const Replay& replay) {
  for (const auto& loaded : loaded_) {
    if (replay.game != cartridge_.about.name || hash_rules(loaded->rules) != replay.rules_hash) {
      continue;
    }
    current_ = loaded.get();
    return {};
  }
  Result<Node> rules = cartridge_.rules_of(replay);
  if (!rules) return std::unexpected{rules.error()};
  Node content = content_;
  content.set("rules", *std::move(rules));
  return add_edition(content);
}

Result<> Theatre::add_edition(const Node& content) {
  // Or the runs that are played with them would be saved as replays that nothing can open.
  if (Result<> fits = check_size(content["rules"]); !fits) return fits;
  Bytes rules = encode_pack(content["rules"]);
  if (rules.size() > Replay::most_rules_bytes) {
    return failure("the rules come to more than the ", Replay::most_rules_bytes >> 20,
                   " MiB that a replay can carry; move what only the view reads to assets");
  }
  Result<std::unique_ptr<Edition>> edition = cartridge_.load(content);
  if (!edition) return std::unexpected{edition.error()};
  const int sprites = atlas_.sprite_count();
  const std::size_t layers = draw_.layers().size();
  (*edition)->make_view(studio());
  if (!atlas_.fits()) {
    atlas_.keep_first(sprites);
    draw_.keep_first_layers(layers);
    return failure("there is no room for its pictures",
                   loaded_.empty() ? " in an atlas of 4096 by 4096" : "; open the game afresh");
  }
  std::vector<std::string> stages = (*edition)->simulator().stages();
  loaded_.push_back(
      std::make_unique<Loaded>(*std::move(edition), std::move(rules), std::move(stages)));
  current_ = loaded_.back().get();
  return {};
}

void Theatre::bake(float scale, bool reduced_motion) {
  effects_.set_reduced_motion(reduced_motion);
  atlas_.bake({.scale = scale, .soft = reduced_motion});
}

void Theatre::cut() {
  effects_.reset();
  mixer_.stop_effects();
  edition().reset_view();
}

void Theatre::react(bool audible) {
  const Stage stage{effects_, audible ? mixer_ : muted_};
  for (const Event& event : simulator().events()) edition().react(event, stage);
}

void Theatre::draw(const Frame& frame) {
  effects_.advance(frame.seconds);
  draw_.clear(cartridge_.about.background);
  edition().draw(frame);
  draw_.begin_overlay();
  draw_.set_camera({});
}

}  // namespace afterglow
