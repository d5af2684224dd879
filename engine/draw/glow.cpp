#include "afterglow/draw/glow.hpp"

#include <array>
#include <limits>
#include <utility>

#include "afterglow/core/bounds.hpp"
#include "afterglow/draw/scanline.hpp"

namespace afterglow {
namespace {

struct Blur {
  float deviation;  ///< In units, at a spread of 1.
  float gain;
};

/// Low enough that a crowd of halos keeps its colour instead of clipping to white.
constexpr std::array<Blur, 3> halo_blurs{{{1.3F, 0.5F}, {2.8F, 0.85F}, {5.2F, 1.25F}}};
/// How far the halo reaches, in units at a spread of 1. It is tapered to nothing there.
constexpr float halo_reach = 11;
constexpr float most_spreads_a_side = 3000;
constexpr float rim_opacity = 0.88F;

/// Premultiplied colour in floats.
struct Light {
  float red = 0, green = 0, blue = 0, alpha = 0;

  static Light of(Colour colour) {
    const float alpha = colour.alpha;
    return {colour.red * alpha, colour.green * alpha, colour.blue * alpha, alpha};
  }
  Light operator*(float by) const { return {red * by, green * by, blue * by, alpha * by}; }
  Light operator+(Light other) const {
    return {red + other.red, green + other.green, blue + other.blue, alpha + other.alpha};
  }
  Light over(Light below) const { return *this + below * (1 - alpha); }
};

/// A grid of lights laid over an area of units.
struct Sheet {
  Vec2 corner;
  float scale;
  int width, height;
  std::vector<Light> cells;

  Sheet(Rect area, float cells_per_unit)
      : corner(area.corner),
        scale(cells_per_unit),
        width(static_cast<int>(std::ceil(area.size.x * scale - 0.01F))),
        height(static_cast<int>(std::ceil(area.size.y * scale - 0.01F))),
        cells(static_cast<std::size_t>(width) * height) {}

  Light* row(int y) { return &cells[static_cast<std::size_t>(y) * width]; }
  /// Cell centres lie at whole coordinates.
  Vec2 to_cells(Vec2 point) const { return (point - corner) * scale - Vec2{0.5F, 0.5F}; }
};

int first_cell(float from) { return std::max(0, static_cast<int>(std::ceil(from))); }
int last_cell(float to, int count) { return std::min(count - 1, static_cast<int>(std::floor(to))); }

/// The cells near one stroke, each with its distance from the line, so that joints are drawn once.
class Nearness {
 public:
  explicit Nearness(const Sheet& sheet) : sheet_(sheet), distances_(sheet.cells.size(), far) {}

  /// Calls `visit(index, distance)` for each cell within `reach`. Both are measured in cells.
  template <class Visitor>
  void trace(const Stroke& stroke, float reach, Visitor visit) {
    for (std::size_t at = stroke.points.size() > 1 ? 1 : 0; at < stroke.points.size(); ++at) {
      add(sheet_.to_cells(stroke.points[at > 0 ? at - 1 : 0]), sheet_.to_cells(stroke.points[at]),
          reach);
    }
    for (const int index : touched_) visit(index, std::exchange(distances_[index], far));
    touched_.clear();
  }

 private:
  static constexpr float far = std::numeric_limits<float>::max();

  void add(Vec2 a, Vec2 b, float reach) {
    const int last_row = last_cell(std::max(a.y, b.y) + reach, sheet_.height);
    for (int y = first_cell(std::min(a.y, b.y) - reach); y <= last_row; ++y) {
      // Only the part of the segment that is within reach of this row matters.
      const float rise = b.y - a.y;
      const float from = rise == 0 ? a.x : mix(a.x, b.x, saturate((y - reach - a.y) / rise));
      const float to = rise == 0 ? b.x : mix(a.x, b.x, saturate((y + reach - a.y) / rise));
      const int last = last_cell(std::max(from, to) + reach, sheet_.width);
      for (int x = first_cell(std::min(from, to) - reach); x <= last; ++x) {
        const Vec2 cell{static_cast<float>(x), static_cast<float>(y)};
        const float away = distance(cell, nearest_on_segment(cell, a, b));
        if (away >= reach) continue;
        const int index = y * sheet_.width + x;
        if (distances_[index] == far) touched_.push_back(index);
        distances_[index] = std::min(distances_[index], away);
      }
    }
  }

