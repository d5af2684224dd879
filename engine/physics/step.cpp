// Conservative advancement. Everything moves together, never further than every gap is sure to
// allow, so contacts are met in order of time. A ball may sink one `skin` into a surface and is set
// down one skin above it, which keeps it clear of the next piece's corner as it rolls over a joint.
#include "afterglow/physics/step.hpp"

#include <array>
#include <utility>

#include "afterglow/physics/bounce.hpp"

namespace afterglow::physics {
namespace {

/// A ball that has this many contacts and gets nowhere is jammed, and waits out the step.
constexpr int contacts_in_a_jam = 48;
/// A bound on the work of one step. A ball at ten times a game's top speed needs a few hundred.
constexpr int most_advances = 1 << 14;

float skin_of(const Ball& ball) { return ball.radius / 512; }

/// Deeper than a step ever leaves a ball.
bool sunk(const Ball& ball, Gap gap) { return gap.size < -ball.radius / 8; }

Layers layers_of(const World& world, int solid) {
  const bool switched = solid < std::ssize(world.switches);
  return switched ? world.switches[solid] : world.course.solids()[solid].layers;
}

bool lets_by(const Solid& solid, Layers layers, const Ball& ball) {
  if (solid.role == Role::sensor || (layers & ball.pierces) != 0) return true;
  if (solid.role != Role::gate) return false;
  const Shape& gate = solid.shape;
  if (gate.kind == Shape::Kind::arc) return distance(ball.position, gate.centre) > gate.radius;
  return cross(gate.to - gate.from, ball.position - gate.from) > 0;
}

bool sunk_in_wall(const World& world, const Ball& ball, float depth) {
  return std::ranges::any_of(world.course.near(ball.position), [&](int index) {
    const Solid& solid = world.course.solids()[index];
    const Layers layers = layers_of(world, index);
    return (layers & ball.layers) != 0 && solid.role == Role::wall &&
           !lets_by(solid, layers, ball) &&
           gap_between(solid.shape, ball.position, ball.radius).size < -depth;
  });
}

/// What a step remembers of a ball.
struct Track {
  Vec2 sensed_at;         ///< Where it was when the sensors last looked.
  Vec2 anchor;            ///< Where it was when it last got somewhere.
  int contacts = 0;       ///< Since then.
  bool boxed_in = false;  ///< It has no way out of a paddle.

  bool jammed() const { return contacts >= contacts_in_a_jam; }
};

/// A surface as one ball sees it.
struct Touch {
  Body with = Body::solid;
  int index = 0;
  Gap gap{never, {}};
  Vec2 velocity;  ///< Of the surface.
};

/// What lies around one ball.
struct Outlook {
  Touch deepest;        ///< Of the surfaces that it touches and is closing on.
  float clear = never;  ///< For how long it may fly on.

  bool touching() const { return deepest.gap.size <= 0; }
  void note(const Touch& touch, Vec2 velocity, float clear_time) {
    clear = std::min(clear, clear_time);
    const bool closing = dot(velocity - touch.velocity, touch.gap.normal) < 0;
    if (closing && touch.gap.size < deepest.gap.size) deepest = touch;
  }
};

class Solver {
 public:
  Solver(const World& world, Contacts& contacts) : world_(world), contacts_(contacts) {
    for (int ball = 0; ball < count(); ++ball) {
      tracks_[ball] = {world.balls[ball].position, world.balls[ball].position};
    }
  }

  void run(float seconds) {
    for (int advances = 0; advances < most_advances; ++advances) {
      float clear = never;
      bool bounced = false;
      for (int ball = 0; ball < count(); ++ball) {
        if (world_.balls[ball].held) continue;
        const Outlook outlook = look(ball);
        clear = std::min(clear, outlook.clear);
        if (outlook.touching()) resolve(ball, outlook.deepest);
        bounced |= outlook.touching();
      }
      if (bounced) continue;
      if (seconds <= 0) return;
      const float time = std::min(clear, seconds);
      advance(time);
      seconds -= time;
    }
  }

 private:
  int count() const { return static_cast<int>(world_.balls.size()); }
  Vec2 velocity_of(int ball) const {
    return tracks_[ball].jammed() ? Vec2{} : world_.balls[ball].velocity;
  }

  void advance(float time) {
    for (int index = 0; index < count(); ++index) {
      if (!world_.balls[index].held) world_.balls[index].position += velocity_of(index) * time;
    }
    for (Flipper& flipper : world_.flippers) flipper.angle += flipper.spin * time;
    for (Paddle& paddle : world_.paddles) paddle.area.corner += paddle.velocity * time;
    elapsed_ += time;
  }

  Outlook look(int ball) {
    Outlook outlook{.clear = time_to_close(world_.course.stride(), length(velocity_of(ball)))};
    look_at_solids(ball, outlook);
    look_at_flippers(ball, outlook);
    if (!tracks_[ball].boxed_in) look_at_paddles(ball, outlook);
    if (world_.balls_collide) look_at_balls(ball, outlook);
    return outlook;
  }

