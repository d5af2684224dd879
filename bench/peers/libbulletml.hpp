// A field of bodies run by libBulletML, for the pattern benchmark and the corpus test.
#pragma once

// clang-format off: the second header needs the first.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>
// clang-format on

#include <cmath>
#include <deque>
#include <numbers>
#include <optional>
#include <string>

namespace afterglow::libbulletml {

class Field {
 public:
  struct Body;

 private:
  /// How the library reads and steers one body.
  class Reins final : public BulletMLRunner {
   public:
    Reins(auto* actions, Field& field, Body& body)
        : BulletMLRunner(actions), field_(field), body_(body) {}

    int getTurn() override { return field_.tick; }
    double getRank() override { return field_.rank; }
    double getRand() override { return field_.rand; }
    double getDefaultSpeed() override { return 1; }
    double getAimDirection() override {
      return std::atan2(field_.target_x - body_.x, body_.y - field_.target_y) / degree;
    }

    double getBulletDirection() override { return body_.direction; }
    void doChangeDirection(double to) override { body_.direction = to; }
    double getBulletSpeed() override { return body_.speed; }
    void doChangeSpeed(double to) override { body_.speed = to; }
    double getBulletSpeedX() override { return body_.drift_x; }
    void doAccelX(double to) override { body_.drift_x = to; }
    double getBulletSpeedY() override { return body_.drift_y; }
    void doAccelY(double to) override { body_.drift_y = to; }
    void doVanish() override { body_.gone = true; }

    void createSimpleBullet(double direction, double speed) override {
      field_.bodies.emplace_back(body_.x, body_.y, direction, speed);
    }
    void createBullet(BulletMLState* actions, double direction, double speed) override {
      createSimpleBullet(direction, speed);
      field_.bodies.back().reins.emplace(actions, field_, field_.bodies.back());
    }

   private:
    Field& field_;
    Body& body_;
  };

  static constexpr double degree = std::numbers::pi / 180;
  BulletMLParserTinyXML pattern_;

 public:
  struct Body {
    double x = 0, y = 0;
    double direction = 180, speed = 0;
    double drift_x = 0, drift_y = 0;
    bool gone = false;
    std::optional<Reins> reins;
  };

  double rank = 0, rand = 0;
  double target_x = 0, target_y = 0;
  int tick = 0;
  std::deque<Body> bodies;  ///< In order of birth.

  explicit Field(const std::string& file) : pattern_(file.c_str()) { pattern_.build(); }

  Body& add_emitter(double x, double y) {
    Body& body = bodies.emplace_back(x, y);
    body.reins.emplace(static_cast<BulletMLParser*>(&pattern_), *this, body);
    return body;
  }

  /// Runs a body's actions and moves it. `Real` is the precision of its sine and cosine.
  template <class Real>
  static void step(Body& body) {
    if (body.gone) return;
    if (body.reins) body.reins->run();
    const auto angle = static_cast<Real>(body.direction * degree);
    body.x += body.drift_x + body.speed * std::sin(angle);
    body.y += body.drift_y - body.speed * std::cos(angle);
  }
};

}  // namespace afterglow::libbulletml
