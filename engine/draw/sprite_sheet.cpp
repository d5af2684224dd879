#include "afterglow/draw/sprite_sheet.hpp"

#include <cstring>

#include "afterglow/core/ensure.hpp"

namespace afterglow {
namespace {

/// Rounds down. What is negative or NaN gives 0.
int whole_frames(float frames) { return frames > 0 ? static_cast<int>(std::min(frames, 1e9F)) : 0; }

}  // namespace

Image SpriteSheet::frame(int index) const {
  ensure(index >= 0 && index < frame_count(), "a frame is one of its sheet's");
  Image image = Image::blank(width / columns, height / rows);
  const int corner = index / columns * image.height * width + index % columns * image.width;
  const bool indexed = !palette.data.empty();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int place = corner + y * width + x;
      const std::size_t colour = indexed ? pixels[place] : place;
      std::memcpy(static_cast<void*>(&image.at(x, y)),
                  &(indexed ? palette : pixels).data[colour * sizeof(Pixel)], sizeof(Pixel));
    }
  }
  return image;
}

Result<> SpriteSheet::validate() const {
  const std::size_t count = static_cast<std::size_t>(width) * height;
  const bool indexed = !palette.data.empty();
  bool whole = pixels.data.size() == count * (indexed ? 1 : sizeof(Pixel));
  for (std::size_t place = 0; whole && indexed && place < count; ++place) {
    whole = pixels[place] < palette.data.size() / sizeof(Pixel);
  }
  if (!whole) return failure("needs a PNG file of the same name");
  if (width % columns == 0 && height % rows == 0) return {};
  return failure(width.value, " by ", height.value, " pixels do not divide into ", columns.value,
                 " columns and ", rows.value, " rows");
}

Animation::Animation(Atlas& atlas, const SpriteSheet& sheet)
    : frames_(sheet.frame_count()), rate_(sheet.rate), repeat_(sheet.repeat) {
  for (int index = 0; index < frame_count(); ++index) {
    Image image = sheet.frame(index);
    size_ = Vec2{static_cast<float>(image.width), static_cast<float>(image.height)} * sheet.scale;
    frames_[index] = atlas.picture(std::move(image), size_);
  }
}

Sprite Animation::at(float seconds) const {
  const int step = whole_frames(seconds * rate_);
  const int last = frame_count() - 1;
  if (repeat_ == Repeat::once || last == 0) return frame(step);
  if (repeat_ == Repeat::loop) return frame(step % frame_count());
  return frame(last - std::abs(step % (2 * last) - last));
}

Sprite Animation::pose(float share) const {
  return frame(whole_frames(share * static_cast<float>(frame_count() - 1) + 0.5F));
}

}  // namespace afterglow
