#pragma once

#include <pugixml.hpp>

#include "afterglow/import/svg_values.hpp"

namespace afterglow::svg {

/// An element's own value for a property, from its `style` or else its attribute. Empty for none.
std::string_view property(pugi::xml_node element, std::string_view name);

/// The properties that an element hands down. A paint of nothing is `colour`.
struct Style {
  Colour colour = white;
  std::optional<Colour> stroke = white;
  std::optional<Colour> fill = black.faded(0);
  float stroke_opacity = 1;
  float fill_opacity = 1;
  float opacity = 1;  ///< Of the element and all the groups around it.
  double width = 1;
  bool visible = true;

  /// With the element's own properties applied. Throws for any that a figure cannot show.
  Style inside(pugi::xml_node element, double figure_size) const;

  Colour line_colour() const { return stroke.value_or(colour).faded(stroke_opacity * opacity); }
  Colour fill_colour() const { return fill.value_or(colour).faded(fill_opacity * opacity); }

  friend bool operator==(const Style&, const Style&) = default;
};

}  // namespace afterglow::svg
