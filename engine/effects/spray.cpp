#include "afterglow/effects/spray.hpp"

#include <cstring>

#include "afterglow/core/ensure.hpp"
#include "afterglow/effects/spray_lanes.hpp"

namespace afterglow {
namespace {

constexpr int job_motes = 1 << 15;
constexpr unsigned block_motes = Spray::Block::motes;
constexpr float clock_rate = Spray::Block::clock_rate;
constexpr float longest_life = 2.1e9F;
/// In seconds. Over a longer one, a float would place a fast mote too roughly.
constexpr float longest_epoch = 30;

int jobs_for(int motes) { return (motes + job_motes - 1) / job_motes; }

spray::Run run_of(int job, int motes, std::uint32_t now) {
  return {job * job_motes, std::min((job + 1) * job_motes, motes), now};
}

}  // namespace

Spray::Spray(SprayOptions options) : options_(options), workers_(options.threads) {
  ensure(options.capacity >= 0, "a spray's capacity is not negative");
  blocks_ = std::make_unique_for_overwrite<Block[]>(options.capacity / block_motes + 1);
  traits_ = std::make_unique_for_overwrite<Traits[]>(options.capacity + block_motes);
  dead_ = std::make_unique_for_overwrite<std::int32_t[]>(options.capacity);
  deaths_.resize(jobs_for(options.capacity));
}

Spray::~Spray() = default;

std::uint32_t Spray::now() const {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(seconds_ * Block::clock_rate));
}

bool Spray::add(const Mote& mote) {
  if (size() == options_.capacity) return false;
  if (holes_ == 0 && end_ % block_motes == 0) {
    blocks_[end_ / block_motes] = {};
    std::fill_n(&traits_[end_], block_motes, Traits{});
  }
  const unsigned slot = holes_ > 0 ? dead_[--holes_] : end_++;
  Block& block = blocks_[slot / block_motes];
  const unsigned lane = slot % block_motes;
  const float decay = std::max(1e-9F, mote.decay);
  const float lifetime = std::min(std::max(1.0F, mote.life / decay * clock_rate), longest_life);
  block.y[lane] = mote.position.y;
  block.speed_y[lane] = mote.velocity.y;
  block.death[lane] = now() + static_cast<std::int32_t>(lifetime);
  traits_[slot] = {mote.position.x - mote.velocity.x * since_epoch(), mote.velocity.x, decay,
                   Dot::look_of(mote.radius, mote.colour)};
  return true;
}

Mote Spray::at(int slot) const {
  const Block& block = blocks_[slot / block_motes];
  const auto [x, speed_x, decay, look] = traits_[slot];
  const unsigned lane = slot % block_motes;
  const auto left = static_cast<float>(static_cast<std::int32_t>(block.death[lane] - now()));
  const Dot dot{.look = look};
  return {.position = {x + speed_x * since_epoch(), block.y[lane]},
          .velocity = {speed_x, block.speed_y[lane]},
          .life = left / clock_rate * decay,
          .decay = decay,
          .radius = dot.radius(),
          .colour = dot.colour()};
}

/// Births fill most holes. The last motes move into the rest.
void Spray::close_holes() {
  while (holes_ > 0) {
    const unsigned hole = dead_[--holes_];
    const unsigned last = --end_;
    const Block& from = blocks_[last / block_motes];
    Block& to = blocks_[hole / block_motes];
    to.y[hole % block_motes] = from.y[last % block_motes];
    to.speed_y[hole % block_motes] = from.speed_y[last % block_motes];
    to.death[hole % block_motes] = from.death[last % block_motes];
    traits_[hole] = traits_[last];
  }
}

void Spray::begin_epoch() {
  for (Traits& mote : std::span{traits_.get(), traits_.get() + end_})
    mote.x += mote.speed_x * since_epoch();
  epoch_ = seconds_;
}

int Spray::advance(float seconds) {
  close_holes();
  seconds_ += seconds;
  if (since_epoch() > longest_epoch) begin_epoch();
  const int jobs = jobs_for(end_);
  workers_.run(jobs, [&](int job, int /*thread*/) {
    const spray::Run run = run_of(job, end_, now());
    deaths_[job] = spray::advance(blocks_.get(), run, options_, seconds, &dead_[run.first]);
  });
  for (int job = 0; job < jobs; ++job) {
    std::memmove(&dead_[holes_], &dead_[job * job_motes], deaths_[job] * sizeof(std::int32_t));
    holes_ += deaths_[job];
  }
  return holes_;
}

void Spray::draw(Trails& trails, SprayStyle style) {
  style.brightness *= trails.exposure();
  const std::span<Dot> dots = trails.take(std::min(end_, style.most));
  const int count = static_cast<int>(dots.size());
  workers_.run(jobs_for(count), [&](int job, int /*thread*/) {
    spray::project(blocks_.get(), traits_.get(), run_of(job, count, now()), since_epoch(), style,
                   dots.data());
  });
}

void Spray::clear() {
  end_ = holes_ = 0;
  seconds_ = epoch_ = 0;
}

}  // namespace afterglow
