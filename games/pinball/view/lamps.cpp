#include "games/pinball/view/lamps.hpp"

#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {
namespace {

constexpr Colour red = rgb(0xff4838), amber = rgb(0xffa020), yellow = rgb(0xffe838),
                 green = rgb(0x58f858), cyan = rgb(0x58e8ff), pink = rgb(0xff70e8);

constexpr PerEnum<Call, std::string_view> call_words{
    {"", "lock", "start", "lock", "shoot", "jackpot", "super"}};

// An insert is painted in greys, and tinted as it is drawn.
constexpr Colour lens_rim = rgb(0xc8c8c8);

constexpr int insert_height = 9;

Sprite rounded_insert(Atlas& atlas, int width) {
  Painter painter{width, insert_height};
  const float radius = insert_height / 2.0F;
  const Vec2 left{radius, radius}, right{width - radius, radius};
  painter.capsule(left, right, radius, lens_rim);
  painter.capsule(left, right, radius - 1, white);
  return atlas.picture(outlined(painter.image, black));
}

/// As large as its insert, so that the two fall on the same pixels.
Sprite legend(Atlas& atlas, std::string_view text, int width) {
  Painter painter{width, insert_height};
  paint_text(painter, fitted(text, width - 4), Vec2{1.0F * width, insert_height} / 2, white);
  return atlas.picture(painter.image);
}

Sprite arrow_insert(Atlas& atlas, Vec2 way) {
  Painter painter{25, 25};
  for (const auto& [scale, colour] : {std::pair{1.0F, lens_rim}, {0.66F, white}}) {
    std::array<Vec2, 4> corners{{{12, 0}, {-8, 7.5F}, {-4.5F, 0}, {-8, -7.5F}}};
    for (Vec2& corner : corners) corner = centre_of(12, 12) + rotated(corner * scale, way);
    painter.polygon(corners, colour);
  }
  return atlas.picture(outlined(outlined(painter.image, black), black));
}

/// Beside a target, on the side that faces down the table, or at the mouth of a lane.
Vec2 place_for(const Shot& shot, int piece) {
  const physics::Shape shape = shape_of(shot, piece);
  if (shot.kind == Kind::lanes) return shape.from - Vec2{0, 16};
  const Vec2 out = perpendicular(normalised(shape.to - shape.from));
  return mix(shape.from, shape.to, 0.5F) + out * (out.y < 0 ? -9.0F : 9.0F);
}

}  // namespace

Lamps::Lamps(const Table& table, const Theme& theme, Atlas& atlas)
    : table_(table), arrow_(theme.arrow), glow_(atlas.spot(20)) {
  for (int index = 0; index < std::ssize(table.shots); ++index) add_shot(index, atlas);
  add_progress(atlas);
  if (table.kickback) {
    lamps_.push_back({.shows = Shows::kickback,
                      .at = table.kickback->at - Vec2{0, 18},
                      .colour = green,
                      .face = arrow_insert(atlas, {0, -0.85F})});
  }
}

void Lamps::add_shot(int index, Atlas& atlas) {
  const Shot& shot = table_.shots[index];
  if (shot.lamp) {
    const Vec2 way = normalised(shot.lamp->at - Vec2{table_.middle, field.size.y - 30});
    const Colour unlit = shot.jackpot ? red : shot.award == Award::lock ? green : amber;
    lamps_.push_back({Shows::call, index, 0, shot.lamp->at, unlit, arrow_insert(atlas, way)});
  }
  const int letters = std::min(pieces_of(shot), static_cast<int>(shot.letters.size()));
  for (int piece = 0; piece < letters; ++piece) {
    const Colour colour = shot.award == Award::lock ? green : shot.skill ? yellow : cyan;
    lamps_.push_back({Shows::piece, index, piece, place_for(shot, piece), colour,
                      rounded_insert(atlas, 9), legend(atlas, shot.letters.substr(piece, 1), 9)});
  }
}

