// Trails over a plain background, for both back ends.
#pragma once

#include <gtest/gtest.h>

#include "afterglow/core/random.hpp"
#include "afterglow/draw/draw_list.hpp"
#include "afterglow/draw/trails.hpp"

namespace afterglow {

struct TrailScene {
  explicit TrailScene(float keep = 0.75F) : trails({.keep = keep, .most_dots = 20'000}) {
    atlas.bake({});
  }

  void show(float seconds, auto add_dots) {
    list.clear(rgb(0x030812));
    trails.begin(seconds);
    add_dots();
    list.trails(trails);
  }
  void show(float seconds) {
    show(seconds, [] {});
  }

  /// Most are small, and some hang over the edges.
  void scatter(float seconds, int count) {
    show(seconds, [&] {
      for (int made = 0; made < count; ++made) {
        const Vec2 at{random.between(-9, 249), random.between(-9, 329)};
        const float radius = random.between(0.2F, made % 100 == 0 ? 30 : 2.5F);
        trails.add(at, radius, Colour{random.unit(), random.unit(), random.unit(), 0.4F});
      }
    });
  }

  bool is_background(const Image& image) const {
    return std::ranges::count(image.pixels, list.background()) == std::ssize(image.pixels);
  }

  Atlas atlas;
  DrawList list{atlas, {240, 320}};
  Trails trails;
  Random random = Random::seeded(1);
};

/// `draw(list)` gives the picture.
void expect_trails_to_fade_by_time(auto draw) {
  for (const auto& [keep, lasts] : {std::pair{0.75F, 0.26}, std::pair{0.98F, 1.49}}) {
    TrailScene scene{keep};
    for (const int rate : {30, 60, 144}) {
      scene.trails.clear();
      scene.show(0, [&] { scene.trails.add({125, 165}, 31, white); });
      int frames = 0;
      for (; !scene.is_background(draw(scene.list)) && frames < 3 * rate; ++frames) {
        scene.show(1.0F / rate);
      }
      EXPECT_NEAR(static_cast<double>(frames) / rate, lasts, 0.05) << keep << " at " << rate;
    }
  }
}

}  // namespace afterglow
