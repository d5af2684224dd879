#include "afterglow/input/mapper.hpp"

#include <gtest/gtest.h>

#include "afterglow/core/random.hpp"

namespace afterglow {
namespace {

using Kind = DeviceEvent::Kind;

enum class Act { fire, bomb };

constexpr std::array actions{Action{.name = "Fire",
                                    .keys = {Key::space, Key::z},
                                    .pad = PadButton::south,
                                    .mouse = MouseButton::right},
                             Action{.name = "Bomb",
                                    .keys = {Key::x},
                                    .pad = PadButton::east,
                                    .touch = {{300, 580}, {60, 60}},
                                    .second_finger = true}};
constexpr Controls dragging{actions, Pointing::drag};

class Mapper : public testing::Test {
 protected:
  void tap(auto control) {
    mapper.handle(DeviceEvent::of(control, true));
    mapper.handle(DeviceEvent::of(control, false));
  }

  InputMapper mapper{dragging};
};

TEST_F(Mapper, APressAndReleaseBetweenTwoTicksIsExactlyOnePress) {
  tap(Key::space);
  const Input first = mapper.take();
  EXPECT_TRUE(first.pressed(Act::fire));
  EXPECT_TRUE(first.held(Act::fire));
  EXPECT_EQ(mapper.take(), Input{});
}

TEST(FirstFinger, HoldsItsActionWhileItPoints) {
  static constexpr std::array firing{Action{.name = "Fire", .first_finger = true}};
  InputMapper mapper{{firing, Pointing::drag}};
  mapper.handle({.kind = Kind::touch_down, .code = 1, .at = {10, 10}});
  mapper.handle({.kind = Kind::touch_move, .code = 1, .at = {14, 10}});
  EXPECT_EQ(mapper.take().pointer(), (Vec2{4, 0}));
  EXPECT_TRUE(mapper.take().held(Act::fire));
  mapper.handle({.kind = Kind::touch_up, .code = 1, .at = {14, 10}});
  EXPECT_FALSE(mapper.take().held(Act::fire));
}

TEST_F(Mapper, ATapOnADirectionMovesForOneTick) {
  tap(Key::a);
  EXPECT_EQ(mapper.take().stick(), (Vec2{-1, 0}));
  EXPECT_EQ(mapper.take().stick(), Vec2{});
}

TEST_F(Mapper, AnActionStaysHeldUntilItsLastKeyIsReleased) {
  mapper.handle(DeviceEvent::of(Key::space, true));
  mapper.take();
  tap(Key::z);
  const Input input = mapper.take();
  EXPECT_TRUE(input.held(Act::fire));
  EXPECT_FALSE(input.pressed(Act::fire));
}

TEST_F(Mapper, LosingFocusReleasesEverything) {
  mapper.handle(DeviceEvent::of(Key::left, true));
  mapper.handle(DeviceEvent::of(PadButton::south, true));
  mapper.handle({Kind::pad_stick, 0, {0, 1}});
  mapper.handle({Kind::touch_down, 1, {310, 600}});
  mapper.handle(DeviceEvent::of(MouseButton::left, true, {}));
  mapper.handle({Kind::focus_lost});
  mapper.handle({Kind::mouse_move, 0, {50, 50}});
  EXPECT_EQ(mapper.take(), Input{});
}

TEST_F(Mapper, FingersAreToldApartSoTheShipNeverJumps) {
  mapper.handle({Kind::touch_down, 7, {100, 100}});
  mapper.handle({Kind::touch_down, 9, {250, 400}});
  mapper.handle({Kind::touch_move, 9, {200, 300}});
  mapper.handle({Kind::touch_move, 7, {103, 100}});
  const Input both = mapper.take();
  EXPECT_EQ(both.pointer(), (Vec2{3, 0}));
  EXPECT_TRUE(both.pressed(Act::bomb));

  mapper.handle({Kind::touch_cancel, 7});
  mapper.handle({Kind::touch_move, 7, {0, 0}});
  mapper.handle({Kind::touch_move, 9, {200, 302}});
  EXPECT_EQ(mapper.take().pointer(), (Vec2{0, 2}));
  mapper.handle({Kind::touch_up, 9, {200, 302}});
  EXPECT_EQ(mapper.take(), Input{});
}

TEST_F(Mapper, AFingerOnAButtonHoldsItAndDoesNotDrag) {
  mapper.handle({Kind::touch_down, 1, {310, 600}});
  mapper.handle({Kind::touch_move, 1, {290, 600}});
  mapper.handle({Kind::touch_move, 1, {270, 600}});
  const Input input = mapper.take();
  EXPECT_TRUE(input.held(Act::bomb));
  EXPECT_EQ(input.pointer(), Vec2{});
}

TEST_F(Mapper, UnpluggingAPadReleasesItAndLeavesTheKeys) {
  mapper.handle(DeviceEvent::of(PadButton::south, true));
  mapper.handle(DeviceEvent::of(Key::x, true));
  mapper.handle({Kind::pad_stick, 0, {1, 0}});
  mapper.take();
  mapper.handle({Kind::pad_lost});
  Input expected;
  expected.hold(Act::bomb);
  EXPECT_EQ(mapper.take(), expected);
}

TEST_F(Mapper, TheStickHasARoundDeadZoneAndIsAtMostOneLong) {
  const auto read = [this](Vec2 stick) {
    mapper.handle({Kind::pad_stick, 0, stick});
    return mapper.take().stick();
  };
  EXPECT_EQ(read({0.13F, 0.13F}), Vec2{});
  const Vec2 steep = read({0.1F, 0.9F});
  EXPECT_NEAR(steep.x / steep.y, 1.0F / 9, 0.01F);
  EXPECT_NEAR(length(read({1, 1})), 0.995F, 0.0051F);
}

TEST_F(Mapper, DiagonalKeysAreNoFaster) {
  tap(Key::up);
  tap(Key::right);
  EXPECT_NEAR(length(mapper.take().stick()), 0.995F, 0.0051F);
}

TEST_F(Mapper, ASlowDragLosesNothingToRounding) {
  Random random = Random::seeded(3);
  Vec2 finger;
  Vec2 taken;
  mapper.set_touch_sensitivity(1.5F);
  mapper.handle({Kind::touch_down, 1, finger});
  for (int tick = 0; tick < 1000; ++tick) {
    finger += {random.between(0, 0.1F), -0.03F};
    mapper.handle({Kind::touch_move, 1, finger});
    taken += mapper.take().pointer();
    ASSERT_LT(distance(taken + mapper.drag(), finger * 1.5F), 0.01F);
    ASSERT_LT(length(mapper.drag()), 0.71F);
  }
}

TEST_F(Mapper, TheMouseDragsOnlyWithItsButtonDown) {
  mapper.handle({Kind::mouse_move, 0, {50, 50}});
  mapper.handle(DeviceEvent::of(MouseButton::left, true, {60, 50}));
  mapper.handle(DeviceEvent::of(MouseButton::left, false, {64, 49}));
  mapper.handle(DeviceEvent::of(MouseButton::right, true, {0, 0}));
  const Input input = mapper.take();
  EXPECT_EQ(input.pointer(), (Vec2{4, -1}));
  EXPECT_TRUE(input.pressed(Act::fire));
}

TEST_F(Mapper, APointerCanBeAPosition) {
  mapper = InputMapper{{.pointing = Pointing::position}};
  mapper.handle({Kind::mouse_move, 0, {50.4F, 20}});
  mapper.take();
  EXPECT_EQ(mapper.take().pointer(), (Vec2{50.5F, 20}));
}

TEST_F(Mapper, NonsenseFromADeviceIsIgnored) {
  mapper.handle({Kind::key_down, 0});
  mapper.handle({Kind::key_down, 100'000});
  mapper.handle({Kind::pad_down, -1});
  mapper.handle({Kind::pad_stick, 0, {NAN, 1}});
  EXPECT_EQ(mapper.take(), Input{});
}

TEST_F(Mapper, RemappingToAKeyInUseExchangesTheTwo) {
  Bindings bindings = Bindings::defaults(dragging);
  bindings.bind(Bindings::directions, Key::x);
  mapper.set_bindings(bindings);
  tap(Key::x);
  EXPECT_EQ(mapper.take().pressed_bits, 1);
  tap(Key::space);
  EXPECT_EQ(mapper.take().pressed_bits, 2);
}

TEST(KeyLabels, NameEveryKey) {
  EXPECT_EQ(us_label(Key::z), "Z");
  EXPECT_EQ(us_label(Key::space), "Space");
  EXPECT_EQ(us_label(Key::slash), "/");
  EXPECT_EQ(us_label(Key::up), "Up");
  EXPECT_EQ(us_label(Key::right_shift), "R Shift");
  for (int code = 0; code < 256; ++code) EXPECT_NE(us_label(static_cast<Key>(code)), "");
}

}  // namespace
}  // namespace afterglow
