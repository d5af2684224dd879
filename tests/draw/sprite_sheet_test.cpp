#include "afterglow/draw/sprite_sheet.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "afterglow/import/png.hpp"

namespace afterglow {
namespace {

struct Encoding {
  int type = PNG_COLOR_TYPE_RGBA;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
  int width = 12;
  int height = 10;
};

constexpr Pixel grey(int level) {
  const auto byte = static_cast<std::uint8_t>(level);
  return {byte, byte, byte, 255};
}

/// Four greys that every depth holds exactly.
int shade_at(int x, int y) { return (x / 3 + y * y) % 4; }

/// `channels(x, y)` gives the bytes of one pixel; depths under 8 take a byte each.
std::string encode(Encoding how, auto channels) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto write = [](png_structp from, png_bytep bytes, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + size);
  };
  png_set_write_fn(png, &file, write, [](png_structp) {});
  png_set_IHDR(png, info, how.width, how.height, how.depth, how.type, how.interlace, 0, 0);
  if (how.type == PNG_COLOR_TYPE_PALETTE) {
    const std::array<png_color, 5> palette{
        {{0, 0, 0}, {85, 85, 85}, {170, 170, 170}, {255, 255, 255}, {255, 0, 255}}};
    const std::array<png_byte, 5> alphas{255, 255, 255, 255, 0};
    png_set_PLTE(png, info, palette.data(), palette.size());
    png_set_tRNS(png, info, alphas.data(), alphas.size(), nullptr);
  }
  std::vector<std::vector<png_byte>> rows(how.height);
  std::vector<png_bytep> starts;
  for (int y = 0; y < how.height; ++y) {
    for (int x = 0; x < how.width; ++x) {
      for (const int byte : channels(x, y)) rows[y].push_back(static_cast<png_byte>(byte));
    }
    starts.push_back(rows[y].data());
  }
  png_set_rows(png, info, starts.data());
  png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string encode_shades(Encoding how) {
  return encode(how, [&](int x, int y) {
    if (how.type == PNG_COLOR_TYPE_PALETTE) return std::vector{shade_at(x, y)};
    const std::size_t bytes = how.depth == 16 ? 2 : 1;
    const int top = (1 << std::min(how.depth, 8)) - 1;
    std::vector<int> pixel(bytes * ((how.type & PNG_COLOR_MASK_COLOR) != 0 ? 3 : 1),
                           shade_at(x, y) * top / 3);
    if ((how.type & PNG_COLOR_MASK_ALPHA) != 0) pixel.insert(pixel.end(), bytes, 255);
    return pixel;
  });
}

/// By way of a pack, as a game gets it.
Result<SpriteSheet> load(const std::string& file, int columns = 1, int rows = 1) {
  return import_png(file, "ship.png")
      .and_then([&](Node node) {
        node.set("columns", Node::of_number(columns));
        node.set("rows", Node::of_number(rows));
        return decode_pack(encode_pack(node));
      })
      .and_then(bind_content<SpriteSheet>);
}

TEST(SpriteSheet, EveryKindOfPngGivesTheSamePixels) {
  const std::vector<std::pair<int, std::vector<int>>> kinds{{PNG_COLOR_TYPE_GRAY, {2, 4, 8, 16}},
                                                            {PNG_COLOR_TYPE_PALETTE, {4, 8}},
                                                            {PNG_COLOR_TYPE_GA, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGBA, {8, 16}}};
  std::vector<Pixel> expected(120);
  for (int at = 0; at < 120; ++at) expected[at] = grey(85 * shade_at(at % 12, at / 12));
  for (const auto& [type, depths] : kinds) {
    for (const int depth : depths) {
      for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
        EXPECT_EQ(load(encode_shades({type, depth, interlace})).value().frame(0).pixels, expected)
            << "type " << type << ", depth " << depth << ", interlace " << interlace;
      }
    }
  }
}

