// What other browsers, devices and hosts are known to do, acted out in Chromium.
import assert from "node:assert/strict";

import { serve } from "../../tools/server.ts";
import { until } from "../program/programs.mjs";
import { newProfile, open, openIn, siteFolder, stamp, test } from "./harness.mjs";

const withGl = "drift/?seed=1&bot=1&backend=gl";
const small = { width: 180, height: 320 };

async function lit(player) {
  await player.step(10);
  return (await player.ask(() => window.probes.look())).lit;
}

test("a context that is lost during the download is replaced", async (t) => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...parameters) {
      HTMLCanvasElement.prototype.getContext = getContext;
      const gl = getContext.apply(this, parameters);
      gl.getExtension("WEBGL_lose_context").loseContext();
      return gl;
    };
  };
  const player = await open(t, withGl, { before, viewport: small });
  assert.equal((await player.status()).backend, "gl");
  assert.ok((await lit(player)) > 20);
});

test("a context that is lost as the shaders compile leaves the rasteriser to draw", async (t) => {
  const before = () => {
    WebGL2RenderingContext.prototype.createShader = function () {
      this.getExtension("WEBGL_lose_context")?.loseContext();
      return null;
    };
  };
  const player = await open(t, withGl, { before, viewport: small });
  assert.equal((await player.status()).backend, "cpu");
  assert.ok((await lit(player)) > 20);
});

test("flat outputs come from the first corner where the browser offers that", async (t) => {
  const before = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const offer = {
      FIRST_VERTEX_CONVENTION_WEBGL: "first",
      provokingVertexWEBGL: (corner) => (window.corner = corner),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? offer : getExtension.call(this, name);
    };
  };
  const player = await open(t, withGl, { before, viewport: stamp });
  assert.equal(await player.ask(() => window.corner), "first");
});

/** Audio contexts say that they run, with no latency, and their clocks stand until they are set. */
function holdAudioClocks() {
  window.contexts = [];
  window.rises = [];
  window.AudioContext = class extends AudioContext {
    state = "running";
    baseLatency = 0;
    currentTime = 0;
    starts = [];
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    this.context.starts.push(when);
    start.call(this, when);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, when, speed) {
    if (level === 1) window.rises.push(when);
    return setTargetAtTime.call(this, level, when, speed);
  };
}

test("sound fades in as it begins, even at time zero with no latency", async (t) => {
  const player = await open(t, undefined, { before: holdAudioClocks, viewport: stamp });
  await player.page.keyboard.press("KeyQ");
  await player.step();
  const [rises, starts] = await player.ask(() => [window.rises, window.contexts[0].starts]);
  assert.deepEqual(rises, starts.slice(0, 1));
  assert.equal(rises.length, 1);
});

test("an audio context whose clock has stopped is replaced at a gesture", async (t) => {
  const player = await open(t, undefined, { before: holdAudioClocks, viewport: stamp });
  const pressLater = async (audioSeconds) => {
    await player.ask((seconds) => {
      const later = performance.now() + 2000;
      performance.now = () => later;
      for (const context of window.contexts) context.currentTime += seconds;
    }, audioSeconds);
    await player.step();
    await player.page.keyboard.press("KeyQ");
    await player.step();
    return player.ask(() => window.contexts.map(({ starts }) => starts.length > 0));
  };
  assert.deepEqual(await pressLater(0), [true]);
  assert.deepEqual(await pressLater(2), [true]);
  assert.deepEqual(await pressLater(0), [true, true]);
});

test("a key that comes up unheard while Command is down does not stick", async (t) => {
  const player = await open(t);
  await player.choose("Play");
  await player.step(30);
  await player.page.keyboard.down("ArrowLeft");
  await player.step(5);
  await player.page.keyboard.press("Meta");
  await player.step(60);
  const x = await player.ask(() => window.probes.shipX());
  assert.ok(x > 100 && x < 175, `the ship is at ${x}`);
});

test("a letter whose capital is two letters does not label its key", async (t) => {
  const player = await open(t);
  assert.match(await player.bindFirstControl({ code: "Minus", key: "ß" }), /^Up, -,/);
});

test("a gamepad, in a list that is no array, closes a dialog and does no more", async (t) => {
  const player = await open(t, undefined, { viewport: stamp });
  await player.ask(() => window.probes.drop([1, 2, 3]));
  await player.page.locator("#telling").waitFor();
  await player.ask(() => {
    const gamepad = { index: 0, axes: [], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => ({ length: 2, 0: gamepad, 1: null });
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await player.step(5);
  assert.equal(await player.page.locator("#telling").isVisible(), false);
  assert.equal((await player.status()).screen, "title");
});

test("a trap while a dropped file is read stops the game, and says so", async (t) => {
  const player = await open(t, undefined, { viewport: stamp });
  await player.ask(() => {
    addEventListener("unhandledrejection", (event) => event.preventDefault());
    window.afterglow.playFile = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    window.probes.drop([1, 2, 3]);
  });
  const problem = await player.page.locator("[data-screen=failed] #problem").textContent();
  assert.match(problem, /^The game has stopped \(unreachable\)/);
});

test("a game plays offline from a host that sends Vary", async (t) => {
  const server = await serve(siteFolder, { headers: { vary: "Accept, Origin, User-Agent" } });
  t.after(() => server.close());
  const profile = await newProfile(t, { serviceWorkers: "allow", viewport: stamp });
  const player = await openIn(profile, `${server.url}drift/?backend=cpu`);
  await until("it is installed", () => player.ask(() => !!navigator.serviceWorker.controller));
  await server.close();
  await player.page.reload();
  await player.loaded();
  assert.equal(await player.ask(() => document.body.dataset.screen), "title");
});
