#include "afterglow/render/cpu/stamps.hpp"

namespace afterglow::raster {

static_assert(Stamps::most_pixels / widest_vector <= most_band_rows, "a stamp is one band");

bool Stamps::prepare(const Shape& model) {
  if (model.sampling == Sampling::none) return false;
  if (model == shape) return true;
  const float across = std::ceil(model.x.high - model.x.low);
  const float down = std::ceil(model.y.high - model.y.low);
  const float padded = std::ceil(across / widest_vector) * widest_vector;
  if (padded * down > most_pixels || padded * down == 0) return false;
  shape = model;
  width = static_cast<int>(across);
  height = static_cast<int>(down);
  stride = static_cast<int>(padded);

  // A row's last vector may run on into the next row, which it leaves as it is.
  fill({at(0, 0), stride, width, 0, phases * phases * height}, {});
  for (int y = 0; y < phases; ++y) {
    for (int x = 0; x < phases; ++x) {
      const Vec2 corner =
          Vec2{0.5F, 0.5F} - Vec2{static_cast<float>(x), static_cast<float>(y)} / phases;
      draw_one({at(x, y), stride, width, 0, height}, model,
               corner - Vec2{model.x.low, model.y.low});
    }
  }
  return true;
}

}  // namespace afterglow::raster
