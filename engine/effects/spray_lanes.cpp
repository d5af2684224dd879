#include "afterglow/effects/spray_lanes.hpp"

#include <bit>

#include "afterglow/core/vector_targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "afterglow/effects/spray_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace afterglow::spray::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Multiply, then add, throughout: a fused MulAdd rounds differently on wasm.
using Block = Spray::Block;
using FloatTag = hn::CappedTag<float, Block::motes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
constexpr int lanes = hn::MaxLanes(FloatTag{});

HWY_INLINE Floats splat(float value) { return hn::Set(FloatTag{}, value); }
HWY_INLINE Ints splat(std::int32_t value) { return hn::Set(IntTag{}, value); }
HWY_INLINE Floats load(const float* from) { return hn::Load(FloatTag{}, from); }
HWY_INLINE Ints load(const std::uint32_t* from) {
  return hn::BitCast(IntTag{}, hn::Load(hn::RebindToUnsigned<FloatTag>{}, from));
}

HWY_INLINE Ints time_left(const Block& block, int lane, std::uint32_t now) {
  return hn::Sub(load(block.death + lane), splat(static_cast<std::int32_t>(now)));
}

/// A bit for each mote that has died.
HWY_INLINE std::uint64_t advance_block(Block& block, const SprayOptions& options, float seconds,
                                       std::uint32_t now) {
  const FloatTag tag;
  std::uint64_t died = 0;
  for (int lane = 0; lane < Block::motes; lane += lanes) {
    const Floats fall = hn::Add(load(block.speed_y + lane), splat(options.gravity * seconds));
    const Floats y = hn::Add(load(block.y + lane), hn::Mul(fall, splat(seconds)));
    const auto lands = hn::Gt(y, splat(options.floor));
    hn::Store(hn::IfThenElse(lands, splat(options.floor), y), tag, block.y + lane);
    hn::Store(hn::IfThenElse(lands, hn::Mul(fall, splat(-options.restitution)), fall), tag,
              block.speed_y + lane);
    died |= hn::BitsFromMask(IntTag{}, hn::Lt(time_left(block, lane, now), splat(1))) << lane;
  }
  return died;
}

int advance(Block* blocks, Run run, const SprayOptions& shared, float seconds, std::int32_t* dead) {
  // Deaths cannot be predicted, so they are looked for after some thousands of motes have moved.
  constexpr int word_motes = 64;
  constexpr int batch_words = 64;
  const SprayOptions options = shared;
  Block* block = blocks + run.first / Block::motes;
  int deaths = 0;
  for (int first = run.first; first < run.end; first += batch_words * word_motes) {
    const int count = std::min(run.end - first, batch_words * word_motes);
    std::uint16_t bits[batch_words * word_motes / Block::motes]{};
    for (int index = 0; index * Block::motes < count; ++index) {
      bits[index] = static_cast<std::uint16_t>(advance_block(*block++, options, seconds, run.now));
    }
    for (int at = 0; at < count; at += word_motes) {
      std::uint64_t word = 0;
      hwy::CopyBytes<sizeof word>(bits + at / Block::motes, &word);
      if (count - at < word_motes) word &= (std::uint64_t{1} << (count - at)) - 1;
      for (; word != 0; word &= word - 1) dead[deaths++] = first + at + std::countr_zero(word);
    }
  }
  return deaths;
}

void project(const Block* blocks, const Spray::Traits* traits, Run run, float since_epoch,
             const SprayStyle& shared, Dot* dots) {
  const SprayStyle style = shared;
  const IntTag ints;
  const auto coordinate = [&](Floats place, Floats speed, Floats rewind, float stretch,
                              float offset) HWY_ATTR {
    const Floats at = hn::Sub(place, hn::Mul(speed, rewind));
    return hn::Add(hn::Mul(at, splat(stretch * Dot::place_steps)),
                   splat((offset + Dot::margin) * Dot::place_steps + 0.5F));
  };
  const auto within = [](Floats steps) HWY_ATTR {
    return hn::And(hn::Ge(steps, splat(0.0F)), hn::Lt(steps, splat(65'536.0F)));
  };
  const auto scaled = [&](Ints byte, Floats factor) HWY_ATTR {
    const Floats exact = hn::Mul(hn::ConvertTo(FloatTag{}, hn::And(byte, splat(0xFF))), factor);
    return hn::Min(hn::ConvertInRangeTo(ints, hn::Add(exact, splat(0.5F))), splat(0xFF));
  };
  for (int slot = run.first; slot < run.end; slot += lanes) {
    const Block& block = blocks[slot / Block::motes];
    Floats first_x, speed_x, decay, look;
    hn::LoadInterleaved4(FloatTag{}, &traits[slot].x, first_x, speed_x, decay, look);
    const int lane = slot % Block::motes;
    const Ints lot = hn::Sub(hn::And(load(block.death + lane), splat(0xFF)), splat(0x80));
    const Floats rewind = hn::Add(
        hn::Mul(hn::ConvertTo(FloatTag{}, lot), splat(style.stagger / 256)), splat(style.rewind));
    const Floats x = coordinate(first_x, speed_x, hn::Sub(rewind, splat(since_epoch)),
                                style.stretch.x, style.offset.x);
    const Floats y = coordinate(load(block.y + lane), load(block.speed_y + lane), rewind,
                                style.stretch.y, style.offset.y);
    const Floats life = hn::Mul(hn::ConvertTo(FloatTag{}, time_left(block, lane, run.now)),
                                hn::Mul(decay, splat(float{1 / Block::clock_rate})));
    const auto shown = hn::And(hn::And(within(x), within(y)), hn::Gt(life, splat(0.0F)));
    const Floats light = hn::Mul(hn::Min(life, splat(1.0F)), splat(style.brightness));
    const Ints bytes = hn::BitCast(ints, look);
    const Ints seen = hn::Or(
        hn::Or(scaled(bytes, light), hn::ShiftLeft<8>(scaled(hn::ShiftRight<8>(bytes), light))),
        hn::Or(hn::ShiftLeft<16>(scaled(hn::ShiftRight<16>(bytes), light)),
               hn::ShiftLeft<24>(scaled(hn::ShiftRight<24>(bytes), splat(style.size)))));
    const Ints place =
        hn::Or(hn::ConvertInRangeTo(ints, x), hn::ShiftLeft<16>(hn::ConvertInRangeTo(ints, y)));

    const auto keep = hn::RebindMask(ints, shown);
    Dot tail[lanes];
    const bool whole = slot + lanes <= run.end;
    hn::StoreInterleaved2(hn::IfThenElseZero(keep, place), hn::IfThenElseZero(keep, seen), ints,
                          reinterpret_cast<std::int32_t*>(whole ? dots + slot : tail));
    if (!whole) std::copy_n(tail, run.end - slot, dots + slot);
  }
}

}  // namespace
}  // namespace afterglow::spray::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace afterglow::spray {

HWY_EXPORT(advance);
HWY_EXPORT(project);

int advance(Spray::Block* blocks, Run run, const SprayOptions& options, float seconds,
            std::int32_t* dead) {
  return HWY_DYNAMIC_DISPATCH(advance)(blocks, run, options, seconds, dead);
}

void project(const Spray::Block* blocks, const Spray::Traits* traits, Run run, float since_epoch,
             const SprayStyle& style, Dot* dots) {
  HWY_DYNAMIC_DISPATCH(project)(blocks, traits, run, since_epoch, style, dots);
}

}  // namespace afterglow::spray
#endif
