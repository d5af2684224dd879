#include "games/pinball/view/mechanisms.hpp"

#include "games/pinball/rules/queries.hpp"
#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {
namespace {

using physics::circle;
using physics::segment;

constexpr float flash_seconds = 0.22F;

/// A square with room for all that is within `reach` of its centre, which becomes the origin.
template <class Paint>
Sprite paint_around(Atlas& atlas, float reach, Colour ink, Paint paint) {
  const int half = static_cast<int>(std::min(reach, 100.0F)) + 1;
  Painter painter{2 * half, 2 * half};
  paint(painter, Vec2{1, 1} * static_cast<float>(half));
  return atlas.picture(outlined(painter.image, ink));
}

void paint_bumper(Painter& painter, Vec2 centre, Colour colour) {
  paint_raised(painter, circle(centre, bumper_radius + 0.5F), steel);
  paint_raised(painter, circle(centre, bumper_radius - 1.5F), colour);
  std::array<Vec2, 16> star;
  for (int point = 0; point < 16; ++point) {
    star[point] = centre + heading(tau * point / 16) * (point % 2 == 0 ? 8.5F : 4.2F);
  }
  painter.polygon(star, ivory);
  paint_raised(painter, circle(centre, 3), darker(colour, 0.15F));
}

void paint_flipper(Painter& painter, const physics::Flipper& flipper, Colour rubber) {
  painter.for_each_in(Rect{flipper.pivot, {}}.grown(flipper.length + 5), [&](int x, int y) {
    const physics::Gap gap = gap_between(flipper, centre_of(x, y), 0);
    if (gap.size > 0) return;
    const physics::Gap to_bat{gap.size + 1.4F, gap.normal};
    painter.dot(
        x, y,
        to_bat.size > 0 ? darker(rubber, gap.normal.y / 8 + 0.125F) : bevelled(ivory, to_bat));
  });
  painter.disc(flipper.pivot, 1.3F, darker(steel, 0.3F));
}

Vec2 middle_of(const physics::Shape& line) { return mix(line.from, line.to, 0.5F); }

}  // namespace

Mechanisms::Mechanisms(const Table& table, const Theme& theme, Atlas& atlas)
    : table_(table),
      theme_(theme),
      glow_(atlas.spot(30)),
      bumper_(paint_around(atlas, bumper_radius, theme.ink, [&](Painter& painter, Vec2 centre) {
        paint_bumper(painter, centre, theme.bumper);
      })) {
  for (const FlipperPlan& plan : table.flippers) {
    physics::Flipper flipper = flipper_for(plan, table.motion);
    for (float pose = 0; Sprite& sprite : flippers_.emplace_back()) {
      flipper.angle =
          mix(angle_of(plan, false), angle_of(plan, true), pose++ / (flipper_poses - 1));
      sprite = paint_around(atlas, plan.length + 3, theme.ink, [&](Painter& painter, Vec2 centre) {
        flipper.pivot = centre;
        paint_flipper(painter, flipper, theme.rubber);
      });
    }
  }
  for (const Shot& shot : table.shots) {
    Sprite& sprite = targets_.emplace_back();
    if (shot.kind != Kind::targets && shot.kind != Kind::drops) continue;
    const physics::Shape face = shape_of(shot, 0);
    const Vec2 half = (face.to - face.from) / 2 - normalised(face.to - face.from) * 2.5F;
    sprite = paint_around(atlas, length(half) + 2, theme.ink, [&](Painter& painter, Vec2 centre) {
      paint_raised(painter, segment(centre - half, centre + half, 2.1F),
                   shot.kind == Kind::drops ? theme.drop_target : theme.target);
    });
  }
  for (const auto& [top, bottom, back] : table.slings) {
    const Vec2 half = (bottom.at - top.at) / 2;
    const Vec2 out =
        normalised(perpendicular(half)) * (cross(half, back.at - top.at) > 0 ? -5.0F : 5.0F);
    slings_.push_back(
        paint_around(atlas, length(half) + 2, theme.ink, [&](Painter& painter, Vec2 centre) {
          for (const Vec2 end : {half, -half})
            painter.capsule(centre + end, centre + out, 1.2F, white);
        }));
  }
}

void Mechanisms::react(const Event& event) {
  const auto cause = event.as<Happening>();
  if (cause == Happening::bumper || cause == Happening::target || cause == Happening::sling) {
    flashes_.push({cause, event.subject, event.value});
  }
}

float Mechanisms::flash_of(Happening cause, int subject, int piece) const {
  float strength = 0;
  for (const Flash& flash : flashes_) {
    if (flash.cause == cause && flash.subject == subject && flash.piece == piece) {
      strength = flash.strength;
    }
  }
  return strength;
}

