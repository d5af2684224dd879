#include "games/drift/view/hud.hpp"

#include "afterglow/core/text.hpp"

namespace afterglow::drift {
namespace {

constexpr Look icon_look{.width = 1.2F, .halo = 0.6F, .spread = 0.4F, .core = 0};
constexpr int rank_steps = 10;
constexpr int overdrive_steps = 20;

/// A row of cells, the first `lit` of them bright.
void draw_meter(DrawList& draw, Rect area, int cells, int lit, Colour colour) {
  const float pitch = (area.size.x + 1.5F) / static_cast<float>(cells);
  for (int cell = 0; cell < cells; ++cell) {
    draw.box({area.corner + Vec2{pitch * static_cast<float>(cell), 0}, {pitch - 1.5F, area.size.y}},
             cell < lit ? colour : palette::faint);
  }
}

float share(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(std::max(1, whole));
}

}  // namespace

Hud::Hud(const Art& art, const Fonts& fonts, Studio& studio)
    : fonts_(fonts),
      top_(studio.draw.add_layer({{0, 0}, {field.size.x, 44}})),
      bottom_(studio.draw.add_layer({{0, 572}, {field.size.x, 68}})),
      hull_(studio.atlas.glow(art.hull, icon_look, 15)),
      bomb_(studio.atlas.glow(art.bomb, icon_look, 22)),
      button_(studio.atlas.glow(Figure::circle(22, rgb(0x181818).faded(0.6F)), icon_look)) {
  for (int index = 0; index < enum_count<Weapon>; ++index) {
    weapons_.values[index] = studio.atlas.glow(art.weapons.values[index], icon_look);
  }
}

void Hud::draw_score(const Scene& scene) const {
  DrawList& draw = scene.draw;
  const Tally& tally = scene.state.tally;
  const struct {
    std::int64_t score;
    int multiplier, rank;
  } shown{tally.score, multiplier(scene.state, scene.rules),
          1 + static_cast<int>(rank(scene.state, scene.rules) * (rank_steps - 1) + 0.01F)};
  draw.layer(top_, shown, [&] {
    // A shade, so that enemies entering behind the figures do not drown them.
    for (int band = 0; band < 22; ++band) {
      draw.box({{0, 2.0F * band}, {field.size.x, 2}},
               black.faded(0.7F * ease((22 - band) / 12.0F)));
    }
    const Label digits{Padded{shown.score, 8}};
    const std::string_view all = digits;
    const std::size_t zeros = std::min(all.find_first_not_of('0'), all.size() - 1);
    draw.text(fonts_.medium, all.substr(0, zeros), {9, 16}, {.tint = palette::faint});
    draw.text(fonts_.medium, all.substr(zeros), {9 + fonts_.medium.width(all.substr(0, zeros)), 16},
              {.tint = palette::text});
    draw.text(
        fonts_.medium, Label{'X', shown.multiplier}, multiplier_place,
        {.align = Align::centre, .tint = shown.multiplier > 1 ? palette::score : palette::dim});
    draw.text(fonts_.small, "RANK", {10, 33}, {.tint = palette::dim});
    draw_meter(draw, {{46, 30.5F}, {58, 5}}, rank_steps, shown.rank, palette::dim);
  });
  if (tally.chain > 0) {
    draw.box({{123, 30.5F}, {22 * share(tally.chain_left, scene.rules.score.chain_ticks), 2.5F}},
             palette::score);
  }
}

void Hud::draw_stores(const Scene& scene) const {
  DrawList& draw = scene.draw;
  const Ship& ship = scene.state.ship;
  const OverdriveRules& overdrive = scene.rules.overdrive;
  const bool driven = ship.overdrive > 0;
  const float charge =
      driven ? share(ship.overdrive, overdrive.ticks) : share(ship.charge, overdrive.grazes);
  const struct {
    int hull, bombs, level, charge;
    Weapon weapon;
    bool driven;
  } shown{ship.hull,   ship.bombs,
          ship.level,  static_cast<int>(std::ceil(charge * overdrive_steps - 0.01F)),
          ship.weapon, driven};
  draw.layer(bottom_, shown, [&] {
    for (int pip = 0; pip < std::max<int>(shown.hull, scene.rules.ship.hull); ++pip) {
      const Colour lit = shown.hull == 1 ? palette::danger : palette::gifts[Gift::hull];
      draw.sprite(hull_, {16 + 16 * static_cast<float>(pip), 623},
                  {.tint = pip < shown.hull ? lit : palette::faint});
    }
    draw.sprite(weapons_[shown.weapon], {16, 602}, {.tint = palette::weapons[shown.weapon]});
    draw_meter(draw, {{28, 600}, {27, 5}}, weapon_levels, shown.level,
               palette::weapons[shown.weapon]);

    draw.text(fonts_.small, "OVERDRIVE", {180, 615},
              {.align = Align::centre,
               .tint = shown.driven ? palette::overdrive : palette::dim,
               .spacing = 1.15F});
    draw_meter(draw, {{120, 624}, {120, 5}}, overdrive_steps, shown.charge,
               shown.driven ? palette::text : palette::overdrive);

    const Colour colour = shown.bombs > 0 ? palette::overdrive : palette::faint;
    const Vec2 centre = bomb_button.centre();
    draw.sprite(button_, centre, {.tint = mix(black, colour, 0.7F)});
    draw.sprite(bomb_, centre - Vec2{0, 5}, {.tint = colour});
    draw.text(fonts_.small, Label{shown.bombs}, centre + Vec2{0, 13},
              {.align = Align::centre, .tint = shown.bombs > 0 ? palette::text : palette::dim});
  });
}

void Hud::draw_boss(const Scene& scene) const {
  const Campaign& campaign = scene.state.campaign;
  if (campaign.act != Act::boss) return;
  const float left = share(boss_health(scene.state, scene.rules), campaign.phase_health);
  const float grown = ease(scene.act_time() / 2) * boss_phases;
  scene.draw.text(fonts_.small, scene.rules.sectors[campaign.sector].boss_name, {10, 50},
                  {.tint = palette::text});
  // One bar a phase; they empty from the right.
  constexpr float pitch = 83;
  for (int bar = 0; bar < boss_phases; ++bar) {
    const int phase = boss_phases - 1 - bar;
    const float health = phase == campaign.phase ? left : (phase > campaign.phase ? 1 : 0);
    const Vec2 corner{104 + pitch * static_cast<float>(bar), 47.5F};
    scene.draw.box({corner, {pitch - 3, 5}}, palette::faint);
    scene.draw.box(
        {corner, {(pitch - 3) * std::min(health, saturate(grown - static_cast<float>(bar))), 5}},
        phase == campaign.phase ? palette::text : palette::danger);
  }
}

void Hud::draw(const Scene& scene) const {
  draw_score(scene);
  draw_stores(scene);
  draw_boss(scene);
}

}  // namespace afterglow::drift
