#include "afterglow/audio/mixer.hpp"

#include <atomic>

#include "afterglow/audio/limiter.hpp"
#include "afterglow/audio/sampler.hpp"
#include "afterglow/audio/sequencer.hpp"
#include "afterglow/core/ensure.hpp"
#include "afterglow/core/hash.hpp"

namespace afterglow {
namespace {

using namespace audio;

/// Unlike `std::clamp`, turns NaN into `low`: one NaN would stay in the echo for ever.
float held_within(float value, float low, float high) {
  return value > low ? std::min(value, high) : low;
}

struct Command {
  const Clip* clip = nullptr;  ///< Null stops every effect.
  Playing how;
};

/// A song and whether it is varied, behind one pointer so that they change together.
struct Rendition {
  const Score* score = nullptr;
  bool varied = false;
};

/// All that the game's thread tells the mixing thread. Settings are not queued, so none is lost
/// while the device is stopped.
struct Mailbox {
  static constexpr std::uint32_t capacity = 256;

  std::array<Command, capacity> commands;
  std::atomic<std::uint32_t> sent = 0;
  std::atomic<std::uint32_t> taken = 0;
  std::atomic<const Rendition*> music = nullptr;
  std::atomic<float> effects_gain = 1;
  std::atomic<float> music_gain = 1;
  std::atomic<bool> ducked = false;
  std::atomic<bool> paused = false;

  void send(const Command& command) {
    const std::uint32_t next = sent;
    const std::uint32_t first = taken;
    // The last place is kept for a stop, which is never lost.
    if (next - first >= (command.clip ? capacity - 1 : capacity)) return;
    // A clip that is already waiting would start on the same frame; a crowd takes one place.
    for (std::uint32_t at = next; at != first; --at) {
      const Clip* waiting = commands[(at - 1) % capacity].clip;
      if (waiting == command.clip) return;
      if (!waiting || !command.clip) break;
    }
    commands[next % capacity] = command;
    sent = next + 1;
  }
};

/// What the mixing thread owns.
class Desk {
 public:
  void mix(std::span<float> stereo, Mailbox& mailbox) {
    for (float& sample : stereo) {
      if (used_ == 2 * block_frames) {
        block_ = limiter_.apply(render(mailbox));
        used_ = 0;
      }
      sample = block_[used_ % 2][used_ / 2];
      ++used_;
    }
  }

 private:
  void take_commands(Mailbox& mailbox, bool paused) {
    const std::uint32_t end = mailbox.sent;
    for (std::uint32_t at = mailbox.taken; at != end; mailbox.taken = ++at) {
      const Command& command = mailbox.commands[at % Mailbox::capacity];
      if (!command.clip) {
        sampler_.stop_all();
      } else if (!paused) {
        sampler_.start(*command.clip, command.how);
      }
    }
  }

