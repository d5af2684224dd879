#include "games/breakout/view/scenery.hpp"

#include "afterglow/draw/paint.hpp"

namespace afterglow::breakout {
namespace {

constexpr float width = stage_area.size.x;
constexpr float height = stage_area.size.y;
constexpr Rect whole{{}, stage_area.size};

class Easel : public Painter {
 public:
  explicit Easel(const ThemeLook& look)
      : Painter(static_cast<int>(width), static_cast<int>(height)), look_(look) {
    gradient(whole, look.sky);
  }

  void meadow() {
    stars(50, 110);
    glow({178, 142}, 52, 0.16F);
    disc({178, 142}, 17, mix(look_.sky[3], look_.light, 0.4F));
    for (int cloud = 0; cloud < 9; ++cloud) {
      const Vec2 at{random_.between(-20, width), random_.between(85, 150)};
      capsule(at, at + Vec2{46, 0}, 1.5F, {look_.sky[3], 0.6F});
      capsule(at + Vec2{12, -3}, at + Vec2{30, -3}, 1.5F, {look_.sky[3], 0.4F});
    }
    ridge(156, 15, 1.3F, look_.land[0]);
    for (int depth = 1; depth < 3; ++depth) {
      const Ridge hill = ridge(160 + 20.0F * depth, 7, 0.8F, look_.land[depth]);
      for (int tree = 0; tree < 28 / (depth * depth); ++tree) {
        const float x = random_.between(0, width);
        pine({x, hill.at(x) + 2}, random_.between(9, 15) * depth, look_.land[depth]);
      }
    }
  }

  void sea() {
    for (const float x : strides(10, width + 60, 41)) {
      const float breadth = random_.between(6, 18);
      for_each_in(whole, [&](int column, int row) {
        const float across = column + row * 0.35F - x;
        if (across < 0 || across > breadth + row * 0.07F) return;
        dot(column, row, {look_.light.faded(0.09F), 1 - row / 170.0F});
      });
    }
    for (int fish = 0; fish < 16; ++fish) {
      const Vec2 at{random_.between(140, 215), random_.between(125, 155)};
      capsule(at, at + Vec2{3, 0}, 1.2F, look_.land[0]);
      polygon(std::array{at + Vec2{3, 0}, at + Vec2{7, -2}, at + Vec2{7, 2}}, look_.land[0]);
    }
    for (int depth = 0; depth < 3; ++depth) {
      ridge(176 + 13.0F * depth, 7, 1.6F, look_.land[depth]);
      for (int stalk = 0; stalk < 9; ++stalk) {
        const float inset = square(random_.unit()) * 95;
        kelp(stalk % 2 == 0 ? inset : width - inset, 110 - inset, look_.land[depth]);
      }
    }
  }

  void city() {
    stars(30, 90);
    glow({52, 104}, 34, 0.12F);
    disc({52, 104}, 11, mix(look_.sky[2], look_.light, 0.35F));
    for (int depth = 0; depth < 3; ++depth) {
      for (float x = -4; x < width;) {
        const Vec2 size{std::floor(random_.between(3, 7)) * 4 + 3,
                        std::floor(random_.between(50, 92)) - 21.0F * depth};
        tower({{x, height - size.y}, size}, depth);
        x += size.x + std::floor(random_.between(0, 5));
      }
    }
  }

  void forge() {
    for_each_in(whole, [&](int x, int y) {
      const bool mortar = y % 12 == 0 || (x + y / 12 * 14) % 28 == 0;
      if (mortar) dot(x, y, black.faded(0.22F));
      if (!mortar && y % 12 == 1) dot(x, y, look_.light.faded(0.03F));
    });
    gear({18, 150}, 38, look_.land[0]);
    gear({76, 186}, 24, look_.land[1]);
    gear({222, 166}, 46, look_.land[1]);
    for (const float x : {38.0F, 150.0F, 204.0F}) {
      const float length = random_.between(60, 130);
      for (const float y : strides(0, length, 6)) ring({x, y}, 3.2F, 1.2F, look_.land[1]);
    }
    glow({130, height + 22}, 92, 0.22F);
    ridge(202, 4, 3, look_.land[2]);
  }

  void space() {
    glow({60, 70}, 95, 0.1F);
    glow({200, 20}, 70, 0.08F);
    stars(190, height);
    const Vec2 centre{186, 164};
    const auto rings = [&](float side) {
      for_each_in(whole, [&](int x, int y) {
        const Vec2 along = rotated(Vec2{x + 0.5F, y + 0.5F} - centre, heading(0.35F));
        const float reach = length({along.x, along.y * 4});
        const bool gap = reach > 49 && reach < 52;
        if (along.y * side >= 0 && reach > 38 && reach < 58 && !gap) dot(x, y, look_.land[0]);
      });
    };
    rings(-1);
    planet(centre, 28);
    rings(1);
    planet({38, 150}, 7);
  }