  const Sheet& sheet_;
  std::vector<float> distances_;
  std::vector<int> touched_;
};

/// How much of a cell is covered by a line of `width` cells whose middle is `away` from it.
float coverage(float away, float width) {
  return std::clamp(width / 2 + 0.5F - away, 0.0F, std::min(width, 1.0F));
}

/// Even-odd. The edge is left rough, because a line is drawn over it.
void fill(Sheet& sheet, const Stroke& stroke, Light light) {
  std::vector<Vec2> corners = stroke.points;
  for (Vec2& corner : corners) corner = sheet.to_cells(corner);
  std::vector<float> crossings;
  for (int y = 0; y < sheet.height; ++y) {
    find_crossings(corners, y, crossings);
    for (std::size_t at = 1; at < crossings.size(); at += 2) {
      const int last = last_cell(crossings[at], sheet.width);
      for (int x = first_cell(crossings[at - 1]); x <= last; ++x) {
        sheet.row(y)[x] = light.over(sheet.row(y)[x]);
      }
    }
  }
}

/// Lines and fills, later ones over earlier. Lines are pure light unless the look has a rim.
void paint_strokes(Sheet& sheet, const Figure& figure, const Look& look, bool with_fills) {
  Nearness nearness{sheet};
  for (const Stroke& stroke : figure.strokes) {
    if (with_fills && stroke.fill.alpha > 0 && !stroke.points.empty()) {
      fill(sheet, stroke, Light::of(stroke.fill * look.colour));
    }
    const Colour colour = stroke.colour * look.colour;
    const float width = look.width * stroke.weight * sheet.scale;
    // Dim lines are detail: they get no white core.
    const float core = look.core * square(std::max({colour.red, colour.green, colour.blue}));
    nearness.trace(stroke, width / 2 + 0.5F, [&](int index, float away) {
      const Colour lit =
          mix(colour, white.faded(colour.alpha), core * coverage(away, width * 0.45F));
      Light& cell = sheet.cells[index];
      const float alpha_below = cell.alpha;
      cell = (Light::of(lit) * coverage(away, width)).over(cell);
      if (look.rim == 0) cell.alpha = alpha_below;
    });
  }
}

void paint_rim(Sheet& sheet, const Figure& figure, const Look& look) {
  Nearness nearness{sheet};
  for (const Stroke& stroke : figure.strokes) {
    const float width = (look.width * stroke.weight + 2 * look.rim) * sheet.scale;
    nearness.trace(stroke, width / 2 + 0.5F, [&](int index, float away) {
      float& alpha = sheet.cells[index].alpha;
      alpha = std::max(alpha, rim_opacity * coverage(away, width));
    });
  }
}

/// A bell curve less its value at the edge, so that the halo ends without a step.
std::vector<float> blur_weights(float deviation, float reach) {
  const auto bell = [&](float away) { return std::exp(-square(away / deviation) / 2); };
  const float edge = std::min(reach, 3 * deviation);
  std::vector<float> weights;
  for (int away = 0; away <= static_cast<int>(edge); ++away) {
    weights.push_back((bell(away) - bell(edge)) / (deviation * std::sqrt(tau)));
  }
  weights[0] /= 2;  // The middle is counted from both sides.
  return weights;
}

/// Adds `source` blurred, times `gain`, to `sum`. The weights run outward from the middle.
void add_blurred(Sheet& sum, Sheet& source, const std::vector<float>& weights, float gain) {
  const int radius = static_cast<int>(weights.size()) - 1;
  const auto add_rows = [width = sum.width](Light* into, const Light* a, const Light* b,
                                            float weight) {
    for (int x = 0; x < width; ++x) into[x] = into[x] + (a[x] + b[x]) * weight;
  };
  const std::vector<Light> dark(sum.width);
  const auto row = [&](int y) { return y >= 0 && y < sum.height ? source.row(y) : dark.data(); };
  std::vector<Light> column_sums(sum.width + 2 * radius);
  Light* middle = &column_sums[radius];
  for (int y = 0; y < sum.height; ++y) {
    std::ranges::fill(column_sums, Light{});
    for (int away = 0; away <= radius; ++away) {
      add_rows(middle, row(y - away), row(y + away), weights[away]);
    }
    for (int away = 0; away <= radius; ++away) {
      add_rows(sum.row(y), middle - away, middle + away, weights[away] * gain);
    }
  }
}

/// A halo has no fine detail, so it is blurred on a coarse sheet whatever the device's scale.
Sheet halo_of(const Figure& figure, Look look, Rect bounds) {
  // That of a vast figure is spread wider, to bound the memory.
  const float side = std::sqrt(bounds.size.x * bounds.size.y);
  look.spread = std::max<float>(look.spread, side / most_spreads_a_side);
  Sheet lines{bounds.grown(look.spread * 1.5F), 0.7F / look.spread};
  Sheet halo = lines;
  look.core = 0;
  look.rim = 0;
  paint_strokes(lines, figure, look, false);
  const float cells = look.spread * lines.scale;
  for (const Blur blur : halo_blurs) {
    add_blurred(halo, lines, blur_weights(blur.deviation * cells, halo_reach * cells),
                blur.gain * look.halo);
  }
  return halo;
}

/// Adds the halo where the sheet is not opaque, and faintly where it is.
void add_halo(Sheet& sheet, Sheet halo, float through_opaque) {
  const Vec2 first = halo.to_cells(sheet.corner + Vec2{0.5F, 0.5F} / sheet.scale);
  const float step = halo.scale / sheet.scale;
  const auto stretch = [&](int row, std::vector<Light>& into) {
    const Light* from = halo.row(row);
    for (int x = 0; x < sheet.width; ++x) {
      const float u = std::clamp(first.x + x * step, 0.0F, halo.width - 1.001F);
      const int left = static_cast<int>(u);
      into[x] = from[left] * (left + 1 - u) + from[left + 1] * (u - left);
    }
  };
  // The halo's rows `row` and `row + 1`, as wide as the sheet.
  std::vector<Light> above(sheet.width), below(sheet.width);
  int row = -1;
  stretch(0, below);
  for (int y = 0; y < sheet.height; ++y) {
    const float v = std::clamp(first.y + y * step, 0.0F, halo.height - 1.001F);
    for (; row + 1 <= v; ++row) {
      std::swap(above, below);
      stretch(row + 2, below);
    }
    const float share = v - row;
    Light* cells = sheet.row(y);
    for (int x = 0; x < sheet.width; ++x) {
      const Light light = above[x] * (1 - share) + below[x] * share;
      cells[x] = cells[x] + light * mix(1, through_opaque, cells[x].alpha);
    }
  }
}

}  // namespace

Rect glow_bounds(const Figure& figure, const Look& look, float texels_per_unit) {
  Bounds lines;
  figure.for_each_segment([&](Vec2 a, Vec2 b, const Stroke& stroke) {
    for (const Vec2 end : {a, b}) lines.add(end, look.width * stroke.weight / 2);
  });
  if (lines.empty()) lines.add({});
  const auto [low, high] = lines;
  const float margin = std::max<float>(look.rim, look.halo > 0 ? halo_reach * look.spread : 0);
  const auto outward = [&](float units) {
    return std::ceil((units + margin) * texels_per_unit + 1) / texels_per_unit;
  };
  const Vec2 corner{-outward(-low.x), -outward(-low.y)};
  return {corner, Vec2{outward(high.x), outward(high.y)} - corner};
}

Image paint_glow(const Figure& figure, const Look& look, float texels_per_unit) {
  const Rect bounds = glow_bounds(figure, look, texels_per_unit);
  Sheet sheet{bounds, texels_per_unit};
  if (look.rim > 0) paint_rim(sheet, figure, look);
  paint_strokes(sheet, figure, look, true);
  if (look.halo > 0) add_halo(sheet, halo_of(figure, look, bounds), look.rim > 0 ? 0.0F : 0.8F);

  Image image = Image::blank(sheet.width, sheet.height);
  // Channel by channel, which compilers take a vector at a time.
  const auto* levels = reinterpret_cast<const float*>(sheet.cells.data());
  std::transform(levels, levels + 4 * sheet.cells.size(),
                 reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                 [](float level) { return channel_byte(level); });
  return image;
}

}  // namespace afterglow
