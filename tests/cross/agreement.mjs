// Holds verify.cpp, built for another processor or system, to the desktop program.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";

import { recordCampaign, root, run, verifyNatively } from "../program/programs.mjs";

/** On a whole campaign of Drift, and on the golden replays. `simd` is what it must be built for. */
export function assertAgrees(t, program, simd, options) {
  const golden = globSync(join(root, "tests/games/golden/*/*.replay"));
  assert.ok(golden.length >= 6);
  for (const file of [...golden, recordCampaign(t).file]) {
    const { ticks, score, hash } = verifyNatively(file);
    const { stdout, stderr } = run(program, [file], options);
    assert.equal(stdout.trim(), `${simd} ${ticks} ${score} ${hash}`, `${file}\n${stdout}${stderr}`);
  }
}
