// Drift's pictures and sound, bound from content/assets.
#pragma once

#include "afterglow/audio/mixer.hpp"
#include "afterglow/draw/figure.hpp"
#include "games/drift/rules/rules.hpp"

namespace afterglow::drift {

inline constexpr float ticks_per_second = 60;

enum class Cue : std::uint8_t {
  // clang-format off
  bolt, spread, lance, homing,  // In the order of Weapon.
  strike, deflect, pop, blast, crumble, boss_phase, boss_death, warning, charge, beam, enemy_fire,
  graze, capsule, level_up, overdrive, bomb, hurt, ship_death, formation, chain, star,
  sector_clear, ending,
  // clang-format on
};

/// The figures that the view asks for by name.
struct Art {
  Figure ship, wingman, flame, capsule, capsule_frame, hull, bomb, star, logo;
  PerEnum<Weapon, Figure> shots, weapons;
  PerEnum<Shape, Figure> bullets;

  /// What hurts or is hurt may not be invisible.
  Result<> validate() const {
    const auto is_drawn = [](const Figure& figure) { return !figure.strokes.empty(); };
    return require(is_drawn(ship) && std::ranges::all_of(bullets.values, is_drawn),
                   "needs ship.svg, and an SVG in bullets/ for each shape");
  }
};

/// One moving piece of an enemy.
struct PartLook {
  Ref<Figure> figure;
  Units size = 0;  ///< 0: as drawn.
  Colour colour = white;
  Within<float, 0.0F, 4.0F> halo = 1;
  Degrees angle = 0;
  float spin = 0;                 ///< Degrees a second.
  Degrees sway = 0;               ///< To and fro about the angle.
  Share pulse = 0;                ///< Of its size.
  Share flap = 0;                 ///< Of its width.
  Units opens = 0;                ///< How far it slides out while the enemy can be hurt.
  Within<int, 1, 32> copies = 1;  ///< Evenly round the centre.
  bool mirrored = false;          ///< Drawn again, left for right.
  bool outline = false;           ///< Drawn as lines: for a large, sparse figure.

  Result<> validate() const;
};

struct EnemyLook {
  /// Names and not references, because a replay may bring rules that lack some of them.
  std::vector<std::string> kinds;
  std::vector<PartLook> parts;
  bool aims = false;
};

struct Prop {
  Ref<Figure> figure;
  Vec2 at;
  Within<float, 0.1F, 20.0F> scale = 1;
  Degrees angle = 0;
  float spin = 0;
  Units speed = 0;
  Within<float, 32.0F, 10'000.0F> every = 10'000;
  Share opacity = 1;

  Result<> validate() const;
};

struct SectorLook {
  Colour hue;
  Colour haze;
  std::array<Vec2, 2> clouds;  ///< Where the hue and the haze are thickest.
  Ref<Song> song;
  std::vector<Prop> props;
};

struct Looks {
  std::vector<EnemyLook> enemies;
};

struct Scenery {
  std::vector<SectorLook> sectors{1};

  const SectorLook& of(int sector) const { return sectors[sector % std::ssize(sectors)]; }
  Result<> validate() const;
};

struct Assets {
  Art art;
  Catalog<Figure> figures;
  Looks looks;
  Scenery scenery;
  PerEnum<Cue, SoundEffect> sounds;
  Catalog<Song> songs;
};

inline Result<> PartLook::validate() const { return require(bool{figure}, "needs a figure"); }
inline Result<> Prop::validate() const { return require(bool{figure}, "needs a figure"); }
inline Result<> Scenery::validate() const { return require(!sectors.empty(), "needs a sector"); }

}  // namespace afterglow::drift
