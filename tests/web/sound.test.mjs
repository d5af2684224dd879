import assert from "node:assert/strict";

import { until } from "../program/programs.mjs";
import { open, stamp, test } from "./harness.mjs";

/** Notes every buffer that is queued, in frames. */
function listen() {
  window.queued = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.speaker = this.context;
    const { length, sampleRate } = this.buffer;
    const peak = Math.max(...this.buffer.getChannelData(0).map(Math.abs));
    window.queued.push({
      at: when * sampleRate,
      length,
      peak,
      now: this.context.currentTime * sampleRate,
    });
    start.call(this, when);
  };
}

test("sound starts at a gesture, is seamless, and starts again after an interruption", async (t) => {
  const player = await open(t, "drift/?seed=1&bot=1&backend=cpu", {
    before: listen,
    viewport: stamp,
    byHand: false,
  });
  const heard = (count) => () =>
    player.ask((least) => window.queued.filter(({ peak }) => peak > 0.01).length >= least, count);
  await player.reach("the bot is playing", ({ ticks }) => ticks > 10);
  assert.deepEqual(await player.ask(() => window.queued), []);

  await player.page.touchscreen.tap(45, 100);
  await until("there is sound", heard(60));
  const queued = await player.ask(() =>
    window.speaker.suspend().then(() => window.queued.splice(0)),
  );
  for (const [index, { at, now, peak }] of queued.slice(1).entries()) {
    const end = queued[index].at + queued[index].length;
    // On a busy machine the page may have been held up until the sound ran out.
    assert.ok(Math.abs(at - end) < 0.01 || (at > end && now > end - 256), `a seam at ${end}`);
    assert.ok(peak < 1 && at - now < 0.4 * 48_000);
  }

  await player.ask(async () => {
    await new Promise(requestAnimationFrame);
    window.afterglow.stopEffects = () => (window.queuedAtStop ??= window.queued.length);
  });
  await player.page.touchscreen.tap(45, 100);
  await until("there is sound again", heard(5));
  assert.equal(await player.ask(() => window.queuedAtStop), 0, "piled-up effects are dropped");
  await player.ask(() => window.probes.hide(true));
  await until("a hidden page is silent", () =>
    player.ask(() => window.speaker.state === "suspended"),
  );
});
