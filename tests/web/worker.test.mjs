// Fountain's page, which runs in a Worker. Its frames are the browser's own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { afterglow, run, scratchFolder, until } from "../program/programs.mjs";
import { open, test } from "./harness.mjs";

const options = { viewport: { width: 640, height: 400 }, byHand: false };
const moreButton = [368, 375];

async function openFountain(t, query = "backend=cpu", more = {}) {
  const player = await open(t, `fountain/?${query}`, { ...options, ...more });
  await player.reach("it plays", ({ screen, ticks }) => screen === "playing" && ticks > 30);
  return player;
}

/** How many pixels of an area of the page are bright. */
async function lit({ page }, [x, y, width, height]) {
  const png = await page.screenshot({ clip: { x, y, width, height } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((level, at) => at % 4 === 2 && level > 150).length;
    },
    [...png],
  );
}

async function expectToPourAtAFinger(player) {
  const corner = [20, 60, 60, 60];
  assert.ok((await lit(player, corner)) < 200);
  await player.touch("Start", [0, 50, 90]);
  await until("drops come from the finger", async () => (await lit(player, corner)) > 600);
}

async function openSettings(player) {
  if ((await player.status()).screen === "playing") await player.page.keyboard.press("Escape");
  await player.reach("it pauses", ({ screen }) => screen === "paused");
  await player.choose("Settings");
  await player.reach("the settings show", ({ screen }) => screen === "settings");
}

for (const backend of ["cpu", "gl"]) {
  test(`Fountain draws in a Worker with ${backend}, without shared memory`, async (t) => {
    const player = await openFountain(t, `backend=${backend}`);
    assert.equal(player.page.workers().length, 1);
    assert.equal((await player.status()).backend, backend);
    assert.equal(await player.ask(() => typeof SharedArrayBuffer), "undefined");
    await expectToPourAtAFinger(player);
  });
}

const shortcomings = {
  "there is no OffscreenCanvas": () =>
    delete HTMLCanvasElement.prototype.transferControlToOffscreen,
  "the Worker does not start": () => (URL.createObjectURL = () => "data:text/javascript,throw 1"),
};
for (const [shortcoming, before] of Object.entries(shortcomings)) {
  test(`Fountain stays on the page's thread if ${shortcoming}`, async (t) => {
    const player = await openFountain(t, undefined, { before });
    assert.equal((await player.status()).frames, undefined);
    await expectToPourAtAFinger(player);
  });
}

test("a million drops give the page's own thread no task of 50 ms", async (t) => {
  const player = await openFountain(t);
  const trace = [];
  await player.send("Tracing.start", {
    traceConfig: { includedCategories: ["toplevel", "__metadata"] },
  });
  player.session.on("Tracing.dataCollected", ({ value }) => trace.push(...value));
  for (let flow = 0; flow < 6; ++flow) {
    const { ticks } = await player.status();
    await player.page.touchscreen.tap(...moreButton);
    await player.reach("the tap is taken", (status) => status.ticks > ticks + 20);
  }
  const { ticks } = await player.status();
  await player.reach("the drops have filled the air", (status) => status.ticks > ticks + 120);
  // Trails are dimmer when frames are slow: at 15 a second this is about 29,000.
  assert.ok((await lit(player, [170, 100, 300, 200])) > 15_000);
  const ended = new Promise((resolve) => player.session.once("Tracing.tracingComplete", resolve));
  await player.send("Tracing.end");
  await ended;

  // By the thread's own clock, which a busy machine does not stretch.
  const mains = trace.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = trace.filter(
    ({ pid, tid, tdur }) => tdur && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  const longest = tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000;
  t.diagnostic(`the longest of ${tasks.length} tasks took ${longest} ms`);
  assert.ok(tasks.length > 100 && longest < 50);
});

test("the menu, saved settings, sound and replays pass through the Worker", async (t) => {
  const player = await openFountain(t, undefined, {
    before: () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.heard ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
        start.call(this, when);
      };
    },
  });
  await player.page.keyboard.press("KeyN");
  await until("there is sound", () => player.ask(() => window.heard));

  const volume = () => player.page.locator("#menu input").first().inputValue();
  await openSettings(player);
  await player.ask(() => window.probes.seek(30));
  await until("they are saved", () =>
    player.ask(() => localStorage["afterglow/fountain/profile.save"]),
  );
  await player.page.reload();
  await player.loaded();
  await player.reach("it plays", ({ screen }) => screen === "playing");
  await openSettings(player);
  assert.equal(await volume(), "30");

  const file = join(scratchFolder(t), "run.replay");
  run(afterglow, ["sim", "fountain", "--ticks", 30, "--record", file]);
  await player.ask((bytes) => window.probes.drop(bytes), [...readFileSync(file)]);
  await player.reach("the replay shows", ({ screen }) => screen === "watching");
  await player.ask(() => window.probes.drop([1, 2, 3]));
  await until("a bad file is refused", () => player.page.locator("#telling").isVisible());
});

test("a Worker whose context never comes back gets a new canvas, and then the rasteriser", async (t) => {
  const player = await openFountain(t, "backend=gl");
  const [worker] = player.page.workers();
  await worker.evaluate(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
      globalThis.gl = this;
      drawArrays.apply(this, parameters);
    };
  });
  await until("it has drawn", () => worker.evaluate(() => !!globalThis.gl));
  for (const next of ["gl", "cpu"]) {
    await player.ask(() => (window.oldCanvas = document.querySelector("canvas")));
    await worker.evaluate((next) => {
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        return kind === "webgl2" && next === "cpu" ? null : getContext.call(this, kind, options);
      };
      globalThis.gl.getExtension("WEBGL_lose_context").loseContext();
    }, next);
    await until("the canvas is replaced", () => player.ask(() => !window.oldCanvas.isConnected));
    await player.reach(`${next} draws`, ({ backend }) => backend === next);
    await player.choose("Resume");
    const { ticks } = await player.status();
    await player.reach("it goes on", (status) => status.ticks > ticks + 30);
  }
  await expectToPourAtAFinger(player);
});

test("a Worker tells the player when the page cannot store its saves", async (t) => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const player = await openFountain(t, undefined, { before });
  await openSettings(player);
  await player.ask(() => window.probes.seek(30));
  await player.reach("the player is told", ({ notice }) => /cannot be saved/.test(notice));
});

test("a Worker sees what another tab has saved since it started", async (t) => {
  const player = await openFountain(t);
  const other = await player.page.context().newPage();
  await other.goto(new URL("NOTICE.txt", player.page.url()).href);
  const stored = (name) => player.ask((name) => localStorage[`afterglow/fountain/${name}`], name);
  await other.evaluate(() => (localStorage["afterglow/fountain/profile.save"] = "AGSV, but newer"));
  await player.page.bringToFront();
  await openSettings(player);
  await player.ask(() => window.probes.seek(30));
  await until("the settings are saved", async () => !/newer/.test(await stored("profile.save")));
  assert.equal(await stored("profile.save.set-aside-1"), "AGSV, but newer");
});
