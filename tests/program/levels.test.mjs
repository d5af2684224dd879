// A player's own sets of levels, through the commands.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, afterglowAsWasm, root, run, scratchFolder } from "./programs.mjs";

/** The set that the manual shows. */
const [, example] = readFileSync(join(root, "docs/breakout.md"), "utf8").match(
  /```text\n(.*?)```/s,
);

test("check counts the levels of a set, and gives a damaged one its line", (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "Mine"), example);
  writeFileSync(join(cwd, "damaged.txt"), example.replace("theme sea", "theme see"));
  writeFileSync(join(cwd, "letter.txt"), "Dear reader");
  const files = ["damaged.txt", "Mine", "letter.txt"];
  const { status, json } = run(afterglow, ["check", ...files, "--json"], { cwd });
  assert.equal(status, 1);
  assert.match(json[0].error, /^damaged\.txt:2: .*unknown theme/);
  assert.deepEqual(json[1], { file: "Mine", ok: true, kind: "levels", game: "breakout", count: 2 });
  assert.equal(json[2].ok, false);
});

test("a replay carries the levels that it was played on", (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "Mine"), example);
  const args = ["sim", "breakout", "--levels", "Mine", "--record", "run", "--json"];
  const [played] = run(afterglow, args, { cwd }).json;
  assert.deepEqual([played.won, played.stage], [true, 1]);
  writeFileSync(join(cwd, "Mine"), "");
  for (const program of [afterglow, afterglowAsWasm]) {
    const [verdict] = run(program, ["verify", "run", "--json"], { cwd }).json;
    assert.deepEqual([verdict.hash, verdict.own_rules], [played.hash, false]);
  }
});
