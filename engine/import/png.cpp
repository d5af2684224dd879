#include "afterglow/import/png.hpp"

#include <png.h>

#include "afterglow/import/files.hpp"

namespace afterglow {

Result<> write_png(const std::filesystem::path& path, const Image& image) {
  std::vector<std::uint8_t> colours;
  colours.reserve(image.pixels.size() * 3);
  for (const Pixel pixel : image.pixels)
    colours.insert(colours.end(), {pixel.red, pixel.green, pixel.blue});
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::vector<std::byte> bytes(size);
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, colours.data(), 0, nullptr) == 0) {
    return failure(path.string(), ": ", png.message);
  }
  return write_file(path, std::span{bytes}.first(size));
}

}  // namespace afterglow
