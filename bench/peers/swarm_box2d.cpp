// Box2D's dynamic tree alone, with no world, bodies or solver.
#include <box2d/b2_dynamic_tree.h>

#include "bench/peers/sweep.hpp"

namespace afterglow::bench {
namespace {

b2AABB box_of(const Body& body) {
  const auto [left, top, right, bottom] = body.box();
  return {{left, top}, {right, bottom}};
}

struct Query {
  const b2DynamicTree& tree;
  Body shot;

  // NOLINTNEXTLINE(readability-identifier-naming): Box2D names it.
  bool QueryCallback(int32 proxy) {
    shot.sweep_against(*static_cast<const Body*>(tree.GetUserData(proxy)));
    return true;
  }
};

}  // namespace

Report swarm_box2d(const Options& options) {
  Swarm swarm{options};
  b2DynamicTree tree;
  std::vector<Body> enemies(swarm.enemies.position.size());
  std::vector<int32> proxies;
  for (std::size_t index = 0; index < enemies.size(); ++index) {
    enemies[index] = {&swarm.enemies, index};
    proxies.push_back(tree.CreateProxy(box_of(enemies[index]), &enemies[index]));
  }
  return swarm.run([&] {
    for (const Body& enemy : enemies) {
      const Vec2 move = enemy.circle().velocity;
      tree.MoveProxy(proxies[enemy.index], box_of(enemy), {move.x, move.y});
    }
    int hits = 0;
    for (std::size_t index = 0; index < swarm.shots.position.size(); ++index) {
      Query query{tree, {&swarm.shots, index}};
      tree.Query(&query, box_of(query.shot));
      hits += query.shot.earliest <= 1;
    }
    return hits;
  });
}

}  // namespace afterglow::bench
