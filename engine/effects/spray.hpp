// Up to millions of motes of light that fall and bounce off a floor. Like every effect it is
// outside `State`, but its steps give the same bits on any number of threads and any processor.
#pragma once

#include <vector>

#include "afterglow/core/workers.hpp"
#include "afterglow/draw/trails.hpp"

namespace afterglow {

struct Mote {
  Vec2 position;
  Vec2 velocity;    ///< A second.
  float life = 1;   ///< It dims with its life, and dies at 0.
  float decay = 1;  ///< The life that it loses a second; it lasts nine hours at most.
  float radius = 2;
  Pixel colour{255, 255, 255};
};

struct SprayOptions {
  int capacity = 10'000;
  float gravity = 0;      ///< Downward.
  float floor = 1e9F;     ///< Its y.
  float restitution = 1;  ///< The share of its falling speed that a mote keeps off the floor.
  int threads = 0;        ///< 0 means one for each core, up to eight.
};

struct SprayStyle {
  float rewind = 0;  ///< Seconds back along each mote's way, to draw it between two steps.
  /// Each is also drawn up to half of this early or late. Motes land only at the end of a step, and
  /// a crowd of them would leave the floor in stripes.
  float stagger = 0;
  float size = 1;
  float brightness = 1;
  /// A mote is drawn at `position * stretch + offset`: a reflection, say.
  Vec2 stretch{1, 1};
  Vec2 offset;
  int most = 1 << 30;  ///< Beyond this many, the rest are left out.
};

class Spray {
 public:
  explicit Spray(SprayOptions options);
  ~Spray();

  /// False when the spray is full.
  bool add(const Mote& mote);
  /// Moves them all on, and returns how many died.
  int advance(float seconds);
  /// As dots, as many as the trails have room for.
  void draw(Trails& trails, SprayStyle style = {});
  void clear();

  int size() const { return end_ - holes_; }
  /// Calls `visit(mote)` for each that is alive.
  void for_each(auto visit) const {
    for (int slot = 0; slot < end_; ++slot) {
      if (const Mote mote = at(slot); mote.life > 0) visit(mote);
    }
  }

  struct Block;
  struct Traits;

 private:
  Mote at(int slot) const;
  void close_holes();
  void begin_epoch();
  float since_epoch() const { return static_cast<float>(seconds_ - epoch_); }
  std::uint32_t now() const;

  SprayOptions options_;
  Workers workers_;
  /// Left untouched, and so not resident, until they are needed.
  std::unique_ptr<Block[]> blocks_;
  std::unique_ptr<Traits[]> traits_;
  /// The first `holes_` are the slots of those that died in the latest step, in rising order.
  std::unique_ptr<std::int32_t[]> dead_;
  std::vector<int> deaths_;  ///< For each job of a step.
  int holes_ = 0;
  int end_ = 0;
  double seconds_ = 0;
  double epoch_ = 0;
};

}  // namespace afterglow
