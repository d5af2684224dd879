import assert from "node:assert/strict";

import { until } from "../program/programs.mjs";
import { open, stamp, test } from "./harness.mjs";

test("a keyboard and a screen reader can work the menus", async (t) => {
  const player = await open(t);
  const { page } = player;
  const press = async (key) => {
    await page.keyboard.press(key);
    await player.step();
    return player.ask(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  };
  assert.equal(await page.getByRole("heading").textContent(), "Drift");
  assert.match(await page.textContent("#mirror"), /Tap to choose/);
  assert.equal(await press("ArrowDown"), "Daily run");
  assert.match(await page.textContent("#mirror"), /Enter chooses/);
  assert.equal(await press("Tab"), "Top ten");
  assert.equal(await press("ArrowDown"), "Settings");
  await press("Space");
  assert.equal((await player.status()).screen, "settings");

  const slider = page.getByRole("slider").first();
  await player.ask(() => window.probes.seek(30));
  await player.step();
  assert.equal(await slider.getAttribute("aria-valuetext"), "30%");
  await press("ArrowLeft");
  assert.match(await slider.getAttribute("aria-valuetext"), /^2\d%$/);
  const motion = page.getByRole("switch", { name: "Reduced motion" });
  assert.equal(await motion.isChecked(), false);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await until(
    "the system's wish is followed",
    async () => (await player.step(), motion.isChecked()),
  );
});

test("the DOM is touched only when the score or the hull changes", async (t) => {
  const player = await open(t, "drift/?seed=1&bot=1&backend=cpu", { viewport: stamp });
  assert.match(await player.page.locator("#mirror").ariaSnapshot(), /Score 0[^]*Hull [1-9]/);
  const frames = await player.ask(() => {
    const watcher = new MutationObserver(() => {});
    watcher.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return Array.from({ length: 900 }, () => {
      const before = window.probes.status();
      window.step(1);
      const { score, lives } = window.probes.status();
      return [watcher.takeRecords().length, (score !== before.score) + (lives !== before.lives)];
    });
  });
  assert.ok(frames.some(([, changes]) => changes > 0));
  assert.deepEqual(
    frames.filter(([touches, changes]) => touches !== changes),
    [],
  );
});
