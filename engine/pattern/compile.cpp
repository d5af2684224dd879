// From the tree of format.hpp to the code of program.hpp. The tree may be a stranger's, and the
// machine trusts the code, so everything is checked here.
#include <algorithm>
#include <array>
#include <utility>

#include "afterglow/pattern/formula.hpp"
#include "afterglow/pattern/pattern.hpp"

namespace afterglow {
namespace bulletml {
namespace {

constexpr int most_instructions = 100'000;
constexpr int most_labels = 256;

/// A set of tags: what may stand in some place.
using Tags = unsigned;
constexpr Tags only(Tag tag) { return 1U << static_cast<int>(tag); }
constexpr Tags commands = ~only(Tag::bullet);
constexpr Tags definitions = only(Tag::action) | only(Tag::fire) | only(Tag::bullet);

/// How many items each element has at least, its tag included.
constexpr std::array<std::uint8_t, 10> least_items{1, 4, 4, 2, 3, 2, 1, 3, 3, 4};

int parameters_under(const Node& node) {
  int highest = parameters_in(node.text);
  for (const Node& child : node.children) highest = std::max(highest, parameters_under(child));
  return highest;
}

bool is_empty_action(const Node& node) {
  return node.children.size() == 1 && node.children[0].kind == Node::Kind::number &&
         node.children[0].number == static_cast<int>(Tag::action);
}

class Compiler {
 public:
  Compiler(Binder& binder, Program& program, std::span<const Node> parts, bool horizontal)
      : binder_(binder), program_(program), parts_(parts), horizontal_(horizontal) {}

  void compile(std::span<const Node> tops) {
    // Part n is entered by the jump at n, so a call needs no patching.
    for (const Node& part : parts_) {
      emit({Op::jump});
      parameter_counts_.push_back(parameters_under(part));
    }
    for (const Node& top : tops) {
      program_.tops.push_back(here());
      call(top, {}, only(Tag::action), true);
    }
    for (int index = 0; index < std::ssize(parts_); ++index) {
      program_.code[index].target = here();
      depth_ = parameters_ = parameter_counts_[index];
      element(parts_[index], definitions, true);
      emit({.op = Op::back, .depth = depth()});
    }
  }

 private:
  int here() const { return static_cast<int>(program_.code.size()); }
  std::uint8_t depth() const { return static_cast<std::uint8_t>(depth_); }

  int emit(Instruction instruction) {
    program_.code.push_back(instruction);
    return here() - 1;
  }

  int whole(const Node& node, int low, int high) {
    return static_cast<int>(binder_.number(node, low, high, true));
  }

  bool malformed(const Node& node, bool wrong) {
    if (wrong) binder_.fail(node, "not a well-formed BulletML pattern");
    return binder_.failed();
  }

  /// Meaningless once the binder has failed.
  Tag tag_of(const Node& node, Tags allowed) {
    if (malformed(node, node.kind != Node::Kind::list || node.children.empty())) return {};
    const int tag = whole(node.children[0], 0, least_items.size() - 1);
    malformed(node, (allowed >> tag & 1) == 0 || node.children.size() < least_items[tag]);
    return static_cast<Tag>(tag);
  }

  /// Leaves its value on the stack.
  void formula(const Node& node) {
    if (node.kind != Node::Kind::text) {
      emit({.value = binder_.number(node, -largest_value, largest_value, false)});
    } else if (const Result<> sound = compile_formula(node.text, depth_, program_.code); !sound) {
      binder_.fail(node, sound.error().message);
    }
    ++depth_;
  }

  /// Works out a quantity, if it is there, and hands it to `op`.
  void quantity(const Node& node, Op op, bool negated = false) {
    if (!binder_.expect(node, Node::Kind::list) || node.children.empty()) return;
    if (!binder_.expect_list(node, 2)) return;
    const bool is_direction = op == Op::direction || op == Op::change_direction;
    const auto type = static_cast<Type>(whole(node.children[0], is_direction ? 0 : 1, 3));
    formula(node.children[1]);
    if (negated) emit({Op::negate});
    if (horizontal_ && is_direction && type == Type::absolute) {
      emit({.value = 90});
      emit({Op::subtract});
    }
    emit({op, type});
    --depth_;
  }

  /// A call that is the `last` thing in its frame takes the frame's place, so an action that ends
  /// by referring to itself can go on for ever.
  void call(const Node& part, std::span<const Node> arguments, Tags allowed, bool last) {
    if (malformed(part, parts_.empty())) return;
    const int index = whole(part, 0, static_cast<int>(parts_.size()) - 1);
    tag_of(parts_[index], allowed);
    const std::uint8_t outer = depth();
    const int address = last ? -1 : emit({Op::number});
    if (!last) ++depth_;
    const int count = parameter_counts_[index];
    for (int at = 0; at < count; ++at) {
      formula(at < std::ssize(arguments) ? arguments[at] : missing_parameter_);
    }
    if (last) emit({.op = Op::slide, .count = static_cast<std::uint8_t>(count), .depth = outer});
    emit({.op = Op::jump, .target = index});
    if (!last) program_.code[address].value = here();
    depth_ = outer;
  }

