// Objects of one shape, made once and reused, so that a tick leaves no garbage.
import { generator, measure, type Options, type Report } from "../scene.ts";
import { sweep } from "./sweep.ts";

interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

function pool(count: number): Body[] {
  // Fractions from the start, so that the fields never change their representation.
  return Array.from({ length: Math.floor(count) }, () => ({ x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 }));
}

function steer(shot: Body, enemies: Body[]): void {
  const { x, y } = shot;
  let nearest = enemies[0];
  let least = Infinity;
  for (let index = 0; index < enemies.length; ++index) {
    const enemy = enemies[index];
    const dx = enemy.x - x;
    const dy = enemy.y - y;
    const squared = dx * dx + dy * dy;
    if (squared < least) {
      least = squared;
      nearest = enemy;
    }
  }
  const pull = least > 0 ? 2 / Math.sqrt(least) : 0;
  const vx = shot.vx + (nearest.x - x) * pull;
  const vy = shot.vy + (nearest.y - y) * pull;
  const scale = 14 / Math.sqrt(vx * vx + vy * vy);
  shot.vx = vx * scale;
  shot.vy = vy * scale;
}

/** The index of the enemy that the shot reaches first, or -1. */
function firstHit({ x, y, vx, vy }: Body, enemies: Body[]): number {
  let first = -1;
  let earliest = 1;
  for (let index = 0; index < enemies.length; ++index) {
    const enemy = enemies[index];
    const time = sweep(enemy.x - x, enemy.y - y, vx, vy, 18);
    if (time <= earliest) {
      earliest = time;
      first = index;
    }
  }
  return first;
}

export default function tick300({ n, seed }: Options): Report {
  const random = generator(seed);
  const ship: Body = { x: 160, y: 1150, vx: 0, vy: 0 };
  const enemies = pool(Math.max(1, (n * 2) / 5));
  const bullets = pool((n * 3) / 5);
  const shots = pool((n * 2) / 15);

  function drop(bullet: Body, y: number): void {
    bullet.y = y;
    bullet.x = 720 * random();
    bullet.vx = random() - 0.5;
    bullet.vy = 1 + random();
  }
  function fire(shot: Body): void {
    shot.x = ship.x;
    shot.y = ship.y;
    shot.vx = 16 * random() - 8;
    shot.vy = -12;
  }
  enemies.forEach((enemy, index) => {
    enemy.x = 30 + 60 * (index % 12);
    enemy.y = 80 + 50 * Math.floor(index / 12);
  });
  for (const bullet of bullets) drop(bullet, 1280 * random());
  shots.forEach(fire);

  let ticks = 0;
  let hits = 0;
  const times = measure({ warmUp: 300, steps: 3000, batch: 50 }, () => {
    ship.vx = ticks++ % 200 < 100 ? 4 : -4;
    for (const shot of shots) {
      steer(shot, enemies);
      const hit = firstHit(shot, enemies) >= 0;
      shot.x += shot.vx;
      shot.y += shot.vy;
      if (hit) ++hits;
      if (hit || shot.x < 0 || shot.x > 720 || shot.y < 0 || shot.y > 1280) fire(shot);
    }
    for (const bullet of bullets) {
      const hit =
        sweep(ship.x - bullet.x, ship.y - bullet.y, bullet.vx - ship.vx, bullet.vy, 14) <= 1;
      bullet.x += bullet.vx;
      bullet.y += bullet.vy;
      if (hit) ++hits;
      if (hit || bullet.y > 1280) drop(bullet, 0);
    }
    ship.x += ship.vx;
  });
  return { ...times, check: hits };
}
