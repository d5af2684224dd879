// A Chipmunk space on its spatial hash, with bodies that cannot turn.
#include <chipmunk/chipmunk.h>

#include "bench/scenes/balls.hpp"

namespace afterglow::bench {

Report balls_chipmunk(const Options& options) {
  Balls balls{options};
  cpSpace* space = cpSpaceNew();
  cpSpaceUseSpatialHash(space, 4 * Balls::radius, 10 * options.n);
  std::vector<cpShape*> shapes;
  const auto add = [&](cpShape* shape) {
    cpShapeSetElasticity(shape, 1);
    shapes.push_back(cpSpaceAddShape(space, shape));
  };
  const double far = balls.side + 1;
  const cpVect corners[]{{-1, -1}, {far, -1}, {far, far}, {-1, far}};
  for (int side = 0; side < 4; ++side) {
    add(cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[side], corners[(side + 1) % 4], 1));
  }
  std::vector<cpBody*> bodies;
  for (int ball = 0; ball < options.n; ++ball) {
    cpBody* body = bodies.emplace_back(cpSpaceAddBody(space, cpBodyNew(1, INFINITY)));
    cpBodySetPosition(body, cpv(balls.position[ball].x, balls.position[ball].y));
    cpBodySetVelocity(body, cpv(balls.velocity[ball].x, balls.velocity[ball].y));
    add(cpCircleShapeNew(body, Balls::radius, cpvzero));
  }
  double contacts = 0;
  cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space);
  handler->userData = &contacts;
  handler->postSolveFunc = [](cpArbiter*, cpSpace*, void* count) {
    ++*static_cast<double*>(count);
  };

  const Report report = measure(Balls::schedule, [&] { cpSpaceStep(space, Balls::seconds); });

  const auto plain = [](cpVect a) {
    return Vec2{static_cast<float>(a.x), static_cast<float>(a.y)};
  };
  for (int ball = 0; ball < options.n; ++ball) {
    balls.position[ball] = plain(cpBodyGetPosition(bodies[ball]));
    balls.velocity[ball] = plain(cpBodyGetVelocity(bodies[ball]));
  }
  cpSpaceFree(space);
  std::ranges::for_each(shapes, cpShapeFree);
  std::ranges::for_each(bodies, cpBodyFree);
  return balls.checked(report, contacts);
}

}  // namespace afterglow::bench
