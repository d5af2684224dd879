// These need a GL driver, and fail without one. Mesa's llvmpipe will do, and needs no display.
#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/platform/headless/headless.hpp"
#include "afterglow/render/gl/functions.hpp"
#include "afterglow/render/gl/gl_renderer.hpp"
#include "games/all.hpp"
#include "tests/render/pixel_gallery.hpp"
#include "tests/render/scenes.hpp"
#include "tests/render/trail_scene.hpp"

namespace afterglow {
namespace {

constexpr int width = 480;
constexpr int height = 640;

template <class Function>
Function* gl_function(const char* name) {
  return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

/// Runs in a desktop context, and again in an ES one.
class Gl : public testing::TestWithParam<SDL_GLProfile> {
 protected:
  void SetUp() override {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    ASSERT_TRUE(SDL_Init(SDL_INIT_VIDEO)) << SDL_GetError();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, static_cast<int>(GetParam()));
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION,
                        GetParam() == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
    window_ = SDL_CreateWindow("", width, height, SDL_WINDOW_OPENGL);
    ASSERT_NE(window_, nullptr) << "install Mesa's EGL driver: " << SDL_GetError();
    renew_context();
  }

  void TearDown() override {
    if (renderer) {
      EXPECT_EQ(gl_function<unsigned()>("glGetError")(), 0U);
    }
    renderer.reset();
    SDL_GL_DestroyContext(context_);
    SDL_Quit();
  }

  void renew_context() {
    renderer.reset();
    SDL_GL_DestroyContext(context_);
    context_ = SDL_GL_CreateContext(window_);
    ASSERT_NE(context_, nullptr) << SDL_GetError();
    Result<GlRenderer> made = GlRenderer::create(SDL_GL_GetProcAddress);
    ASSERT_TRUE(made) << made.error().message;
    renderer = std::make_unique<GlRenderer>(std::move(*made));
  }

  /// Draws the gallery's list and reads the window back.
  Image picture(const Fit& fit = fit_picture(Gallery::size, width, height), float scale = 1) {
    renderer->draw(gallery.list, fit, scale);
    return window_pixels();
  }

  static Image window_pixels(int columns = width, int rows = height) {
    Image image = Image::blank(columns, rows);
    const auto read =
        gl_function<void(int, int, int, int, unsigned, unsigned, void*)>("glReadPixels");
    for (int y = 0; y < rows; ++y) {
      read(0, rows - 1 - y, columns, 1, gl::rgba, gl::unsigned_byte, &image.at(0, y));
    }
    return image;
  }

  /// The CPU places crowds to a sixteenth of a pixel. GL may move a hard edge by 1/256 of one, so a
  /// few pixels along those differ outright.
  static bool alike(const Image& a, const Image& b) {
    const Difference found = difference(a, b, 16);
    return found.outliers < 40 && found.mean < 0.6;
  }

  Gallery gallery{2};
  CpuRenderer cpu{1};
  std::unique_ptr<GlRenderer> renderer;

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

INSTANTIATE_TEST_SUITE_P(, Gl,
                         testing::Values(SDL_GL_CONTEXT_PROFILE_CORE, SDL_GL_CONTEXT_PROFILE_ES),
                         [](const auto& info) { return info.index == 0 ? "Core" : "Es"; });

TEST_P(Gl, DrawsWhatTheCpuDrawsAndAMirroredRotationWouldShow) {
  gallery.draw_all();
  const Image image = picture();
  keep_picture("gallery-gl", image);
  keep_picture("gallery-cpu", cpu.draw(gallery.list, width, height));
  const Difference found = difference(image, cpu.draw(gallery.list, width, height), 16);
  EXPECT_TRUE(alike(image, cpu.draw(gallery.list, width, height)))
      << found.outliers << " outliers, mean " << found.mean;
  gallery.draw_all(-1);
  EXPECT_FALSE(alike(image, cpu.draw(gallery.list, width, height)));
  EXPECT_TRUE(alike(picture(), cpu.draw(gallery.list, width, height)));
}

TEST_P(Gl, DrawsEveryGameAsTheCpuDoesAndDriftInEightCalls) {
  for (const Cartridge& game : all_games()) {
    SCOPED_TRACE(game.about.name);
    renew_context();
    const float scale = game.about.art == Art::pixels ? 1 : 0.75F;
    const auto run = Headless::open(game, game.content(), {.scale = scale}).value();
    const bool drift = game.about.name == "drift";
    const auto bot = [&] { return run->ask_bot(); };
    run->start({.seed = 1, .stage = drift ? 9 : 0});
    run->play(game.about.toy ? 200 : 900, bot, [] {});
    // Enough frames for trails.
    Image by_cpu;
    run->play(30, bot, [&] {
      by_cpu = run->picture();
      renderer->draw(run->theatre().draw_list(),
                     fit_picture(game.about.size, by_cpu.width, by_cpu.height, game.about.art));
      EXPECT_TRUE(!drift || renderer->draw_calls() <= 8) << renderer->draw_calls();
    });
    const Image by_gl = window_pixels(by_cpu.width, by_cpu.height);
    keep_picture(concat(game.about.name, "-gl"), by_gl);
    const Difference found = difference(by_gl, by_cpu, 32);
    // In levels of 255. A toy's trails add up the rounding of many frames.
    EXPECT_LT(found.mean, game.about.toy ? 2 : 1);
    EXPECT_LT(found.outliers, by_cpu.width * by_cpu.height / 200);
  }
}

TEST_P(Gl, DrawsTheTrailsThatTheCpuDraws) {
  TrailScene scene;
  for (const float seconds : {0.0F, 1 / 60.0F, 1 / 144.0F, 0.0F, 1 / 30.0F}) {
    scene.scatter(seconds, 1500);
    renderer->draw(scene.list, fit_picture(Gallery::size, width, height));
    const Difference found = difference(window_pixels(), cpu.draw(scene.list, width, height));
    EXPECT_LE(found.largest, 8);
    EXPECT_LT(found.mean, 0.6);
  }
}

TEST_P(Gl, TrailsReachTheBackgroundExactlyAndInTheSameTimeAtAnyRefreshRate) {
  expect_trails_to_fade_by_time([&](const DrawList& list) {
    renderer->draw(list, {24, 32, {0, 0, 24, 32}});
    return window_pixels(24, 32);
  });
}

TEST_P(Gl, DrawsThePixelArtThatTheCpuDraws) {
  PixelGallery pixels;
  const Fit fit = fit_picture(PixelGallery::size, width, height, Art::pixels);
  for (const bool turned : {false, true}) {
    pixels.draw(turned);
    renderer->draw(pixels.list, fit, 0.5F);
    const Image image = window_pixels();
    keep_picture("pixel-art-gl", image);
    // Blending may round the other way, and a turned texel's edge may fall on a pixel's centre.
    const int most_pixels = turned ? 4 : 0;
    EXPECT_LE(difference(image, cpu.draw(pixels.list, width, height), 2).outliers,
              most_pixels * square(fit.scale));
  }
  EXPECT_EQ(renderer->layers_painted(), 1);
}

TEST_P(Gl, FillsTheBarsWithTheBackground) {
  gallery.draw_all();
  const Fit fit{width, height, {100, 30, 360, 480}};
  Image expected = Image::blank(width, height);
  std::ranges::fill(expected.pixels, gallery.list.background());
  cpu.draw(gallery.list, {&expected.at(100, 30), 360, 480, width * 4});
  EXPECT_TRUE(alike(picture(fit), expected));
}

TEST_P(Gl, StretchesASmallerPictureAtALowerRenderScale) {
  gallery.draw_all();
  Atlas atlas;
  const Sprite small = atlas.picture(cpu.draw(gallery.list, 360, 480), Gallery::size);
  atlas.bake({});
  DrawList stretched{atlas, Gallery::size};
  stretched.sprite(small, Gallery::size / 2);
  EXPECT_TRUE(alike(picture(fit_picture(Gallery::size, width, height), 0.75F),
                    CpuRenderer{1}.draw(stretched, width, height)));
}

TEST_P(Gl, IgnoresQuadsThatAreNotFiniteFlatOrFarAway) {
  gallery.draw_all();
  const Image expected = picture();
  gallery.draw_nonsense();
  EXPECT_EQ(difference(picture(), expected).largest, 0);
}

TEST_P(Gl, PaintsALayerOnlyWhenItsContentsOrTheAtlasChange) {
  const auto painted_after = [&](int score) {
    gallery.draw_all(1, score);
    EXPECT_TRUE(alike(picture(), cpu.draw(gallery.list, width, height)));
    return renderer->layers_painted();
  };
  EXPECT_EQ(painted_after(1), 1);
  EXPECT_EQ(painted_after(1), 1);
  EXPECT_EQ(painted_after(20), 2);
  gallery.atlas.bake({.scale = 1.5F});
  EXPECT_EQ(painted_after(20), 3);
}

TEST_P(Gl, TakesEightDrawCallsAtMostForSpritesPoolsAndTwoLayers) {
  DrawList& list = gallery.list;
  const Layer second = list.add_layer({{}, {40, 40}});
  const std::vector<Vec2> bullets(600, Vec2{50, 50});
  gallery.draw_lines();
  list.layer(second, 0, [&] { list.box({{}, {9, 9}}, white); });
  for (int pool = 0; pool < 3; ++pool) {
    gallery.draw_sprites();
    list.sprites(gallery.bullet, bullets);
  }
  gallery.draw_layer(1);
  gallery.draw_boxes_and_text();
  // The worst case: both layers are painted, and the picture is stretched.
  renderer->draw(list, fit_picture(Gallery::size, width, height), 0.5F);
  EXPECT_EQ(renderer->draw_calls(), 8);
  renderer->draw(list, fit_picture(Gallery::size, width, height), 0.5F);
  EXPECT_EQ(renderer->draw_calls(), 6);
}

TEST_P(Gl, GivesTheSamePictureInANewContext) {
  gallery.draw_all();
  const Image before = picture();
  ASSERT_NO_FATAL_FAILURE(renew_context());
  EXPECT_EQ(difference(picture(), before).largest, 0);
}

TEST_P(Gl, AllocatesNothingAfterItsFirstFrames) {
  const Fit fit = fit_picture(Gallery::size, width, height);
  const auto draw_frames = [&] {
    for (int frame = 0; frame < 4; ++frame) {
      gallery.draw_all(static_cast<float>(frame), frame);
      renderer->draw(gallery.list, fit, frame % 2 == 0 ? 1 : 0.7F);
    }
  };
  draw_frames();  // A software driver compiles its shaders on first use, with `new`.
  const AllocationCounter allocations;
  draw_frames();
  EXPECT_EQ(allocations.count(), 0);
}

TEST(GlRenderer, NamesWhatTheDriverLacks) {
  const auto made = GlRenderer::create([](const char*) -> GlFunction { return nullptr; });
  ASSERT_FALSE(made);
  EXPECT_TRUE(made.error().message.contains("lacks glGetString")) << made.error().message;
}

TEST(GlRenderer, TellsSoftwareFromHardware) {
  EXPECT_TRUE(is_software_gl("llvmpipe (LLVM 15.0.6, 256 bits)"));
  EXPECT_TRUE(is_software_gl("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))"));
  EXPECT_TRUE(is_software_gl("ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)"));
  EXPECT_FALSE(is_software_gl("AMD Radeon RX 6600 (radeonsi, navi23, LLVM 15.0.7)"));
  EXPECT_FALSE(is_software_gl("Apple GPU"));
}

}  // namespace
}  // namespace afterglow
