#include "afterglow/inspector/panel.hpp"

namespace afterglow {
namespace {

constexpr float margin = 8;
constexpr float row = 11;
constexpr Vec2 graph_size{168, 40};
/// The top of the graph. Half way up is a frame of a 60 Hz display.
constexpr float graph_seconds = 2.0F / 60;
constexpr int most_error_rows = 12;

constexpr Colour plate = rgb(0x05070f).faded(0.85F);
constexpr Colour track = rgb(0x2c3858);
constexpr Colour ink = rgb(0xdce6ff);
constexpr Colour green = rgb(0x60ff90);
constexpr Colour red = rgb(0xff6058);

Label milliseconds(float seconds) {
  const long hundredths = std::lround(seconds * 1e5F);
  return Label{hundredths / 100, ".", Padded{hundredths % 100, 2}};
}

}  // namespace

Panel::Panel(const About& about, const Studio& studio)
    : draw_(studio.draw),
      sheet_(about.size),
      bar_{{margin, sheet_.size.y - 3 * row - margin}, {sheet_.size.x - 2 * margin, row}},
      font_(studio.atlas, {.size = 6 * sheet_.camera.zoom,
                           .look = {.width = 0.8F * sheet_.camera.zoom, .halo = 0}}) {}

void Panel::note(FrameTime time) {
  std::shift_left(times_.begin(), times_.end(), 1);
  times_.back() = time;
}

bool Panel::on_bar(Vec2 point) const {
  return bar_.grown(margin).contains(sheet_.from_picture(point));
}

float Panel::along_bar(Vec2 point) const {
  return saturate((sheet_.from_picture(point).x - bar_.corner.x) / bar_.size.x);
}

void Panel::line(Vec2 from, Vec2 to) {
  // The end of the list is kept for the panel itself.
  const bool room = std::ssize(draw_.quads()) < draw_.limits().quads - 1024;
  // The solid square as a pen: a glowing line would not show on a bright bullet.
  if (shapes_ && room) draw_.line(Pen{}, from, to, rgb(0x00e060), 1.3F * sheet_.camera.zoom);
}

void Panel::write(std::string_view text, Vec2 at, const TextStyle& style) {
  draw_.text(font_, text, at,
             {.align = style.align, .tint = style.tint * ink, .scale = 1 / sheet_.camera.zoom});
}

void Panel::draw(const Edition& game, const Reading& reading) {
  shapes_ = reading.shapes;
  pools_.clear();
  draw_.set_camera({});
  game.inspect(*this);

  draw_.set_camera(sheet_.camera);
  const Vec2 corner{margin, 7 * margin};
  const float graph_height = graph_size.y + 2.5F * row;
  draw_.box(Rect{corner, {graph_size.x, graph_height + pools_.size() * row}}.grown(margin / 2),
            plate);
  draw_graph(corner);
  draw_pools(corner + Vec2{0, graph_height});
  draw_bar(reading);
}

void Panel::draw_graph(Vec2 corner) {
  const float width = graph_size.x / times_.size();
  Vec2 foot = corner + Vec2{0, graph_size.y};
  const auto column = [&](float seconds, Colour colour) {
    const float height = graph_size.y * saturate(seconds / graph_seconds);
    draw_.box({foot - Vec2{0, height}, {width, height}}, colour);
  };
  FrameTime worst;
  for (const auto [interval, work] : times_) {
    column(interval, interval > 0.75F * graph_seconds ? red : track);
    column(work, green);
    worst = {std::max(worst.interval, interval), std::max(worst.work, work)};
    foot.x += width;
  }
  draw_.box({corner + Vec2{0, graph_size.y / 2}, {graph_size.x, 0.5F}}, ink);

  const auto caption = [&](std::string_view name, float FrameTime::* part, float rows) {
    write(name, {corner.x, foot.y + rows * row});
    write(Label{milliseconds(times_.back().*part), " / ", milliseconds(worst.*part), " ms"},
          {foot.x, foot.y + rows * row}, {.align = Align::right});
  };
  caption("Frame", &FrameTime::interval, 0.7F);
  caption("Game", &FrameTime::work, 1.7F);
}

void Panel::draw_pools(Vec2 corner) {
  for (const auto& [name, size, capacity, refusals] : pools_) {
    draw_.box({corner, {graph_size.x * size / capacity, row - 1}}, track);
    Label use{size, "/", capacity};
    if (refusals > 0) use = Label{use, " +", refusals};
    write(name, corner + Vec2{0, row / 2});
    write(use, corner + Vec2{graph_size.x, row / 2},
          {.align = Align::right, .tint = refusals > 0 ? red : white});
    corner.y += row;
  }
}

void Panel::draw_bar(const Reading& reading) {
  draw_.box(Rect{bar_.corner, {bar_.size.x, 3 * row}}.grown(margin / 2), plate);
  const float reached = bar_.size.x * reading.position / std::max(1, reading.length);
  draw_.box(bar_.grown(-3), track);
  draw_.box({bar_.corner + Vec2{reached - 1.5F, 0}, {3, row}}, reading.held ? red : green);
  write(Label{"Tick ", reading.position, " of ", reading.length, reading.held ? ", held" : ""},
        bar_.corner + Vec2{0, 1.6F * row});
  write(Label{"F3 close  F4 shapes  F5 ", reading.held ? "go on" : "hold", "  F6 back  F7 step"},
        bar_.corner + Vec2{0, 2.6F * row}, {.tint = white.faded(0.7F)});
}

void Panel::draw_error(std::string_view error) {
  draw_.set_camera(sheet_.camera);
  const auto letters = static_cast<std::size_t>(bar_.size.x * sheet_.camera.zoom / font_.advance());
  Vec2 at{margin, sheet_.size.y / 2};
  for (int rows = 0; rows < most_error_rows && !error.empty(); ++rows) {
    std::size_t end = std::min({error.find('\n'), error.size(), letters});
    if (const std::size_t gap = error.rfind(' ', end); end == letters && gap < end) end = gap;
    draw_.box({{0, at.y - row / 2}, {sheet_.size.x, row}}, rgb(0x70100c));
    write(error.substr(0, end), at);
    error.remove_prefix(std::min(error.size(), error.find_first_not_of(" \n", end)));
    at.y += row;
  }
}

}  // namespace afterglow
