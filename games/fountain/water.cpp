#include "games/fountain/water.hpp"

#include "afterglow/draw/hue.hpp"

namespace afterglow::fountain {
namespace {

constexpr float tick_seconds = 1.0F / ticks_per_second;
/// The motion of the nozzles repeats after an hour, which keeps its time precise.
constexpr int cycle_ticks = 3600 * ticks_per_second;
/// Up to this many are drawn at full size and brightness.
constexpr float few = 700;
constexpr int most_halos = 1200;
constexpr int most_reflected = 24'000;
constexpr float reflection_depth = 0.42F;

/// The entry that is so many turns round a table.
const auto& round_table(const auto& table, float turns) {
  const float share = turns - std::floor(turns);
  return table[static_cast<unsigned>(static_cast<int>(share * table.size())) % table.size()];
}

}  // namespace

Water::Water(const Drops& drops)
    : drops_(drops),
      spray_({.capacity = most_drops,
              .gravity = drops.gravity,
              .floor = air.end().y,
              .restitution = drops.restitution}),
      trails_({.keep = drops.trail, .most_dots = most_drops + most_halos + most_reflected}) {
  for (float index = 0; Pixel& hue : hues_) {
    hue = premultiplied(of_hue(360 * index++ / hues_.size(), 0.16F));
  }
  for (float index = 0; Vec2& way : headings_) way = heading(tau * index++ / headings_.size());
  clear();
}

void Water::clear() {
  spray_.clear();
  trails_.clear();
  random_ = Random::seeded(1);
  ticks_ = 0;
}

float Water::hue_of(const Nozzle& nozzle) const {
  return mix(nozzle.hue.low, nozzle.hue.high, 0.5F) + nozzle.hue_drift * seconds();
}

void Water::tick(const Nozzle& nozzle, Vec2 from, Vec2 to, int births) {
  spray_.advance(tick_seconds);
  ticks_ = (ticks_ + 1) % cycle_ticks;
  const auto jets = static_cast<float>(nozzle.jets);
  const float pressure = nozzle.keeps_height ? std::sqrt(saturate(to.y / nozzle.home.y)) : 1;
  for (int born = 0; born < births; ++born) {
    // Each has its own moment within the tick, or they would leave in rings.
    const float age = random_.unit() * tick_seconds;
    const float time = seconds() - age;
    const Vec2 swing = round_table(headings_, time / nozzle.period);
    const auto jet = static_cast<float>(random_.below(nozzle.jets));
    const float degrees = (jet - (jets - 1) / 2) * nozzle.fan * (1 + nozzle.open * swing.x) +
                          (random_.unit() - 0.5F) * nozzle.spread + nozzle.spin * time +
                          nozzle.sway * swing.y;
    const float speed =
        random_.within(nozzle.speed) * pressure * (1 + 2 * nozzle.surge * swing.x * swing.y);
    const Vec2 velocity = round_table(headings_, degrees / 360 - 0.25F) * speed;
    const float hue = mix(nozzle.hue.low, nozzle.hue.high, (jet + random_.unit()) / jets) +
                      nozzle.hue_drift * time;
    const bool fitted = spray_.add({.position = mix(to, from, age / tick_seconds) + velocity * age,
                                    .velocity = velocity + Vec2{0, drops_.gravity * age},
                                    .decay = random_.within(drops_.decay),
                                    .radius = random_.within(drops_.radius),
                                    .colour = round_table(hues_, hue / 360)});
    if (!fitted) return;
  }
}

void Water::draw(DrawList& draw, float seconds, float alpha) {
  // The more there are, the finer and fainter each is, so that a crowd does not burn out to white.
  const float count = std::max(1.0F, static_cast<float>(spray_.size()));
  const float rarity = std::min(1.0F, few / count);
  const SprayStyle style{.rewind = (1 - alpha) * tick_seconds,
                         .stagger = tick_seconds,
                         .size = 1.25F * std::pow(rarity, 0.29F),
                         .brightness = 0.9F * std::pow(rarity, 0.22F)};
  trails_.begin(seconds);
  spray_.draw(trails_, style);

  SprayStyle halo = style;
  halo.size *= 3.2F;
  halo.brightness *= 0.05F * saturate(2 - 2 * count / most_halos);
  if (count < most_halos) spray_.draw(trails_, halo);

  SprayStyle reflection = style;
  reflection.size *= 1.5F;
  reflection.brightness *= 0.14F * std::sqrt(std::max(1.0F, count / most_reflected));
  reflection.stretch.y = -reflection_depth;
  reflection.offset.y = air.end().y * (1 + reflection_depth) + 3;
  reflection.most = most_reflected;
  spray_.draw(trails_, reflection);
  draw.trails(trails_);
}

}  // namespace afterglow::fountain
