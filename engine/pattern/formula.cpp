#include "afterglow/pattern/formula.hpp"

#include <algorithm>

namespace afterglow::bulletml {
namespace {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Takes the n from the front of what follows a `$`; 0 if it names no parameter.
int take_parameter(std::string_view& text) {
  int index = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    index = std::min(index * 10 + (text[0] - '0'), most_parameters + 1);
  }
  return index <= most_parameters ? index : 0;
}

/// Recursive descent. Each rule is told how far down `$1` lies, and leaves one more value.
class Parser {
 public:
  Parser(std::string_view text, std::vector<Instruction>& code) : rest_(text), code_(code) {}

  bool whole(int depth) { return sum(depth) && skip_spaces().empty(); }
  std::string_view rest() const { return rest_; }
  bool too_deep() const { return nesting_ > deepest_formula; }

 private:
  std::string_view skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return rest_;
  }

  bool take(std::string_view token) {
    if (!skip_spaces().starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  bool emit(Instruction instruction) {
    code_.push_back(instruction);
    return true;
  }

  bool sum(int depth) {
    for (bool sound = product(depth); sound;) {
      const Op op = take("+") ? Op::add : take("-") ? Op::subtract : Op::number;
      if (op == Op::number) return true;
      sound = product(depth + 1) && emit({op});
    }
    return false;
  }

  bool product(int depth) {
    for (bool sound = factor(depth); sound;) {
      const Op op = take("*")   ? Op::multiply
                    : take("/") ? Op::divide
                    : take("%") ? Op::remainder
                                : Op::number;
      if (op == Op::number) return true;
      sound = factor(depth + 1) && emit({op});
    }
    return false;
  }

  bool factor(int depth) {
    if (++nesting_ > deepest_formula || !operand(depth)) return false;
    --nesting_;
    return true;
  }

  bool operand(int depth) {
    if (take("-")) return factor(depth) && emit({Op::negate});
    if (take("+")) return factor(depth);
    if (take("(")) return sum(depth) && take(")");
    if (take("$rank")) return emit({Op::rank});
    if (take("$rand")) return emit({Op::rand});
    if (!rest_.starts_with('$')) return number();
    std::string_view after = rest_.substr(1);
    const int index = take_parameter(after);
    if (index == 0) return false;
    rest_ = after;
    return emit({.op = Op::parameter, .depth = static_cast<std::uint8_t>(depth - index + 1)});
  }

  /// One division of two whole numbers, which rounds as strtod does for up to 15 digits.
  bool number() {
    double digits = 0;
    double scale = 1;
    bool any = false;
    for (bool fraction = false; !rest_.empty(); rest_.remove_prefix(1)) {
      if (rest_[0] == '.' && !fraction) {
        fraction = true;
        continue;
      }
      if (!is_digit(rest_[0])) break;
      any = true;
      if (digits >= 1e17 || scale >= 1e22) continue;
      digits = digits * 10 + (rest_[0] - '0');
      if (fraction) scale *= 10;
    }
    return any && emit({.value = std::min(digits / scale, largest_value)});
  }

  std::string_view rest_;
  std::vector<Instruction>& code_;
  int nesting_ = 0;
};

}  // namespace

Result<> compile_formula(std::string_view text, int depth, std::vector<Instruction>& code) {
  Parser parser{text, code};
  if (parser.whole(depth)) return {};
  if (parser.too_deep()) return failure("a formula may nest ", deepest_formula, " deep at most");
  const std::string_view rest = parser.rest().substr(0, 20);
  return failure("cannot read the formula \"", text.substr(0, 80), "\" at ",
                 rest.empty() ? "its end" : concat("\"", rest, "\""),
                 "; use numbers, + - * / %, brackets, $rank, $rand and $1 to $", most_parameters);
}

int parameters_in(std::string_view text) {
  int highest = 0;
  while (!text.empty()) {
    const char letter = text[0];
    text.remove_prefix(1);
    if (letter == '$') highest = std::max(highest, take_parameter(text));
  }
  return highest;
}

}  // namespace afterglow::bulletml