void Mechanisms::draw_low(const State& state, const Frame& frame) {
  for (Flash& flash : flashes_) flash.strength -= frame.seconds / flash_seconds;
  flashes_.remove_if([](const Flash& flash) { return flash.strength <= 0; });

  for (int shot = 0; shot < std::ssize(table_.shots); ++shot) draw_targets(state, shot, frame.draw);
  for (int sling = 0; sling < std::ssize(slings_); ++sling) {
    const float flash = flash_of(Happening::sling, sling, 0);
    const Vec2 middle = mix(table_.slings[sling][0].at, table_.slings[sling][1].at, 0.5F);
    frame.draw.sprite(glow_, middle, {.tint = bulb.faded(0.5F * flash)});
    if (flash > 0.6F) frame.draw.sprite(slings_[sling], middle);
  }
  draw_flippers(state, frame);
  draw_plunger(state, frame.draw);
}

void Mechanisms::draw_targets(const State& state, int shot, DrawList& draw) const {
  if (targets_[shot] == Sprite{}) return;
  const Shot& bank = table_.shots[shot];
  for (int piece = 0; piece < pieces_of(bank); ++piece) {
    const Vec2 at = middle_of(shape_of(bank, piece));
    const bool down = bank.kind == Kind::drops && state.shots[shot].is_lit(piece);
    if (!down) draw.sprite(targets_[shot], at);
    draw.sprite(glow_, at,
                {.scale = 0.5F, .tint = white.faded(flash_of(Happening::target, shot, piece))});
  }
}

void Mechanisms::draw_flippers(const State& state, const Frame& frame) const {
  for (int index = 0; index < state.flippers.size(); ++index) {
    const physics::Flipper& flipper = state.flippers[index];
    const FlipperPlan& plan = table_.flippers[index];
    const float angle = flipper.angle - flipper.spin * tick_seconds * (1 - frame.alpha);
    const float lift = saturate(std::abs(angle - angle_of(plan, false)) / radians(plan.swing));
    const Sprite pose = flippers_[index][std::lround(lift * (flipper_poses - 1))];
    frame.draw.sprite(pose, flipper.pivot + Vec2{1, 2}, {.tint = shadow});
    frame.draw.sprite(pose, flipper.pivot);
  }
}

void Mechanisms::draw_plunger(const State& state, DrawList& draw) const {
  constexpr int coils = 5;
  const Vec2 tip = table_.plunger.at + Vec2{0, ball_radius + 10 * state.pull};
  const float room = field.size.y - tip.y - 3;
  draw.box({tip + Vec2{-1, 3}, {2, room}}, darker(steel, 0.4F));
  for (int coil = 0; coil < coils; ++coil) {
    draw.box({tip + Vec2{-3, 4 + room * coil / coils}, {6, 1}}, lighter(steel, 0.5F));
  }
  draw.box({tip - Vec2{4, 0}, {8, 3}}, theme_.rubber);
  if (state.pull == 0) return;
  constexpr int marks = 12;
  for (int mark = 0; mark < marks; ++mark) {
    const Rect bar{table_.plunger.at + Vec2{-5, -14 - 5.0F * mark}, {10, 3}};
    draw.box(bar.grown(1), theme_.ink);
    if (mark < state.pull * marks)
      draw.box(bar, mix(rgb(0xffe838), rgb(0xff4838), 1.0F * mark / marks));
  }
}

void Mechanisms::draw_high(const State& state, DrawList& draw) const {
  for (int index = 0; index < std::ssize(table_.shots); ++index) {
    const Shot& shot = table_.shots[index];
    if (shot.kind == Kind::spinner) draw_spinner(shot, state.shots[index].turn, draw);
    if (shot.kind != Kind::bumpers) continue;
    const float wanted = call_of(state, table_, index) == Call::none ? 0 : 0.45F;
    for (int piece = 0; piece < pieces_of(shot); ++piece) {
      const float flash = flash_of(Happening::bumper, index, piece);
      const Vec2 at = shot.at[piece].at;
      draw.sprite(bumper_, at + Vec2{0, flash > 0.6F ? 1.0F : 0.0F});
      draw.sprite(glow_, at, {.tint = lighter(theme_.bumper, 0.4F).faded(std::max(flash, wanted))});
    }
  }
}

void Mechanisms::draw_spinner(const Shot& shot, float turn, DrawList& draw) const {
  const Vec2 axle = shot.at[1].at - shot.at[0].at;
  const float facing = std::abs(cosine(turn * pi));
  const auto plate = [&](float width, float height, Colour colour) {
    draw.sprite(
        {}, shot.at[0].at + axle / 2,
        {.rotation = angle_of(axle), .stretch = {length(axle) - width, height}, .tint = colour});
  };
  plate(0, 1.5F, steel);
  plate(5, 2 + 7 * facing, theme_.ink);
  plate(7, 7 * facing, darker(ivory, 0.6F * (1 - facing)));
  plate(10, 3 * facing, theme_.rubber);
}

}  // namespace afterglow::pinball
