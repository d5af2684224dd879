// A Box2D world with bodies that cannot turn, no continuous collision, and one iteration a step.
#include <box2d/box2d.h>

#include "bench/scenes/balls.hpp"

namespace afterglow::bench {

Report balls_box2d(const Options& options) {
  Balls balls{options};
  b2World world{{0, 0}};
  world.SetAllowSleeping(false);
  world.SetContinuousPhysics(false);
  b2FixtureDef fixture;
  fixture.density = fixture.restitution = 1;
  fixture.friction = fixture.restitutionThreshold = 0;

  b2BodyDef body;
  b2PolygonShape wall;
  fixture.shape = &wall;
  const float half = balls.side / 2;
  for (const b2Vec2 away : {b2Vec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    wall.SetAsBox(half, half, b2Vec2{half, half} + balls.side * away, 0);
    world.CreateBody(&body)->CreateFixture(&fixture);
  }
  b2CircleShape circle;
  circle.m_radius = Balls::radius;
  fixture.shape = &circle;
  body.type = b2_dynamicBody;
  body.fixedRotation = true;
  std::vector<b2Body*> bodies;
  for (int ball = 0; ball < options.n; ++ball) {
    body.position = {balls.position[ball].x, balls.position[ball].y};
    body.linearVelocity = {balls.velocity[ball].x, balls.velocity[ball].y};
    bodies.emplace_back(world.CreateBody(&body))->CreateFixture(&fixture);
  }

  struct Counter : b2ContactListener {
    double contacts = 0;
    void PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* /*impulse*/) override {
      ++contacts;
    }
  } counter;
  world.SetContactListener(&counter);
  world.SetWarmStarting(false);
  const Report report = measure(Balls::schedule, [&] { world.Step(Balls::seconds, 1, 1); });

  for (int ball = 0; ball < options.n; ++ball) {
    const b2Body& each = *bodies[ball];
    balls.position[ball] = {each.GetPosition().x, each.GetPosition().y};
    balls.velocity[ball] = {each.GetLinearVelocity().x, each.GetLinearVelocity().y};
  }
  return balls.checked(report, counter.contacts);
}

}  // namespace afterglow::bench
