#include "afterglow/draw/figure_format.hpp"

#include <array>

#include "afterglow/content/bind.hpp"
#include "afterglow/draw/figure.hpp"

namespace afterglow {
namespace {

constexpr float farthest_point = 1e6F;

/// What the strokes that follow are drawn with.
struct Nib {
  Colour colour = Stroke{}.colour;
  Colour fill = Stroke{}.fill;
  decltype(Stroke::weight) weight = 1;
};

struct Reader {
  Binder& binder;
  std::vector<Stroke>& strokes;
  Nib nib;
  std::size_t points = 0;

  float whole(const Node& item, std::size_t at, double low = -1e9, double high = 1e9) {
    return static_cast<float>(binder.number(item.children[at], low, high, true));
  }

  Vec2 pair(const Node& item, std::size_t at) {
    const float x = whole(item, at);
    return {x, whole(item, at + 1)};
  }

  void add(const Node& item, Stroke stroke) {
    points += stroke.points.size();
    const bool near = std::ranges::all_of(
        stroke.points, [](Vec2 point) { return length(point) <= farthest_point; });
    if (points > figure_format::most_points || !near) {
      binder.fail(item, concat("a figure may have ", figure_format::most_points,
                               " points, each within ", farthest_point, " units of its centre"));
    }
    strokes.push_back(std::move(stroke));
  }

  void stroke(const Node& item, float divisions) {
    Stroke stroke{.colour = nib.colour, .fill = nib.fill, .weight = nib.weight};
    Vec2 place;
    for (std::size_t at = 1; at + 1 < item.children.size(); at += 2) {
      place += pair(item, at);
      stroke.points.push_back(place / std::abs(divisions));
    }
    if (divisions < 0) stroke.points.push_back(stroke.points.front());
    add(item, std::move(stroke));
  }

  void copies(const Node& item) {
    if (!binder.expect_list(item, 9)) return;
    const auto size = static_cast<double>(strokes.size());
    const auto first = static_cast<int>(whole(item, 1, 0, size));
    const auto count = static_cast<int>(whole(item, 2, 0, size - first));
    const Vec2 across = pair(item, 3);
    const Vec2 down = pair(item, 5);
    const Vec2 shift = pair(item, 7);
    for (int at = first; at < first + count && !binder.failed(); ++at) {
      Stroke copy = strokes[at];
      for (Vec2& point : copy.points) {
        point = (across * point.x + down * point.y + shift) / figure_format::matrix_divisions;
      }
      add(item, std::move(copy));
    }
  }

  void read(const Node& item) {
    if (item.kind == Node::Kind::table) return bind_value(binder, item, nib);
    if (!binder.expect_list(item, std::max<std::size_t>(3, item.children.size() | 1))) return;
    const float divisions = whole(item, 0);
    return divisions == 0 ? copies(item) : stroke(item, divisions);
  }
};

}  // namespace

void Figure::read(Binder& binder, const Node& node) {
  constexpr std::array<std::string_view, 2> keys{"drawing", "size"};
  if (node.find("drawing") == nullptr) return binder.fail(node, "expected an SVG figure");
  if (!binder.expect_keys(node, keys) || !binder.expect(node["drawing"], Node::Kind::list)) return;
  bind_value(binder, node["size"], size);
  strokes.clear();
  Reader reader{binder, strokes};
  for (const Node& item : node["drawing"].children) {
    if (!binder.failed()) reader.read(item);
  }
}

}  // namespace afterglow
