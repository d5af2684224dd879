#include "afterglow/render/cpu/trail_image.hpp"

#include "afterglow/core/vector_targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/render/cpu/trail_image.cpp"
#include <hwy/foreach_target.h>

#include "afterglow/render/cpu/dots-inl.hpp"

#if HWY_ONCE
namespace afterglow::raster {

HWY_EXPORT(sort_chunk);
HWY_EXPORT(fade_band);
HWY_EXPORT(light_band);
HWY_EXPORT(add_band);

using HWY_STATIC_DISPATCH(Bins);

void TrailImage::prepare(const Trails& trails, Layout layout, Workers& workers) {
  const bool resized = layout != layout_;
  stale_ = resized || trails.frame() != frame_;
  if (!stale_) return;
  layout_ = layout;
  frame_ = trails.frame();
  fade_ = resized ? Fade{} : trails.fade();
  pixels_.resize(static_cast<std::size_t>(layout.stride) * layout.height);
  if (room_ < trails.most_dots()) {
    room_ = trails.most_dots();
    sorted_ = std::make_unique_for_overwrite<Dot[]>(room_);
  }
  const int starts = Bins{layout}.starts();
  starts_.resize((room_ / Bins::chunk + 1) * starts);

  const std::span dots = trails.dots();
  const int count = static_cast<int>(dots.size());
  chunks_ = pieces(count, Bins::chunk);
  workers.run(chunks_, [&](int chunk, int /*thread*/) {
    const int first = chunk * Bins::chunk;
    HWY_DYNAMIC_DISPATCH(sort_chunk)(layout,
                                     dots.subspan(first, std::min(Bins::chunk, count - first)),
                                     &sorted_[first], &starts_[chunk * starts]);
  });
}

void TrailImage::show(const Band& band) {
  Band kept = band;
  kept.pixels = &pixels_[static_cast<std::size_t>(band.top) * layout_.stride];
  if (stale_) {
    HWY_DYNAMIC_DISPATCH(fade_band)(kept, fade_);
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      HWY_DYNAMIC_DISPATCH(light_band)(kept, layout_, &sorted_[chunk * Bins::chunk],
                                       &starts_[chunk * Bins{layout_}.starts()]);
    }
  }
  HWY_DYNAMIC_DISPATCH(add_band)(kept, band);
}

}  // namespace afterglow::raster
#endif
