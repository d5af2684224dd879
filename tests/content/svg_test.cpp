#include "afterglow/import/svg.hpp"

#include <gtest/gtest.h>

#include "afterglow/content/bind.hpp"
#include "afterglow/content/pack.hpp"
#include "afterglow/draw/figure.hpp"

namespace afterglow {
namespace {

std::string framed(std::string_view body) {
  return concat("<svg viewBox='-20 -20 40 40'>\n", body, "</svg>");
}

std::vector<std::uint8_t> packed(std::string_view text) {
  const Result<Node> node = import_svg(text, "ship.svg");
  if (!node) ADD_FAILURE() << node.error().message;
  return encode_pack(node.value());
}

/// By way of a pack, as a game gets it.
Figure loaded(std::string_view text) {
  return decode_pack(packed(text)).and_then(bind_content<Figure>).value();
}

Figure drawn(std::string_view body) { return loaded(framed(body)); }

using Points = std::vector<Vec2>;
Points points_of(std::string_view body) { return drawn(body).strokes.at(0).points; }
Points path(std::string_view data) { return points_of(concat("<path d='", data, "'/>")); }

float distance_to(const Points& line, Vec2 point) {
  float nearest = 1e9;
  for (std::size_t at = 1; at < line.size(); ++at) {
    nearest = std::min(nearest, distance(point, nearest_on_segment(point, line[at - 1], line[at])));
  }
  return nearest;
}

/// The farthest that a curve, over a parameter from 0 to 1, gets from the line.
float straying(const Points& line, auto curve) {
  float farthest = 0;
  for (int step = 0; step <= 200; ++step) {
    farthest = std::max(farthest, distance_to(line, curve(step / 200.0F)));
  }
  return farthest;
}

constexpr float fine = 0.1F;  // Under half a pixel, at four pixels a unit.

TEST(Svg, CentresOnTheViewBoxAndTakesItsLongerSide) {
  const Figure figure = loaded("<svg viewBox='10 0 20 50'><line x1='10' x2='30' y2='50'/></svg>");
  EXPECT_EQ(figure.size, 50);
  EXPECT_EQ(figure.strokes.at(0).points, (Points{{-10, -25}, {10, 25}}));
  EXPECT_EQ(loaded("<svg width='1in' height='20px'/>").size, 96);
}

TEST(Svg, ReadsStraightCommandsAbsoluteRelativeAndRunTogether) {
  const Points square{{1, 1}, {5, 1}, {5, 5}, {1, 5}, {1, 1}};
  EXPECT_EQ(path("M1 1H5V5L1 5Z"), square);
  EXPECT_EQ(path("m1,1 4,0v4h-4z"), square);
  EXPECT_EQ(path("M.5.5-1e1+2"), (Points{{0.5, 0.5}, {-10, 2}}));
  EXPECT_EQ(points_of("<polygon points='1,1 5,1 5,5 1,5'/>"), square);
  EXPECT_EQ(points_of("<polyline points='1 1 5 1'/>"), (Points{{1, 1}, {5, 1}}));
  EXPECT_EQ(points_of("<rect x='1' y='1' width='4' height='10%'/>"),
            (Points{{5, 1}, {5, 5}, {1, 5}, {1, 1}, {5, 1}}));
}

TEST(Svg, GivesAStrokeForEachSubpathAndADotForOneOfNoLength) {
  const Figure figure = drawn("<path d='M1 1h2v2z l0 -3 m5 0h0 M9 9'/>");
  ASSERT_EQ(figure.strokes.size(), 3);
  EXPECT_EQ(figure.strokes[1].points, (Points{{1, 1}, {1, -2}}));
  EXPECT_EQ(figure.strokes[2].points, (Points{{6, -2}}));
}

TEST(Svg, FlattensCurvesFinely) {
  const auto parabola = [](float t) { return Vec2{20 * t, 80 * t * (1 - t)}; };
  EXPECT_LT(straying(path("M0 0Q10 40 20 0"), parabola), fine);
  const auto cubic = [](float t) { return Vec2{30 * t, 90 * t * (1 - t) * (1 - 2 * t)}; };
  EXPECT_LT(straying(path("M0 0C10 30 20 -30 30 0"), cubic), fine);
  EXPECT_EQ(path("M0 0q2 8 4 0t4 0"), path("M0 0Q2 8 4 0Q6 -8 8 0"));
  EXPECT_EQ(path("M0 0c0 4 4 4 4 0s4-4 4 0"), path("M0 0C0 4 4 4 4 0C4 -4 8 -4 8 0"));
  EXPECT_EQ(path("M0 0q2 8 4 0s4-4 4 0"), path("M0 0Q2 8 4 0C4 0 8 -4 8 0"));
}

TEST(Svg, PicksEachOfTheFourArcs) {
  const auto arc = [](Vec2 centre, float from, float sweep) {
    return [=](float t) { return centre + heading(radians(from + sweep * t)) * 10; };
  };
  EXPECT_LT(straying(path("M10 0A10 10 0 0 1 0 10"), arc({0, 0}, 0, 90)), fine);
  EXPECT_LT(straying(path("M10 0A10 10 0 1 0 0 10"), arc({0, 0}, 0, -270)), fine);
  EXPECT_LT(straying(path("M10 0a10 10 0 00-10 10"), arc({10, 10}, -90, -90)), fine);
  EXPECT_LT(straying(path("M10 0A10 10 0 1 1 0 10"), arc({10, 10}, -90, 270)), fine);
  EXPECT_LT(straying(path("M10 0A1 1 0 0 1 -10 0"), arc({0, 0}, 0, 180)), fine);
  EXPECT_LT(distance_to(path("M0 -10A10 3 90 0 1 0 10"), {3, 0}), fine);
  EXPECT_EQ(path("M0 0A0 5 0 0 1 4 4"), path("M0 0L4 4"));
}

TEST(Svg, DrawsRoundShapes) {
  const auto ellipse = [](Vec2 radii) {
    return [=](float t) { return Vec2{1 + radii.x * cosine(tau * t), radii.y * sine(tau * t)}; };
  };
  EXPECT_LT(straying(points_of("<circle cx='1' r='15'/>"), ellipse({15, 15})), fine);
  EXPECT_LT(straying(points_of("<ellipse cx='1' rx='15' ry='4'/>"), ellipse({15, 4})), fine);
  EXPECT_LT(
      straying(points_of("<circle cx='.1' r='1.5' transform='scale(10)'/>"), ellipse({15, 15})),
      fine);
  const Points rounded = points_of("<rect width='16' height='10' rx='4'/>");
  EXPECT_EQ(rounded.front(), rounded.back());
  EXPECT_NEAR(distance_to(rounded, {0, 0}), 4 * (std::sqrt(2) - 1), fine);
  EXPECT_EQ(distance_to(rounded, {8, 10}), 0);
}

TEST(Svg, AppliesTransformsInsideOut) {
  const auto moved = [](std::string_view outer, std::string_view inner = "") {
    return points_of(
               concat("<g transform='", outer, "'><path transform='", inner, "' d='M2 1h0'/></g>"))
        .at(0);
  };
  EXPECT_EQ(moved("translate(10)", "scale(2)"), (Vec2{14, 2}));
  EXPECT_EQ(moved("scale(2,-1), translate(1 3)"), (Vec2{6, -4}));
  EXPECT_EQ(moved("rotate(90)"), (Vec2{-1, 2}));
  EXPECT_EQ(moved("rotate(180 3 3)"), (Vec2{4, 5}));
  EXPECT_EQ(moved("skewX(45)", "skewY(45)"), (Vec2{5, 3}));
  EXPECT_EQ(moved("matrix(1 2 3 4 5 6)"), (Vec2{10, 14}));
}

TEST(Svg, InheritsStyleAndPrefersTheStyleAttribute) {
  const Figure figure = drawn(R"svg(
    <path d="M0 0h1"/>
    <g stroke="#f00" stroke-width="2" opacity="0.4" color="lime">
      <path d="M0 0h1" fill="blue" style="fill: currentColor; fill-opacity: 50%"/>
      <path d="M0 0h1" style="stroke:rgb(0,0,255);stroke-width:0.5px" transform="scale(3)"/>
      <path d="M0 0h1" stroke="none" fill="#fff"/>
      <path d="M0 0h1" stroke="none"/> <text display="none"/> <path d="M0 0h1" visibility="hidden"/>
    </g>)svg");
  ASSERT_EQ(figure.strokes.size(), 4);
  EXPECT_EQ(figure.strokes[0].colour, white);
  EXPECT_EQ(figure.strokes[0].fill.alpha, 0);
  EXPECT_EQ(figure.strokes[1].colour, rgb(0xff0000).faded(0.4F));
  EXPECT_EQ(figure.strokes[1].fill, rgb(0x00ff00).faded(0.2F));
  EXPECT_EQ(figure.strokes[1].weight, 2);
  EXPECT_EQ(figure.strokes[2].colour, rgb(0x0000ff).faded(0.4F));
  EXPECT_EQ(figure.strokes[2].weight, 1.5F);
  EXPECT_EQ(figure.strokes[3].colour.alpha, 0);
}

TEST(Svg, UseDrawsACopyWithItsOwnPlaceAndStyle) {
  const Figure figure = drawn(R"svg(
    <defs><path id="wing" d="M1 0L5 3"/></defs>
    <use href="#wing" x="1"/>
    <use xlink:href="#wing" x="1" transform="scale(-1 1)"/>
    <use href="#wing" stroke="red"/>
    <use href="#wing" stroke="red" transform="scale(2)"/>)svg");
  ASSERT_EQ(figure.strokes.size(), 4);
  EXPECT_EQ(figure.strokes[0].points, (Points{{2, 0}, {6, 3}}));
  EXPECT_EQ(figure.strokes[1].points, (Points{{-2, 0}, {-6, 3}}));
  EXPECT_EQ(figure.strokes[2].colour, rgb(0xff0000));
  EXPECT_EQ(figure.strokes[3].points, (Points{{2, 0}, {10, 6}}));
  EXPECT_EQ(figure.strokes[3].weight, 2);
}

TEST(Svg, PacksAMirroredHalfInAFewBytes) {
  const std::string half = "<g id='half'><circle cx='9' r='8'/><path d='M0 -9Q20 0 0 19'/></g>";
  const std::string whole = half + "<use href='#half' transform='scale(-1 1)'/>";
  EXPECT_LE(packed(framed(whole)).size(), packed(framed(half)).size() + 16);
  EXPECT_LT(packed(framed("<path d='M0 -9L7 8L0 4L-7 8Z'/>")).size(), 30);
}

TEST(Svg, ReadsAFileAsInkscapeSavesItOnWindows) {
  const std::string saved =
      "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\r\n"
      "<!-- Created with Inkscape -->\r\n"
      "<svg\r\n width=\"40mm\" height=\"40mm\" viewBox=\"0 0 40 40\" version=\"1.1\">\r\n"
      "<sodipodi:namedview id=\"base\"><inkscape:grid/></sodipodi:namedview>\r\n"
      "<defs><inkscape:perspective/></defs><metadata><rdf:RDF/></metadata>\r\n"
      "<g inkscape:label=\"Ébauche\" transform=\"translate(-80,-100)\">\r\n"
      "<path style=\"fill:none;stroke:#40A0FF;stroke-width:0.5;stroke-linecap:butt;"
      "stroke-dasharray:none;stroke-opacity:1\"\r\n\td=\"m 100,120 5,0\r\n a 5,5 0 0 1 -5,5 z\">"
      "<title>Hull</title></path></g></svg>\r\n";
  EXPECT_EQ(packed(saved),
            packed(framed("<path stroke='#40a0ff' stroke-width='.5' d='M0 0H5A5 5 0 0 1 0 5Z'/>")));
}

TEST(Svg, RefusesWhatItCannotDrawByLineAndWithTheCure) {
  std::string doubling = "<path id='g0' d='M0 0h1v1'/>";
  for (int level = 1; level < 30; ++level) {
    const std::string use = concat("<use href='#g", level - 1, "'/>");
    doubling += concat("<g id='g", level, "'>", use, use, "</g>");
  }
  std::string notes;
  for (int note = 0; note < 50'000; ++note) notes += "<desc/>";
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"<text>hi</text>", "<text>: a figure cannot show this; convert it to a path"},
      {"<path d='M0 0L5'/>", "expected a number"},
      {"<path d='M0 0h1' style='transform:rotate(45deg)'/>", "only as an attribute"},
      {"<path d='M0 0h1' transform-origin='center'/>", "give the centre in the transform"},
      {"<path d='M0 0h1' style='&st0;'/>", "entities are not read"},
      {"<path d='M0 0X'/>", "expected a path command at \"X\""},
      {"<path d='M0 0Lnan 1'/>", "expected a number"},
      {"<path d='M0 0h1e8'/>", "far outside the viewBox"},
      {"<path d='M0 0h1' stroke='url(#a)'/>", "stroke: gradients"},
      {"<path d='M0 0h1' fill='bleu'/>", "unknown colour \"bleu\""},
      {"<path d='M0 0h1' stroke-width='-1'/>", "from 0 to 64"},
      {"<g transform='spin(3)'/>", "no transform is called \"spin\""},
      {"<g clip-path='url(#a)'/>", "clip-path"},
      {"<style>.a{}</style>", "style sheets"},
      {"<use href='#lost'/>", "href=\"#lost\""},
      {"<g id='a'><use href='#a'/></g>", "nest over 64 deep"},
      {"<g>", "not well-formed"},
      {doubling, "100000 points"},
      {concat("<g>", notes, "</g><g/>"), "50000 elements"},
  };
  for (const auto& [body, words] : cases) {
    const Result<Node> node = import_svg(framed(body), "ship.svg");
    ASSERT_FALSE(node) << body;
    EXPECT_TRUE(node.error().message.starts_with("ship.svg:2: ")) << node.error().message;
    EXPECT_TRUE(node.error().message.contains(words)) << node.error().message;
  }
  EXPECT_TRUE(import_svg("<svg/>", "ship.svg").error().message.contains("viewBox"));
}

TEST(Svg, ADamagedPackGivesAnErrorOrFinitePoints) {
  const auto sound = packed(framed("<circle id='a' r='3' fill='red'/><use href='#a' x='9'/>"));
  Random random = Random::seeded(1);
  int bound = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    auto bytes = sound;
    const int place = random.below(static_cast<int>(bytes.size()));
    bytes[place] = static_cast<std::uint8_t>(random.next());
    const Result<Figure> figure = decode_pack(bytes).and_then(bind_content<Figure>);
    if (!figure) continue;
    ++bound;
    figure->for_each_segment([](Vec2 a, Vec2, const Stroke&) { ASSERT_LE(length(a), 1e6); });
  }
  EXPECT_GT(bound, 100);
}

}  // namespace
}  // namespace afterglow