 private:
  struct Ridge {
    float level, swell, rate, phase;

    float at(float x) const {
      const float turn = x * rate / 36 + phase;
      return level + swell * (sine(turn) * 0.7F + sine(turn * 2.3F) * 0.3F);
    }
  };

  Ridge ridge(float level, float swell, float rate, Colour colour) {
    const Ridge shape{level, swell, rate, random_.between(0, tau)};
    for (const float x : strides(0, width)) {
      box({{x, shape.at(x) - 1}, {1, height}}, lit(colour, 0.06F));
      box({{x, shape.at(x)}, {1, height}}, colour);
    }
    return shape;
  }

  void glow(Vec2 centre, float radius, float strength) {
    constexpr int bands = 4;
    for_each_in(Rect{centre, {}}.grown(radius), [&](int x, int y) {
      const float near = (1 - distance({x + 0.5F, y + 0.5F}, centre) / radius) * bands;
      for (const float band : strides(0, near)) {
        dot(x, y, {look_.light.faded(strength / bands), near - band});
      }
    });
  }

  void stars(int count, float lowest) {
    for (int star = 0; star < count; ++star) {
      const Vec2 at{random_.between(0, width), random_.between(0, lowest)};
      box({at, {1, 1}}, white.faded(random_.between(0.08F, 0.4F)));
      if (star % 16 != 0) continue;
      box({at - Vec2{1, 0}, {3, 1}}, white.faded(0.2F));
      box({at - Vec2{0, 1}, {1, 3}}, white.faded(0.2F));
    }
  }

  void pine(Vec2 foot, float tall, Colour colour) {
    for (const float tier : {0.0F, 0.25F, 0.5F}) {
      const Vec2 base = foot - Vec2{0, tall * tier};
      const Vec2 half{tall * (1 - tier) * 0.27F, 0};
      polygon(std::array{base - half, base + half, base - Vec2{0, tall / 2}}, colour);
    }
  }

  void kelp(float x, float tall, Colour colour) {
    const float phase = random_.between(0, tau);
    for (const float rise : strides(0, tall)) {
      const float girth = 1.4F + 0.8F * sine(rise * 0.7F);
      disc({x + 3 * sine(rise / 9 + phase), height - rise}, girth, colour);
    }
  }

  void tower(Rect area, int depth) {
    box(area, look_.land[depth]);
    if (random_.chance(0.4F)) box({area.corner + Vec2{4, -7}, {1, 7}}, look_.land[depth]);
    for (const float y : strides(area.corner.y + 4, height, 5)) {
      for (const float x : strides(area.corner.x + 3, area.end().x - 2, 4)) {
        if (random_.chance(0.28F)) box({{x, y}, {1, 2}}, look_.light.faded(0.16F + 0.1F * depth));
      }
    }
  }

  void gear(Vec2 centre, float radius, Colour colour) {
    for_each_in(Rect{centre, {}}.grown(radius), [&](int x, int y) {
      const Vec2 from = Vec2{x + 0.5F, y + 0.5F} - centre;
      const float reach = length(from);
      const bool tooth = sine(angle_of(from) * std::floor(radius / 2.6F)) > 0;
      const bool spoke = std::abs(sine(angle_of(from) * 3)) * reach < 7;
      const bool rim = reach > radius * 0.62F && reach < radius - (tooth ? 0 : 5);
      if (rim || (reach > 3 && reach < radius * (spoke ? 0.7F : 0.25F))) dot(x, y, colour);
    });
  }

  void planet(Vec2 centre, float radius) {
    for_each_in(Rect{centre, {}}.grown(radius), [&](int x, int y) {
      const Vec2 from = (Vec2{x + 0.5F, y + 0.5F} - centre) / radius;
      const float belts = 0.1F * sine((from.y + from.x * 0.35F) * 14);
      const float shade = saturate(distance(from, {-0.5F, -0.6F}) * 0.65F + belts);
      if (length(from) < 1) dot(x, y, dithered(look_.land, x, y, shade));
    });
  }

  const ThemeLook& look_;
  Random random_ = Random::seeded(7);
};

}  // namespace

Image paint_scenery(Theme theme, const ThemeLook& look) {
  constexpr PerEnum<Theme, void (Easel::*)()> subjects{
      {&Easel::meadow, &Easel::sea, &Easel::city, &Easel::forge, &Easel::space}};
  Easel easel{look};
  (easel.*subjects[theme])();
  return std::move(easel.image);
}

}  // namespace afterglow::breakout
