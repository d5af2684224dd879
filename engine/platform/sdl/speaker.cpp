#include "afterglow/platform/sdl/speaker.hpp"

namespace afterglow::sdl {
namespace {

void feed(void* mixer, SDL_AudioStream* stream, int wanted_bytes, int /*total_bytes*/) {
  std::array<float, 1024> samples;
  constexpr int frame_bytes = 2 * sizeof(float);
  for (int frames = (wanted_bytes + frame_bytes - 1) / frame_bytes; frames > 0;) {
    const int count = std::min<int>(frames, samples.size() / 2);
    static_cast<Mixer*>(mixer)->mix(std::span{samples}.first(2 * count));
    SDL_PutAudioStreamData(stream, samples.data(), count * frame_bytes);
    frames -= count;
  }
}

}  // namespace

Speaker open_speaker(Shell& shell) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512", SDL_HINT_DEFAULT);
  const SDL_AudioSpec format{SDL_AUDIO_F32, 2, sample_rate};
  Speaker speaker;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
    speaker.reset(SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, feed,
                                            &shell.mixer()));
  }
  if (!speaker || !SDL_ResumeAudioStreamDevice(speaker.get())) {
    SDL_Log("Playing without sound: %s.", SDL_GetError());
    shell.notify("No sound device was found");
  }
  return speaker;
}

}  // namespace afterglow::sdl