// Up the middle from between the flippers: the ball save, then the ladder of missions, with the
// multipliers on its left and the locks on its right.
void Lamps::add_progress(Atlas& atlas) {
  const Vec2 foot{table_.middle, table_.flippers[0].at.at.y};
  const auto add = [&](Shows shows, int which, Vec2 offset, Colour colour, std::string_view text,
                       int width) {
    lamps_.push_back({shows, which, 0, foot + offset, colour, rounded_insert(atlas, width),
                      legend(atlas, text, width)});
  };
  add(Shows::save, 0, {0, -3}, red, "save", 23);
  add(Shows::again, 0, {0, 28}, amber, "extra", 27);
  for (int index = 0; index < std::ssize(table_.missions); ++index) {
    add(Shows::mission, index, {0, -17 - 10.0F * index}, cyan, table_.missions[index].name, 51);
  }
  const auto beside = [](float side, int step) {
    return Vec2{side * (35 + 2 * step), -47 - 10.0F * step};
  };
  for (int times = 2; times <= table_.scoring.top_multiplier; ++times) {
    add(Shows::multiplier, times, beside(-1, times - 2), amber, Label{times, 'x'}, 13);
  }
  if (!std::ranges::contains(table_.shots, Award::lock, &Shot::award)) return;
  for (int lock = 0; lock < table_.scoring.locks; ++lock) {
    add(Shows::lock, lock, beside(1, lock) + Vec2{3, 0}, green, "lock", 21);
  }
}

Lamps::Light Lamps::light_of(const Lamp& lamp, const State& state) const {
  const Turn& turn = state.turn;
  const auto light = [](bool on, bool blinking = false) {
    return blinking ? Light::blinking : on ? Light::on : Light::off;
  };
  if (turn.tilted) return Light::off;
  switch (lamp.shows) {
    case Shows::call: return light(false, call_of(state, table_, lamp.which) != Call::none);
    case Shows::piece:
      return light(state.shots[lamp.which].is_lit(lamp.piece),
                   table_.shots[lamp.which].skill && turn.skill_lane == lamp.piece);
    case Shows::mission:
      return light(lamp.which < state.mission,
                   lamp.which == state.mission && turn.mission_ticks > 0);
    case Shows::multiplier: return light(lamp.which <= turn.multiplier);
    case Shows::lock:
      return light(lamp.which < state.locks || turn.multiball,
                   lamp.which == state.locks && state.lock_lit);
    case Shows::save:
      return light(turn.save_ticks > 0, turn.save_ticks > 0 && turn.save_ticks < ticks_in(3));
    case Shows::again: return light(state.extra_balls > 0);
    case Shows::kickback: return light(state.kickback_lit);
  }
  return Light::off;
}

Colour Lamps::colour_of(Call call) const {
  switch (call) {
    case Call::light_lock:
    case Call::lock: return green;
    case Call::jackpot: return red;
    case Call::super_jackpot: return pink;
    default: return arrow_;
  }
}

void Lamps::draw(const State& state, DrawList& draw, float seconds, bool light_show) const {
  for (const Lamp& lamp : lamps_) {
    const Light light = light_of(lamp, state);
    float power = light == Light::off ? 0 : 1;
    // A blinking lamp never goes right out, so that one glance finds it.
    if (light == Light::blinking) power = saturate(0.95F + 0.45F * sine(seconds * tau * 2.5F));
    if (light_show) power = saturate(0.5F + 2 * sine(seconds * tau * 2 + lamp.at.y / 22));
    const Colour colour = lamp.shows == Shows::call && light != Light::off
                              ? colour_of(call_of(state, table_, lamp.which))
                              : lamp.colour;
    draw.sprite(glow_, lamp.at, {.tint = colour.faded(0.85F * power)});
    const bool arrow = lamp.legend == Sprite{};
    const Colour lit = lighter(colour, arrow ? 0.1F : 0.35F);
    const Colour unlit = darker(colour, arrow ? 0.62F : 0.76F);
    draw.sprite(lamp.face, lamp.at, {.tint = mix(unlit, lit, power)});
    if (arrow) continue;
    draw.sprite(lamp.legend, lamp.at,
                {.tint = power > 0.4F ? black : darker(lighter(colour, 0.55F), 0.2F)});
  }
}

void Lamps::draw_calls(const State& state, DrawList& draw, const Lettering& letters) const {
  for (const Lamp& lamp : lamps_) {
    if (lamp.shows != Shows::call) continue;
    const Call call = call_of(state, table_, lamp.which);
    letters.write_around(draw, call_words[call], lamp.at + Vec2{0, 14},
                         lighter(colour_of(call), 0.6F));
  }
}

}  // namespace afterglow::pinball
