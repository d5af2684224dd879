import assert from "node:assert/strict";

import { until } from "../program/programs.mjs";
import { host, newProfile, open, openIn, stamp, test } from "./harness.mjs";

async function playForScore(player) {
  await player.choose((await player.status()).menu.includes("Play") ? "Play" : "New game");
  await player.reach("there is a score", ({ score }) => score > 0);
}

const faults = {
  forbidden: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        for (let count = 0; ; ++count) localStorage[`${size} ${count}`] = "x".repeat(size);
      } catch {
        // On to smaller pieces.
      }
    }
  },
  "filled by a save's first draft": () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (!key.endsWith(".new")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  },
};

for (const [fault, before] of Object.entries(faults)) {
  test(`when storage is ${fault}, play goes on and the player is told once`, async (t) => {
    const player = await open(t, undefined, { before, viewport: stamp });
    await player.choose("Play");
    await player.reach("the player is told", ({ notice }) => /cannot be saved/.test(notice));
    await player.reach("the notice goes", ({ notice }) => notice === "");
    await player.endRun();
    await player.choose("Play again");
    await player.reach(
      "more saves have failed",
      ({ ticks, notice }) => (assert.equal(notice, ""), ticks > 300),
    );
  });
}

test("two tabs keep each other's scores", async (t) => {
  const profile = await newProfile(t, { viewport: stamp });
  const { url } = await host(t);
  const tab = (seed) => openIn(profile, `${url}drift/?backend=cpu&seed=${seed}`);
  const tabs = [await tab(1), await tab(2)];
  const stored = (player) => player.ask(() => localStorage["afterglow/drift/profile.save"]);
  for (const player of tabs) {
    const before = await stored(player);
    await playForScore(player);
    await player.endRun();
    await until("both tabs see the new table", async () => {
      const [first, second] = await Promise.all(tabs.map(stored));
      return first === second && first !== before;
    });
  }
  const third = await tab(3);
  await third.choose("Top ten");
  const entries = (await third.status()).menu.slice(0, -1);
  assert.equal(entries.length, 2);
  await third.choose(entries[1]);
  assert.equal((await third.status()).screen, "watching");
});
