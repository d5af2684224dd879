import assert from "node:assert/strict";

import { until } from "../program/programs.mjs";
import { open, phone, test } from "./harness.mjs";

const look = (player) => player.ask(() => window.probes.look());
const bot = (backend) => `drift/?seed=1&bot=1&backend=${backend}`;
const small = { viewport: { width: 180, height: 320 } };

async function loseContext(player) {
  await player.ask(() => {
    window.loser = document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await until("the context is lost", async () => (await player.status()).backend === "none");
}

test("after a lost context, play goes on with the same state and picture", async (t) => {
  const [player, twin] = [await open(t, bot("gl"), small), await open(t, bot("gl"), small)];
  for (let round = 0; round < 3; ++round) {
    for (const each of [player, twin]) await each.step(10, 60);
    await loseContext(player);
    await player.ask(() => window.loser.restoreContext());
    await until("it is restored", async () => (await player.status()).backend === "gl");
    const [seen, wanted] = [await look(player), await look(twin)];
    assert.ok(seen.lit > 20);
    assert.deepEqual(seen, wanted);
    assert.equal((await player.status()).hash, (await twin.status()).hash);
  }
});

test("a context that never comes back is replaced, with the run paused", async (t) => {
  const player = await open(t, "drift/?seed=1&backend=gl", small);
  await player.choose("Play");
  await player.step(10);
  const before = await player.status();
  await player.ask(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" && !this.isConnected ? null : getContext.call(this, kind, options);
    };
  });
  await loseContext(player);
  const after = await player.reach("the rasteriser takes over", ({ backend }) => backend === "cpu");
  assert.deepEqual([after.screen, after.hash], ["paused", before.hash]);
  assert.ok((await look(player)).lit > 20);
});

test("GL is used on a GPU, and the rasteriser on software GL or none", async (t) => {
  const noGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  };
  const gpu = () => (WebGL2RenderingContext.prototype.getParameter = () => "Apple GPU");
  const lit = [];
  for (const [before, backend] of [
    [undefined, "cpu"],
    [noGl, "cpu"],
    [gpu, "gl"],
  ]) {
    const player = await open(t, bot("best"), { ...small, before });
    await player.step(10);
    assert.equal((await player.status()).backend, backend);
    lit.push((await look(player)).lit);
  }
  assert.ok(lit[0] > 20 && lit[1] === lit[0] && Math.abs(lit[2] / lit[0] - 1) < 0.1, `${lit}`);
});

/** Gives the picture in its new size at once, and when it has had time to be baked for. */
async function become(player, width, height, deviceScaleFactor) {
  await player.send("Emulation.setDeviceMetricsOverride", {
    width,
    height,
    deviceScaleFactor,
    mobile: false,
  });
  const wanted = Math.min(height, (width * 640) / 360) * deviceScaleFactor;
  await until("the canvas follows", async () => Math.abs((await look(player)).height - wanted) < 1);
  const stretched = await look(player);
  await player.step(15);
  return { stretched, baked: await look(player) };
}

test("a new pixel ratio is baked for", async (t) => {
  const player = await open(t, bot("cpu"));
  // Only a picture that stands still can be compared with itself.
  await player.page.keyboard.press("Escape");
  await player.step(90);
  const { stretched, baked } = await become(player, phone.width, phone.height, 2);
  assert.ok(baked.edges > 1.3 * stretched.edges, `${baked.edges} against ${stretched.edges}`);
});

test("a rotation, or no size at all, leaves memory bounded", async (t) => {
  const player = await open(t, bot("cpu"));
  await become(player, phone.width, phone.height, 2);
  const memory = [];
  for (let round = 0; round < 3; ++round) {
    await become(player, phone.height, phone.width, 2);
    await player.ask(() => (document.querySelector("#surface").style.height = "0"));
    await until("a run that cannot be seen waits", async () => {
      const { ticks } = await player.status();
      await player.step(2);
      return (await player.status()).ticks === ticks;
    });
    await player.ask(() => (document.querySelector("#surface").style.height = ""));
    assert.ok((await become(player, phone.width, phone.height, 2)).baked.lit > 100);
    memory.push((await player.status()).memoryBytes);
  }
  assert.equal(memory[2], memory[0]);
});

test("the picture and its buttons stay clear of a notch and a home bar", async (t) => {
  const player = await open(t, undefined, {
    viewport: { width: 380, height: 730 },
    isMobile: true,
  });
  // Safari reports insets only to a page that asks for the whole screen. Chromium always does.
  const viewport = await player.page.getAttribute("meta[name=viewport]", "content");
  assert.match(viewport, /viewport-fit=cover/);
  const insets = { top: 60, bottom: 30, left: 20, right: 0 };
  await player.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await until("the canvas follows", async () => (await look(player)).height === 640);
  assert.deepEqual(await player.page.locator("canvas").boundingBox(), { x: 20, y: 60, ...phone });
  await player.choose("Play");
  await player.page.touchscreen.tap(20 + 338, 22);
  await player.step();
  assert.equal((await player.status()).screen, "playing");
  await player.page.touchscreen.tap(20 + 338, 60 + 22);
  await player.step();
  assert.equal((await player.status()).screen, "paused");
});

test("late frames lower the scale, to one pixel a CSS pixel at least", async (t) => {
  const player = await open(t, bot("cpu"), { ...small, deviceScaleFactor: 2 });
  const widths = [];
  for (let round = 0; round < 16; ++round) {
    const { renderScale } = await player.status();
    await player.step(8, 20 + 60 * renderScale ** 2);
    widths.push(await player.ask(() => document.querySelector("canvas").width));
  }
  assert.deepEqual([widths[0], Math.min(...widths), widths.at(-1)], [360, 180, 180]);
});

test("?bench=1 plays the worst case and reports its frames", async (t) => {
  const player = await open(t, "drift/?bench=1&seed=1&backend=cpu", small);
  const ordinary = await open(t, bot("cpu"), small);
  for (const each of [player, ordinary]) await each.step(30);
  assert.ok((await look(player)).lit > 3 * (await look(ordinary)).lit);
  await player.step(310, 50);
  const report = await player.page.textContent("#meter");
  assert.match(
    report,
    /^20\.0 frames a second\nFrame: median 50\.0 ms, p99 50\.0 ms\n.*\nDropped: 40\d of 60\d\n/,
  );
});
