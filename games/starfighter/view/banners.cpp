#include "games/starfighter/view/banners.hpp"

#include "afterglow/core/text.hpp"

namespace afterglow::starfighter {
namespace {

constexpr float hint_seconds = 6;
constexpr float letters_a_second = 36;

class Banners {
 public:
  Banners(const Scene& scene, const Fonts& fonts)
      : scene_(scene),
        fonts_(fonts),
        scroller_(scene.state.scroller),
        level_(scene.rules.stages[scroller_.stage]),
        pacing_(scene.rules.pacing) {}

  void arrival() {
    show(scene_.act_time(), seconds_of(pacing_.arrival));
    line(fonts_.bold, Label{"STAGE ", scroller_.stage + 1}, 70, palette::gold);
    line(fonts_.bold, level_.name, 92, palette::text, 3);
  }

  void hint() {
    show(scene_.time() - 0.5F, hint_seconds);
    const auto key = [&](Button button) {
      return scene_.frame.action_labels[static_cast<int>(button)];
    };
    const Device device = scene_.frame.device;
    const Label fly = scene_.frame.is_pointing()
                          ? Label{"DRAG ANYWHERE TO FLY AND FIRE"}
                          : Label{device == Device::gamepad ? "STICK" : "ARROWS", ": FLY    HOLD ",
                                  key(Button::fire), ": FIRE"};
    const std::string_view bomb = device == Device::touch ? "SECOND FINGER" : key(Button::bomb);
    line(fonts_.plain, Label{fly, "    ", bomb, ": BOMB"}, 218, palette::text);
  }

  void warning() {
    show(scene_.act_time(), seconds_of(pacing_.warning));
    const Colour colour = palette::danger.faded(0.75F + 0.25F * scene_.throb(1.2F));
    scene_.draw.box({{0, 52}, {field.size.x, 56}}, rgb(0x200410).faded(0.7F * opacity_));
    for (const float way : {-1.0F, 1.0F}) {
      const float slide = std::fmod(scene_.act_time() * way * 50, 24.0F);
      for (int stripe = -1; stripe < 22; ++stripe) {
        scene_.draw.box({{slide + 24 * static_cast<float>(stripe), 78 + 28 * way}, {14, 4}},
                        colour.faded(opacity_));
      }
    }
    line(fonts_.bold, "WARNING", 73, colour, 3);
    line(fonts_.bold, level_.boss_name, 95, palette::text);
  }

  void victory() {
    const float whole = seconds_of(pacing_.victory);
    show(scene_.act_time() - whole / 5, whole * 4 / 5);
    line(fonts_.bold, "STAGE CLEAR", 78, palette::text, 3);
    line(fonts_.bold, Label{"SHIP BONUS ", stage_bonus(scene_.state, scene_.rules)}, 104,
         palette::gold);
    if (scroller_.stage + 1 == std::ssize(scene_.rules.stages)) return;
    if (scene_.state.ship.lives == scene_.rules.ship.most_lives) return;
    line(fonts_.bold, "ONE MORE SHIP", 118, palette::gifts[Gift::weapon]);
  }

  void ending() {
    const auto from = [&](float start) {
      show(scene_.act_time() - start, seconds_of(pacing_.ending) - start);
    };
    from(0.8F);
    line(fonts_.bold, "THE FORGE IS COLD, AND ITS FLEET ADRIFT.", 40, palette::text);
    from(3);
    line(fonts_.bold, "ONE SHIP WENT OUT. ONE SHIP COMES HOME.", 56, palette::text);
    from(5.5F);
    line(fonts_.bold, "MISSION COMPLETE", 92, palette::gold, 3);
    from(7);
    line(fonts_.bold, Label{"SCORE ", scene_.state.score}, 200, palette::text, 2);
  }

 private:
  /// What follows is typed out from the start of `duration`, and fades at its end.
  void show(float time, float duration) {
    typed_ = static_cast<std::size_t>(std::max(0.0F, time) * letters_a_second);
    opacity_ = ease(time * 6) * ease((duration - time) * 4);
  }

  void line(const Font& font, std::string_view text, float y, Colour colour,
            float scale = 1) const {
    if (opacity_ == 0) return;
    const float left = std::floor(field.centre().x - font.width(text) * scale / 2);
    scene_.draw.text(font, text.substr(0, typed_), {left, y},
                     {.tint = colour.faded(opacity_), .scale = scale});
  }

  const Scene& scene_;
  const Fonts& fonts_;
  const Scroller& scroller_;
  const Level& level_;
  const Pacing& pacing_;
  std::size_t typed_ = 0;
  float opacity_ = 0;
};

}  // namespace

void draw_banners(const Scene& scene, const Fonts& fonts) {
  Banners banners{scene, fonts};
  banners.hint();
  switch (scene.state.scroller.act) {
    case Act::arrival: return banners.arrival();
    case Act::warning: return banners.warning();
    case Act::victory: return banners.victory();
    case Act::ending: return banners.ending();
    default: return;
  }
}

}  // namespace afterglow::starfighter
