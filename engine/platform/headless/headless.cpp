#include "afterglow/platform/headless/headless.hpp"

#include "afterglow/core/allocations.hpp"
#include "afterglow/input/bindings.hpp"

namespace afterglow {

Result<std::unique_ptr<Headless>> Headless::open(const Cartridge& cartridge, Node content,
                                                 HeadlessOptions options) {
  auto headless = std::make_unique<Headless>(cartridge, options);
  if (const Result<> loaded = headless->theatre_.load(std::move(content)); !loaded) {
    return std::unexpected{loaded.error()};
  }
  if (options.scale > 0) headless->theatre_.bake(options.scale, options.reduced_motion);
  return headless;
}

Headless::Headless(const Cartridge& cartridge, HeadlessOptions options)
    : options_(options), theatre_(cartridge, {.silent = !options.sound}) {
  for (const Action& action : cartridge.about.controls.actions) {
    action_labels_.push_back(
        action_label(action, options.device, us_label(action.keys[0]), action.pad));
  }
}

void Headless::start(Setup setup) {
  simulator().start(setup);
  theatre_.edition().start_bot(setup.seed);
  recording_.start(setup);
  theatre_.cut();
  show(0);
}

Input Headless::ask_bot() {
  const AllocationCounter counter;
  const Input input = theatre_.edition().ask_bot();
  allocations_ += counter.count();
  return input;
}

void Headless::tick(Input input) {
  const AllocationCounter counter;
  simulator().tick(input);
  recording_.add(input, simulator());
  show(1.0F / theatre_.cartridge().about.tick_rate);
  allocations_ += counter.count();
}

void Headless::show(float seconds) {
  if (options_.scale == 0) return;
  theatre_.react();
  theatre_.mixer().set_music(theatre_.edition().music());
  Frame frame = theatre_.blank_frame();
  frame.seconds = frame.wall_seconds = seconds;
  frame.device = options_.device;
  frame.action_labels = action_labels_;
  theatre_.draw(frame);
  // Trails are made of all the frames before a picture.
  if (theatre_.draw_list().shown_trails() != nullptr) picture();
}

const Image& Headless::picture() {
  ensure(options_.scale > 0, "pictures need a scale");
  if (!renderer_) renderer_.emplace();
  const Vec2 pixels = theatre_.draw_list().size() * options_.scale;
  return renderer_->draw(theatre_.draw_list(), static_cast<int>(std::lround(pixels.x)),
                         static_cast<int>(std::lround(pixels.y)));
}

Replay Headless::replay() const {
  return recording_.replay(theatre_.cartridge().about.name, theatre_.rules());
}

}  // namespace afterglow