TEST(SpriteSheet, AlphaIsPremultipliedAndAPalettesClearColourIsClear) {
  const auto glass = encode({}, [](int, int) { return std::array{200, 100, 0, 128}; });
  EXPECT_EQ(load(glass).value().frame(0).pixels.front(), (Pixel{100, 50, 0, 128}));
  const auto keyed = encode({PNG_COLOR_TYPE_PALETTE}, [](int, int) { return std::array{4}; });
  EXPECT_EQ(load(keyed).value().frame(0).pixels.front(), Pixel{});
}

TEST(SpriteSheet, FewColoursPackAsAByteAPixelAndManyLoseNothing) {
  EXPECT_EQ(load(encode_shades({})).value().pixels.data.size(), 120U);
  const auto rich = encode({.width = 30}, [](int x, int y) { return std::array{x, y, 7, 255}; });
  EXPECT_EQ(load(rich).value().frame(0).pixels.back(), (Pixel{29, 9, 7, 255}));
}

TEST(SpriteSheet, FramesAreCutRowByRow) {
  const auto file = encode({}, [](int x, int y) { return std::array{x, y, 0, 255}; });
  const Image frame = load(file, 3, 2).value().frame(4);
  EXPECT_EQ(std::pair(frame.width, frame.height), std::pair(4, 5));
  EXPECT_EQ(frame.at(1, 2), (Pixel{5, 7, 0, 255}));
}

TEST(SpriteSheet, BadFilesAreRefusedInWords) {
  const std::string file = encode_shades({});
  const auto expect_error = [](const Result<SpriteSheet>& sheet, std::string_view words) {
    ASSERT_FALSE(sheet);
    EXPECT_TRUE(sheet.error().message.contains(words)) << sheet.error().message;
  };
  expect_error(load(""), "ship.png: not a PNG file");
  expect_error(load(file.substr(0, file.size() / 2)), "ship.png: not a PNG file");
  expect_error(load(encode_shades({.width = 2049, .height = 1})), "limit of 2048 pixels");
  expect_error(load(file, 5), "12 by 10 pixels do not divide into 5 columns");
  expect_error(bind_content<SpriteSheet>({}), "needs a PNG file");
  Node beyond_palette = import_png(file, "ship.png").value();
  beyond_palette.set("palette", Node::of_bytes("rgba"));
  EXPECT_FALSE(bind_content<SpriteSheet>(beyond_palette));
}

TEST(Animation, LoopsStopsOrBouncesAtItsRate) {
  SpriteSheet sheet = load(encode_shades({}), 4).value();
  sheet.rate = 10;
  Atlas atlas;
  const auto expect_frames = [&](Repeat repeat, std::array<int, 8> expected) {
    sheet.repeat = repeat;
    const Animation animation{atlas, sheet};
    for (float seconds = 0.05F; const int frame : expected) {
      EXPECT_EQ(animation.at(seconds), animation.frame(frame)) << seconds;
      seconds += 0.1F;
    }
    EXPECT_NE(animation.frame(0), animation.frame(1));
    EXPECT_EQ(animation.at(-1), animation.frame(0));
    EXPECT_EQ(animation.pose(0.4F), animation.frame(1));
    EXPECT_EQ(animation.pose(9), animation.frame(3));
    EXPECT_FALSE(animation.has_played(0.39F));
    EXPECT_TRUE(animation.has_played(0.41F));
  };
  expect_frames(Repeat::loop, {0, 1, 2, 3, 0, 1, 2, 3});
  expect_frames(Repeat::once, {0, 1, 2, 3, 3, 3, 3, 3});
  expect_frames(Repeat::bounce, {0, 1, 2, 3, 2, 1, 0, 1});
}

TEST(Animation, FramesShareTheAtlasWithGlowingFigures) {
  Atlas atlas;
  const Sprite ring = atlas.glow(Figure::circle(8));
  const Animation animation{atlas, load(encode_shades({}), 4).value()};
  atlas.bake({});
  const Region region = atlas.regions()[animation.frame(2).index];
  EXPECT_EQ(atlas.image().at(region.x, region.y + 1), grey(85 * shade_at(6, 1)));
  EXPECT_EQ(region.bounds.size, (Vec2{3, 10}));
  EXPECT_GT(atlas.regions()[ring.index].width, 16);
}

}  // namespace
}  // namespace afterglow
