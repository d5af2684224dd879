#include "afterglow/import/svg_style.hpp"

#include <ranges>

#include "afterglow/import/xml.hpp"

namespace afterglow::svg {

std::string_view property(pugi::xml_node element, std::string_view name) {
  std::string_view value = element.attribute(std::string{name}.c_str()).value();
  for (const auto piece :
       std::string_view{element.attribute("style").value()} | std::views::split(';')) {
    const std::string_view declaration{piece};
    const std::size_t colon = declaration.find(':');
    if (colon != std::string_view::npos && trimmed(declaration.substr(0, colon)) == name) {
      value = declaration.substr(colon + 1);
    }
  }
  value = trimmed(value.substr(0, value.find("!important")));
  return value == "inherit" ? std::string_view{} : value;
}

Style Style::inside(pugi::xml_node element, double figure_size) const {
  const auto with = [element](std::string_view name, auto apply) {
    try {
      if (const std::string_view text = property(element, name); !text.empty()) apply(text);
    } catch (const BadValue& bad) {
      throw BadValue{concat(name, ": ", bad.problem)};
    }
  };
  const auto share = [](std::string_view text) {
    return saturate(static_cast<float>(parse_length(text, 1)));
  };

  if (trimmed(element.attribute("style").value()).starts_with('&')) {
    throw BadValue{"styles in entities are not read; save with attributes or plain style=\"...\""};
  }
  with("transform", [element](auto text) {
    if (text != trimmed(element.attribute("transform").value()))
      throw BadValue{"this is read only as an attribute, and not in style=\"...\""};
  });
  with("transform-origin", [](auto text) {
    if (text.find_first_not_of("0px ") != text.npos)
      throw BadValue{"this is not read; give the centre in the transform, as in rotate(45 8 8)"};
  });

  Style own = *this;
  with("color", [&](auto text) { own.colour = parse_paint(text).value_or(colour); });
  with("stroke", [&](auto text) { own.stroke = parse_paint(text); });
  with("fill", [&](auto text) { own.fill = parse_paint(text); });
  with("stroke-opacity", [&](auto text) { own.stroke_opacity = share(text); });
  with("fill-opacity", [&](auto text) { own.fill_opacity = share(text); });
  with("opacity", [&](auto text) { own.opacity *= share(text); });
  with("stroke-width", [&](auto text) { own.width = parse_length(text, figure_size); });
  with("visibility", [&](auto text) { own.visible = text == "visible"; });
  for (const std::string_view name : {"clip-path", "mask", "filter", "marker", "marker-start",
                                      "marker-mid", "marker-end", "stroke-dasharray"}) {
    with(name, [](auto text) {
      if (text != "none")
        throw BadValue{"a figure cannot show this; remove it, or draw it as paths"};
    });
  }
  return own;
}

}  // namespace afterglow::svg
