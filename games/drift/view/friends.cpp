#include "games/drift/view/friends.hpp"

namespace afterglow::drift {
namespace {

constexpr float aura_radius = 20;
constexpr float core_radius = 3;
constexpr Look icon_look{.width = 1.5F, .halo = 0.5F, .spread = 0.4F};

}  // namespace

Friends::Friends(const Art& art, Atlas& atlas)
    : ship_(atlas.glow(art.ship, {.width = 1.4F, .halo = 0.8F, .core = 0.25F})),
      wingman_(atlas.glow(art.wingman, {.spread = 0.7F})),
      flame_(atlas.glow(art.flame, {.halo = 1.6F, .spread = 0.7F})),
      core_(atlas.glow(Figure::polygon(core_radius + 0.4F, 4, white),
                       {.width = 1, .halo = 0, .rim = 2})),
      aura_(atlas.glow(Figure::circle(aura_radius), {.width = 1, .spread = 0.5F, .core = 0})),
      flare_(atlas.spot(10)),
      capsule_(atlas.glow(art.capsule, {.halo = 1.3F, .core = 0})),
      capsule_frame_(atlas.glow(art.capsule_frame, {.width = 2.2F, .halo = 0.8F})),
      gifts_{{Sprite{}, atlas.glow(art.wingman, icon_look), atlas.glow(art.hull, icon_look),
              atlas.glow(art.bomb, icon_look)}} {
  for (int index = 0; index < enum_count<Weapon>; ++index) {
    shots_.values[index] =
        atlas.glow(art.shots.values[index], {.halo = 1.1F, .spread = 0.5F, .core = 0});
    weapons_.values[index] = atlas.glow(art.weapons.values[index], icon_look);
  }
}

void Friends::draw_shots(const Scene& scene) const {
  const bool driven = scene.state.ship.overdrive > 0;
  const Colour colour = driven ? rgb(0x9650ff).faded(0.75F) : rgb(0x2c8cff).faded(0.7F);
  for (const auto shot : scene.state.shots) {
    const Vec2 at = scene.frame.place(shot);
    // Its tail grows as it leaves the barrel, and it fades before the ceiling ends it.
    const float grown = saturate((static_cast<float>(shot.age) + scene.frame.alpha) / 4);
    scene.draw.sprite(shots_[shot.weapon], at,
                      {.rotation = upright(angle_of(shot.velocity)),
                       .stretch = {driven ? 1.3F : 1, grown},
                       .tint = colour.faded(saturate((at.y - shot_ceiling + 12) / 60))});
  }
}

void Friends::draw_capsules(const Scene& scene) const {
  for (const auto capsule : scene.state.capsules) {
    const Vec2 at = scene.frame.place(capsule);
    const bool is_weapon = capsule.gift == Gift::weapon;
    const Weapon weapon = offered_weapon(scene.rules, capsule.age);
    const Colour colour = is_weapon ? palette::weapons[weapon] : palette::gifts[capsule.gift];
    scene.draw.sprite(flare_, at,
                      {.scale = 4, .tint = colour.faded(0.2F + 0.2F * scene.throb(1.5F))});
    scene.draw.sprite(capsule_, at, {.tint = colour});
    scene.draw.sprite(capsule_frame_, at, {.scale = 1 + 0.18F * scene.throb(1.5F)});
    scene.draw.sprite(is_weapon ? weapons_[weapon] : gifts_[capsule.gift], at);
  }
}

void Friends::draw_ship(const Scene& scene) {
  const Ship& ship = scene.state.ship;
  if (ship.hull == 0) return;
  const Vec2 at = scene.ship_place();
  bank_ =
      mix(std::clamp(ship.velocity.x / 5, -1.0F, 1.0F), bank_, std::exp(-12 * scene.frame.seconds));
  const bool driven = ship.overdrive > 0;
  const Colour tint = white.faded(ship.safety > 0 ? 0.55F + 0.3F * scene.throb(2.5F) : 1);
  const float thrust = (driven ? 1.7F : 1) - std::clamp(ship.velocity.y * 0.12F, -0.6F, 0.4F) +
                       0.25F * scene.throb(13);

  for (int index = 0; index < ship.wingmen; ++index) {
    const Vec2 post = scene.frame.place(scene.state.wingmen[index]);
    scene.draw.sprite(flame_, post + Vec2{0, 4},
                      {.scale = 0.5F, .stretch = {1, thrust}, .tint = tint});
    scene.draw.sprite(wingman_, post, {.tint = tint});
  }
  if (driven) {
    scene.draw.sprite(flare_, at, {.scale = 6, .tint = palette::overdrive.faded(0.18F)});
    for (const float side : {-1.0F, 1.0F}) {
      for (const float feather : {0.35F, 0.75F, 1.15F}) {
        scene.draw.sprite(flame_, at + Vec2{side * 11, 6},
                          {.rotation = -side * feather,
                           .stretch = {0.8F, thrust * (2 - feather)},
                           .tint = palette::overdrive.faded(0.5F)});
      }
    }
  }
  scene.draw.sprite(flame_, at + Vec2{-bank_ * 1.5F, 11},
                    {.rotation = bank_ * 0.3F, .stretch = {1, thrust}, .tint = tint});
  scene.draw.sprite(
      ship_, at,
      {.rotation = bank_ * 0.12F, .stretch = {1 - 0.25F * std::abs(bank_), 1}, .tint = tint});

  // One ring shows the reach of a graze, and swells into a shield while the ship is safe.
  const float safe = saturate(static_cast<float>(ship.safety) / 40);
  const float shown = std::max({safe * 0.7F, driven ? 0.7F : 0, ship.focused ? 0.45F : 0.13F});
  scene.draw.sprite(aura_, at,
                    {.scale = scene.rules.ship.graze / aura_radius * (1 + 0.25F * safe),
                     .tint = (driven ? palette::overdrive : palette::ship).faded(shown)});
}

void Friends::draw_core(const Scene& scene) const {
  const Ship& ship = scene.state.ship;
  if (ship.hull == 0) return;
  const Vec2 at = scene.ship_place();
  if (ship.doom > 0) {
    scene.draw.sprite(
        aura_, at,
        {.scale = 0.4F + 0.35F * static_cast<float>(ship.doom), .tint = palette::danger});
  }
  scene.draw.sprite(core_, at, {.scale = scene.rules.ship.core / core_radius});
}

}  // namespace afterglow::drift
