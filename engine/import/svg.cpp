#include "afterglow/import/svg.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "afterglow/import/svg_drawing.hpp"
#include "afterglow/import/svg_style.hpp"
#include "afterglow/import/xml.hpp"

namespace afterglow {
namespace svg {
namespace {

using Element = pugi::xml_node;

constexpr int deepest_element = 64;
/// Counted each time that a `use` brings one in.
constexpr int most_elements = 50'000;
constexpr std::size_t most_text_read = 4 * largest_xml_bytes;
constexpr double farthest_repeat = 1000;

/// These draw nothing where they stand.
constexpr auto unseen = std::to_array<std::string_view>(
    {"defs", "symbol", "title", "desc", "metadata", "linearGradient", "radialGradient", "pattern",
     "clipPath", "mask", "marker", "filter", "style", "view"});

/// An editor's own notes, such as <sodipodi:namedview>.
bool is_foreign(Element element) {
  const std::string_view name = element.name();
  return name.contains(':') && !name.starts_with("svg:");
}

struct Frame {
  Point centre;
  Point size;

  double longer_side() const { return std::max(size.real(), size.imag()); }
};

Frame frame_of(const XmlFile& xml) {
  const Element root = xml.root();
  try {
    Point corner;
    Point size;
    if (const pugi::xml_attribute box = root.attribute("viewBox")) {
      Scanner scanner{box.value()};
      corner = scanner.point();
      size = scanner.point();
    } else {
      size = {parse_length(root.attribute("width").as_string("0"), 0),
              parse_length(root.attribute("height").as_string("0"), 0)};
    }
    const Frame frame{corner + size / 2.0, size};
    if (std::min(size.real(), size.imag()) >= 0.01 && frame.longer_side() <= 100'000) return frame;
  } catch (const BadValue& bad) {
    xml.fail(root, "the frame of <svg>: ", bad.problem);
  }
  xml.fail(root, "<svg> needs a frame from 0.01 to 100000 units each way, such as ",
           "viewBox=\"-16 -16 32 32\"");
}

class Importer {
 public:
  Importer(std::string_view text, std::string_view file)
      : xml_(text, file, "svg"), frame_(frame_of(xml_)), drawing_(frame_.longer_side()) {}

  Node figure() && {
    survey(xml_.root(), 0);
    draw(xml_.root(), {}, {.shift = -frame_.centre}, 0);
    Node figure = std::move(drawing_).finish();
    figure.origin = xml_.origin(xml_.root());
    return figure;
  }

 private:
  /// The strokes that an element last gave, and how.
  struct Drawn {
    Style style;
    Transform transform;
    int first = 0;
    int count = 0;
  };

  void check_depth(Element element, int depth) const {
    if (depth <= deepest_element) return;
    xml_.fail(element, "elements nest over ", deepest_element,
              " deep; ungroup some, or look for a <use> inside the thing that it names");
  }

  void survey(Element element, int depth) {
    check_depth(element, depth);
    if (local_name(element) == "style" && !trimmed(element.text().get()).empty()) {
      xml_.fail(element,
                "style sheets are not read; save with attributes or style=\"...\" instead");
    }
    if (const pugi::xml_attribute id = element.attribute("id")) named_.emplace(id.value(), element);
    for (const Element child : elements_in(element)) survey(child, depth + 1);
  }

  void draw(Element element, const Style& style, const Transform& transform, int depth) {
    check_depth(element, depth);
    for (const pugi::xml_attribute each : element.attributes()) {
      text_read_ += std::string_view{each.name()}.size() + std::string_view{each.value()}.size();
    }
    if (++elements_ > most_elements || text_read_ > most_text_read) {
      xml_.fail(element, "a figure may draw ", most_elements, " elements and ",
                most_text_read >> 20, " MB at most, counting each <use>; simplify it");
    }
    if (property(element, "display") == "none") return;
    try {
      if (draw_again(element, style, transform)) return;
      const int first = drawing_.strokes();
      draw_contents(element, style.inside(element, frame_.longer_side()),
                    transform * parse_transform(element.attribute("transform").value()), depth);
      drawn_[element] = {style, transform, first, drawing_.strokes() - first};
    } catch (const BadValue& bad) {
      xml_.fail(element, "<", element.name(), ">: ", bad.problem);
    }
  }

  /// A turned or mirrored copy is stored as a copy, which halves a symmetric figure.
  bool draw_again(Element element, const Style& style, const Transform& transform) {
    const auto place = drawn_.find(element);
    if (place == drawn_.end() || place->second.style != style) return false;
    const Drawn& earlier = place->second;
    const Transform change = transform * earlier.transform.inverse();
    if (!change.is_rigid() || std::abs(change.shift) > farthest_repeat) return false;
    drawing_.repeat(earlier.first, earlier.count, change);
    return true;
  }

  void draw_contents(Element element, const Style& style, const Transform& transform, int depth) {
    const std::string_view name = local_name(element);
    if (name == "use") {
      const Transform shift{.shift = pair(element, "x", "y")};
      return draw(used_by(element), style, transform * shift, depth + 1);
    }
    const bool is_plain_symbol = name == "symbol" && !element.attribute("viewBox");
    if (name == "g" || name == "a" || is_plain_symbol || element == xml_.root()) {
      for (const Element child : elements_in(element)) {
        if (is_foreign(child) || std::ranges::contains(unseen, local_name(child))) {
          ++elements_;  // Passing over one takes time too, for each `use`.
        } else {
          draw(child, style, transform, depth + 1);
        }
      }
    } else if (style.visible) {
      draw_shape(element, style, transform);
    }
  }

  void draw_shape(Element element, const Style& style, const Transform& transform) {
    const Outline outline = outline_of(element, transform);
    const bool scales = property(element, "vector-effect") != "non-scaling-stroke";
    const double weight = style.width * (scales ? std::sqrt(std::abs(transform.determinant())) : 1);
    const bool stroked = style.line_colour().alpha > 0 && weight != 0;
    if (!stroked && style.fill_colour().alpha == 0) return;
    for (const Polyline& line : outline.lines()) {
      drawing_.add(line, stroked ? style.line_colour() : black.faded(0), style.fill_colour(),
                   stroked ? weight : 0);
    }
  }

  Outline outline_of(Element element, const Transform& transform) const {
    const std::string_view name = local_name(element);
    Outline outline{transform, drawing_.tolerance()};
    if (name == "path") {
      outline.path(element.attribute("d").value());
    } else if (name == "polyline" || name == "polygon") {
      outline.polyline(element.attribute("points").value(), name == "polygon");
    } else if (name == "line") {
      outline.line(pair(element, "x1", "y1"), pair(element, "x2", "y2"));
    } else if (name == "rect") {
      outline.rectangle(pair(element, "x", "y"), pair(element, "width", "height"), radii(element));
    } else if (name == "circle" || name == "ellipse") {
      const double diagonal = std::abs(frame_.size) / std::sqrt(2);
      const Point half =
          name == "ellipse" ? radii(element) : Point{1, 1} * length(element, "r", diagonal);
      outline.rectangle(pair(element, "cx", "cy") - half, half * 2.0, half);
    } else {
      throw BadValue{
          "a figure cannot show this; convert it to a path, or use line, polyline, polygon, rect, "
          "circle, ellipse, g and use"};
    }
    return outline;
  }

  static double length(Element element, const char* name, double whole) {
    return parse_length(element.attribute(name).as_string("0"), whole);
  }

  Point pair(Element element, const char* x, const char* y) const {
    return {length(element, x, frame_.size.real()), length(element, y, frame_.size.imag())};
  }

  /// One that is left out is the same as the other.
  Point radii(Element element) const {
    return pair(element, element.attribute("rx") ? "rx" : "ry",
                element.attribute("ry") ? "ry" : "rx");
  }

  Element used_by(Element use) const {
    const std::string_view link =
        use.attribute("href").as_string(use.attribute("xlink:href").value());
    const auto place = link.starts_with('#') ? named_.find(link.substr(1)) : named_.end();
    if (place != named_.end()) return place->second;
    throw BadValue{concat("href=\"", link, "\" must be # and the id of an element in this file")};
  }

  XmlFile xml_;
  Frame frame_;
  Drawing drawing_;
  std::map<std::string_view, Element> named_;
  std::map<Element, Drawn> drawn_;
  int elements_ = 0;
  std::size_t text_read_ = 0;
};

}  // namespace
}  // namespace svg

Result<Node> import_svg(std::string_view text, std::string_view file) {
  try {
    return svg::Importer{text, file}.figure();
  } catch (const Error& error) {
    return std::unexpected{error};
  }
}

}  // namespace afterglow
