#include "afterglow/import/wav.hpp"

#include <SDL3/SDL_audio.h>

#include <memory>
#include <utility>

#include "afterglow/audio/tone.hpp"

namespace afterglow {

Result<Node> import_wav(std::string_view bytes, std::string_view file) {
  using Buffer = std::unique_ptr<Uint8, decltype(&SDL_free)>;
  SDL_AudioSpec stored{};
  Uint8* data = nullptr;
  Uint32 stored_size = 0;
  if (!SDL_LoadWAV_IO(SDL_IOFromConstMem(bytes.data(), bytes.size()), true, &stored, &data,
                      &stored_size)) {
    return failure(file, ": not a WAV file that can be read: ", SDL_GetError());
  }
  const Buffer loaded{data, SDL_free};
  if (stored_size == 0 || stored.channels == 0) return failure(file, ": holds no sound");
  if (stored.freq < Sample::lowest_rate) {
    return failure(file, ": its rate is under ", Sample::lowest_rate, " hertz");
  }
  if (stored_size / SDL_AUDIO_FRAMESIZE(stored) >
      std::int64_t{stored.freq} * Sample::most_seconds) {
    return failure(file, ": longer than the limit of ", Sample::most_seconds, " seconds");
  }

  // A lower rate is kept, because it packs smaller.
  const SDL_AudioSpec wanted{SDL_AUDIO_S16LE, 1, std::min(stored.freq, sample_rate)};
  int size = 0;
  if (!SDL_ConvertAudioSamples(&stored, loaded.get(), static_cast<int>(stored_size), &wanted, &data,
                               &size)) {
    return failure(file, ": ", SDL_GetError());
  }
  const Buffer converted{data, SDL_free};
  std::string high;
  std::string low;
  for (int place = 0, before = 0; place + 1 < size; place += 2) {
    const int level = data[place] | data[place + 1] << 8;
    const int step = level - std::exchange(before, level);
    high += static_cast<char>(step >> 8);
    low += static_cast<char>(step);
  }

  Node sample{.origin = std::string{file}};
  sample.set("rate", Node::of_number(wanted.freq));
  sample.set("steps", Node::of_bytes(high + low));
  return sample;
}

}  // namespace afterglow
