import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildPage, listPages } from "../../tools/site.ts";
import { scratchFolder, until } from "../program/programs.mjs";
import { host, newProfile, openIn, Player, siteFolder, stamp, test } from "./harness.mjs";

const pages = await listPages();
const drift = pages.find(({ about }) => about.name === "drift");

test("the index leads to every game, under a sub-path and in another site's frame", async (t) => {
  const index = `${(await host(t, join(siteFolder, ".."))).url}site/`;
  const other = scratchFolder(t);
  writeFileSync(
    join(other, "index.html"),
    `<iframe src="${index}" width="340" height="600"></iframe>`,
  );
  const page = await (await newProfile(t)).newPage();
  await page.goto((await host(t, other)).url.replace("127.0.0.1", "localhost"));
  const frame = page.frames()[1];
  assert.deepEqual(
    await frame.locator("h2").allTextContents(),
    pages.map(({ about }) => about.title),
  );
  for (const picture of await frame.locator("img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate((image) => image.decode());
  }

  await frame.getByRole("link", { name: "Drift" }).click();
  await frame.waitForURL(/drift/);
  const player = await new Player(page, frame).loaded();
  assert.equal(await player.ask(() => crossOriginIsolated || "SharedArrayBuffer" in window), false);
  await page.keyboard.press("Enter");
  await player.reach("it plays", ({ screen, ticks }) => screen === "playing" && ticks > 20);
});

test("a game plays offline, and a new version replaces it whole, saves kept", async (t) => {
  const folder = scratchFolder(t);
  await buildPage(drift, folder);
  const server = await host(t, folder);
  const profile = await newProfile(t, { serviceWorkers: "allow", viewport: stamp });
  const player = await openIn(profile, `${server.url}?backend=cpu`);
  const kept = () =>
    player.ask(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return requests
        .map(({ url }) => url.split("/").pop())
        .filter((name) => name.endsWith(".wasm"));
    });
  const reload = async () => {
    await player.page.reload();
    await player.loaded();
    assert.ok((await player.status()).menu.includes("Continue"));
    return player.ask(() => [document.title, document.body.dataset.module]);
  };
  await until("it is installed", () => player.ask(() => !!navigator.serviceWorker.controller));
  await player.choose("Play");
  await player.step(30);
  const [, oldModule] = await reload();

  // The same module but for an empty custom section.
  const wasm = Buffer.concat([drift.wasm, Buffer.from([0, 2, 1, 50])]);
  await buildPage({ ...drift, wasm, about: { ...drift.about, title: `<Drift> & "2"` } }, folder);
  const second = await reload();
  assert.equal(second[0], `<Drift> & "2"`);
  assert.notEqual(second[1], oldModule);
  await until("only the new version is kept", async () => String(await kept()) === second[1]);

  rmSync(join(folder, "index.html"));
  assert.deepEqual(await reload(), second);
  await server.close();
  assert.deepEqual(await reload(), second);
});

test("a version that is replaced while it installs is not kept", async (t) => {
  const folder = scratchFolder(t);
  await buildPage(drift, folder);
  writeFileSync(join(folder, "index.html"), "<title>Newer than its service worker</title>");
  const page = await (await newProfile(t, { serviceWorkers: "allow" })).newPage();
  await page.goto((await host(t, folder)).url);
  const outcome = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    await new Promise((changed) => (installing.onstatechange = changed));
    return [installing.state, await caches.match("./")];
  });
  assert.deepEqual(outcome, ["redundant", undefined]);
});

test("the page shows progress, and says plainly why it cannot run", async (t) => {
  const url = `${(await host(t)).url}drift/?backend=cpu`;
  const profile = await newProfile(t);
  const problem = async (prepare) => {
    const page = await profile.newPage();
    await prepare(page);
    await page.goto(url);
    return page.locator("[data-screen=failed] #problem:visible").textContent();
  };
  assert.match(
    await problem((page) => page.addInitScript(() => delete window.WebAssembly)),
    /needs WebAssembly/,
  );
  assert.match(
    await problem((page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }))),
    /did not load.*404/,
  );

  const page = await profile.newPage();
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = async (address) => {
      const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
      const half = bytes.length >> 1;
      const start = (stream) => {
        stream.enqueue(bytes.slice(0, half));
        window.finish = () => (stream.enqueue(bytes.slice(half)), stream.close());
      };
      return new Response(new ReadableStream({ start }));
    };
  });
  await page.goto(url);
  const bar = page.getByRole("progressbar");
  await until("half has come", () =>
    bar.evaluate(({ position }) => Math.abs(position - 0.5) < 0.01),
  );
  await page.evaluate(() => window.finish());
  await new Player(page).loaded();
  assert.equal(await bar.isVisible(), false);
});