  StereoBlock render(Mailbox& mailbox) {
    constexpr float quickly = 0.03F;
    const bool paused = mailbox.paused;
    if (!std::exchange(started_, true)) {
      effects_fader_.level = mailbox.effects_gain;
      music_fader_.level = mailbox.music_gain;
      pause_fader_.level = paused ? 0 : 1;
    }
    take_commands(mailbox, paused);
    if (paused && pause_fader_.level == 0) return {};

    StereoBlock effects = sampler_.render();
    effects_fader_.apply(effects, mailbox.effects_gain, quickly);

    muffle_.approach(mailbox.ducked ? 1 : 0, 0.3F);
    const Rendition* wanted = mailbox.music;
    StereoBlock sum = sequencer_.render({.score = wanted ? wanted->score : nullptr,
                                         .varied = wanted && wanted->varied,
                                         .cutoff = 20'000 * power_of_two(-4.5F * muffle_.level)});
    const float duck = std::max(sampler_.duck() * effects_fader_.level, muffle_.level / 2);
    music_fader_.apply(sum, mailbox.music_gain * (1 - duck), quickly);

    for (int side = 0; side < 2; ++side) {
      for (int frame = 0; frame < block_frames; ++frame) sum[side][frame] += effects[side][frame];
    }
    pause_fader_.apply(sum, paused ? 0 : 1, quickly);
    return sum;
  }

  Sampler sampler_;
  Sequencer sequencer_;
  Limiter limiter_;
  Fader effects_fader_;
  Fader music_fader_;
  Fader pause_fader_;
  Fader muffle_;
  bool started_ = false;
  StereoBlock block_{};
  int used_ = 2 * block_frames;  ///< Samples of the block that have been handed out.
};

struct HeldSong {
  Score score;
  std::array<Rendition, 2> renditions{{{&score, false}, {&score, true}}};
};

/// What has been added. Nothing in it moves or changes, so the mixing thread may point into it.
template <class T>
struct Shelf {
  std::vector<std::uint64_t> hashes;
  std::vector<std::unique_ptr<T>> items;

  /// Calls `make` only for what is new.
  std::int32_t add(std::uint64_t hash, auto make) {
    const auto index = std::ranges::find(hashes, hash) - hashes.begin();
    if (index == std::ssize(hashes)) {
      hashes.push_back(hash);
      items.push_back(make());
    }
    return static_cast<std::int32_t>(index);
  }

  /// Null for the default handle, and in a silent mixer.
  const T* find(std::int32_t index) const {
    ensure(index < std::ssize(items), "a Sound or a Music is for the mixer that made it");
    return index < 0 ? nullptr : items[index].get();
  }
};

}  // namespace

struct Mixer::Parts {
  Shelf<Clip> clips;
  Shelf<HeldSong> songs;
  Mailbox mailbox;
  std::unique_ptr<Desk> desk;  ///< Null in a silent mixer.
};

Mixer::Mixer(MixerOptions options) : parts_(std::make_unique<Parts>()) {
  if (!options.silent) parts_->desk = std::make_unique<Desk>();
}

Mixer::~Mixer() = default;

Sound Mixer::add(const SoundEffect& effect) {
  return {parts_->clips.add(hash_of(effect), [&] {
    return parts_->desk ? std::make_unique<Clip>(bake(effect)) : nullptr;
  })};
}

Music Mixer::add(const Song& song) {
  return {parts_->songs.add(hash_of(song), [&]() -> std::unique_ptr<HeldSong> {
    if (!parts_->desk || song.sections.empty()) return nullptr;
    auto score = compile(song);
    // Songs from content were checked as they were bound, so this one was written in code.
    if (!score) abort_with(score.error().problem.c_str());
    return std::make_unique<HeldSong>(*std::move(score));
  })};
}

void Mixer::play(Sound sound, Playing how) {
  if (!parts_->desk) return;  // A silent mixer may stand in for the one that made the sound.
  const Clip* clip = parts_->clips.find(sound.index);
  how = {.volume = held_within(how.volume, 0, 4),
         .pan = held_within(how.pan, -1, 1),
         .pitch = held_within(how.pitch, 0.25F, 4)};
  if (clip && how.volume > 0) parts_->mailbox.send({clip, how});
}

void Mixer::stop_effects() { parts_->mailbox.send({}); }

void Mixer::set_music(Music music) {
  const HeldSong* song = parts_->songs.find(music.index);
  parts_->mailbox.music = song ? &song->renditions[music.varied ? 1 : 0] : nullptr;
}

void Mixer::set_effects_volume(float volume) {
  parts_->mailbox.effects_gain = square(held_within(volume, 0, 1));
}

void Mixer::set_music_volume(float volume) {
  parts_->mailbox.music_gain = square(held_within(volume, 0, 1));
}

void Mixer::set_ducked(bool ducked) { parts_->mailbox.ducked = ducked; }

void Mixer::set_paused(bool paused) { parts_->mailbox.paused = paused; }

void Mixer::mix(std::span<float> stereo) {
  if (parts_->desk) {
    parts_->desk->mix(stereo, parts_->mailbox);
  } else {
    std::ranges::fill(stereo, 0.0F);
  }
}

}  // namespace afterglow
