#include "games/drift/view/banners.hpp"

#include "afterglow/core/text.hpp"

namespace afterglow::drift {
namespace {

constexpr float hint_seconds = 5;

class Banners {
 public:
  Banners(const Scene& scene, const Fonts& fonts)
      : scene_(scene),
        fonts_(fonts),
        campaign_(scene.state.campaign),
        sector_(scene.rules.sectors[campaign_.sector]) {}

  void arrival(float time) {
    fade(time, seconds(scene_.rules.pacing.arrival) + 0.9F);
    const Label number =
        campaign_.loop > 0 ? Label{"LOOP ", campaign_.loop + 1, " - SECTOR ", campaign_.sector + 1}
                           : Label{"SECTOR ", campaign_.sector + 1};
    line(fonts_.small, number, 232, palette::dim, 1.5F);
    line(fonts_.large, sector_.name, 262, palette::text, mix(1.35F, 1.1F, ease(time)));
    rule(288, 130 * ease(time * 1.5F), mix(scene_.frame.effects.hue(), white, 0.3F));
  }

  void hint() {
    const Hint which = sector_.waves[campaign_.wave].hint;
    if (which == Hint::none || campaign_.loop > 0) return;
    fade(seconds(campaign_.wave_age), hint_seconds);
    const auto [first, second] = words_of(which);
    line(fonts_.medium, first, 62, palette::text);
    line(fonts_.small, second, 81, palette::ship, 1.1F);
  }

  void warning() {
    fade(scene_.act_time(), seconds(scene_.rules.pacing.warning));
    const Colour colour = palette::danger.faded(0.7F + 0.3F * scene_.throb(1.2F));
    scene_.draw.box({{0, 228}, {field.size.x, 84}}, rgb(0x1c0208).faded(0.6F * opacity_));
    for (const float y : {228.0F, 312.0F}) {
      const float slide = std::fmod(scene_.act_time() * (y < 270 ? 40 : -40), 24.0F);
      for (int stripe = -1; stripe < 16; ++stripe) {
        scene_.draw.box({{slide + 24 * static_cast<float>(stripe), y - 2}, {14, 4}},
                        colour.faded(opacity_ * 0.8F));
      }
    }
    line(fonts_.large, "WARNING", 259, colour, 1.35F);
    line(fonts_.medium, sector_.boss_name, 291, palette::text, 1.4F);
  }

  void victory() {
    const float whole = seconds(scene_.rules.pacing.victory);
    fade(scene_.act_time() - whole / 3, whole * 2 / 3);
    line(fonts_.large, "SECTOR CLEAR", 262, palette::text, 1.05F);
    rule(288, 140, palette::score);
    line(fonts_.medium, Label{"HULL BONUS ", scene_.state.ship.hull * scene_.rules.score.hull_left},
         310, palette::score);
  }

  void ending() {
    const Tally& tally = scene_.state.tally;
    const float whole = seconds(scene_.rules.pacing.ending);
    const auto from = [&](float start) { fade(scene_.act_time() - start, whole - start); };
    from(0.3F);
    line(fonts_.medium, "THE WELL GOES DARK", 150, palette::dim, 1.15F);
    from(1.8F);
    line(fonts_.large, "YOU ARE FREE", 190, palette::text, 1.05F);
    rule(216, 140, palette::ship);
    const std::array<std::pair<std::string_view, std::int64_t>, 5> rows{
        {{"DESTROYED", tally.kills},
         {"GRAZES", tally.grazes},
         {"BEST CHAIN", tally.best_chain},
         {"HITS TAKEN", tally.hits},
         {"SCORE", tally.score}}};
    float row = 0;
    for (const auto& [name, value] : rows) {
      from(3.2F + row * 0.6F);
      const float y = 250 + 26 * row++;
      scene_.draw.text(fonts_.medium, name, {50, y}, {.tint = palette::dim.faded(opacity_)});
      scene_.draw.text(fonts_.medium, Label{value}, {310, y},
                       {.align = Align::right, .tint = palette::score.faded(opacity_)});
    }
    from(8);
    line(fonts_.small, "BUT THE DRIFT GOES ON, AND FASTER", 400, palette::ship, 1.1F);
  }

  static float seconds(int ticks) { return static_cast<float>(ticks) / ticks_per_second; }

 private:
  std::pair<Label, Label> words_of(Hint hint) const {
    const Device device = scene_.frame.device;
    const bool points = scene_.frame.is_pointing();
    const auto key = [&](Button button) {
      return scene_.frame.action_labels[static_cast<int>(button)];
    };
    switch (hint) {
      case Hint::drag:
        if (points) return {Label{"DRAG ANYWHERE TO FLY"}, Label{"THE SHIP FIRES BY ITSELF"}};
        return {Label{device == Device::gamepad ? "FLY WITH THE STICK" : "ARROW KEYS TO FLY"},
                Label{"HOLD ", key(Button::focus), " TO SLOW DOWN"}};
      case Hint::graze:
        return {Label{"GRAZE FOR OVERDRIVE"}, Label{"FLY CLOSE: ONLY THE WHITE CORE IS HURT"}};
      default:
        return {device == Device::touch ? Label{"SECOND FINGER: BOMB"}
                                        : Label{key(Button::bomb), ": BOMB"},
                Label{"IT TURNS BULLETS INTO SCORE"}};
    }
  }

  /// What follows fades in at the start of `duration` and out at its end.
  void fade(float time, float duration) {
    opacity_ = ease(time * 3) * ease((duration - time) * 2.5F);
  }

  void line(const Font& font, std::string_view text, float y, Colour colour,
            float spacing = 1) const {
    scene_.draw.text(font, text, {field.centre().x, y},
                     {.align = Align::centre, .tint = colour.faded(opacity_), .spacing = spacing});
  }

  void rule(float y, float reach, Colour colour) const {
    scene_.draw.box({{field.centre().x - reach, y}, {2 * reach, 1}}, colour.faded(opacity_));
  }

  const Scene& scene_;
  const Fonts& fonts_;
  const Campaign& campaign_;
  const Sector& sector_;
  float opacity_ = 0;
};

}  // namespace

void draw_banners(const Scene& scene, const Fonts& fonts) {
  Banners banners{scene, fonts};
  switch (scene.state.campaign.act) {
    case Act::arrival: return banners.arrival(scene.act_time());
    case Act::waves:
      banners.arrival(Banners::seconds(scene.rules.pacing.arrival) + scene.act_time());
      if (scene.state.campaign.wave >= 0) banners.hint();
      return;
    case Act::warning: return banners.warning();
    case Act::victory: return banners.victory();
    case Act::ending: return banners.ending();
    default: return;
  }
}

}  // namespace afterglow::drift