  /// Sensors are reported as they are seen.
  void look_at_solids(int index, Outlook& outlook) {
    const Ball& ball = world_.balls[index];
    const Vec2 velocity = velocity_of(index);
    const Vec2 before = std::exchange(tracks_[index].sensed_at, ball.position);
    for (const int near : world_.course.near(ball.position)) {
      const Layers layers = layers_of(world_, near);
      if ((layers & ball.layers) == 0) continue;
      const Solid& solid = world_.course.solids()[near];
      const Touch touch{Body::solid, near, gap_between(solid.shape, ball.position, ball.radius)};
      if (touch.gap.size > world_.course.stride()) continue;
      if (touch.gap.size <= 0 && lets_by(solid, layers, ball)) {
        if (gap_between(solid.shape, before, ball.radius).size > 0) {
          report(index, touch, {.speed = -dot(velocity, touch.gap.normal), .passed = true});
        }
      } else if (!sunk(ball, touch.gap)) {
        outlook.note(touch, velocity,
                     clear_time(solid.shape, ball.position, ball.radius, velocity, touch.gap,
                                skin_of(ball)));
      }
    }
  }

  void look_at_flippers(int index, Outlook& outlook) const {
    const Ball& ball = world_.balls[index];
    const Vec2 velocity = velocity_of(index);
    for (int which = 0; which < std::ssize(world_.flippers); ++which) {
      const Flipper& flipper = world_.flippers[which];
      if ((flipper.layers & ball.layers) == 0) continue;
      const Vec2 arm = ball.position - flipper.pivot;
      const float reach = std::max(flipper.base_radius, flipper.length + flipper.tip_radius);
      const float beyond = length(arm) - reach - ball.radius;
      if (beyond > ball.radius) {
        outlook.clear = std::min(outlook.clear, time_to_close(beyond, length(velocity)));
        continue;
      }
      const Gap gap = gap_between(flipper, ball.position, ball.radius);
      if (sunk(ball, gap)) continue;
      const Vec2 surface = perpendicular(arm - gap.normal * ball.radius) * flipper.spin;
      // Seen from the flipper, the ball's path bends by the centrifugal and Coriolis terms.
      const float bend = square(flipper.spin) * (reach + 2 * ball.radius) +
                         2 * std::abs(flipper.spin) * length(velocity);
      outlook.note({Body::flipper, which, gap, surface}, velocity,
                   time_to_close(room_in(gap, ball), dot(surface - velocity, gap.normal), bend));
    }
  }

  void look_at_paddles(int index, Outlook& outlook) const {
    const Ball& ball = world_.balls[index];
    for (int which = 0; which < std::ssize(world_.paddles); ++which) {
      const Paddle& paddle = world_.paddles[which];
      if ((paddle.layers & ball.layers) == 0) continue;
      const Touch touch{Body::paddle, which, gap_between(paddle, ball.position, ball.radius),
                        paddle.velocity};
      note_sliding(index, touch, outlook);
      if (sunk(ball, touch.gap)) outlook.deepest = touch;
    }
  }

  void look_at_balls(int index, Outlook& outlook) const {
    const Ball& ball = world_.balls[index];
    for (int which = 0; which < count(); ++which) {
      const Ball& other = world_.balls[which];
      if (which == index || other.held || (other.layers & ball.layers) == 0) continue;
      const Gap gap = gap_between(circle(other.position, other.radius), ball.position, ball.radius);
      if (sunk(ball, gap) || tracks_[index].jammed()) continue;
      note_sliding(index, {Body::ball, which, gap, velocity_of(which)}, outlook);
    }
  }

  static float room_in(Gap gap, const Ball& ball) {
    return std::max(gap.size, 0.0F) + skin_of(ball);
  }

  /// A convex body that moves without turning.
  void note_sliding(int ball, const Touch& touch, Outlook& outlook) const {
    const float closing = dot(touch.velocity - velocity_of(ball), touch.gap.normal);
    outlook.note(touch, velocity_of(ball),
                 time_to_close(room_in(touch.gap, world_.balls[ball]), closing));
  }

  void resolve(int index, const Touch& touch) {
    Ball& ball = world_.balls[index];
    Track& track = tracks_[index];
    if (touch.with == Body::paddle && crushed(index, touch)) return slip_out(index, touch);
    if (track.jammed()) {
      if (touch.with == Body::flipper) world_.flippers[touch.index].spin = 0;
      return;
    }

    const Vec2 normal = touch.gap.normal;
    const float closing = dot(touch.velocity - ball.velocity, normal);
    const Material material = material_of(touch);
    const bool kicked = material.kick > 0 && closing > material.kick_above;
    report(index, touch, {.speed = closing, .kicked = kicked});
    const float rebound = (closing > world_.rest_speed ? closing * material.restitution : 0) +
                          (kicked ? material.kick : 0);
    if (touch.with == Body::ball && !tracks_[touch.index].jammed()) {
      bounce_apart(ball, world_.balls[touch.index], normal, closing + rebound);
    } else {
      bounce_off(ball, normal, touch.velocity, closing + rebound, material.friction);
    }
    ball.position += normal * std::min(skin_of(ball) - touch.gap.size, 4 * skin_of(ball));

    if (distance(ball.position, track.anchor) > ball.radius / 4) {
      track.anchor = ball.position;
      track.contacts = 0;
    }
    ++track.contacts;
  }

