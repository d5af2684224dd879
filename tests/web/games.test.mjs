// What holds for every game of the site. A game joins by having a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { listPages } from "../../tools/site.ts";
import { run, until, verifyNatively } from "../program/programs.mjs";
import { open, siteFolder, test } from "./harness.mjs";

/** Comes down low in the picture, wanders, and lifts for a moment every second. */
const restless = (beat) =>
  beat % 10 < 8 ? [[0.5 + 0.35 * Math.sin(beat / 4), 0.7 + 0.1 * Math.sin(beat / 3)]] : [];

/**
 * How a game is played by touch, where the restless thumb would not score: given the tenth of a
 * second, where the fingers are, as shares of the picture's width and height.
 */
const thumbs = {};

/** The middle of the title screen's first item, in shares of the picture. */
const playButton = (upright) => (upright ? [0.5, 0.58] : [0.78, 0.3]);

/** Gives a function that moves the fingers to new places, or puts them down, or lifts them. */
async function handOn(player) {
  const { x, y, width, height } = await player.page.locator("canvas").boundingBox();
  let held = 0;
  return async (places) => {
    const fingers = places.map(([across, down], id) => [id, x + across * width, y + down * height]);
    if (held > 0 && held !== fingers.length) await player.touch("End");
    if (fingers.length > 0)
      await player.touch(held === fingers.length ? "Move" : "Start", ...fingers);
    held = fingers.length;
  };
}

for (const { about, program } of await listPages()) {
  const { name } = about;
  const upright = about.height > about.width;
  const viewport = upright ? { width: 390, height: 844 } : { width: 844, height: 390 };

  test(`${name} answers to touch, its score rises, and the run verifies natively`, async (t) => {
    const begin = async () => {
      const player = await open(t, `${name}/?seed=1&backend=cpu&worker=0`, {
        viewport,
        isMobile: true,
      });
      const hand = await handOn(player);
      const toy = (await player.status()).screen === "playing";
      if (!toy) for (const places of [[playButton(upright)], []]) await hand(places);
      await player.step(5);
      return { player, hand, toy };
    };
    const [{ player, hand, toy }, { player: untouched }] = [await begin(), await begin()];
    assert.equal((await player.status()).screen, "playing");
    assert.equal((await player.status()).hash, (await untouched.status()).hash);

    let beat = 0;
    const playOn = async () => {
      await hand((thumbs[name] ?? restless)(beat++));
      await player.step(3, 1000 / 30);
      return player.status();
    };
    while (beat < 15) await playOn();
    await untouched.step(3 * beat, 1000 / 30);
    assert.notEqual((await player.status()).hash, (await untouched.status()).hash);
    if (toy) return;

    await until("the score rises", async () => {
      assert.ok(beat < 600, `a minute's play scored nothing: give ${name} a row in thumbs`);
      return (await playOn()).score > 0;
    });
    await hand([]);
    await player.endRun();
    const { ticks, score, hash } = await player.status();
    const verdict = verifyNatively((await player.share()).file, [program]);
    assert.deepEqual([verdict.ticks, verdict.score, verdict.hash], [ticks, score, hash]);
  });

  test(`${name}'s page plays as its program does, and can be installed`, async (t) => {
    const player = await open(t, `${name}/?seed=5&bot=1&backend=cpu&worker=0`, { viewport });
    assert.equal(await player.page.title(), about.title);
    await player.step(60, 50);
    assert.ok((await player.ask(() => window.probes.look())).lit > 20);
    const { ticks, hash } = await player.status();
    assert.ok(ticks > 100);
    const { json } = run([program], ["sim", name, "--seed", 5, "--ticks", ticks, "--json"]);
    assert.equal(json[0].hash, hash);

    const { errors, data } = await player.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { icons, orientation } = JSON.parse(data);
    assert.equal(orientation, upright ? "portrait" : "landscape");
    for (const { src, sizes } of icons) {
      const png = readFileSync(join(siteFolder, name, src));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    const { installabilityErrors } = await player.send("Page.getInstallabilityErrors");
    const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
    assert.deepEqual(obstacles, []);
  });
}
