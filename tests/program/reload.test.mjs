// The inspector and live reload, in a real window.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openDesktop } from "./desktop.mjs";
import { afterglow, root, run, until } from "./programs.mjs";

for (const backend of ["cpu", "gl"]) {
  test(`a saved file reaches the running game, on the ${backend} back end`, async (t) => {
    const { folder, launch, xdotool, lit, savedRun } = await openDesktop(t);
    const [content, record] = [join(folder, "content"), join(folder, "reloaded.replay")];
    cpSync(join(root, "games/drift/content"), content, { recursive: true });
    const rules = join(content, "rules.toml");
    const original = readFileSync(rules, "utf8");
    const options = ["--content", content, "--backend", backend, "--record", record];
    const game = await launch(["play", "drift", ...options]);
    const panel = () => lit([0, 0.5], [0.18, 0.3]);
    const error = () => lit([0, 1], [0.49, 0.51]);

    xdotool("key", "Return");
    await until("the run is saved, since the rules are the game's own", () => savedRun().ok);
    xdotool("key", "F3", "F5");
    await until("the inspector shows", () => panel() > 150);

    writeFileSync(rules, original.replace("hull = 3", "hull = true"));
    await until("the error shows", () => error() > 500);
    await until("it is printed", () => /rules\.toml:\d+: .*hull/.test(game.messages()));

    writeFileSync(rules, original.replace("hull = 3", "hull = 4"));
    await until("it has gone", () => error() < 500 && panel() > 150);
    assert.equal((await game.stop()).status, 0);

    const [verdict] = run(afterglow, ["verify", record, "--json"]).json;
    assert.deepEqual([verdict.ok, verdict.own_rules], [true, false]);
    assert.equal(verdict.ticks, savedRun().ticks);
    assert.ok(savedRun().own_rules);
  });
}
