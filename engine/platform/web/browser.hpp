// All that the module imports but GL. web/game.ts supplies it, on a page or in a Worker.
// A view of text or bytes arrives there as the address of its pointer and its length.
#pragma once

#include <cstdint>
#include <string_view>

#include "afterglow/replay/envelope.hpp"

#define AFTERGLOW_IMPORT(name) name [[clang::import_module("browser"), clang::import_name(#name)]]

namespace afterglow::web {
class Page;
}

namespace afterglow::web::browser {

/// The script passes this back with every call.
void AFTERGLOW_IMPORT(adopt)(Page* page);
/// Why the call in progress is failing.
void AFTERGLOW_IMPORT(explain)(std::string_view message);
/// Copies the next block of bytes that the script has announced.
void AFTERGLOW_IMPORT(take)(std::uint8_t* into);
/// `palette` is the background and then the accent, each as red, green, blue and alpha.
void AFTERGLOW_IMPORT(describe)(std::string_view name, std::string_view title,
                                std::string_view tagline, std::string_view lives_name, float width,
                                float height, ByteView palette, ByteView rules,
                                std::uint64_t rules_hash);

/// In CSS pixels of the stage.
void AFTERGLOW_IMPORT(place_canvas)(float x, float y, float width, float height);
void AFTERGLOW_IMPORT(size_canvas)(int width, int height);
/// As many pixels as the canvas has.
void AFTERGLOW_IMPORT(put_pixels)(const void* pixels);

/// Announces a stored block, and gives its size; -1 if there is none.
int AFTERGLOW_IMPORT(read)(std::string_view name);
bool AFTERGLOW_IMPORT(write)(std::string_view name, ByteView bytes);
bool AFTERGLOW_IMPORT(rename)(std::string_view from, std::string_view to);
void AFTERGLOW_IMPORT(remove)(std::string_view name);
void AFTERGLOW_IMPORT(schedule_saving)();

std::uint32_t AFTERGLOW_IMPORT(today)();
std::uint32_t AFTERGLOW_IMPORT(fresh_seed)();
double AFTERGLOW_IMPORT(seconds)();
/// The character that is printed on a key, or 0 if that is not known.
int AFTERGLOW_IMPORT(key_character)(int key);
bool AFTERGLOW_IMPORT(prefers_reduced_motion)();
void AFTERGLOW_IMPORT(vibrate)(int milliseconds);
bool AFTERGLOW_IMPORT(can_fill_screen)();
bool AFTERGLOW_IMPORT(fills_screen)();
void AFTERGLOW_IMPORT(fill_screen)(bool on);
/// `link` is `file` without its rules.
void AFTERGLOW_IMPORT(share)(ByteView file, ByteView link, std::uint64_t rules_hash);

// The mirror of the menu.
void AFTERGLOW_IMPORT(show_line)(int line, std::string_view text);
void AFTERGLOW_IMPORT(show_item)(int index, int kind, std::string_view label,
                                 std::string_view value, std::string_view detail, int percent);
void AFTERGLOW_IMPORT(show_menu)(int screen, int items, int selected);
void AFTERGLOW_IMPORT(show_score)(double score);
void AFTERGLOW_IMPORT(show_lives)(int lives);

}  // namespace afterglow::web::browser
