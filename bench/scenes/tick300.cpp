// A shooter's busiest tick: homing shots against parked enemies, and bullets against the ship.
#include "afterglow/collide/circles.hpp"
#include "bench/scene.hpp"

namespace afterglow::bench {
namespace {

constexpr Rect court{.size = {720, 1280}};

struct Bodies {
  std::vector<Vec2> position, velocity;

  explicit Bodies(int count) : position(count), velocity(count) {}
  int size() const { return static_cast<int>(position.size()); }

  /// Moves them all, and then calls `renew(index)` for those that had a hit or are `gone`.
  void move(std::span<const Hit> hits, auto gone, auto renew) {
    const int count = size();
    for (int index = 0; index < count; ++index) position[index] += velocity[index];
    int index = 0;
    const auto renew_gone_before = [&](int end) {
      for (; index < end; ++index) {
        if (gone(position[index])) [[unlikely]]
          renew(index);
      }
    };
    for (const Hit hit : hits) {
      renew_gone_before(hit.mover);
      renew(index++);
    }
    renew_gone_before(count);
  }
};

class Battle {
 public:
  explicit Battle(const Options& options)
      : random_{options.seed}, bullets_{options.n * 3 / 5}, shots_{options.n * 2 / 15} {
    for (int index = 0; index < std::max(1, options.n * 2 / 5); ++index) {
      const int row = index / 12;
      enemies_.push_back({30.0F + 60.0F * (index % 12), 80.0F + 50.0F * row});
    }
    for (int index = 0; index < bullets_.size(); ++index) drop(index, 1280 * random_.next());
    for (int index = 0; index < shots_.size(); ++index) fire(index);
  }

  void tick() {
    scratch_.reset();
    ship_.velocity.x = ticks_++ % 200 < 100 ? 4 : -4;
    steer_shots();

    const auto kills =
        first_hits({shots_.position, shots_.velocity, {}, 4}, {enemies_, {}, {}, 14}, scratch_);
    shots_.move(
        kills, [](Vec2 at) { return !court.contains(at); }, [&](int index) { fire(index); });

    const auto wounds =
        first_hits({bullets_.position, bullets_.velocity, {}, 4}, only(ship_), scratch_);
    bullets_.move(
        wounds, [](Vec2 at) { return at.y > court.size.y; }, [&](int index) { drop(index, 0); });

    ship_.position += ship_.velocity;
    hits_ += static_cast<int>(kills.size() + wounds.size());
  }

  int hits() const { return hits_; }

 private:
  void steer_shots() {
    const std::span<const int> targets = nearest(shots_.position, enemies_, scratch_);
    for (int index = 0; index < shots_.size(); ++index) {
      shots_.velocity[index] += normalised(enemies_[targets[index]] - shots_.position[index]) * 2;
    }
    for (Vec2& velocity : shots_.velocity) velocity *= 14 / length(velocity);
  }
  void fire(int index) {
    shots_.position[index] = ship_.position;
    shots_.velocity[index] = {16 * random_.next() - 8, -12};
  }
  void drop(int index, float y) {
    bullets_.position[index] = {720 * random_.next(), y};
    bullets_.velocity[index] = {random_.next() - 0.5F, 1 + random_.next()};
  }

  Generator random_;
  std::vector<Vec2> enemies_;
  Bodies bullets_, shots_;
  Circle ship_{.position = {160, 1150}, .radius = 10};
  Scratch scratch_{(1 << 20) + 256 * bullets_.position.size()};
  int ticks_ = 0;
  int hits_ = 0;
};

}  // namespace

Report tick300(const Options& options) {
  Battle battle{options};
  Report report = measure({.warm_up = 300, .steps = 3000, .batch = 50}, [&] { battle.tick(); });
  report.check = battle.hits();
  return report;
}

}  // namespace afterglow::bench