  Material material_of(const Touch& touch) const {
    if (touch.with == Body::solid) return world_.course.solids()[touch.index].material;
    if (touch.with == Body::flipper) return world_.flippers[touch.index].material;
    if (touch.with == Body::paddle) return world_.paddles[touch.index].material;
    return {.restitution = world_.ball_restitution};
  }

  bool crushed(int index, const Touch& touch) const {
    const Ball& ball = world_.balls[index];
    if (tracks_[index].jammed() || sunk(ball, touch.gap)) return true;
    const float closing = dot(touch.velocity - ball.velocity, touch.gap.normal);
    const Vec2 thrown =
        ball.velocity + touch.gap.normal * (closing * (1 + material_of(touch).restitution));
    return dot(touch.velocity, touch.gap.normal) > 0 && length(thrown) > world_.top_speed;
  }

  /// By the nearer of the paddle's top and bottom, or the other if a wall is in the way.
  void slip_out(int index, const Touch& touch) {
    Ball& ball = world_.balls[index];
    const Rect area = world_.paddles[touch.index].area;
    const float nearer = ball.position.y <= area.centre().y ? -1 : 1;
    for (const float way : {nearer, -nearer}) {
      const float height = area.size.y / 2 + ball.radius + skin_of(ball);
      if (!shift(index, {ball.position.x, area.centre().y + way * height})) continue;
      ball.velocity.y = way * std::abs(ball.velocity.y);
      tracks_[index].contacts = 0;
      report(index, {Body::paddle, touch.index, {0, {0, way}}}, {.speed = way * ball.velocity.y});
      return;
    }
    tracks_[index].boxed_in = true;
  }

  /// Carries a ball past the sensors to `target`, unless a wall is in the way.
  bool shift(int index, Vec2 target) {
    Ball& ball = world_.balls[index];
    const Vec2 start = ball.position;
    const int hops =
        1 + static_cast<int>(std::min(4 * distance(start, target) / ball.radius, 1e4F));
    const auto hop_to = [&](int hop) {
      return mix(target, start, 1 - static_cast<float>(hop) / hops);
    };
    Ball scout = ball;
    for (int hop = 1; hop <= hops; ++hop) {
      scout.position = hop_to(hop);
      if (sunk_in_wall(world_, scout, ball.radius / 32)) return false;
    }
    for (int hop = 1; hop <= hops; ++hop) {
      ball.position = hop_to(hop);
      Outlook unused;
      look_at_solids(index, unused);
    }
    return true;
  }

  /// A ball that rolls touches the same thing again and again; that is listed once.
  void report(int ball, const Touch& touch, Contact contact) {
    const auto same = [&](const Contact& earlier) {
      return earlier.ball == ball && earlier.with == touch.with && earlier.index == touch.index;
    };
    const bool rolling = !contact.passed && !contact.kicked && contact.speed <= world_.rest_speed;
    if (rolling && std::ranges::any_of(contacts_, same)) return;
    contacts_.push({ball, touch.with, touch.index, world_.balls[ball].position, touch.gap.normal,
                    contact.speed, elapsed_, contact.passed, contact.kicked});
  }

  const World& world_;
  Contacts& contacts_;
  std::array<Track, most_balls> tracks_;
  float elapsed_ = 0;
};

}  // namespace

Contacts step(const World& world, float seconds) {
  ensure(world.balls.size() <= most_balls, "a step takes at most 64 balls");
  for (Ball& ball : world.balls) {
    ensure(ball.radius <= world.course.largest_ball_radius(), "a ball is too large for its course");
    if (ball.held) continue;
    ball.velocity = (ball.velocity + world.gravity * seconds) * saturate(1 - world.drag * seconds);
    ball.spin *= saturate(1 - world.spin_drag * seconds);
  }
  Contacts contacts;
  Solver{world, contacts}.run(seconds);
  for (Ball& ball : world.balls) ball.velocity = limited(ball.velocity, world.top_speed);
  return contacts;
}

bool embedded(const World& world, const Ball& ball) {
  const auto holds_it = [&](const auto& body) {
    return (body.layers & ball.layers) != 0 &&
           sunk(ball, gap_between(body, ball.position, ball.radius));
  };
  return sunk_in_wall(world, ball, ball.radius / 8) ||
         std::ranges::any_of(world.flippers, holds_it) ||
         std::ranges::any_of(world.paddles, holds_it);
}

}  // namespace afterglow::physics
