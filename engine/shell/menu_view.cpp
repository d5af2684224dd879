#include "afterglow/shell/menu_view.hpp"

namespace afterglow {
namespace {

constexpr float small_size = 8;
constexpr float medium_size = 12;
constexpr float large_size = 30;
constexpr Colour ink = rgb(0xc4d2ee);
constexpr Colour faint_ink = rgb(0x8494bc);
constexpr Colour gold = rgb(0xffd070);
/// A replay's controls get out of the way after this long.
constexpr float bar_seconds = 3;

/// Light that fades from left to right.
Image ramp() {
  Image image = Image::blank(32, 1);
  for (int x = 0; x < image.width; ++x) {
    const std::uint8_t level = channel_byte(square(1 - x / 31.0F));
    image.at(x, 0) = {level, level, level, 0};
  }
  return image;
}

SoundEffect chime(float pitch, std::vector<Tone::Interval> notes, float spacing, float decay) {
  return {.tones = {{.wave = Waveform::square,
                     .volume = 0.16F,
                     .pitch = pitch,
                     .cutoff = 3200,
                     .decay = decay,
                     .notes = std::move(notes),
                     .spacing = spacing}},
          .echo = 0.2F};
}

Font font(Atlas& atlas, float size, float zoom, float width, float halo, float spread) {
  return {atlas,
          {.size = size * zoom,
           .look = {.width = width * zoom, .halo = halo, .spread = std::max(0.1F, spread * zoom)}}};
}

float veil_of(Screen screen) {
  switch (screen) {
    case Screen::playing:
    case Screen::watching: return 0;
    case Screen::title: return 0.45F;
    case Screen::resuming: return 1;
    default: return 0.8F;
  }
}

Rect plate_of(Rect area) { return area.grown(-3); }

}  // namespace

MenuView::MenuView(const About& about, const Studio& studio)
    : draw_(studio.draw),
      sheet_(about.size),
      accent_(about.accent),
      background_(about.background),
      small_(font(studio.atlas, small_size, sheet_.camera.zoom, 0.9F, 0.25F, 0.3F)),
      medium_(font(studio.atlas, medium_size, sheet_.camera.zoom, 1.25F, 0.45F, 0.4F)),
      large_(font(studio.atlas, large_size, sheet_.camera.zoom, 2.4F, 1.1F, 0.9F)),
      pen_(studio.atlas.pen({.width = 1.2F, .halo = 0.8F, .spread = 0.7F})),
      haze_(studio.atlas.spot(1)),
      ramp_(studio.atlas.picture(ramp(), {1, 1})),
      cues_{{studio.mixer.add(chime(880, {}, 0, 0.07F)),
             studio.mixer.add(chime(660, {0, 7, 12}, 0.04F, 0.18F)),
             studio.mixer.add(chime(587, {0, -5}, 0.05F, 0.14F)),
             studio.mixer.add(chime(523, {0, 4, 7, 12, 16, 19, 24}, 0.07F, 0.5F))}} {
  Vec2 middle = about.pause_button;
  if (middle.x < 0) middle.x += about.size.x;
  if (middle.y < 0) middle.y += about.size.y;
  pause_button_ = Rect{sheet_.from_picture(middle), {}}.grown(Sheet::row_height / 2);
}

void MenuView::animate(const Menu& menu, const Frame& frame) {
  const bool fresh = menu.screen != screen_ || cursor_.size == Vec2{};
  if (menu.screen != screen_) age_ = 0;
  screen_ = menu.screen;
  age_ += frame.seconds;
  veil_ = mix(veil_, veil_of(screen_), saturate(frame.seconds * 12));
  if (menu.items.empty()) return;
  const Rect target = plate_of(menu.items[menu.selected].area);
  const float pull = fresh || frame.effects.reduced_motion() ? 1 : saturate(frame.seconds * 26);
  cursor_ = {mix(cursor_.corner, target.corner, pull), mix(cursor_.size, target.size, pull)};
}

void MenuView::draw(const Menu& menu, const Frame& frame, Edition& game, float quiet) {
  animate(menu, frame);
  if (veil_ > 0.01F) draw_.box({{}, draw_.size()}, background_.faded(veil_));
  draw_.set_camera(sheet_.camera);
  float shown = 1;
  if (screen_ == Screen::watching) {
    shown = ease((bar_seconds - quiet) * 3);
    const Vec2 corner = menu.items[0].area.corner;
    draw_.box(Rect{corner, menu.items.back().area.end() - corner}.grown(4),
              background_.faded(0.85F * shown));
  } else if (screen_ != Screen::playing) {
    draw_heading(menu, frame, game);
    write(menu.prompt, {sheet_.size.x / 2, sheet_.size.y - 14},
          {.size = 7, .tint = faint_ink.faded(ease(age_ * 3)), .room = sheet_.size.x - 24});
  } else if (frame.is_pointing()) {
    draw_pause_button();
  }

  for (int index = 0; index < menu.items.size(); ++index) {
    MenuItem item = menu.items[index];
    const float entered = ease((age_ - 0.02F * index) * 6);
    if (!frame.effects.reduced_motion()) item.area.corner.x += (1 - entered) * 28;
    draw_item(item, index == menu.selected, entered * shown);
  }
  if (!menu.items.empty()) draw_cursor(ease(age_ * 6 - 0.8F) * shown);
  draw_notice(menu.notice);
  draw_.set_camera({});
}

void MenuView::draw_heading(const Menu& menu, const Frame& frame, Edition& game) const {
  const Vec2 at = sheet_.title_place(menu);
  const float shown = ease(age_ * 5);
  const Colour accent = accent_.faded(shown);
  constexpr float room = 320;
  if (is_list(screen_)) {
    draw_.sprite(haze_, at, {.stretch = {170, 34}, .tint = accent.faded(0.22F)});
    write(menu.title, at - Vec2{0, 2}, {.size = 20, .tint = accent, .room = room, .spacing = 1.2F});
    rule(at + Vec2{0, 17}, room, accent);
    write(menu.note, at + Vec2{0, 30}, {.size = 7, .tint = faint_ink.faded(shown), .room = room});
    return;
  }

  const bool title = screen_ == Screen::title;
  draw_.set_camera({});
  const bool logo = title && game.draw_logo(frame, at * sheet_.camera.zoom + sheet_.camera.offset);
  draw_.set_camera(sheet_.camera);
  if (!logo) {
    draw_.sprite(haze_, at, {.stretch = {200, 70}, .tint = accent.faded(0.3F)});
    write(menu.title, at,
          {.size = title ? 40.0F : 26.0F, .tint = accent, .room = room, .spacing = 1.15F});
    rule(at + Vec2{0, title ? 36.0F : 28.0F}, room, accent);
  }
  write(menu.headline, at + Vec2{0, 60},
        {.size = title ? 9.0F : 22.0F, .tint = (title ? ink : white).faded(shown), .room = room});
  write(menu.note, at + Vec2{0, title ? 86.0F : 96.0F},
        {.size = 10, .tint = gold.faded(shown), .room = room});
}

void MenuView::draw_item(const MenuItem& item, bool selected, float shown) const {
  const Rect plate = plate_of(item.area);
  const Colour accent = accent_.faded(shown);
  const Colour text = (selected ? white : ink).faded(shown);
  const Vec2 middle = plate.centre();
  draw_.box(plate, mix(background_, accent_, 0.07F).faded(shown));
  for (const float y : {plate.corner.y, plate.end().y}) {
    rule({middle.x, y}, plate.size.x, accent.faded(0.3F));
  }
  if (item.kind == MenuItem::Kind::button) {
    return write(item.label, middle, {.tint = text, .room = plate.size.x - 28, .spacing = 1.12F});
  }

  const bool slider = item.kind == MenuItem::Kind::slider;
  const bool detailed = !std::string_view{item.detail}.empty();
  const Rect track = item.track();
  const float line = slider ? middle.y - 6 : middle.y;
  const float right = track.end().x - (item.kind == MenuItem::Kind::toggle ? 38 : 0);
  // A score's place in the table is set apart from its digits.
  const std::string_view label = item.label;
  const std::size_t place = item.choice == Choice::watch_score ? label.find(' ') : 0;
  write(label.substr(0, place), {track.corner.x, line},
        {.size = 9, .tint = gold.faded(shown), .align = Align::left});
  write(label.substr(place), {track.corner.x + 9.0F * place, line},
        {.size = slider ? 10.0F : 11.0F,
         .tint = text,
         .align = Align::left,
         .room = track.size.x * 0.6F});
  write(item.value, {right, detailed ? line - 7 : line},
        {.size = item.kind == MenuItem::Kind::entry ? 8.5F : 10.0F,
         .tint = accent,
         .align = Align::right,
         .room = track.size.x * 0.38F});
  write(item.detail, {right, line + 7},
        {.size = 7,
         .tint = faint_ink.faded(shown),
         .align = Align::right,
         .room = track.size.x * 0.5F});

  Rect groove = track;
  if (item.kind == MenuItem::Kind::toggle) groove = {{right + 14, middle.y - 1.5F}, {22, 3}};
  if (item.kind == MenuItem::Kind::entry) return;
  const Vec2 start = groove.corner + Vec2{0, 1.5F};
  const Vec2 knob = start + Vec2{groove.size.x * item.share, 0};
  draw_.box(groove, accent.faded(0.2F));
  draw_.line(pen_, start, knob, accent, 1.6F);
  draw_.sprite(haze_, knob, {.scale = 13, .tint = accent.faded(0.7F)});
  draw_.box({knob - Vec2{2, 5}, {4, 10}}, text);
}

void MenuView::draw_cursor(float shown) const {
  const Colour accent = accent_.faded(shown);
  const Vec2 middle = cursor_.centre();
  const Vec2 half = cursor_.size / 2;
  constexpr float chamfer = 7;
  for (const float side : {-1.0F, 1.0F}) {
    draw_.sprite(
        ramp_, middle - Vec2{half.x / 2 * side, 0},
        {.stretch = {(half.x - 4) * side, cursor_.size.y - 4}, .tint = accent.faded(0.3F)});
    const std::array corners{Vec2{0, -half.y}, Vec2{half.x - chamfer, -half.y},
                             Vec2{half.x, chamfer - half.y}, Vec2{half.x, half.y}, Vec2{0, half.y}};
    for (std::size_t at = 1; at < corners.size(); ++at) {
      draw_.line(pen_, middle + corners[at - 1] * side, middle + corners[at] * side, accent);
    }
  }
}

void MenuView::draw_pause_button() const {
  constexpr int sides = 16;
  const auto rim = [this](int corner) {
    return pause_button_.centre() + heading(tau * corner / sides) * 14;
  };
  for (int side = 0; side < sides; ++side)
    draw_.line(pen_, rim(side), rim(side + 1), ink.faded(0.3F));
  for (const float side : {-3.5F, 3.5F}) {
    const Vec2 middle = pause_button_.centre() + Vec2{side, 0};
    draw_.line(pen_, middle - Vec2{0, 6}, middle + Vec2{0, 6}, ink.faded(0.6F), 1.6F);
  }
}

void MenuView::draw_notice(std::string_view notice) const {
  constexpr std::size_t line_letters = 38;
  constexpr float line_height = 16;
  for (float y = 64; !notice.empty(); y += line_height) {
    const std::size_t length = notice.size() <= line_letters
                                   ? notice.size()
                                   : std::min(notice.rfind(' ', line_letters), line_letters);
    const Vec2 middle{sheet_.size.x / 2, y};
    draw_.box({middle - Vec2{166, line_height / 2}, {332, line_height}}, mix(black, gold, 0.14F));
    write(notice.substr(0, length), middle, {.size = small_size, .tint = gold});
    notice.remove_prefix(std::min(length + 1, notice.size()));
  }
}

void MenuView::rule(Vec2 centre, float width, Colour colour) const {
  for (const float side : {-1.0F, 1.0F}) {
    draw_.sprite(ramp_, centre + Vec2{width / 4 * side, 0},
                 {.stretch = {width / 2 * side, 1}, .tint = colour});
  }
}

void MenuView::write(std::string_view text, Vec2 at, const Lettering& how) const {
  if (text.empty()) return;
  const float size = std::min(how.size, how.room / (how.spacing * text.size()));
  const Font& nearest = size > 16 ? large_ : size > 9.5F ? medium_ : small_;
  draw_.text(nearest, text, at, {how.align, how.tint, size / nearest.size(), how.spacing});
}

}  // namespace afterglow
