#include "afterglow/import/png.hpp"

#include <png.h>

#include <bit>
#include <unordered_map>

#include "afterglow/draw/sprite_sheet.hpp"
#include "afterglow/import/files.hpp"

namespace afterglow {
namespace {

/// libpng's simplified reader would do, but it garbles interlaced files of 16 bits.
struct Decoder {
  std::string_view unread;
  std::string error;
  Image image;
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                           [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);

  explicit Decoder(std::string_view bytes) : unread(bytes) { png_set_read_fn(png, this, supply); }
  Decoder(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }

  static void fail(png_structp png, png_const_charp message) {
    static_cast<Decoder*>(png_get_error_ptr(png))->error =
        concat("not a PNG file that can be read: ", message);
    png_longjmp(png, 1);
  }

  static void supply(png_structp png, png_bytep into, std::size_t size) {
    std::string_view& unread = static_cast<Decoder*>(png_get_io_ptr(png))->unread;
    if (size > unread.size()) png_error(png, "it ends early");
    unread.remove_prefix(unread.copy(reinterpret_cast<char*>(into), size));
  }

  /// libpng jumps back here on an error, so no local may have a destructor.
  void decode() {
    if (setjmp(png_jmpbuf(png)) != 0) return;
    png_read_info(png, info);
    const auto width = static_cast<int>(png_get_image_width(png, info));
    const auto height = static_cast<int>(png_get_image_height(png, info));
    if (std::max(width, height) > SpriteSheet::largest_side) {
      error = concat("larger than the limit of ", SpriteSheet::largest_side, " pixels a side");
      return;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    image = Image::blank(width, height);
    for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
      for (int y = 0; y < height; ++y) {
        png_read_row(png, reinterpret_cast<png_bytep>(&image.at(0, y)), nullptr);
      }
    }
  }
};

Result<Image> read_png(std::string_view bytes, std::string_view file) {
  Decoder decoder{bytes};
  decoder.decode();
  if (!decoder.error.empty()) return failure(file, ": ", decoder.error);
  Image image = std::move(decoder.image);
  for (Pixel& pixel : image.pixels) {
    for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
      *channel = static_cast<std::uint8_t>((*channel * pixel.alpha + 127) / 255);
    }
  }
  return image;
}

Node node_of(std::span<const Pixel> pixels) {
  return Node::of_bytes({reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()});
}

void set_pixels(Node& sheet, std::span<const Pixel> pixels) {
  std::unordered_map<std::uint32_t, char> place_of;
  std::vector<Pixel> palette;
  std::string places;
  for (const Pixel pixel : pixels) {
    const auto [entry, is_new] = place_of.try_emplace(std::bit_cast<std::uint32_t>(pixel),
                                                      static_cast<char>(palette.size()));
    if (is_new) palette.push_back(pixel);
    if (palette.size() > SpriteSheet::most_colours) {
      sheet.set("pixels", node_of(pixels));
      return;
    }
    places += entry->second;
  }
  sheet.set("palette", node_of(palette));
  sheet.set("pixels", Node::of_bytes(std::move(places)));
}

}  // namespace

Result<Node> import_png(std::string_view bytes, std::string_view file) {
  return read_png(bytes, file).transform([&](const Image& image) {
    Node sheet{.origin = std::string{file}};
    sheet.set("width", Node::of_number(image.width));
    sheet.set("height", Node::of_number(image.height));
    set_pixels(sheet, image.pixels);
    return sheet;
  });
}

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
