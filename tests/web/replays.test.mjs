import assert from "node:assert/strict";
import { join } from "node:path";

import { buildPage, keepRules, listPages } from "../../tools/site.ts";
import { recordNatively, scratchFolder, verifyNatively } from "../program/programs.mjs";
import {
  host,
  newProfile,
  open,
  openIn,
  openLongRun,
  recordRetuned,
  stamp,
  test,
} from "./harness.mjs";

const watching = (player) =>
  player.reach("the replay is showing", ({ screen }) => screen === "watching");
const message = (player) => player.page.locator("#telling[open] #message").textContent();

async function watchToEnd(player, { ticks, score, hash }) {
  await watching(player);
  await player.ask(() => window.probes.seek(100));
  const end = await player.reach("it has ended", (status) => status.ticks === ticks);
  assert.deepEqual([end.score, end.hash], [score, hash]);
}

test("a desktop replay can be dropped, linked to, sought and sped up", async (t) => {
  const recorded = recordNatively(t, "--ticks", 2000);
  const sender = await open(t);
  await sender.ask((bytes) => window.probes.drop(bytes), recorded.bytes);
  await watching(sender);
  const { link, file } = await sender.share();
  assert.equal(verifyNatively(file).hash, recorded.hash);

  const viewer = await openIn(await newProfile(t, { viewport: stamp }), link);
  await watchToEnd(viewer, recorded);
  await viewer.ask(() => window.probes.seek(50));
  await viewer.choose("1x");
  await viewer.choose("2x");
  await viewer.step(50);
  const { ticks } = await viewer.status();
  assert.ok(ticks > 1120 && ticks < 1220, `at tick ${ticks}`);

  const middle = (link.indexOf("#") + link.length) >> 1;
  const changed =
    link.slice(0, middle) + (link[middle] === "A" ? "B" : "A") + link.slice(middle + 1);
  for (const damaged of [changed, link.slice(0, -9), link.slice(0, middle)]) {
    await viewer.page.goto(damaged);
    assert.match(
      await message(viewer),
      /^This link cannot be played: the replay is damaged or cut short/,
    );
    await viewer.page.keyboard.press("Escape");
  }
  await viewer.ask(() => window.probes.drop([1, 2, 3]));
  assert.equal(await message(viewer), "<b>run.replay cannot be played: not an Afterglow replay.");

  const wrapped = await openIn(
    await newProfile(t, { viewport: stamp }),
    `${link.slice(0, middle)}%0D%0A${link.slice(middle)}).`,
  );
  await watchToEnd(wrapped, recorded);
});

/** The block of a replay file that is its rules, and the hash before it. See docs/replays.md. */
function rulesIn(bytes) {
  const file = Buffer.from(bytes);
  let at = 5;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (file[at] & 127) * scale;
      if (file[at++] < 128) return value;
    }
  };
  const nameLength = number();
  at += nameLength + 4;
  for (let count = 0; count < 3; ++count) number();
  const rulesHash = file
    .readBigUInt64LE(at + 12)
    .toString(16)
    .padStart(16, "0");
  at += 20;
  const length = number();
  return { rulesHash, rules: file.subarray(at, at + length) };
}

test("a link still plays after a retune, if its rules were kept", async (t) => {
  const old = recordRetuned(t, 1500);
  const [released, folder] = [scratchFolder(t), join(scratchFolder(t), "drift")];
  const today = { ...(await listPages()).find(({ about }) => about.name === "drift"), released };
  assert.notEqual(rulesIn(old.bytes).rulesHash, today.about.rulesHash);
  await keepRules({ ...today, about: { ...today.about, ...rulesIn(old.bytes) } });
  await buildPage(today, folder);

  const sender = await openIn(await newProfile(t), (await host(t, folder)).url);
  await sender.ask((bytes) => window.probes.drop(bytes), old.bytes);
  await watching(sender);
  const { link } = await sender.share();
  assert.ok(link.length < rulesIn(old.bytes).rules.length);
  await watchToEnd(await openIn(await newProfile(t, { viewport: stamp }), link), old);

  const elsewhere = await open(t, `drift/?backend=cpu${new URL(link).hash}`);
  assert.match(await message(elsewhere), /does not have its rules; ask for the replay file/);
});

test("a link to three minutes of a restless thumb is under 16,000 characters", async (t) => {
  const player = await openLongRun(t, { viewport: stamp });
  // It never rests: it darts for a new place four times a second or so, and trembles on the way.
  await player.ask(() => {
    let seed = 1;
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const thumb = [180, 450].map((at) => ({ at, to: at, speed: 0 }));
    const send = (type) => {
      const [clientX, clientY] = thumb.map(({ at }) => ((at + random() - 0.5) * innerWidth) / 360);
      document
        .querySelector("#surface")
        .dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX, clientY }));
    };
    send("pointerdown");
    for (let frame = 0; window.afterglow.status().ticks < 180 * 60 && frame < 20_000; ++frame) {
      if (random() < 1 / 15)
        [thumb[0].to, thumb[1].to] = [40 + 280 * random(), 380 + 140 * random()];
      for (const axis of thumb)
        axis.at += axis.speed += (axis.to - axis.at) * 0.02 - axis.speed * 0.25;
      send("pointermove");
      window.step(1);
    }
  });
  await player.endRun();
  const { link, file } = await player.share();
  assert.equal(link, false, "no link is offered to rules that the site lacks");
  assert.ok(verifyNatively(file).ticks >= 180 * 60);
  const hidden = await player.page.inputValue("#link");
  t.diagnostic(`the link has ${hidden.length} characters`);
  assert.ok(hidden.length < 16_000);
});
