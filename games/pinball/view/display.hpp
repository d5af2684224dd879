// The dot-matrix display in the backbox: the score, what to do next, and what has just happened.
#pragma once

#include "afterglow/shell/game.hpp"
#include "games/pinball/rules/queries.hpp"
#include "games/pinball/view/lettering.hpp"

namespace afterglow::pinball {

inline constexpr float backbox_height = 68;

class Display {
 public:
  explicit Display(Atlas& atlas);

  void react(const Event& event, const Table& table);
  void reset() {
    news_ = {};
    seconds_ = 0;
  }
  void draw(const State& state, const Table& table, Colour colour, const Frame& frame);

 private:
  enum class Rank : std::uint8_t { minor, major, grand };

  struct News {
    Rank rank = Rank::minor;
    Label headline, detail;
    float seconds_left = 0;
    float age = 0;
  };

  /// Writes in whole dots. `row` is that of the top of the letters.
  struct Writer {
    DrawList& draw;
    Colour colour;

    void box(int column, int row, int width, int height) const;
    void text(const Lettering& letters, std::string_view text, Align align, int row,
              int size = 1) const;
  };

  void announce(Rank rank, const Label& headline, const Label& detail = {});
  void write_large(const Writer& writer, std::string_view text, int middle_row) const;
  /// In the top row, between lights that run outward.
  void write_marquee(const Writer& writer, std::string_view text, bool moving) const;
  void write_top_row(const Writer& writer, const State& state, const Table& table,
                     bool moving) const;
  void write_news(const Writer& writer, const State& state, bool moving) const;
  void write_status(const Writer& writer, const State& state, const Table& table,
                    const Frame& frame) const;

  Lettering small_, bold_;
  Sprite bezel_;
  News news_;
  float seconds_ = 0;
};

}  // namespace afterglow::pinball
