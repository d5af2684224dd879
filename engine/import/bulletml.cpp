#include "afterglow/import/bulletml.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <ranges>

#include "afterglow/content/bind.hpp"
#include "afterglow/core/listed.hpp"
#include "afterglow/import/xml.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow {
namespace {

using bulletml::Tag;
using bulletml::Type;
using Element = pugi::xml_node;
using Names = std::initializer_list<std::string_view>;

constexpr int most_elements = 50'000;

std::string_view label_of(Element element) { return element.attribute("label").value(); }

class Importer {
 public:
  Importer(std::string_view text, std::string_view file) : xml_(text, file, "bulletml") {}

  Node pattern() {
    const Element root = xml_.root();
    survey(root, 0);
    Node tops = Node::of_list();
    for (const Element part : children(root, {"action", "bullet", "fire"})) {
      const Node index = part_index(part);
      if (local_name(part) == "action" && label_of(part).starts_with("top")) {
        tops.children.push_back(index);
      }
    }
    Node parts = Node::of_list();
    // A reference to a nested element adds that element to the parts as they are converted.
    while (parts.children.size() < parts_.size()) {
      parts.children.push_back(convert(parts_[parts.children.size()]));
    }

    Node pattern{.origin = xml_.origin(root)};
    pattern.set("bulletml", Node::of_number(bulletml::format_version));
    pattern.set("parts", std::move(parts));
    pattern.set("tops", std::move(tops));
    if (type_among(root, {"none", "vertical", "horizontal"}, "none") == "horizontal") {
      pattern.set("horizontal", Node::of_boolean(true));
    }
    return pattern;
  }

 private:
  /// Notes labels and checks what holds for every element. Of two with one label, the later wins.
  void survey(Element element, int depth) {
    const std::string_view name = local_name(element);
    if (depth > bulletml::deepest_element) {
      xml_.fail(element, "elements nest over ", bulletml::deepest_element,
                " deep; move an inner action out and use <actionRef>");
    }
    for (const pugi::xml_attribute attribute : element.attributes()) {
      const std::string_view key = attribute.name();
      if (depth > 0 && key != "label" && key != "type" && !key.contains(':') && key != "xmlns") {
        xml_.fail(element, "unknown attribute \"", key, "\"; the attributes are label, type");
      }
    }
    if (!label_of(element).empty()) labelled_[name][label_of(element)] = element;
    for (const Element child : elements_in(element)) survey(child, depth + 1);
  }

  std::vector<Element> children(Element parent, Names allowed) const {
    for (const Element child : parent) {
      const bool is_text = child.type() != pugi::node_element;
      if (is_text || !std::ranges::contains(allowed, local_name(child))) {
        xml_.fail(is_text ? parent : child, "<", parent.name(), "> cannot hold ",
                  is_text ? "text" : concat("<", child.name(), ">"), "; it holds ",
                  listed(allowed));
      }
    }
    return elements_in(parent);
  }

  /// The child that has one of the names; empty if there is none.
  Element optional(Element parent, Names names) const {
    Element found;
    for (const Element child : parent) {
      if (!std::ranges::contains(names, local_name(child))) continue;
      if (found) xml_.fail(child, "<", parent.name(), "> takes only one <", *names.begin(), ">");
      found = child;
    }
    return found;
  }

  Element required(Element parent, Names names) const {
    const Element child = optional(parent, names);
    if (!child) xml_.fail(parent, "<", parent.name(), "> needs a <", *names.begin(), ">");
    return child;
  }

  std::string_view type_among(Element element, Names types, const char* usual) const {
    const std::string_view type = element.attribute("type").as_string(usual);
    if (!std::ranges::contains(types, type)) {
      xml_.fail(element, "unknown type \"", type, "\"; the types of <", element.name(), "> are ",
                listed(types));
    }
    return type;
  }

  Node formula(Element element) const {
    std::string text;
    for (const Element piece : element) {
      if (piece.type() == pugi::node_element) {
        xml_.fail(piece, "<", element.name(), "> holds a formula, not <", piece.name(), ">");
      }
      text += concat(piece.value(), " ");
    }
    text = squeezed(text);
    int whole = 0;
    const char* end = text.data() + text.size();
    const bool is_whole =
        !text.empty() && text.size() < 10 && std::from_chars(text.data(), end, whole).ptr == end;
    Node node = is_whole ? Node::of_number(whole) : Node::of_text(text);
    node.origin = xml_.origin(element);
    return node;
  }

  /// Drops white space, except where that would join two words: "1 2" must stay an error.
  static std::string squeezed(std::string_view text) {
    constexpr std::string_view signs = "+-*/%()";
    std::string kept;
    bool gap = false;
    for (const char letter : text) {
      const bool is_space = xml_spaces.contains(letter);
      if (!is_space) {
        if (gap && !kept.empty() && !signs.contains(kept.back()) && !signs.contains(letter)) {
          kept += ' ';
        }
        kept += letter;
      }
      gap = is_space;
    }
    return kept;
  }

