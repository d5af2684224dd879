// The built site in Chromium. `./dev web --no-serve` builds it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test as testAnywhere } from "node:test";

import { findChromium, launchChromium } from "../../tools/chromium.ts";
import { serve } from "../../tools/server.ts";
import { needs, recordNatively, root, scratchFolder, until } from "../program/programs.mjs";
import { installProbes, stepFramesByHand } from "./probes.mjs";

export const siteFolder = join(root, "build/site");
/** One pixel to a unit of Drift's. */
export const phone = { width: 360, height: 640 };
/** For tests that run thousands of frames. */
export const stamp = { width: 90, height: 160 };

export const test = (name, body) => testAnywhere(name, needs("Chromium", findChromium()), body);

export async function host(t, folder = siteFolder) {
  const server = await serve(folder);
  t.after(() => server.close());
  return server;
}

let browser;
after(async () => (await browser)?.close());

/** A player's own browser profile. An uncaught error or an error in the console fails the test. */
export async function newProfile(t, { byHand = true, ...options } = {}) {
  const profile = await (
    await (browser ??= launchChromium())
  ).newContext({
    viewport: phone,
    hasTouch: true,
    serviceWorkers: "block",
    ...options,
  });
  profile.setDefaultTimeout(120_000);
  const errors = [];
  profile.on("weberror", (error) => errors.push(error.error().stack));
  profile.on(
    "console",
    (message) => /GL_INVALID|INVALID_[A-Z]+:/.test(message.text()) && errors.push(message.text()),
  );
  t.after(async () => {
    await profile.close();
    // A hook that throws skips those after it, whose servers would keep Node from ending.
    t.after(() => assert.deepEqual(errors, []));
  });
  await profile.addInitScript(installProbes);
  if (byHand) await profile.addInitScript(stepFramesByHand);
  return profile;
}

/** A game in a tab or a frame. */
export class Player {
  constructor(page, frame = page) {
    this.page = page;
    this.ask = (question, argument) => frame.evaluate(question, argument);
  }

  async loaded() {
    await until("the game has loaded", () =>
      this.ask(() => window.afterglow || document.body?.dataset.screen),
    );
    await this.step();
    return this;
  }

  /** Runs frames at 60 a second, whatever the time really is. */
  step(frames = 1, milliseconds = 1000 / 60) {
    return this.ask((options) => window.step?.(...options), [frames, milliseconds]);
  }

  status() {
    return this.ask(() => window.probes.status());
  }

  /** Runs frames until the status passes the check. */
  reach(what, check) {
    return until(what, async () => {
      await this.step(10);
      const status = await this.status();
      return (await check(status)) && status;
    });
  }

  /** Chooses from the menu, as a screen reader does. */
  async choose(label) {
    await this.ask((text) => window.probes.choose(text), label);
    await this.step();
  }

  /** From the title, gives the first control a key. Returns that control's line of the menu. */
  async bindFirstControl({ code, key }) {
    await this.choose("Settings");
    await this.choose("Controls");
    await this.page.keyboard.press("Enter");
    await this.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await this.step();
    return (await this.status()).menu[0];
  }

  async endRun() {
    if ((await this.status()).screen === "playing") await this.page.keyboard.press("Escape");
    await this.reach("the run is over", async ({ screen }) => {
      if (screen === "paused") await this.choose("End run");
      return screen === "over";
    });
    await this.step(30);
  }

  /** The run that has just ended, or is being watched. */
  async share() {
    // For a moment after a run ends, its menu takes no orders.
    await until("the run is offered", async () => {
      await this.choose("Share");
      return this.page.locator("#sharing").isVisible();
    });
    const link =
      (await this.page.locator("#link").isVisible()) && (await this.page.inputValue("#link"));
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click("#save"),
    ]);
    await this.page.keyboard.press("Escape");
    return { link, file: await download.path() };
  }

  /** Sends a command of the DevTools protocol. */
  async send(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }

  /** Real touch events. `fingers` are [id, x, y]: those that are down, or for an end those that lift. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map(([id, x, y]) => ({ id, x, y }));
    await this.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }
}

export async function openIn(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  return new Player(page).loaded();
}

/** Drift, unless `address` says otherwise. `before` runs in the page ahead of its own script. */
export async function open(t, address = "drift/?seed=1&backend=cpu", { before, ...options } = {}) {
  const profile = await newProfile(t, options);
  if (before) await profile.addInitScript(before);
  return openIn(profile, (await host(t)).url + address);
}

/** A run under other rules than today's: the first hit makes the ship safe for ten minutes. */
export function recordRetuned(t, ticks) {
  const content = scratchFolder(t);
  cpSync(join(root, "games/drift/content"), content, { recursive: true });
  const rules = join(content, "rules.toml");
  writeFileSync(rules, readFileSync(rules, "utf8").replace(/^safety = \d+/m, "safety = 36000"));
  return recordNatively(t, "--content", content, "--ticks", ticks);
}

/** The player takes over a saved run that will not end for ten minutes. */
export async function openLongRun(t, options) {
  const player = await open(t, undefined, options);
  await player.ask(
    (bytes) =>
      (localStorage["afterglow/drift/run.replay"] = bytes
        .map((byte) => String.fromCharCode(byte))
        .join("")),
    recordRetuned(t, 1).bytes,
  );
  await player.page.reload();
  await player.loaded();
  await player.choose("Continue");
  await player.reach("the run is back", ({ screen }) => screen === "paused");
  await player.choose("Resume");
  return player;
}
