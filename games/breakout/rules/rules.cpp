#include "games/breakout/rules/rules.hpp"

#include "afterglow/content/bind.hpp"

namespace afterglow::breakout {

void Rules::read(Binder& binder, const Node& node) { bind_value<Tuning>(binder, node, *this); }

}  // namespace afterglow::breakout
