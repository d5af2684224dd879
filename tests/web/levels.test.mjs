import assert from "node:assert/strict";

import { verifyNatively } from "../program/programs.mjs";
import { open, test } from "./harness.mjs";

test("a set of levels that is dropped on the page plays, and a damaged one gets its line", async (t) => {
  const player = await open(t, "breakout/?seed=1&backend=cpu");
  const drop = (text) => player.ask((bytes) => window.probes.drop(bytes), [...Buffer.from(text)]);

  await drop("level Mine\nr = #ff0000\n|rrRR\n");
  await player.reach("it is playing", ({ screen }) => screen === "playing");
  await player.step(30);
  await player.endRun();
  const verdict = verifyNatively((await player.share()).file);
  assert.deepEqual([verdict.ok, verdict.own_rules], [true, false]);

  await drop("level Mine\n|rrRR\n");
  const message = await player.page.locator("#telling[open] #message").textContent();
  assert.match(message, /:2: .*"r" is not in the palette/);
});
