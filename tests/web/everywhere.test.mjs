// One campaign from the desktop program, in every browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { needs, recordCampaign, until } from "../program/programs.mjs";
import { browsers } from "./drivers.mjs";
import { host } from "./harness.mjs";
import { installProbes } from "./probes.mjs";

test("a campaign recorded natively", async (t) => {
  const { bytes, ticks, score, hash } = recordCampaign(t);
  const { url } = await host(t);

  for (const { name, program, start } of browsers) {
    await t.test(`verifies in ${name}, which plays too`, needs(name, program), async (t) => {
      const { visit, ask, pressEnter } = await start(t, program);
      const reach = (what, check) =>
        until(what, async () => {
          const status = await ask(() => window.probes.status());
          return check(status) && status;
        });
      const load = async (backend) => {
        await visit(`${url}drift/?seed=1&backend=${backend}`);
        await until("it has loaded", () => ask(() => document.body.dataset.screen));
        await ask(installProbes);
        assert.equal((await ask(() => window.probes.status())).backend, backend);
      };
      const lit = () =>
        ask(
          () => new Promise((seen) => requestAnimationFrame(() => seen(window.probes.look().lit))),
        );

      await load("gl");
      await until("GL shows the title", async () => (await lit()) > 200);
      await load("cpu");
      await pressEnter();
      await reach("the score rises", (status) => status.screen === "playing" && status.score > 0);
      assert.ok((await lit()) > 50);
      await load("cpu");
      await ask(() => window.probes.choose("Continue"));
      await reach(
        "the saved run is back",
        (status) => status.screen === "paused" && status.score > 0,
      );

      await ask((replay) => window.probes.drop(replay), bytes);
      await reach("the replay is showing", ({ screen }) => screen === "watching");
      await ask(() => window.probes.seek(100));
      const end = await reach(
        "it ends",
        (status) => status.ticks === ticks || status.screen !== "watching",
      );
      assert.deepEqual([end.screen, end.score, end.hash], ["watching", score, hash]);
    });
  }
});
