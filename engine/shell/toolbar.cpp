#include "afterglow/shell/toolbar.hpp"

#include "afterglow/core/grouped.hpp"

namespace afterglow {
namespace {

constexpr Colour ink = rgb(0xd4e0f8);
constexpr Colour faint_ink = rgb(0x8494bc);
constexpr float reading_seconds = 0.5F;
constexpr float flash_seconds = 0.3F;
constexpr float hint_seconds = 6;

Font font(Atlas& atlas, float size, float width, std::string_view only = {}) {
  return {atlas,
          {.size = size, .look = {.width = width, .halo = 0.3F, .spread = 0.35F}, .only = only}};
}

}  // namespace

void draw_frame(DrawList& draw, Pen pen, Rect area, Colour tint) {
  const std::array corners{area.corner, Vec2{area.end().x, area.corner.y}, area.end(),
                           Vec2{area.corner.x, area.end().y}};
  for (int side = 0; side < 4; ++side) draw.line(pen, corners[side], corners[(side + 1) % 4], tint);
}

Toolbar::Toolbar(const About& about, Atlas& atlas)
    : actions_(about.controls.actions),
      accent_(about.accent),
      background_(about.background),
      small_(font(atlas, 6.5F, 0.85F)),
      medium_(font(atlas, 8.5F, 1.05F)),
      large_(font(atlas, 15, 1.5F, "0123456789,")),
      pen_(atlas.pen({.width = 1, .halo = 0.6F, .spread = 0.5F, .core = 0.2F})) {}

void Toolbar::flash(int action) {
  flashed_ = action;
  flash_ = 1;
}

void Toolbar::draw_button(const Frame& frame, const Tool& tool) const {
  const Rect touch = actions_[tool.action].touch;
  const Rect plate{touch.corner + Vec2{3, 8}, touch.size - Vec2{6, 16}};
  const float strength = tool.setting.enabled ? 1 : 0.4F;
  const float glow = std::max(tool.action == flashed_ ? flash_ : 0, tool.setting.lit ? 0.5F : 0);
  frame.draw.box(plate, mix(rgb(0x060a18), accent_, 0.05F + 0.35F * glow));
  draw_frame(frame.draw, pen_, plate, accent_.faded((0.35F + 0.65F * glow) * strength));
  const bool prompts = frame.device != Device::touch;
  const float fit = std::min(1.0F, (plate.size.x - 8) / medium_.width(tool.caption));
  frame.draw.text(medium_, tool.caption, plate.centre() - Vec2{0, prompts ? 5.5F : 0},
                  {.align = Align::centre, .tint = ink.faded(strength), .scale = fit});
  if (!prompts) return;
  frame.draw.text(
      small_, frame.action_labels[tool.action], plate.centre() + Vec2{0, 8},
      {.align = Align::centre, .tint = (tool.setting.lit ? ink : faint_ink).faded(strength)});
}

void Toolbar::draw_buttons(const Frame& frame, std::initializer_list<Tool> tools) {
  flash_ = std::max(0.0F, flash_ - frame.wall_seconds / flash_seconds);
  for (const Tool& tool : tools) draw_button(frame, tool);
}

void Toolbar::draw_count(const Frame& frame, Rect area, int count, std::string_view noun) {
  seconds_ += frame.wall_seconds;
  frames_ += frame.wall_seconds > 0 ? 1 : 0;
  if (frame_rate_ == 0) count_ = count;
  if (seconds_ >= reading_seconds) {
    count_ = count;
    frame_rate_ = static_cast<int>(std::lround(static_cast<float>(frames_) / seconds_));
    frames_ = 0;
    seconds_ = 0;
  }
  const auto reading = [&](int figure, std::string_view unit, float x, Align align) {
    const float width = std::max(large_.width(grouped(figure)), small_.width(unit));
    const Rect plate{{align == Align::left ? x : x - width, area.corner.y + 12}, {width, 29}};
    frame.draw.box(plate.grown(5), background_.faded(0.85F));
    frame.draw.text(large_, grouped(figure), {x, area.corner.y + 20}, {align, ink});
    frame.draw.text(small_, unit, {x, area.corner.y + 37}, {align, ink});
  };
  reading(count_, noun, area.corner.x + 12, Align::left);
  if (frame_rate_ > 0) reading(frame_rate_, "FPS", area.end().x - 12, Align::right);
}

void Toolbar::draw_hint(const Frame& frame, Vec2 at, std::string_view verb) {
  age_ += frame.seconds;
  if (age_ > hint_seconds) return;
  const Label hint =
      frame.device == Device::touch ? Label{"Touch to ", verb}
      : frame.device == Device::mouse
          ? Label{"Click and drag to ", verb}
          : Label{frame.device == Device::gamepad ? "Stick and " : "Drag, or arrows and ",
                  frame.action_labels[0], " to ", verb};
  frame.draw.text(medium_, hint, at, {Align::centre, ink.faded(0.8F * ease(hint_seconds - age_))});
}

}  // namespace afterglow
