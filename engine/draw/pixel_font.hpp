// Letters for pixel art: capitals, digits and signs, in white for tinting.
#pragma once

#include "afterglow/draw/font.hpp"

namespace afterglow {

struct PixelFontOptions {
  enum class Face : std::uint8_t {
    small,  ///< 3 by 5, every 4 pixels.
    plain,  ///< 5 by 7, every 6.
    bold,   ///< 6 by 7, every 7.
  };

  Face face = Face::plain;
  bool outline = false;  ///< A black rim, so that it reads on anything.
  bool shaded = false;   ///< Darker toward the foot.
};

/// For `DrawList::text`, at whole scales.
Font pixel_font(Atlas& atlas, const PixelFontOptions& options = {});

/// One line of text, with a pixel of room all round, for `Painter::stamp`.
Image pixel_text(std::string_view text, const PixelFontOptions& options = {});

}  // namespace afterglow
