#include "afterglow/import/svg_drawing.hpp"

#include <algorithm>
#include <numeric>

#include "afterglow/core/text.hpp"
#include "afterglow/draw/figure_format.hpp"

namespace afterglow::svg {
namespace {

/// A figure is divided at least this finely across, however few units its frame has.
constexpr double least_steps_across = 128;

Node hex_of(Colour colour) {
  std::string text = "#";
  for (const float channel : {colour.red, colour.green, colour.blue, colour.alpha}) {
    const auto byte = std::lround(channel * 255);
    text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  }
  return Node::of_text(text.ends_with("ff") ? text.substr(0, 7) : text);
}

Node pen_of(Colour colour, Colour fill, double weight) {
  Node pen;
  pen.set("colour", hex_of(colour));
  pen.set("fill", hex_of(fill.alpha > 0 ? fill : black.faded(0)));
  pen.set("weight", Node::of_number(static_cast<float>(std::round(weight * 1000) / 1000)));
  return pen;
}

/// Appends a point as two whole numbers of parts.
void append(std::vector<int>& numbers, Point point, int divisions) {
  for (const double parts : {point.real() * divisions, point.imag() * divisions}) {
    if (!(std::abs(parts) < 0x1p23))
      throw BadValue{"this lies far outside the viewBox; move it in"};
    numbers.push_back(static_cast<int>(std::lround(parts)));
  }
}

Node list_of(const std::vector<int>& numbers) {
  Node list = Node::of_list();
  for (const int number : numbers) list.children.push_back(Node::of_number(number));
  return list;
}

}  // namespace

Drawing::Drawing(double size) : size_(size), pen_(pen_of(white, black.faded(0), 1)) {
  while (size * divisions_ < least_steps_across) divisions_ *= 2;
}

void Drawing::add(const Polyline& line, Colour colour, Colour fill, double weight) {
  if (weight < 0 || weight > 64) {
    throw BadValue{"stroke-width multiplies the look's line width, so it must be from 0 to 64"};
  }
  Node pen = pen_of(colour, fill, weight);
  Node changes;
  for (const Node& entry : pen.children) {
    const Node& before = pen_[entry.key];
    if (entry.text != before.text || entry.number != before.number) changes.set(entry.key, entry);
  }
  if (!changes.children.empty()) items_.push_back(std::move(changes));
  pen_ = std::move(pen);

  std::vector<int> places;
  for (const Point point : line.points) append(places, point, divisions_);
  std::vector<int> numbers{divisions_, places[0], places[1]};
  for (std::size_t at = 2; at < places.size(); at += 2) {
    const int across = places[at] - places[at - 2];
    const int down = places[at + 1] - places[at - 1];
    if (across != 0 || down != 0) numbers.insert(numbers.end(), {across, down});
  }
  count_stroke(static_cast<int>(numbers.size() / 2));
  if (line.closed && numbers.size() > 3) {
    numbers.resize(numbers.size() - 2);
    numbers[0] = -numbers[0];
  }
  // Points on whole or half units, as in a figure typed by hand, then take a byte a number.
  const int common = std::accumulate(numbers.begin(), numbers.end(), 0, std::gcd<int, int>);
  for (int& number : numbers) number /= common;
  items_.push_back(list_of(numbers));
}

void Drawing::repeat(int first, int count, const Transform& transform) {
  if (count == 0) return;
  std::vector<int> numbers{0, first, count};
  for (const Point column : {transform.across, transform.down, transform.shift}) {
    append(numbers, column, figure_format::matrix_divisions);
  }
  for (int at = first; at < first + count; ++at) {
    count_stroke(points_before_[at + 1] - points_before_[at]);
  }
  items_.push_back(list_of(numbers));
}

void Drawing::count_stroke(int points) {
  points_before_.push_back(points_before_.back() + points);
  if (points_before_.back() > figure_format::most_points) {
    throw BadValue{concat("a figure may have ", figure_format::most_points, " points at most")};
  }
}

Node Drawing::finish() && {
  Node figure;
  figure.set("size", Node::of_number(static_cast<float>(size_)));
  figure.set("drawing", Node::of_list(std::move(items_)));
  return figure;
}

}  // namespace afterglow::svg
