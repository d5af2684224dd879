#include "games/breakout/view/pieces.hpp"

#include <tuple>

#include "afterglow/draw/paint.hpp"

namespace afterglow::breakout {
namespace {

constexpr float cap_width = 7;
constexpr float recoil_seconds = 0.16F;
constexpr float stretch_speed = 90;
/// The paddle is painted here, and moved by the camera.
constexpr Vec2 paddle_home{court.centre().x, paddle_top};
constexpr Colour glue = rgb(0x9cf060);

constexpr std::array<Ink, 10> inks{{{'#', white},
                                    {'+', rgb(0xd4dcf4)},
                                    {'-', rgb(0x8c94c0)},
                                    {'o', rgb(0x464874)},
                                    {'y', rgb(0xffe49a)},
                                    {'r', rgb(0xff8a3c)},
                                    {'d', rgb(0xb8402e)},
                                    {'c', ice},
                                    {'g', rgb(0x30e060)},
                                    {'k', night}}};

Image icon_of(const BonusLook& look) {
  if (look.icon.empty()) return pixel_text(look.tag, {.face = Fonts::Face::small});
  std::string rows = look.icon;
  std::ranges::replace(rows, ' ', '\n');
  return image_from_rows(rows, {{'#', white}});
}

Image paint_pill(Colour colour) {
  const auto [width, height] = capsule_size;
  Painter painter{static_cast<int>(width), static_cast<int>(height)};
  painter.for_each_in({{}, capsule_size}, [&](int x, int y) {
    const Vec2 from{std::abs(x + 0.5F - width / 2), std::abs(y + 0.5F - height / 2)};
    const float depth = 4.5F - length({std::max(0.0F, from.x - 4), std::max(0.0F, from.y - 1)});
    const Colour rim = y < height / 2 ? lit(colour, 0.7F) : shaded(colour, 0.4F);
    if (depth > 0) painter.dot(x, y, depth > 1 ? colour : rim);
  });
  return painter.image;
}

Image paint_mine(Colour colour) {
  return image_from_rows(R"(
      ...#......#......#...
      ...##....#r#....##...
      ...#r#..#rrr#..#r#...
      ...#rrrrrrrrrrrrr#...
      ....rrrrrrrrrrrrr....
      ...#rrrrrrrrrrrrr#...
      .##rrrrrrrrrrrrrrr##.
      #rrrrrrrrrrrrrrrrrrr#
      .##rrrrrrrrrrrrrrr##.
      ...#rrrrrrrrrrrrr#...
      ....rrrrrrrrrrrrr....
      ...#rrrrrrrrrrrrr#...
      ...#r#..#rrr#..#r#...
      ...##....#r#....##...
      ...#......#......#...)",
                         {{'r', colour}, {'#', lit(colour, 0.45F)}});
}

/// A gift is a smooth pill, and a penalty a spiked mine.
Image paint_capsule(const BonusLook& look, bool penalty) {
  const Image body = penalty ? paint_mine(look.colour) : paint_pill(look.colour);
  const Image icon = icon_of(look);
  Painter painter{body.width, body.height};
  painter.stamp(body, 0, 0);
  painter.stamp(icon, (body.width - icon.width) / 2, (body.height - icon.height) / 2,
                penalty ? white : shaded(look.colour, 0.9F));
  return outlined(painter.image, night);
}

void draw_aim(const Scene& scene, const Ball& ball) {
  constexpr int dots = 7;
  const Vec2 aim = aim_of(ball, scene.state, scene.rules);
  const Rect inside = court_in(scene.state, scene.rules);
  for (int dot = 0; dot < dots; ++dot) {
    const Vec2 at = scene.placed(ball) + aim * (9 + 6.0F * dot);
    if (!inside.contains(at)) return;
    scene.draw.box(Rect{at, {}}.grown(1), lit(gold, 0.4F).faded(1 - 0.8F * dot / dots));
  }
}

void draw_floor(const Scene& scene) {
  const Rect inside = court_in(scene.state, scene.rules);
  const float strength = saturate(scene.state.bonus_left[Bonus::floor] * tick_seconds / 2);
  for (const float x : strides(0, inside.size.x, 4)) {
    const Vec2 at{inside.corner.x + x, inside.end().y};
    scene.draw.box({at, {1 + 3 * strength, 1}}, lit(ice, 0.6F));
    scene.draw.box({at + Vec2{0, 1}, {4, 1 + 4 * scene.pulse(1.5F, x / 40)}},
                   ice.faded(0.4F * strength));
  }
}

}  // namespace

Colour ball_colour(const State& state) {
  if (state.has(Bonus::energy_ball)) return rgb(0x60e0ff);
  if (state.has(Bonus::explosive_ball)) return rgb(0xff8030);
  if (state.has(Bonus::chaos)) return rgb(0xe080ff);
  return rgb(0xfff4d0);
}

Capsules parted(Capsules capsules) {
  constexpr float pitch = capsule_size.y + 1;
  constexpr float most_lag = 2 * pitch;
  constexpr float ceiling = court.corner.y + capsule_size.y / 2;
  constexpr float landing = paddle_top - capsule_size.y / 2;
  std::ranges::sort(capsules, {}, [](const Capsule& capsule) {
    return std::tuple{-capsule.at.y, capsule.at.x, capsule.bonus};
  });
  for (int index = 0; index < capsules.size(); ++index) {
    Vec2& at = capsules[index].at;
    const float room = std::min(landing - at.y, at.y - ceiling);
    const float highest = at.y - std::clamp(room, 0.0F, most_lag);
    for (const Capsule& lower : std::span{capsules}.first(index)) {
      if (std::abs(lower.at.x - at.x) >= capsule_size.x - 1) continue;
      at.y = std::max(highest, std::min(at.y, lower.at.y - pitch));
    }
  }
  return capsules;
}

Pieces::Pieces(const Assets& assets, Studio& studio)
    : assets_(assets),
      halo_(studio.atlas.spot(12)),
      paddle_layer_(studio.draw.add_layer({paddle_home - Vec2{68, 8}, {136, 16}})) {
  const auto picture = [&](std::string_view rows) {
    return studio.atlas.picture(image_from_rows(rows, inks));
  };
  ball_ = picture(R"(
      ..kkkk..
      .k+##+k.
      k+####+k
      k#####+k
      k####+-k
      k+##++-k
      .k++--k.
      ..kkkk..)");
  hollow_ball_ = picture(R"(
      .####.
      ##..##
      #....#
      #....#
      ##..##
      .####.)");
  cap_ = picture(R"(
      ..yyyko
      .y##ykc
      yrrrrkc
      rrrrrkc
      drrrrkc
      .ddddko
      ..dddko)");
  shaft_ = picture("+\n#\n+\n+\n-\n-\no");
  barrel_ = picture(".#.\ng#g\ng#g\nggg");
  for (int index = 0; index < enum_count<Bonus>; ++index) {
    const auto bonus = static_cast<Bonus>(index);
    capsules_[bonus] =
        studio.atlas.picture(paint_capsule(assets.bonuses[bonus], is_penalty(bonus)));
  }
}

void Pieces::paint_paddle(DrawList& draw, PaddleLook look) const {
  const Colour tint = (look.frozen ? rgb(0x70b8ff) : white).faded(look.solid ? 1 : 0.25F);
  const auto half = static_cast<float>(look.half_width);
  const Vec2 middle = paddle_home + Vec2{0, paddle_height / 2};
  draw.sprite(shaft_, middle, {.stretch = {2 * (half - cap_width), 1}, .tint = tint});
  for (const float side : {-1.0F, 1.0F}) {
    const float x = side * (half - cap_width / 2);
    draw.sprite(cap_, middle + Vec2{x, 0}, {.stretch = {-side, 1}, .tint = tint});
    if (look.armed) draw.sprite(barrel_, paddle_home + Vec2{x, -2}, {.tint = tint});
  }
  if (!look.sticky || !look.solid) return;
  for (const float x : strides(cap_width - half, half - cap_width)) {
    const float drip = std::floor(2.6F + 1.5F * sine(x * 1.1F) * sine(x * 0.4F));
    draw.box({paddle_home + Vec2{x, 0}, {1, drip}}, glue);
  }
}

void Pieces::draw_paddle(const Scene& scene) {
  const State& state = scene.state;
  const bool wrecked = state.phase == Phase::lost || state.lives == 0;
  const float step = stretch_speed * scene.frame.seconds;
  if (half_width_ == 0) half_width_ = state.paddle.half_width();
  half_width_ += std::clamp(state.paddle.half_width() - half_width_, -step, step);
  recoil_ = saturate(recoil_ - scene.frame.seconds / recoil_seconds);
  if (wrecked) return;

  const Vec2 at =
      scene.placed({state.paddle.x, paddle_top + 2.4F * recoil_}, {state.paddle.velocity, 0});
  const PaddleLook look{.half_width = static_cast<int>(half_width_),
                        .solid = paddle_is_solid(state, scene.rules),
                        .frozen = state.has(Bonus::freeze),
                        .sticky = state.has(Bonus::sticky),
                        .armed = state.has(Bonus::gun)};
  DrawList& draw = scene.draw;
  if (look.solid) {
    draw.sprite(halo_, at + Vec2{0, 6},
                {.stretch = {half_width_ / 8, 0.9F}, .tint = ice.faded(0.25F + 0.5F * recoil_)});
  }
  draw.set_camera({at - paddle_home});
  draw.layer(paddle_layer_, look, [&] { paint_paddle(draw, look); });
  draw.set_camera({});
}

void Pieces::draw_capsules(const Scene& scene) const {
  for (const auto [position, bonus] : parted(scene.state.capsules)) {
    const Vec2 at = scene.placed(position, {0, scene.rules.bonuses.fall_speed * cell_size});
    const Colour glow = assets_.bonuses[bonus].colour.faded(0.3F + 0.3F * scene.pulse(1.5F));
    scene.draw.sprite(halo_, at, {.stretch = {1.6F, 1.2F}, .tint = glow});
    scene.draw.sprite(capsules_[bonus], at);
  }
}

void Pieces::draw_balls(const Scene& scene) const {
  const State& state = scene.state;
  const Colour colour = ball_colour(state);
  const bool charged = state.has(Bonus::energy_ball) || state.has(Bonus::explosive_ball);
  for (const Ball& ball : state.balls) {
    if (ball.body.held) draw_aim(scene, ball);
    const Vec2 at = scene.placed(ball) + Vec2{0.5F, 0.5F};
    scene.draw.sprite(halo_, at,
                      {.scale = charged ? 1.4F : 1, .tint = colour.faded(charged ? 0.9F : 0.3F)});
    scene.draw.sprite(state.has(Bonus::weak_ball) ? hollow_ball_ : ball_, at,
                      {.tint = lit(colour, 0.4F)});
  }
}

void Pieces::draw(const Scene& scene) {
  const State& state = scene.state;
  const BonusRules& bonuses = scene.rules.bonuses;
  DrawList& draw = scene.draw;
  if (state.has(Bonus::floor)) draw_floor(scene);
  for (const Vec2 shot : state.shots) {
    const Vec2 at = scene.placed(shot, {0, -bonuses.shot_speed * cell_size});
    draw.box({at - Vec2{1, 0}, {3, 8}}, ice.faded(0.4F));
    draw.box({at, {1, 6}}, white);
  }
  draw_paddle(scene);
  draw_capsules(scene);
  draw_balls(scene);
}

}  // namespace afterglow::breakout
