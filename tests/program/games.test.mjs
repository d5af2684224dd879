// What holds for every game that keeps a score.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { openDesktop } from "./desktop.mjs";
import { afterglow, afterglowAsWasm, run, scratchFolder, until } from "./programs.mjs";

/** Each game, and the xdotool command that scores in it if it is given again and again. */
const games = {
  breakout: ["key", "space"],
  pinball: ["keydown", "space", "sleep", 0.7, "keyup", "space"],
  starfighter: ["keydown", "space"],
};

for (const [game, keys] of Object.entries(games)) {
  test(`a run of ${game} has the same hash on every tick natively and as wasm`, (t) => {
    const cwd = scratchFolder(t);
    const recorded = run(afterglow, ["sim", game, "--record", "run", "--hashes"], { cwd });
    const hashes = recorded.lines.slice(0, -1);
    assert.ok(hashes.length > 1000);
    for (const program of [afterglow, afterglowAsWasm]) {
      const { status, lines } = run(program, ["verify", "run", "--hashes"], { cwd });
      assert.equal(status, 0);
      assert.equal(
        hashes.findIndex((hash, at) => hash !== lines[at]),
        -1,
      );
    }
  });

  test(`real keys score in ${game}, and the run verifies`, async (t) => {
    const { folder, launch, xdotool, savedRun } = await openDesktop(t);
    const record = join(folder, "keys.replay");
    const playing = await launch(["play", game, "--seed", "1", "--record", record]);
    xdotool("key", "Return");
    await until("the score rises", () => {
      xdotool(...keys);
      return savedRun(game).score > 0;
    });
    assert.equal((await playing.stop()).status, 0);
    const [verdict] = run(afterglow, ["verify", record, "--json"]).json;
    assert.ok(verdict.ok && verdict.score > 0);
  });
}