  int label_of(const Node& node) {
    if (!binder_.expect(node, Node::Kind::text) || node.text.empty()) return -1;
    std::vector<std::string>& labels = program_.labels;
    const auto index = std::ranges::find(labels, node.text) - labels.begin();
    if (index == std::ssize(labels)) labels.push_back(node.text);
    if (index == most_labels) binder_.fail(node, concat("over ", most_labels, " bullet labels"));
    return static_cast<int>(index);
  }

  void shoot(const Node& label, std::span<const Node> actions) {
    const int shot = emit({.op = Op::shoot,
                           .count = static_cast<std::uint8_t>(parameters_),
                           .depth = depth(),
                           .value = static_cast<double>(label_of(label))});
    if (!std::ranges::all_of(actions, is_empty_action)) {
      const int outer = std::exchange(depth_, parameters_);
      for (const Node& action : actions) {
        const bool last = &action == &actions.back();
        element(action, only(Tag::action), last);
        emit({.op = last ? Op::back : Op::rest, .depth = depth()});
      }
      depth_ = outer;
    }
    program_.code[shot].target = here();
  }

  void element(const Node& node, Tags allowed, bool last) {
    const Tag tag = tag_of(node, nesting_ > 0 ? allowed | only(Tag::reference) : allowed);
    if (here() > most_instructions) {
      binder_.fail(node, concat("a pattern may have ", most_instructions, " steps at most"));
    }
    if (malformed(node, nesting_ > deepest_element)) return;
    ++nesting_;
    contents(tag, std::span{node.children}.subspan(1), allowed, last);
    --nesting_;
  }

  void contents(Tag tag, std::span<const Node> items, Tags allowed, bool last) {
    switch (tag) {
      case Tag::action:
        for (const Node& item : items) element(item, commands, last && &item == &items.back());
        return;
      case Tag::fire:
      case Tag::bullet:
        quantity(items[1], Op::speed);
        quantity(items[0], Op::direction);
        if (tag == Tag::fire) return element(items[2], only(Tag::bullet), last);
        return shoot(items[2], items.subspan(3));
      case Tag::reference: return call(items[0], items.subspan(1), allowed, last);
      case Tag::repeat: {
        formula(items[0]);
        const int start = here();
        element(items[1], only(Tag::action), false);
        emit({.op = Op::loop, .target = start});
        break;
      }
      case Tag::wait:
        formula(items[0]);
        emit({Op::wait});
        break;
      case Tag::vanish: emit({Op::vanish}); return;
      case Tag::change_direction:
      case Tag::change_speed:
      case Tag::accel: change(tag, items); break;
    }
    --depth_;  // The counter, the wait or the term.
  }

  void change(Tag tag, std::span<const Node> items) {
    formula(items[0]);
    if (tag == Tag::accel) {
      quantity(items[1], horizontal_ ? Op::accel_y : Op::accel_x, horizontal_);
      quantity(items[2], horizontal_ ? Op::accel_x : Op::accel_y);
    } else {
      quantity(items[1], tag == Tag::change_speed ? Op::change_speed : Op::change_direction);
    }
    emit({.op = Op::slide, .depth = 1});
  }

  Binder& binder_;
  Program& program_;
  std::span<const Node> parts_;
  bool horizontal_;
  Node missing_parameter_ = Node::of_number(1);
  std::vector<int> parameter_counts_;
  int parameters_ = 0;  ///< Of the part being compiled.
  int depth_ = 0;       ///< Values in its frame at this point, the return address aside.
  int nesting_ = 0;
};

}  // namespace
}  // namespace bulletml

void Pattern::read(Binder& binder, const Node& node) {
  constexpr std::array<std::string_view, 4> keys{"bulletml", "horizontal", "parts", "tops"};
  program_ = {};
  if (node["bulletml"].number != bulletml::format_version) {
    return binder.fail(node, "expected a BulletML pattern that this release can read");
  }
  const Node& parts = node["parts"];
  const Node& tops = node["tops"];
  if (!binder.expect_keys(node, keys) || !binder.expect(parts, Node::Kind::list) ||
      !binder.expect(tops, Node::Kind::list)) {
    return;
  }
  if (tops.children.empty() || tops.children.size() > most_top_actions) {
    return binder.fail(
        node, concat("a pattern needs from 1 to ", most_top_actions,
                     " actions whose labels begin with \"top\"; this has ", tops.children.size()));
  }
  bulletml::Compiler{binder, program_, parts.children, node["horizontal"].number != 0}.compile(
      tops.children);
  if (binder.failed()) program_ = {};
}

}  // namespace afterglow
