#include "afterglow/effects/particles.hpp"

namespace afterglow {
namespace {

/// The share of its speed that a particle loses, per second, continuously.
constexpr float drag = 2.6F;
/// A spark is as long as the way it goes in this many seconds.
constexpr float streak_seconds = 0.09F;
/// Short pieces of a curve are joined up to this length, so that they read as lines.
constexpr float shortest_shard = 6;

/// A streak that points right: bright and wide at its head, and fading to a point behind.
Image spark_image() {
  Image image = Image::blank(16, 8);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const float along = (x + 0.5F) / image.width;
      const float body = std::min(along * 1.25F, (1 - along) * 5);
      const float aside = std::abs((y + 0.5F) / image.height * 2 - 1);
      const std::uint8_t level = channel_byte((body - aside) * 1.6F);
      image.at(x, y) = {level, level, level, 0};
    }
  }
  return image;
}

/// Fast at first and slow at the end.
float ease_out(float share) { return 1 - square(1 - share) * (1 - share); }

}  // namespace

Particles::Particles(Atlas& atlas)
    : pen_(atlas.pen({.width = 1.2F, .halo = 0.8F, .spread = 0.25F, .core = 0})),
      spark_{atlas.picture(spark_image(), {1, 2.6F})},
      lines_(std::make_unique<decltype(lines_)::element_type>()) {}

void Particles::add(const Burst& burst, Random& random) {
  for (int spark = 0; spark < burst.count; ++spark) {
    const Vec2 direction = heading(random.within(burst.angle));
    lines_->spawn({.position = burst.at,
                   .velocity = burst.velocity + direction * random.within(burst.speed),
                   .life = 1,
                   .decay = 1 / random.within(burst.life),
                   .thickness = burst.thickness,
                   .colour = burst.colour});
  }
}

void Particles::add(const Figure& figure, const Shatter& shatter, Random& random) {
  const Vec2 turn = heading(shatter.rotation) * shatter.scale;
  for (const Stroke& stroke : figure.strokes) {
    if (stroke.points.empty()) continue;
    Vec2 from = rotated(stroke.points.front(), turn);
    for (const Vec2 point : stroke.points) {
      const Vec2 to = rotated(point, turn);
      if (distance(from, to) < shortest_shard) continue;
      const Vec2 middle = mix(from, to, 0.5F);
      const Vec2 away = normalised(normalised(middle) + heading(random.between(0, tau)) * 0.5F);
      lines_->spawn({.position = shatter.at + middle,
                     .velocity = away * random.within(shatter.speed),
                     .reach = to - middle,
                     .spin = random.between(-7, 7),
                     .life = 1,
                     .decay = 1 / random.within(shatter.life),
                     .thickness = 0.75F,
                     .colour = stroke.colour * shatter.tint});
      from = to;
    }
  }
}

void Particles::add(const Ring& ring) { rings_.push({ring}); }
void Particles::add(const Puff& puff) { puffs_.push({puff}); }

void Particles::advance(float seconds) {
  // Drag is integrated exactly, so that a burst is the same size at any refresh rate.
  const float kept = std::exp(-drag * seconds);
  const float travel = (1 - kept) / drag;
  lines_->remove_if([&](auto line) {
    line.position += line.velocity * travel;
    line.velocity *= kept;
    if (line.spin != 0) line.reach = rotated(line.reach, heading(line.spin * seconds));
    line.life -= line.decay * seconds;
    return line.life <= 0;
  });
  const auto expired = [&](auto& ageing) { return (ageing.age += seconds) >= ageing.shape.life; };
  rings_.remove_if(expired);
  puffs_.remove_if(expired);
}

void Particles::draw(DrawList& draw) const {
  for (const auto& [puff, age] : puffs_) {
    const float share = age / puff.life;
    draw.sprite(puff.sprite, puff.at,
                {.rotation = puff.rotation,
                 .scale = mix(puff.scale.low, puff.scale.high, ease_out(share)),
                 .tint = puff.colour.faded(square(1 - share)),
                 .blend = Blend::add});
  }
  for (const auto& [ring, age] : rings_) {
    const float share = age / ring.life;
    const float radius = ring.radius * ease_out(share);
    const int sides = 12 + static_cast<int>(3 * std::sqrt(radius));
    const Vec2 turn = heading(tau / static_cast<float>(sides));
    Vec2 spoke{radius, 0};
    for (int side = 0; side < sides; ++side) {
      const Vec2 next = rotated(spoke, turn);
      draw.line(pen_, ring.at + spoke, ring.at + next, ring.colour.faded(1 - share),
                ring.thickness);
      spoke = next;
    }
  }
  for (const auto line : *lines_) {
    const bool spark = line.reach == Vec2{};
    const Vec2 reach =
        spark ? line.velocity * (streak_seconds / 2) : line.reach * (0.4F + 0.6F * line.life);
    draw.line(spark ? spark_ : pen_, line.position - reach, line.position + reach,
              line.colour.faded(saturate(line.life * 1.5F)), line.thickness);
  }
}

void Particles::clear() {
  lines_->clear();
  rings_.clear();
  puffs_.clear();
}

int Particles::size() const { return lines_->size() + rings_.size() + puffs_.size(); }

}  // namespace afterglow
