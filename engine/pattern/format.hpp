// A pattern as a content tree. Replays carry it, so these numbers never change their meaning.
//
//   pattern  = {bulletml: 1, parts: [element...], tops: [part index...], horizontal: true?}
//   element  = [tag, ...], as listed below
//   quantity = [] where absent, or [type, formula]
//   formula  = a number, or BulletML's own text, such as "2+$rank*$1"
#pragma once

#include <cstdint>

namespace afterglow::bulletml {

inline constexpr int format_version = 1;
inline constexpr int most_parameters = 12;
inline constexpr int deepest_element = 40;

enum class Tag : std::uint8_t {
  action,            ///< element...
  fire,              ///< direction quantity, speed quantity, bullet
  bullet,            ///< direction quantity, speed quantity, label, action...
  reference,         ///< part index, formula...; stands for an action, a fire or a bullet
  repeat,            ///< times formula, action
  wait,              ///< formula
  vanish,            ///<
  change_direction,  ///< term formula, quantity
  change_speed,      ///< term formula, quantity
  accel,             ///< term formula, horizontal quantity, vertical quantity
};

enum class Type : std::uint8_t { aim, absolute, relative, sequence };

}  // namespace afterglow::bulletml
