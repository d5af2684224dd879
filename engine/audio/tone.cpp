#include "afterglow/audio/tone.hpp"

#include <algorithm>

namespace afterglow {

float Tone::seconds() const {
  const auto later_notes = static_cast<float>(std::max<std::size_t>(notes.size(), 1) - 1);
  return start + spacing * later_notes + attack + hold + decay;
}

Result<> Tone::validate() const {
  if (notes.size() > 32) return failure("a tone has at most 32 notes");
  if (seconds() > 16) return failure("a tone lasts at most 16 seconds; make a longer one a song");
  return {};
}

Result<> Sample::validate() const {
  return require(steps.data.size() >= 2, "needs a WAV file of the same name");
}

Result<> SoundEffect::validate() const {
  if (tones.size() > 16) return failure("an effect has at most 16 tones");
  return {};
}

}  // namespace afterglow
