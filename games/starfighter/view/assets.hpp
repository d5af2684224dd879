// Star Fighter's pictures and sound, bound from content/assets.
#pragma once

#include "afterglow/audio/mixer.hpp"
#include "afterglow/draw/sprite_sheet.hpp"
#include "games/starfighter/rules/rules.hpp"

namespace afterglow::starfighter {

enum class Cue : std::uint8_t {
  // clang-format off
  shot, wave, strike, deflect, pop, blast, charge, enemy_fire, bomb, wreck, weapon, gift, formation,
  star, warning, boss_death, stage_clear,
  // clang-format on
};

/// The sheets that the view asks for by name.
struct Artwork {
  SpriteSheet ship;  ///< From climbing to diving.
  SpriteSheet flame, spark, pop, blast, fireball, fragment, logo;
  PerEnum<Round, SpriteSheet> shots;
  PerEnum<Slug, SpriteSheet> bullets;
  PerEnum<Gift, SpriteSheet> gifts;
};

/// From the back to the front.
enum class Depth : std::uint8_t { limb, hull, body };

/// What a kind of enemy needs besides the sprite of its own name.
struct EnemyLook {
  Ref<SpriteSheet> sprite;  ///< In place of that one.
  Ref<SpriteSheet> barrel;  ///< Behind it, from its muzzle toward the ship.
  Depth depth = Depth::body;
  Degrees spin = 0;  ///< A second.
  Colour tint = white;
};

/// A row of one sprite, repeated without end.
struct Strip {
  Ref<SpriteSheet> sprite;
  float y = 0;
  Within<float, 0.0F, 4.0F> parallax = 1;  ///< Times the scroller's pace.
  Within<int, 16, 10'000> every = 128;
  Within<int, 0, 10'000> shift = 0;
  Units scatter = 0;  ///< How far each may be from its place, on both axes.
  Colour tint = white;
  bool mirrored = false;  ///< It hangs from the top as well.
  bool in_front = false;  ///< Of the enemies.

  Result<> validate() const { return require(bool{sprite}, "needs a sprite"); }
};

/// A planet or a sun, far away.
struct Globe {
  Vec2 at;
  Within<int, 4, 200> radius = 40;
  Share bands = 0;               ///< How much of its shading is clouds.
  std::array<Colour, 5> shades;  ///< From night to day.
};

struct StageLook {
  std::array<Colour, 4> nebula{black, black, black, black};  ///< From thin to thick.
  std::vector<Globe> globes;
  std::vector<Strip> strips;
  Ref<Song> song;
};

struct Scenery {
  std::vector<StageLook> stages{1};

  Result<> validate() const { return require(!stages.empty(), "needs a stage"); }
};

struct Assets {
  Artwork art;
  Catalog<SpriteSheet> sprites;
  /// By the name of the kind, and not by reference: a replay may bring rules that lack it.
  Catalog<EnemyLook> looks;
  Scenery scenery;
  PerEnum<Cue, SoundEffect> sounds;
  Catalog<Song> songs;
};

}  // namespace afterglow::starfighter
