// The toys as wasm and in a real window.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { openDesktop } from "./desktop.mjs";
import { afterglow, afterglowAsWasm, run, scratchFolder, until } from "./programs.mjs";

const runs = [
  ["fountain", "Trickle", 600],
  ["sandbox", "50 balls", 2600],
  ["sandbox", "20000 balls", 90],
];

for (const [toy, stage, ticks] of runs) {
  test(`${toy} from ${stage} has the same hash on every tick natively and as wasm`, (t) => {
    const cwd = scratchFolder(t);
    const options = ["--stage", stage, "--ticks", ticks, "--record", "run", "--hashes"];
    const hashes = run(afterglow, ["sim", toy, ...options], { cwd }).lines.slice(0, -1);
    assert.equal(hashes.length, ticks);
    for (const program of [afterglow, afterglowAsWasm]) {
      const { status, lines } = run(program, ["verify", "run", "--hashes"], { cwd });
      assert.equal(status, 0);
      assert.deepEqual(lines.slice(0, -1), hashes);
    }
  });
}

/** The keys to hold, and the part of the window that they light up. */
const play = {
  fountain: {
    keys: ["Left", "space"],
    area: [
      [0, 0.05],
      [0.35, 0.45],
    ],
  },
  sandbox: {
    keys: ["e"],
    area: [
      [0.1, 0.9],
      [0.55, 0.75],
    ],
    least: 7000,
  },
};

for (const [toy, { keys, area, least = 300 }] of Object.entries(play)) {
  for (const backend of ["cpu", "gl"]) {
    test(`real keys work ${toy} on the ${backend} back end, and the run verifies`, async (t) => {
      const { folder, launch, xdotool, lit } = await openDesktop(t);
      const record = join(folder, "keys.replay");
      const playing = await launch(["play", toy, "--backend", backend, "--record", record]);
      assert.ok(lit(...area) < least);
      xdotool("keydown", ...keys);
      await until("the picture answers", () => lit(...area) > least);
      assert.equal((await playing.stop()).status, 0);
      assert.equal(run(afterglow, ["verify", record]).status, 0);
    });
  }
}
