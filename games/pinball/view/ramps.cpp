#include "games/pinball/view/ramps.hpp"

#include "games/pinball/rules/path.hpp"
#include "games/pinball/rules/queries.hpp"
#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {
namespace {

constexpr float plastic_share = 0.48F;
constexpr float wire_gauge = 4;
constexpr float station_spacing = 2;
constexpr std::size_t chevron_spacing = 8;  ///< In stations.

/// A place along a ramp.
struct Station {
  Vec2 at;
  Vec2 right;
  float half_width = 0;

  Vec2 edge(float side) const { return at + right * (side * half_width); }
  Vec2 wire(float side) const { return at + right * (side * wire_gauge); }
};

std::vector<Station> stations_of(const Shot& ramp) {
  std::vector<Vec2> points = flatten(track_of(ramp));
  points.insert(points.begin(), ramp.at[0].at);
  std::vector<Station> stations;
  float travelled = 0;
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const Vec2 way = normalised(points[leg] - points[leg - 1]);
    const float start = travelled;
    travelled += distance(points[leg], points[leg - 1]);
    while (true) {
      const float along = static_cast<float>(stations.size()) * station_spacing;
      if (along >= travelled) break;
      stations.push_back({points[leg - 1] + way * (along - start), perpendicular(way),
                          mix(mouth_half_width, ramp_half_width, saturate(along / mouth_depth))});
    }
  }
  return stations;
}

/// One on each side.
void paint_rails(Painter& painter, std::span<const Station> run,
                 Vec2 (Station::*place)(float) const, float radius, Colour colour) {
  for (std::size_t at = 1; at < run.size(); ++at) {
    for (const float side : {-1.0F, 1.0F}) {
      painter.capsule((run[at - 1].*place)(side), (run[at].*place)(side), radius, colour);
    }
  }
}

/// The one that begins a run, on a painter whose top left corner is at `origin`.
void paint_chevron(Painter& painter, std::span<const Station> run, Vec2 origin, Colour colour) {
  for (const float side : {-1.0F, 1.0F}) {
    painter.capsule(run[2].at - origin, run[0].wire(side) - origin, 0.9F, colour);
  }
}

void paint_plastic(Painter& painter, std::span<const Station> run, Colour colour) {
  constexpr std::size_t flap = 3;
  for (std::size_t at = 1; at < run.size(); ++at) {
    const Station &from = run[at - 1], &to = run[at];
    const Colour fill = at <= flap
                            ? mix(lighter(steel, 0.4F), darker(steel, 0.3F), 1.0F * at / flap)
                            : colour.faded(0.74F);
    painter.polygon(std::array{from.edge(-1), to.edge(-1), to.edge(1), from.edge(1)}, fill);
  }
  paint_rails(painter, run, &Station::edge, 1.7F, darker(colour, 0.6F));
  paint_rails(painter, run, &Station::edge, 0.7F, lighter(colour, 0.6F));
}

/// Dark, so that a ball is the one bright thing on or under them.
void paint_wires(Painter& painter, std::span<const Station> run, Colour colour) {
  for (std::size_t at = 1; at < run.size(); at += 8) {
    painter.line(run[at].wire(-1), run[at].wire(1), darker(colour, 0.45F));
  }
  paint_rails(painter, run, &Station::wire, 1.3F, darker(colour, 0.75F));
  paint_rails(painter, run, &Station::wire, 0.6F, darker(colour, 0.25F));
  painter.ring(run.back().at, wire_gauge + 2.5F, 1.5F, darker(colour, 0.25F));
}

}  // namespace

Ramps::Ramps(const Table& table, const Theme& theme, Atlas& atlas)
    : table_(table), glow_(atlas.spot(16)) {
  Painter all = blank_field();
  std::size_t count = 0;
  for (int shot = 0; shot < std::ssize(table.shots); ++shot) {
    if (table.shots[shot].kind != Kind::ramp) continue;
    const std::vector<Station> stations = stations_of(table.shots[shot]);
    const auto crest =
        static_cast<std::size_t>(plastic_share * static_cast<float>(stations.size()));
    const Colour colour = theme.ramps[count++ % 2];
    Painter one = blank_field();
    paint_wires(one, std::span{stations}.subspan(crest - 1), colour);
    paint_plastic(one, std::span{stations}.first(crest + 1), colour);
    for (std::size_t at = chevron_spacing; at + 2 <= crest; at += chevron_spacing) {
      const auto run = std::span{stations}.subspan(at);
      paint_chevron(one, run, {}, darker(colour, 0.45F));
      if (chevrons_.full()) continue;
      const Vec2 middle{std::round(run[1].at.x), std::round(run[1].at.y)};
      Painter lit{14, 14};
      paint_chevron(lit, run, middle - Vec2{7, 7}, lighter(colour, 0.85F));
      chevrons_.push(
          {shot, static_cast<int>(at / chevron_spacing), middle, colour, atlas.picture(lit.image)});
    }
    all.stamp(one.image, 2, 3, shadow);
    all.stamp(one.image, 0, 0);
  }
  picture_ = atlas.picture(all.image);
}

void Ramps::draw(const State& state, const Frame& frame, float seconds) const {
  frame.draw.sprite(picture_, field.centre());
  if (state.turn.tilted) return;
  for (const Chevron& chevron : chevrons_) {
    if (!state.turn.multiball && call_of(state, table_, chevron.shot) == Call::none) continue;
    const float wave = sine(tau * (2 * seconds - chevron.step / 4.0F));
    const float power = frame.effects.reduced_motion() ? 0.7F : saturate(0.5F + wave);
    frame.draw.sprite(glow_, chevron.at, {.tint = chevron.colour.faded(0.6F * power)});
    frame.draw.sprite(chevron.lit, chevron.at, {.tint = white.faded(power)});
  }
}

}  // namespace afterglow::pinball
