// Drift in a real window, played with real key events.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openDesktop } from "./desktop.mjs";
import { afterglow, probe, run, until } from "./programs.mjs";

const shipRows = [0.78, 0.88];
const middle = [0.45, 0.55];
const leftEdge = [0, 0.07];

for (const backend of ["cpu", "gl"]) {
  test(`keys move the ship and the score rises, on the ${backend} back end`, async (t) => {
    const { folder, launch, xdotool, lit, savedRun } = await openDesktop(t);
    const record = join(folder, "keys.replay");
    const game = await launch([
      "play",
      "drift",
      "--seed",
      "1",
      "--backend",
      backend,
      "--record",
      record,
    ]);
    xdotool("key", "Return");
    await until("the score rises", () => savedRun().score > 0);
    await until(
      "the ship is seen in the middle",
      () => lit(middle, shipRows) > 40 && lit(leftEdge, shipRows) < 10,
    );
    xdotool("keydown", "Left");
    await until(
      "it is seen at the left edge",
      () => lit(leftEdge, shipRows) > 40 && lit(middle, shipRows) < 10,
    );
    assert.equal((await game.stop()).status, 0);

    const [verdict] = run(afterglow, ["verify", record, "--json"]).json;
    assert.ok(verdict.ok && verdict.score > 0);
    assert.ok(Number(run(probe, [record]).stdout) < 40);
  });
}

test("a run that is killed is offered back, a few seconds behind at most", async (t) => {
  const { launch, xdotool, savedRun } = await openDesktop(t);
  const first = await launch(["play", "drift"]);
  xdotool("key", "Return");
  const { ticks: firstSave } = await until("the run is saved", () => savedRun().ok && savedRun());
  assert.ok(firstSave <= 5 * 60);
  await until("it is saved again", () => savedRun().ticks > firstSave);
  await first.stop("SIGKILL");
  const before = savedRun();

  await launch(["play", "drift"]);
  await until("Continue and Resume lead on", () => {
    xdotool("key", "Return");
    return savedRun().ticks > before.ticks;
  });
  assert.equal(savedRun().seed, before.seed);
});

test("a window of another shape shows the whole picture between bars", async (t) => {
  const { launch, lit, resize } = await openDesktop(t);
  await launch(["play", "drift"]);
  resize(760, 400);
  await until(
    "the menu is in the middle",
    () =>
      lit([0.35, 0.65], [0.5, 1]) > 200 && lit([0, 0.34], [0, 1]) + lit([0.66, 1], [0, 1]) === 0,
  );
});

test("--record keeps its file if no run is played, and refuses a missing folder at once", async (t) => {
  const { folder, launch } = await openDesktop(t);
  const record = join(folder, "best.replay");
  run(afterglow, ["sim", "drift", "--ticks", 600, "--record", record]);
  const game = await launch(["play", "drift", "--record", record]);
  assert.match((await game.stop()).messages, /no run was played/);
  assert.equal(run(afterglow, ["verify", record, "--json"]).json[0].ticks, 600);
  await assert.rejects(launch(["play", "drift", "--record", join(folder, "a/b")]), /no folder/);
});

test("watch shows a replay and saves nothing", async (t) => {
  const { folder, launch, savedRun } = await openDesktop(t);
  const record = join(folder, "bot.replay");
  run(afterglow, ["sim", "drift", "--ticks", 600, "--record", record]);
  const game = await launch(["watch", record]);
  assert.equal((await game.stop()).status, 0);
  assert.ok(!savedRun());
});

test("with no sound, no GL and nowhere to save, it plays and says so once", async (t) => {
  const { folder, launch, xdotool } = await openDesktop(t);
  const [file, record] = [join(folder, "not a folder"), join(folder, "bare.replay")];
  writeFileSync(file, "");
  const game = await launch(["play", "drift", "--record", record], {
    SDL_AUDIO_DRIVER: "none",
    SDL_OPENGL_LIBRARY: file,
    SDL_EGL_LIBRARY: file,
    XDG_DATA_HOME: file,
  });
  xdotool("key", "Return");
  await sleep(1500);
  const { status, messages } = await game.stop();
  assert.equal(status, 0);
  for (const words of ["without sound", "no driver for OpenGL", "Nothing will be saved"]) {
    assert.equal(messages.split(words).length, 2, messages);
  }
  assert.ok(run(afterglow, ["verify", record, "--json"]).json[0].ticks > 0);
});

test("sound is present, unclipped and in time with its events", async (t) => {
  const { folder, launch, xdotool, savedRun } = await openDesktop(t);
  const file = join(folder, "sound.raw");
  await launch(["play", "drift", "--seed", "1"], {
    SDL_AUDIO_DRIVER: "disk",
    SDL_AUDIO_DISK_OUTPUT_FILE: file,
    SDL_AUDIO_FORMAT: "F32",
    SDL_AUDIO_CHANNELS: "2",
    SDL_AUDIO_FREQUENCY: "48000",
  });
  // Time is counted in samples written, so that a busy machine slows both sides alike.
  const second = 2 * 48_000;
  const now = () => Math.floor(statSync(file).size / 4);
  const samples = (from) => {
    const bytes = readFileSync(file);
    return new Float32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4)).subarray(
      from,
    );
  };
  const peak = (from) =>
    samples(from).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const silence = () => until("it is silent", () => peak(now() - second / 4) < 0.002);

  xdotool("key", "Return");
  await until("the score rises", () => savedRun().score > 0);
  assert.ok(peak(now() - second) > 0.05 && peak(0) < 1, `the peak is ${peak(0)}`);

  // Pause, Settings, Music, and down to nothing.
  xdotool("key", "Escape", "Down", "Down", "Return", "Down", ...Array(10).fill("Left"));
  const delays = [];
  for (let press = 0; press < 3; ++press) {
    await silence();
    const before = now();
    xdotool("key", "Down");
    const after = now();
    await until("the key is heard", () => peak(before) > 0.01);
    delays.push(
      (before + samples(before).findIndex((sample) => Math.abs(sample) > 0.01) - after) / second,
    );
  }
  t.diagnostic(`peak ${peak(0).toFixed(2)}, delays ${delays.map((delay) => delay.toFixed(3))} s`);
  assert.ok(Math.min(...delays) < 0.1);
});
