#include "afterglow/import/svg_outline.hpp"

#include <cctype>
#include <numbers>

#include "afterglow/core/text.hpp"
#include "afterglow/draw/figure_format.hpp"

namespace afterglow::svg {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double most_pieces_a_curve = 512;

Point stretched(Point point, Point by) {
  return {point.real() * by.real(), point.imag() * by.imag()};
}

}  // namespace

void Outline::path(std::string_view data) {
  Scanner scanner{data};
  for (char letter = 0; !scanner.rest().empty();) {
    const char next = scanner.rest()[0];
    const bool repeats = scanner.at_number() && letter != 0 && std::toupper(letter) != 'Z';
    if (repeats) {
      if (std::toupper(letter) == 'M') letter = letter == 'M' ? 'L' : 'l';
    } else if (std::string_view{letter == 0 ? "Mm" : "MmLlHhVvCcSsQqTtAaZz"}.contains(next)) {
      letter = next;
      scanner.take({&letter, 1});
    } else {
      scanner.expected(letter == 0 ? "M or m" : "a path command");
    }
    command(letter, scanner);
  }
}

void Outline::command(char letter, Scanner& scanner) {
  const char kind = static_cast<char>(std::toupper(letter));
  const Point base = kind == letter ? Point{} : here_;
  const auto point = [&] { return base + scanner.point(); };
  const auto reflected = [&](std::string_view after) {
    return after.contains(previous_) ? 2.0 * here_ - control_ : here_;
  };
  switch (kind) {
    case 'M': move_to(point()); break;
    case 'L': line_to(point()); break;
    case 'H': line_to({base.real() + scanner.number(), here_.imag()}); break;
    case 'V': line_to({here_.real(), base.imag() + scanner.number()}); break;
    case 'C':
    case 'S': {
      const Point first = kind == 'C' ? point() : reflected("CS");
      control_ = point();
      cubic_to(first, control_, point());
      break;
    }
    case 'Q':
    case 'T':
      control_ = kind == 'Q' ? point() : reflected("QT");
      quadratic_to(control_, point());
      break;
    case 'A': {
      const Point radii = scanner.point();
      const double degrees = scanner.number();
      const bool large = scanner.flag();
      const bool clockwise = scanner.flag();
      arc_to({std::abs(radii.real()), std::abs(radii.imag())}, degrees, large, clockwise, point());
      break;
    }
    default: close();
  }
  previous_ = kind;
}

void Outline::polyline(std::string_view points, bool closed) {
  Scanner scanner{points};
  if (scanner.rest().empty()) return;
  move_to(scanner.point());
  while (!scanner.rest().empty()) line_to(scanner.point());
  if (closed) close();
}

void Outline::line(Point from, Point to) {
  move_to(from);
  line_to(to);
}

void Outline::rectangle(Point corner, Point size, Point radii) {
  if (size.real() <= 0 || size.imag() <= 0) return;
  radii = {std::min(radii.real(), size.real() / 2), std::min(radii.imag(), size.imag() / 2)};
  if (radii.real() <= 0 || radii.imag() <= 0) radii = {};
  const Point inset = size / 2.0 - radii;
  // Each corner's arc goes from facing `side` to facing a quarter turn further, starting at the
  // top.
  Point side{0, -1};
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point next_side = side * Point{0, 1};
    const Point centre = corner + size / 2.0 + stretched(side + next_side, inset);
    const Point from = centre + stretched(side, radii);
    quarter == 0 ? move_to(from) : line_to(from);
    arc_to(radii, 0, false, true, centre + stretched(next_side, radii));
    side = next_side;
  }
  close();
}

void Outline::move_to(Point to) {
  start_ = here_ = to;
  drawing_ = false;
}

void Outline::line_to(Point to) {
  if (++points_ > figure_format::most_points) {
    throw BadValue{concat("a figure may have ", figure_format::most_points, " points at most")};
  }
  if (!drawing_) lines_.push_back({.points = {transform_(here_)}});
  drawing_ = true;
  lines_.back().points.push_back(transform_(to));
  here_ = to;
}

void Outline::close() {
  line_to(start_);
  lines_.back().closed = true;
  drawing_ = false;
}

int Outline::pieces_for(double bend) const {
  const double pieces = std::ceil(std::sqrt(bend / (8 * tolerance_)));
  return pieces >= 1 ? static_cast<int>(std::min(pieces, most_pieces_a_curve)) : 1;
}

void Outline::cubic_to(Point first, Point second, Point to) {
  const Point from = here_;
  const int pieces =
      pieces_for(6 * std::max(std::abs(transform_.linear(from - 2.0 * first + second)),
                              std::abs(transform_.linear(first - 2.0 * second + to))));
  for (int piece = 1; piece < pieces; ++piece) {
    const double t = static_cast<double>(piece) / pieces;
    const double s = 1 - t;
    line_to(s * s * s * from + 3 * s * s * t * first + 3 * s * t * t * second + t * t * t * to);
  }
  line_to(to);
}

void Outline::quadratic_to(Point control, Point to) {
  cubic_to((here_ + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0, to);
}

void Outline::arc_to(Point radii, double degrees, bool large, bool clockwise, Point to) {
  if (to == here_) return;
  if (std::min(radii.real(), radii.imag()) < 1e-9) return line_to(to);
  // Work where the ellipse is the unit circle and the chord's middle is the origin.
  const Point turn = std::polar(1.0, degrees * half_turn / 180);
  Transform ellipse{turn * radii.real(), turn * Point{0, radii.imag()}, (here_ + to) / 2.0};
  Point from = ellipse.inverse()(here_);
  if (const double reach = std::abs(from); reach > 1) {  // Radii too small for the chord grow.
    ellipse = ellipse * Transform{{reach, 0}, {0, reach}};
    from /= reach;
  }
  const double rise = std::sqrt(std::max(0.0, 1 / std::norm(from) - 1));
  const Point centre = from * Point{0, large == clockwise ? rise : -rise};
  const double short_way = 2 * std::asin(std::min(1.0, std::abs(from)));
  const double sweep = (large ? 2 * half_turn - short_way : short_way) * (clockwise ? 1 : -1);

  const Transform drawn = transform_ * ellipse;
  const int pieces =
      pieces_for(sweep * sweep * std::max(std::abs(drawn.across), std::abs(drawn.down)));
  for (int piece = 1; piece < pieces; ++piece) {
    line_to(ellipse(centre + (from - centre) * std::polar(1.0, sweep * piece / pieces)));
  }
  line_to(to);
}

}  // namespace afterglow::svg
