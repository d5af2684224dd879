#include "afterglow/audio/sequencer.hpp"

namespace afterglow::audio {
namespace {

constexpr float fade_out_seconds = 0.5F;
constexpr float detuned_width = 0.6F;

float tick_seconds(const Score& score) { return 60 / (score.tempo * ticks_in_beat); }

}  // namespace

const Score::Passage& Sequencer::passage() const { return score_->passages[(*sequence_)[place_]]; }

void Sequencer::begin(const Request& request) {
  score_ = request.score;
  if (!score_) return;
  sequence_ = score_->intro.empty() ? &score_->order : &score_->intro;
  place_ = tick_ = 0;
  frames_to_tick_ = 0;
  fader_.level = score_->volume;
  for (Voice& voice : choir_.voices) voice = {};
  filters_ = {};
  space_.reset(score_->echo_seconds);
}

void Sequencer::play_tick(bool varied) {
  const Score& score = *score_;
  if (tick_ == passage().ticks) {
    tick_ = 0;
    if (++place_ == std::ssize(*sequence_)) {
      place_ = 0;
      if (sequence_ == &score.intro) sequence_ = &score.order;
    }
  }
  const bool wants_variation = varied && !score.variation.empty();
  if (tick_ % ticks_in_bar == 0 && wants_variation != (sequence_ == &score.variation)) {
    sequence_ = wants_variation ? &score.variation : &score.order;
    place_ = tick_ = 0;
  }

  for (const Note& note : passage().notes) {
    if (note.tick != tick_) continue;
    Strike strike{.strength = static_cast<float>(note.strength) / 100, .track = note.track};
    if (note.key != Note::hit) {
      strike.pitch = 440 * interval_ratio(static_cast<float>(note.key - 69));
      // A tick short, so that a repeated note is heard as two.
      strike.seconds = static_cast<float>(note.length - 1) * tick_seconds(score);
    }
    for (const Tone& tone : score.instruments[note.track].tones) choir_.strike(tone, strike);
  }
  ++tick_;
}

void Sequencer::render_voices(Bus& bus) {
  const float pump_before = pump_.level;
  const bool on_the_beat = tick_ % ticks_in_beat < 3;
  pump_.approach(on_the_beat ? 1 : 0, on_the_beat ? 0.015F : tick_seconds(*score_) * 12);

  for (Voice& voice : choir_.voices) {
    Block signal;
    if (!voice.sounding() || !voice.render(signal)) continue;
    const Instrument& instrument = score_->instruments[voice.track()];
    fade(signal, 1 - instrument.pump * pump_before, 1 - instrument.pump * pump_.level);
    const float pan = std::clamp(instrument.pan + voice.side() * detuned_width, -1.0F, 1.0F);
    bus.add(signal, pan, instrument.echo);
  }
}

StereoBlock Sequencer::render(const Request& request) {
  if (request.score != score_ && (!score_ || fader_.level == 0)) begin(request);
  if (!score_) return {};

  for (; frames_to_tick_ < block_frames / 2.0;
       frames_to_tick_ += 60.0 * sample_rate / ticks_in_beat / score_->tempo) {
    // A song on its way out stays as it is.
    play_tick(request.score == score_ ? request.varied : sequence_ == &score_->variation);
  }
  frames_to_tick_ -= block_frames;

  Bus bus;
  render_voices(bus);
  space_.apply(bus);

  // Even in its fourth root, which the ear hears as nearly even in pitch.
  const Range sweep = passage().filter;
  const float progress = static_cast<float>(tick_) / static_cast<float>(passage().ticks);
  const float cutoff = square(
      square(mix(std::sqrt(std::sqrt(sweep.low)), std::sqrt(std::sqrt(sweep.high)), progress)));
  for (int side = 0; side < 2; ++side) {
    filters_[side].apply(bus.direct[side], Passband::low, std::min(cutoff, request.cutoff), 0.2F);
  }
  fader_.apply(bus.direct, request.score == score_ ? score_->volume : 0, fade_out_seconds);
  return bus.direct;
}

}  // namespace afterglow::audio
