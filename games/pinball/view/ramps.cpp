// A ramp climbs in tinted plastic, and comes down again on wires.
#include "games/pinball/rules/path.hpp"
#include "games/pinball/view/brushwork.hpp"
#include "games/pinball/view/playfield.hpp"

namespace afterglow::pinball {
namespace {

constexpr float plastic_share = 0.48F;
constexpr float wire_gauge = 4;
constexpr float station_spacing = 2;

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

void paint_plastic(Painter& painter, std::span<const Station> run, Colour colour) {
  constexpr std::size_t flap = 3;
  for (std::size_t at = 1; at < run.size(); ++at) {
    const Station &from = run[at - 1], &to = run[at];
    const Colour fill = at <= flap
                            ? mix(lighter(steel, 0.4F), darker(steel, 0.3F), 1.0F * at / flap)
                            : colour.faded(0.74F);
    painter.polygon(std::array{from.edge(-1), to.edge(-1), to.edge(1), from.edge(1)}, fill);
  }
  for (std::size_t at = 8; at + 2 < run.size(); at += 8) {
    for (const float side : {-1.0F, 1.0F}) {
      painter.capsule(run[at + 2].at, run[at].wire(side), 0.9F, lighter(colour, 0.75F));
    }
  }
  paint_rails(painter, run, &Station::edge, 1.7F, darker(colour, 0.6F));
  paint_rails(painter, run, &Station::edge, 0.7F, lighter(colour, 0.6F));
}

void paint_wires(Painter& painter, std::span<const Station> run) {
  for (std::size_t at = 1; at < run.size(); at += 8) {
    painter.line(run[at].wire(-1), run[at].wire(1), steel);
  }
  paint_rails(painter, run, &Station::wire, 1.3F, darker(steel, 0.6F));
  paint_rails(painter, run, &Station::wire, 0.6F, lighter(steel, 0.7F));
  painter.ring(run.back().at, wire_gauge + 2.5F, 1.5F, lighter(steel, 0.4F));
}

}  // namespace

Image paint_ramps(const Table& table, const Theme& theme) {
  Painter all = blank_field();
  std::size_t count = 0;
  for (const Shot& shot : table.shots) {
    if (shot.kind != Kind::ramp) continue;
    const std::vector<Station> stations = stations_of(shot);
    const auto crest =
        static_cast<std::size_t>(plastic_share * static_cast<float>(stations.size()));
    Painter one = blank_field();
    paint_wires(one, std::span{stations}.subspan(crest - 1));
    paint_plastic(one, std::span{stations}.first(crest + 1), theme.ramps[count++ % 2]);
    all.stamp(one.image, 2, 3, shadow);
    all.stamp(one.image, 0, 0);
  }
  return std::move(all.image);
}

}  // namespace afterglow::pinball
