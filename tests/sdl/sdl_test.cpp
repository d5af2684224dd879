#include <gtest/gtest.h>

#include <filesystem>

#include "afterglow/input/mapper.hpp"
#include "afterglow/platform/sdl/devices.hpp"
#include "afterglow/platform/sdl/folder_storage.hpp"

namespace afterglow::sdl {
namespace {

using Kind = DeviceEvent::Kind;

constexpr std::array actions{Action{.name = "Fire", .pad = PadButton::south},
                             Action{.name = "Bomb", .pad = PadButton::right_trigger}};

class SdlDevices : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_TRUE(SDL_Init(SDL_INIT_GAMEPAD)) << SDL_GetError();
  }
  void TearDown() override { SDL_Quit(); }

  SDL_Joystick* plug_in() {
    SDL_VirtualJoystickDesc pad;
    SDL_INIT_INTERFACE(&pad);
    pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    pad.naxes = SDL_GAMEPAD_AXIS_COUNT;
    pad.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    const SDL_JoystickID id = SDL_AttachVirtualJoystick(&pad);
    next_input();
    next_input();
    return SDL_GetJoystickFromID(id);
  }

  Input next_input() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      const auto translated = devices.translate(event, fit, 2);
      if (translated) mapper.handle(*translated);
      if (translated && translated->kind == Kind::pad_lost) ++pads_lost;
    }
    return mapper.take();
  }

  Devices devices;
  Fit fit = fit_picture({360, 640}, 1000, 1280);
  InputMapper mapper{{actions, Pointing::position}};
  int pads_lost = 0;
};

TEST_F(SdlDevices, APadUnpluggedWhileHeldIsReleasedAndTheNextOneWorks) {
  for (int round = 1; round <= 2; ++round) {
    SDL_Joystick* pad = plug_in();
    ASSERT_NE(pad, nullptr) << "a pad is opened as it is plugged in";
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    const Input input = next_input();
    EXPECT_EQ(input.pressed_bits, 3);
    EXPECT_EQ(input.stick(), (Vec2{-1, 0}));
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
    EXPECT_EQ(next_input(), Input{});
    EXPECT_EQ(pads_lost, round);
  }
}

TEST_F(SdlDevices, TheShortestRumbleEnds) {
  Uint16 strength = 0;
  SDL_VirtualJoystickDesc pad;
  SDL_INIT_INTERFACE(&pad);
  pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
  pad.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
  pad.userdata = &strength;
  pad.Rumble = [](void* seen, Uint16 low, Uint16 /*high*/) {
    *static_cast<Uint16*>(seen) = low;
    return true;
  };
  const SDL_JoystickID id = SDL_AttachVirtualJoystick(&pad);
  next_input();
  SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), SDL_GAMEPAD_BUTTON_SOUTH, true);
  next_input();
  devices.rumble(0.0001F);
  EXPECT_GT(strength, 0);
  SDL_Delay(5);
  next_input();
  EXPECT_EQ(strength, 0);
  SDL_DetachVirtualJoystick(id);
}

TEST_F(SdlDevices, UnpluggingAPadThatNobodyUsesIsNoEvent) {
  SDL_DetachVirtualJoystick(SDL_GetJoystickID(plug_in()));
  next_input();
  EXPECT_EQ(pads_lost, 0);
}

TEST_F(SdlDevices, PointsOfADenseLetterboxedWindowBecomeUnits) {
  SDL_Event mouse{.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = 80, .y = 30}};
  SDL_PushEvent(&mouse);
  EXPECT_EQ(next_input().pointer(), (Vec2{10, 30}));
  SDL_Event finger{
      .tfinger = {.type = SDL_EVENT_FINGER_DOWN, .fingerID = 5, .x = 0.5F, .y = 0.25F}};
  SDL_PushEvent(&finger);
  EXPECT_EQ(next_input().pointer(), (Vec2{180, 160}));
}

TEST_F(SdlDevices, AKeyGoesByItsPlaceWhateverTheLayoutAndCapsLock) {
  SDL_Event azerty{.key = {.type = SDL_EVENT_KEY_DOWN,
                           .scancode = SDL_SCANCODE_W,
                           .key = SDLK_Z,
                           .mod = SDL_KMOD_CAPS,
                           .down = true}};
  SDL_PushEvent(&azerty);
  EXPECT_EQ(next_input().stick(), (Vec2{0, -1}));
}

TEST_F(SdlDevices, LosingFocusReleasesAKey) {
  SDL_Event key{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_W, .down = true}};
  SDL_PushEvent(&key);
  EXPECT_NE(next_input(), Input{});
  SDL_Event blur{.type = SDL_EVENT_WINDOW_FOCUS_LOST};
  SDL_PushEvent(&blur);
  EXPECT_EQ(next_input(), Input{});
}

TEST(FolderStorage, KeepsBlocksInAFolderWithASpaceAndAnAccent) {
  const std::string folder = concat(testing::TempDir(), "sauvé ici ", SDL_GetTicksNS(),
                                    SDL_GetCurrentThreadID() % 100'000, "/");
  ASSERT_TRUE(SDL_CreateDirectory(folder.c_str()));
  FolderStorage storage{folder};
  EXPECT_EQ(storage.read("a"), std::nullopt);
  EXPECT_TRUE(storage.write("a", Bytes{1, 0, 2}));
  EXPECT_TRUE(storage.write("b", Bytes{3}));
  EXPECT_TRUE(storage.rename("a", "b"));
  EXPECT_EQ(storage.read("b"), (Bytes{1, 0, 2}));
  storage.remove("b");
  EXPECT_TRUE(std::filesystem::remove(folder)) << "nothing is left in it";
  EXPECT_FALSE(storage.write("a", Bytes{1}));
}

}  // namespace
}  // namespace afterglow::sdl
