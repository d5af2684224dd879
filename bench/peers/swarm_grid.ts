// Typed arrays and a counting sort into a uniform grid, rebuilt each tick without garbage.
import { generator, measure, type Options, type Report } from "../scene.ts";
import { sweep } from "./sweep.ts";

const cellSize = 48;
const reach = 8 + 2;
/** How far from a shot's path an enemy that it hits can start. */
const margin = reach + 2;

/** Bodies are x, y, vx and vy in a row. */
function bounce(bodies: Float32Array, side: number): void {
  for (let at = 0; at < bodies.length; at += 4) {
    const x = (bodies[at] += bodies[at + 2]);
    const y = (bodies[at + 1] += bodies[at + 3]);
    if (x < 0 || x > side) bodies[at + 2] = -bodies[at + 2];
    if (y < 0 || y > side) bodies[at + 3] = -bodies[at + 3];
  }
}

/** Two cells of border take in whatever has overshot the walls. */
function line(coordinate: number): number {
  return (coordinate * (1 / cellSize) + 2) | 0;
}

function sortIntoCells(
  enemies: Float32Array,
  columns: number,
  starts: Int32Array,
  sorted: Float32Array,
): void {
  starts.fill(0);
  for (let at = 0; at < enemies.length; at += 4) {
    starts[line(enemies[at + 1]) * columns + line(enemies[at])] += 4;
  }
  for (let cell = 1; cell < starts.length; ++cell) starts[cell] += starts[cell - 1];
  for (let at = 0; at < enemies.length; at += 4) {
    const to = (starts[line(enemies[at + 1]) * columns + line(enemies[at])] -= 4);
    for (let part = 0; part < 4; ++part) sorted[to + part] = enemies[at + part];
  }
}

function countHits(
  shots: Float32Array,
  columns: number,
  starts: Int32Array,
  sorted: Float32Array,
): number {
  let hits = 0;
  for (let at = 0; at < shots.length; at += 4) {
    const x = shots[at];
    const y = shots[at + 1];
    const vx = shots[at + 2];
    const vy = shots[at + 3];
    const across = Math.abs(vx / 2) + margin;
    const down = Math.abs(vy / 2) + margin;
    const left = line(x + vx / 2 - across);
    const right = line(x + vx / 2 + across);
    const bottom = line(y + vy / 2 + down);
    let earliest = 2;
    for (let row = line(y + vy / 2 - down); row <= bottom; ++row) {
      const end = starts[row * columns + right + 1];
      for (let e = starts[row * columns + left]; e < end; e += 4) {
        const time = sweep(
          sorted[e] - x,
          sorted[e + 1] - y,
          vx - sorted[e + 2],
          vy - sorted[e + 3],
          reach,
        );
        if (time < earliest) earliest = time;
      }
    }
    if (earliest <= 1) ++hits;
  }
  return hits;
}

export default function swarm({ n, seed }: Options): Report {
  const random = generator(seed);
  const side = Math.round(4096 * Math.sqrt(n / 10_000));
  const crowd = (count: number, velocity: () => number[]) =>
    Float32Array.from(
      Array.from({ length: count }, () => [side * random(), side * random(), ...velocity()]).flat(),
      (value) => Math.floor(value * 16) / 16,
    );
  const enemies = crowd(Math.floor(n / 5), () => [4 * random() - 2, 4 * random() - 2]);
  const shots = crowd(n, () => {
    const angle = 2 * Math.PI * random();
    return [32 * Math.cos(angle), 32 * Math.sin(angle)];
  });

  const columns = line(side) + 3;
  const starts = new Int32Array(columns * columns + 1);
  const sorted = new Float32Array(enemies.length);
  let hits = 0;
  const times = measure({ warmUp: 30, steps: 120 }, () => {
    sortIntoCells(enemies, columns, starts, sorted);
    hits += countHits(shots, columns, starts, sorted);
    bounce(enemies, side);
    bounce(shots, side);
  });
  return { ...times, check: hits };
}
