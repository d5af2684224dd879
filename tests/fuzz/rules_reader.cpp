#include <cstdlib>
#include <ranges>
#include <set>

#include "afterglow/core/random.hpp"
#include "afterglow/platform/headless/headless.hpp"
#include "tests/fuzz/readers.hpp"

namespace afterglow::fuzz {
namespace {

constexpr int most_orders = 12;
constexpr int most_repeats = 64;
constexpr int played_seconds = 20;

struct Plan {
  int stage = 0;
  bool view = false;
  bool bot = false;
};

/// The items of a list are under the list's key.
void edit(Node& node, bool under_key, std::string_view key, const std::string& value) {
  for (Node& child : node.children) {
    edit(child, node.kind == Node::Kind::list ? under_key : child.key == key, key, value);
  }
  if (!under_key) return;
  if (!value.starts_with('*')) {
    if (node.kind == Node::Kind::text) node.text = value;
    if (node.kind == Node::Kind::number) node.number = std::strtod(value.c_str(), nullptr);
    if (node.kind == Node::Kind::boolean) node.number = value == "0" ? 0 : 1;
  } else if (node.kind == Node::Kind::list && !node.key.empty()) {
    const std::vector<Node> once = std::exchange(node.children, {});
    const long repeats = std::strtol(value.c_str() + 1, nullptr, 10);
    for (long repeat = 0; repeat < repeats && std::ssize(node.children) < most_repeats; ++repeat) {
      node.children.append_range(once);
    }
  }
}

void list_orders(const Node& node, const std::string& key, std::set<std::string>& orders) {
  for (const Node& child : node.children) {
    list_orders(child, node.kind == Node::Kind::list ? key : child.key, orders);
  }
  const auto add = [&](std::initializer_list<std::string_view> values) {
    for (const std::string_view value : values) orders.insert(concat(key, " ", value, "\n"));
  };
  if (node.kind == Node::Kind::list) add({"*0", "*64"});
  if (node.kind == Node::Kind::text && node.text.size() < 24) add({"", node.text});
  if (node.kind == Node::Kind::boolean) add({"0", "1"});
  if (node.kind == Node::Kind::number) add({"0", "1", "-1000", "1e-30", "100", "10000", "2e9"});
}

Input random_input(Random& random) {
  const auto bits = [&] { return static_cast<std::uint16_t>(random.next()); };
  const int shift = static_cast<int>(random.next() % 16);
  const auto axis = [&] {
    return static_cast<std::int16_t>(static_cast<std::int16_t>(bits()) >> shift);
  };
  return {bits(), bits(), axis(), axis(), axis(), axis()};
}

bool play(const Cartridge& game, Node content, const Plan& plan) {
  const auto opened = Headless::open(game, std::move(content), {.scale = plan.view ? 0.25F : 0});
  if (!opened) return false;
  Headless& run = **opened;
  const int stages = std::max<int>(1, std::ssize(run.theatre().stages()));
  run.start({.seed = 1, .stage = plan.stage % stages});
  Random random = Random::seeded(1);
  run.play(
      game.about.toy ? played_toy_ticks : played_seconds * game.about.tick_rate,
      [&] { return plan.bot ? run.ask_bot() : random_input(random); },
      [&] {
        if (plan.view && run.simulator().ticks() % 100 == 10) run.picture();
      });
  return true;
}

}  // namespace

Reader rules_reader(const Cartridge& game) {
  const auto read = [&game, own = game.content()](std::string_view orders) {
    Node content = own;
    Plan plan;
    for (const auto line : orders | std::views::split('\n') | std::views::take(most_orders)) {
      const std::string_view order{line};
      const std::string_view key = order.substr(0, order.find(' '));
      const std::string value{order.substr(std::min(order.size(), key.size() + 1))};
      if (key == "@stage")
        plan.stage = static_cast<int>(std::strtoul(value.c_str(), nullptr, 10) % 100);
      if (key == "@view") plan.view = true;
      if (key == "@bot") plan.bot = true;
      if (key.empty() || key.starts_with('@')) continue;
      Node edited = content["rules"];
      edit(edited, false, key, value);
      if (game.load_rules(edited)) content.set("rules", std::move(edited));
    }
    return play(game, std::move(content), plan);
  };
  const auto seeds = [&game] {
    std::set<std::string> orders;
    list_orders(game.content()["rules"], "", orders);
    std::vector<std::string> seeds;
    for (const std::string& order : orders) {
      const int place = std::ssize(seeds);
      seeds.push_back(concat(order, "@stage ", place % 31, place % 3 == 0 ? "\n@bot" : "",
                             place % 4 == 0 ? "\n@view" : "", "\n"));
    }
    return seeds;
  };
  return {concat("rules-", game.about.name), read, seeds};
}

}  // namespace afterglow::fuzz
