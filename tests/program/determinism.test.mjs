// One recorded campaign, on every kind of build.
import assert from "node:assert/strict";
import { test } from "node:test";

import { afterglow, afterglowAsWasm, probe, run, scratchFolder } from "./programs.mjs";

const builds = [
  [afterglow, "avx2", /^AVX2$/],
  [afterglow, "lowest", /^(SSE2|EMU128|SCALAR)$/],
  [afterglowAsWasm, "best", /^WASM$/],
];

test("a campaign has the same hash on every tick with AVX2, the lowest target and wasm", (t) => {
  const cwd = scratchFolder(t);
  const recorded = run(afterglow, ["sim", "drift", "--record", "run", "--hashes", "--json"], {
    cwd,
  });
  const [{ ticks }] = recorded.json;
  assert.ok(ticks > 7200 && recorded.lines.length === ticks + 1);
  assert.equal(run(probe, ["run", 600, "changed"], { cwd }).status, 0);

  for (const [program, simd, target] of builds) {
    const verify = (file) =>
      run(program, ["verify", file, "--simd", simd, "--hashes", "--json"], { cwd });
    const firstDifference = ({ lines }) =>
      recorded.lines.findIndex((line, at) => line !== lines[at]) + 1;
    const same = verify("run");
    assert.equal(firstDifference(same), ticks + 1, "only the summaries differ");
    assert.equal(same.status, 0);
    assert.match(same.json[0].simd, target);

    const changed = verify("changed");
    assert.deepEqual([changed.status, firstDifference(changed)], [1, 600]);
  }
});

test("the bot plays the same as wasm", () => {
  const [native, wasm] = [afterglow, afterglowAsWasm].map(
    (program) => run(program, ["sim", "drift", "--ticks", 3000, "--json"]).json[0],
  );
  assert.deepEqual({ ...wasm, simd: "" }, { ...native, simd: "" });
  assert.equal(run(afterglowAsWasm, ["sim", "no such game"]).status, 2);
});
