// The table: what is timed, beside what, and how much faster it is meant to be.

/** One of `script`, `program` and `scene` says what runs. */
export interface Peer {
  name: string;
  /** peers/SCRIPT.ts, run in Chromium for a web row and otherwise in Node. */
  script?: string;
  /** peers/PROGRAM.cpp, declared with bench_peer in CMakeLists.txt. */
  program?: string;
  /** Another of our own scenes. */
  scene?: string;
  /** The Debian source package that the program is built from. */
  debian?: string;
  /** The package of peers/package.json that the script imports. */
  npm?: string;
  /** The program opens a window, so it is given a display. */
  window?: boolean;
}

export interface Row {
  /** scenes/SCENE.cpp, with _ for -. */
  scene: string;
  n: number;
  web?: boolean;
  /** In place of a file of scenes/, this game's page with ?bench=1. */
  page?: string;
  submit?: boolean;
  peer?: Peer;
  /** The least ratio of the peer's time to ours. */
  target?: number;
  /** The most that our p99 may be, in milliseconds. */
  budget?: number;
  /** The share by which the two checks may differ; left out where they count different things. */
  tolerance?: number;
  /** The size is an amount of work, so the row is in the table of growth. */
  grows?: boolean;
}

const pooled: Peer = { name: "JavaScript, pooled objects", script: "tick300_pooled" };
const grid: Peer = { name: "JavaScript grid", script: "swarm_grid" };
const chipmunk: Peer = {
  name: "Chipmunk 7 spatial hash",
  program: "swarm_chipmunk",
  debian: "chipmunk",
};
const space: Peer = { ...chipmunk, program: "balls_chipmunk" };
const arrays: Peer = { name: "JavaScript, typed arrays", script: "particles_arrays" };
const blits: Peer = { name: "SDL 3.4 software renderer", program: "sprites_sdl" };
const geometry: Peer = { name: "SDL 3.4 RenderGeometryRaw", program: "sprites_sdl" };
const llvmpipe: Peer = { name: "SDL 3.4 on llvmpipe", program: "sprites_mixed_sdl", window: true };
const canvas: Peer = { name: "Canvas 2D, whole pixels", script: "sprites_canvas" };
const pixi: Peer = { name: "PixiJS 8 ParticleContainer", script: "sprites_pixi", npm: "pixi.js" };
const swift: Peer = { ...pixi, name: "PixiJS 8 on SwiftShader", script: "sprites_mixed_pixi" };
const phaser: Peer = { name: "Phaser 4 Blitter", script: "sprites_phaser", npm: "phaser" };
const tree: Peer = { name: "Box2D 2.4 dynamic tree", program: "swarm_box2d", debian: "box2d" };
const world: Peer = { name: "Box2D 2.4", program: "balls_box2d", debian: "box2d" };
const uncached: Peer = { name: "No cached layers", scene: "bricks-uncached" };
const submitted = { n: 100_000, submit: true, tolerance: 0.001 };
const grows = true;
const libbulletml: Peer = { name: "libBulletML", program: "pattern_libbulletml" };

/** A scene with no peer, natively and on the web. */
function alone(scene: string, n: number, grows = true): Row[] {
  return [
    { scene, n, grows },
    { scene, n, web: true },
  ];
}

export const rows: Row[] = [
  { scene: "sprites", n: 10_000, peer: blits, grows, target: 15, tolerance: 0.02 },
  { scene: "sprites", n: 10_000, web: true, peer: canvas, target: 8, tolerance: 0.02 },
  { scene: "sprites", ...submitted, peer: geometry, grows, target: 10 },
  { scene: "sprites", ...submitted, web: true, peer: pixi, target: 5 },
  { scene: "sprites", ...submitted, web: true, peer: phaser },
  { scene: "sprites-mixed", n: 5000, peer: llvmpipe, grows, target: 6, tolerance: 0.02 },
  { scene: "sprites-mixed", n: 5000, web: true, peer: swift, target: 4, tolerance: 0.02 },
  ...alone("sprites-alpha", 10_000),
  ...alone("sprites-large", 100),
  ...alone("sprites-tiny", 50_000),
  ...alone("text", 2000),
  ...alone("layers", 4),

  { scene: "particles", n: 1_000_000, peer: arrays, grows, target: 6, tolerance: 0.001 },
  { scene: "particles", n: 1_000_000, web: true, peer: arrays, target: 3, tolerance: 0.001 },
  { scene: "fountain-frame", n: 200_000, budget: 16.7 },
  { scene: "fountain-frame", n: 100_000, web: true, budget: 16.7 },

  { scene: "tick300", n: 300, peer: pooled, grows, target: 10, tolerance: 0.02 },
  { scene: "tick300", n: 300, web: true, peer: pooled, target: 4, tolerance: 0.02 },
  { scene: "drift-tick", n: 300, peer: pooled, target: 5 },
  { scene: "drift-frame", n: 1280, budget: 16.7 / 4 },
  { scene: "drift-frame", n: 3840, budget: 16.7 },
  ...alone("drift-load", 1, false),
  ...alone("drift-bake", 1920, false),
  ...alone("drift-sound", 1, false),
  ...alone("drift-hash", 1, false),
  { scene: "drift-verify", n: 50_000, budget: 500 },
  { scene: "drift-seek", n: 50_000, budget: 50 },
  { scene: "drift-reload", n: 18_000, budget: 500 },
  { scene: "drift-page", n: 300, web: true, page: "drift", budget: 17 },

  { scene: "bricks", n: 1, peer: uncached, tolerance: 0 },
  { scene: "bricks", n: 1, submit: true, peer: uncached, tolerance: 0 },

  { scene: "swarm", n: 10_000, peer: chipmunk, grows, target: 4, tolerance: 0 },
  { scene: "swarm", n: 10_000, web: true, peer: grid, target: 3, tolerance: 0 },
  { scene: "swarm", n: 10_000, peer: tree, tolerance: 0 },
  ...alone("swarm-mixed", 10_000),
  ...alone("swarm-packed", 10_000),
  ...alone("homing", 10_000),

  { scene: "balls", n: 10_000, peer: space, grows, target: 10, tolerance: 0.02 },
  { scene: "balls", n: 10_000, peer: world },
  { scene: "balls", n: 10_000, web: true },

  { scene: "pattern", n: 10_000, peer: libbulletml, grows, target: 5, tolerance: 1e-5 },
];
