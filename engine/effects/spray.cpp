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

int jobs_for(int motes) { return (motes + job_motes - 1) / job_motes; }

spray::Run run_of(int job, int motes, std::uint32_t now) {
  return {job * job_motes, std::min((job + 1) * job_motes, motes), now};
}

}  // namespace

Spray::Spray(SprayOptions options) : options_(options), workers_(options.threads) {
  ensure(options.capacity >= 0, "a spray's capacity is not negative");
  blocks_ = std::make_unique_for_overwrite<Block[]>(options.capacity / block_motes + 1);
  looks_ = std::make_unique_for_overwrite<Looks[]>(options.capacity / block_motes + 1);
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
    looks_[end_ / block_motes] = {};
  }
  const unsigned slot = holes_ > 0 ? dead_[--holes_] : end_++;
  Block& block = blocks_[slot / block_motes];
  Looks& looks = looks_[slot / block_motes];
  const unsigned lane = slot % block_motes;
  const float decay = std::max(1e-9F, mote.decay);
  const float lifetime = std::min(std::max(1.0F, mote.life / decay * clock_rate), longest_life);
  block.x[lane] = mote.position.x;
  block.y[lane] = mote.position.y;
  block.speed_x[lane] = mote.velocity.x;
  block.speed_y[lane] = mote.velocity.y;
  block.death[lane] = now() + static_cast<std::int32_t>(lifetime);
  looks.decay[lane] = decay;
  looks.look[lane] = Dot::look_of(mote.radius, mote.colour);
  return true;
}

Mote Spray::at(int slot) const {
  const Block& block = blocks_[slot / block_motes];
  const Looks& looks = looks_[slot / block_motes];
  const unsigned lane = slot % block_motes;
  const auto left = static_cast<float>(static_cast<std::int32_t>(block.death[lane] - now()));
  const Dot dot{.look = looks.look[lane]};
  return {.position = {block.x[lane], block.y[lane]},
          .velocity = {block.speed_x[lane], block.speed_y[lane]},
          .life = left / clock_rate * looks.decay[lane],
          .decay = looks.decay[lane],
          .radius = dot.radius(),
          .colour = dot.colour()};
}

/// Births fill most holes. The last motes move into the rest.
void Spray::close_holes() {
  while (holes_ > 0) {
    const unsigned hole = dead_[--holes_];
    const unsigned last = --end_;
    const auto move = [&](auto& blocks, auto... columns) {
      auto& from = blocks[last / block_motes];
      auto& to = blocks[hole / block_motes];
      (((to.*columns)[hole % block_motes] = (from.*columns)[last % block_motes]), ...);
    };
    move(blocks_, &Block::x, &Block::y, &Block::speed_x, &Block::speed_y, &Block::death);
    move(looks_, &Looks::decay, &Looks::look);
  }
}

int Spray::advance(float seconds) {
  close_holes();
  seconds_ += seconds;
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
    spray::project(blocks_.get(), looks_.get(), run_of(job, count, now()), style, dots.data());
  });
}

void Spray::clear() {
  end_ = holes_ = 0;
  seconds_ = 0;
}

}  // namespace afterglow
