import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { until } from "../program/programs.mjs";
import {
  host,
  newProfile,
  open,
  openIn,
  openLongRun,
  Player,
  siteFolder,
  stamp,
  test,
} from "./harness.mjs";

test("all that Drift's page downloads is at most 158 kB gzipped", async (t) => {
  const profile = await newProfile(t, { serviceWorkers: "allow" });
  const { url } = await host(t);
  // A browser with no window does not ask for the first two, and does not tell of the third.
  const files = new Set(["icons/32.png", "manifest.webmanifest", "service-worker.js"]);
  profile.on("request", (request) =>
    files.add(request.url().replace(`${url}drift/`, "") || "index.html"),
  );
  const player = await openIn(profile, `${url}drift/`);
  await until("it is installed", () => player.ask(() => !!navigator.serviceWorker.controller));
  await player.page.keyboard.press("Enter");
  await player.step(60);

  const sizes = [...files].map((file) => [
    file,
    gzipSync(readFileSync(join(siteFolder, "drift", file)), { level: 9 }).length,
  ]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${total} bytes: ${sizes.map((entry) => entry.join(" ")).join(", ")}`);
  assert.ok([...files].some((file) => file.endsWith(".wasm")));
  assert.ok(total <= 158_000, `${total} bytes`);
});

test("play can start within a second of processor time", async (t) => {
  const options = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
  const player = new Player(await (await newProfile(t, options)).newPage());
  await player.send("Performance.enable", { timeDomain: "threadTicks" });
  await player.page.goto(`${(await host(t)).url}drift/`);
  await player.loaded();
  await player.choose("Play");
  assert.equal((await player.status()).screen, "playing");
  const { metrics } = await player.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "TaskDuration").value;
  t.diagnostic(`${seconds.toFixed(2)} s`);
  assert.ok(seconds > 0.01 && seconds < 1);
});

test("the module's memory does not grow in five minutes of play and saving", async (t) => {
  const player = await openLongRun(t, { viewport: stamp });
  const { memoryBytes } = await player.status();
  await until("five minutes have been played", async () => {
    await player.ask(async () => {
      for (let save = 0; save < 10; ++save)
        await new Promise((next) => setTimeout(next, window.step(30, 1000 / 15)));
    });
    return (await player.status()).ticks > 300 * 60;
  });
  assert.equal((await player.status()).memoryBytes, memoryBytes);
});

for (const backend of ["cpu", "gl"]) {
  test(`a frame makes no garbage on the ${backend} back end`, async (t) => {
    const player = await open(t, `drift/?seed=1&bot=1&backend=${backend}`, {
      viewport: { width: 36, height: 64 },
    });
    const ownBytes = ({ callFrame, selfSize, children }, inside = false) => {
      inside ||= callFrame.url.includes("/drift/");
      return children.reduce(
        (sum, child) => sum + ownBytes(child, inside),
        inside && callFrame.url ? selfSize : 0,
      );
    };
    // The engine allocates as it compiles the script, so the frames are watched until that is over.
    const seen = [];
    while (seen.at(-1) !== 0 && seen.length < 20) {
      await player.send("HeapProfiler.startSampling", {
        samplingInterval: 1,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      await player.step(120);
      seen.push(ownBytes((await player.send("HeapProfiler.stopSampling")).profile.head));
    }
    t.diagnostic(`bytes in each 120 frames: ${seen}`);
    assert.ok(seen[0] > 0, "the profiler sees the page's script");
    assert.equal(seen.at(-1), 0);
  });
}
