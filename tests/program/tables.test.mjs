// A player's own pinball table, from the command line.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, root, run, scratchFolder } from "./programs.mjs";

const sundown = readFileSync(join(root, "games/pinball/content/rules/tables/sundown.toml"), "utf8");

test("check passes a sound table, and gives the line of a mistake", (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "good.toml"), sundown);
  writeFileSync(join(cwd, "bad.toml"), `gravity = 9\n${sundown}`);
  const { status, json } = run(afterglow, ["check", "bad.toml", "good.toml", "--json"], { cwd });
  assert.equal(status, 1);
  assert.match(json[0].error, /^bad\.toml:1: .*gravity/);
  assert.deepEqual([json[1].ok, json[1].kind, json[1].game], [true, "table", "pinball"]);
});

test("check refuses an unknown theme, and names the known ones", (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "mine.toml"), sundown.replace('theme = "sundown"', 'theme = "sunup"'));
  const { json } = run(afterglow, ["check", "mine.toml", "--json"], { cwd });
  assert.match(json[0].error, /^mine\.toml:3: theme: .*kraken, sundown/);
});

test("--table plays as the same table does built in, and its replay carries it", (t) => {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "mine.toml"), sundown);
  const result = (...args) => run(afterglow, [...args, "--json"], { cwd }).json[0];
  const mine = result("sim", "pinball", "--table", "mine.toml", "--record", "run");
  assert.equal(mine.score, result("sim", "pinball", "--stage", "Sundown").score);
  const verdict = result("verify", "run");
  assert.deepEqual([verdict.ok, verdict.own_rules, verdict.score], [true, false, mine.score]);
});