  Node quantity(Element element) const {
    if (!element) return Node::of_list();
    const std::string_view type =
        local_name(element) == "direction"
            ? type_among(element, {"aim", "absolute", "relative", "sequence"}, "aim")
            : type_among(element, {"absolute", "relative", "sequence"}, "absolute");
    const auto index = std::ranges::find(enum_names<Type>, type) - enum_names<Type>.begin();
    return Node::of_list({Node::of_number(static_cast<double>(index)), formula(element)});
  }

  Node part_index(Element element) {
    const auto [place, added] = part_indices_.try_emplace(element, parts_.size());
    if (added) parts_.push_back(element);
    return Node::of_number(static_cast<double>(place->second));
  }

  Node tagged(Element element, Tag tag, std::vector<Node> items = {}) const {
    items.insert(items.begin(), Node::of_number(static_cast<int>(tag)));
    Node node = Node::of_list(std::move(items));
    node.origin = xml_.origin(element);
    return node;
  }

  Node reference(Element element, std::string_view kind) {
    const auto& known = labelled_[kind];
    const auto target = known.find(label_of(element));
    if (target == known.end()) {
      xml_.fail(element, "no <", kind, "> has the label \"", label_of(element), "\"; there is ",
                listed(std::views::keys(known)));
    }
    Node node = tagged(element, Tag::reference, {part_index(target->second)});
    for (const Element each : children(element, {"param"})) node.children.push_back(formula(each));
    return node;
  }

  Node action(Element element) {
    Node node = tagged(element, Tag::action);
    for (const Element command :
         children(element, {"repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel",
                            "wait", "vanish", "action", "actionRef"})) {
      node.children.push_back(convert(command));
    }
    return node;
  }

  Node with_direction_and_speed(Element element, Tag tag) const {
    return tagged(
        element, tag,
        {quantity(optional(element, {"direction"})), quantity(optional(element, {"speed"}))});
  }

  Node bullet(Element element) {
    const auto inside = children(element, {"direction", "speed", "action", "actionRef"});
    Node node = with_direction_and_speed(element, Tag::bullet);
    node.children.push_back(Node::of_text(std::string{label_of(element)}));
    // In libBulletML's order: those written out, then those referred to.
    for (const std::string_view kind : {"action", "actionRef"}) {
      for (const Element child : inside) {
        if (local_name(child) == kind) node.children.push_back(convert(child));
      }
    }
    return node;
  }

  Node fire(Element element) {
    children(element, {"direction", "speed", "bullet", "bulletRef"});
    Node node = with_direction_and_speed(element, Tag::fire);
    node.children.push_back(convert(required(element, {"bullet", "bulletRef"})));
    return node;
  }

  Node repeat(Element element) {
    children(element, {"times", "action", "actionRef"});
    Node node = tagged(element, Tag::repeat, {formula(required(element, {"times"}))});
    node.children.push_back(convert(required(element, {"action", "actionRef"})));
    return node;
  }

  Node change(Element element, Tag tag, std::string_view what) const {
    children(element, {what, "term"});
    return tagged(element, tag,
                  {formula(required(element, {"term"})), quantity(required(element, {what}))});
  }

  Node accel(Element element) const {
    children(element, {"horizontal", "vertical", "term"});
    return tagged(
        element, Tag::accel,
        {formula(required(element, {"term"})), quantity(optional(element, {"horizontal"})),
         quantity(optional(element, {"vertical"}))});
  }

  /// For an element that its parent has found to be allowed.
  Node convert(Element element) {
    if (++converted_ > most_elements) {
      xml_.fail(element, "a pattern may have ", most_elements, " elements at most");
    }
    const std::string_view name = local_name(element);
    if (name.ends_with("Ref")) return reference(element, name.substr(0, name.size() - 3));
    if (name == "action") return action(element);
    if (name == "bullet") return bullet(element);
    if (name == "fire") return fire(element);
    if (name == "repeat") return repeat(element);
    if (name == "wait") return tagged(element, Tag::wait, {formula(element)});
    if (name == "changeDirection") return change(element, Tag::change_direction, "direction");
    if (name == "changeSpeed") return change(element, Tag::change_speed, "speed");
    if (name == "accel") return accel(element);
    children(element, {});
    return tagged(element, Tag::vanish);
  }

  XmlFile xml_;
  /// By element name, then by label.
  std::map<std::string_view, std::map<std::string_view, Element>> labelled_;
  std::vector<Element> parts_;
  std::map<Element, std::size_t> part_indices_;
  int converted_ = 0;
};

}  // namespace

Result<Node> import_bulletml(std::string_view text, std::string_view file) {
  try {
    Node pattern = Importer{text, file}.pattern();
    // Formulas are checked by compiling them, while their lines are still known.
    return bind_content<Pattern>(pattern).transform([&](auto&&) { return std::move(pattern); });
  } catch (const Error& error) {
    return std::unexpected{error};
  }
}

}  // namespace afterglow
