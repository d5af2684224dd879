#include "afterglow/draw/font.hpp"

namespace afterglow {
namespace {

// A glyph is strokes apart by spaces, and a stroke is points as pairs of digits: x from 0 to 6 and
// y from 0 (the top) to 8 (the base line). In the order of ASCII, from the space on.
constexpr std::array<std::string_view, 64> outlines{
    "",                                     // space
    "3035 38",                              // !
    "2022 4042",                            // "
    "2018 5048 0363 0565",                  // #
    "61110203145465665707 3038",            // $
    "6008 0020220200 4666684846",           // %
    "681211204041420507183865",             // &
    "3032",                                 // '
    "40222648",                             // (
    "20424628",                             // )
    "3137 1256 5216",                       // *
    "3137 0464",                            // +
    "3729",                                 // ,
    "1454",                                 // -
    "38",                                   // .
    "6008",                                 // /
    "105061675818070110 4325",              // 0
    "123038 1858",                          // 1
    "01105061635414050868",                 // 2
    "01105061635424 546567581807",          // 3
    "00041565 5058",                        // 4
    "600004546567581807",                   // 5
    "50100107185867655404",                 // 6
    "00606128",                             // 7
    "105061635414030110 1405071858676554",  // 8
    "18586761501001031464",                 // 9
    "32 37",                                // :
    "32 3729",                              // ;
    "511457",                               // <
    "1353 1656",                            // =
    "115417",                               // >
    "01105061623435 38",                    // ?
    "43232565 43456561501001071858",        // @
    "080220406268 0565",                    // A
    "080040515344 045465675808",            // B
    "601001071868",                         // C
    "00084866624000",                       // D
    "60000868 0444",                        // E
    "600008 0444",                          // F
    "6010010718686434",                     // G
    "0008 6068 0464",                       // H
    "1050 3038 1858",                       // I
    "606758180706",                         // J
    "0008 602468 0424",                     // K
    "000868",                               // L
    "0800346068",                           // M
    "08006860",                             // N
    "105061675818070110",                   // O
    "08005061645505",                       // P
    "105061664818070110 4668",              // Q
    "08005061635404 3468",                  // R
    "60100103145465675808",                 // S
    "0060 3038",                            // T
    "000718586760",                         // U
    "003860",                               // V
    "0018345860",                           // W
    "0068 6008",                            // X
    "003460 3438",                          // Y
    "00600868",                             // Z
    "40202848",                             // [
    "0068",                                 // backslash
    "20404828",                             // ]
    "133053",                               // ^
    "0868",                                 // _
};

Figure figure_of(std::string_view outline) {
  Figure figure{.strokes = {{}}, .size = 8};
  for (std::size_t at = 0; at < outline.size(); at += 2) {
    if (outline[at] == ' ') {
      figure.strokes.emplace_back();
      ++at;
    }
    figure.strokes.back().points.push_back(
        {static_cast<float>(outline[at] - '3') * 0.92F, static_cast<float>(outline[at + 1] - '4')});
  }
  return figure;
}

}  // namespace

Font::Font(Atlas& atlas, const FontOptions& options) : size_(options.size), advance_(size_) {
  for (char letter = first + 1; letter <= last; ++letter) {
    if (!options.only.empty() && !options.only.contains(letter)) continue;
    glyphs_[letter - first] = atlas.glow(figure_of(outlines[letter - first]), options.look, size_);
  }
}

float Font::width(std::string_view text) const {
  return advance() * static_cast<float>(text.size());
}

int Font::index_of(char letter) {
  if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  return letter < first || letter > last ? 0 : letter - first;
}

const Sprite* Font::glyph(char letter) const {
  const Sprite& sprite = glyphs_[index_of(letter)];
  return sprite == Sprite{} ? nullptr : &sprite;
}

}  // namespace afterglow
