import assert from "node:assert/strict";

import { until, verifyNatively } from "../program/programs.mjs";
import { open, test } from "./harness.mjs";

async function assertShipAt(player, x) {
  await player.step(2);
  const seen = await player.ask(() => window.probes.shipX());
  assert.ok(Math.abs(seen - x) < 6, `the ship is at ${seen}, not ${x}`);
}

async function start(t, options) {
  const player = await open(t, undefined, options);
  await player.choose("Play");
  await player.step(30);
  return player;
}

test("a touch moves the ship, the score rises, and the run verifies natively", async (t) => {
  const options = {
    byHand: false,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
  };
  const player = await open(t, "drift/?seed=1", options);
  const [top, unit] = [(844 - (390 * 640) / 360) / 2, 390 / 360];
  const shipNear = (x) => async () =>
    Math.abs((await player.ask(() => window.probes.shipX())) - x) < 8;
  await player.page.touchscreen.tap(195, top + 372 * unit);
  await player.reach("the run begins", ({ screen }) => screen === "playing");
  await until("the ship is in the middle", shipNear(180));
  await player.touch("Start", [1, 300, 600]);
  for (let x = 290; x >= 170; x -= 10) await player.touch("Move", [1, x, 600]);
  await until("the ship has followed", shipNear(180 - 130 / unit));
  let sweep = 0;
  await until("the score rises", async () => {
    await player.touch("Move", [1, 290 - 90 * Math.cos((sweep += 0.05)), 600]);
    return (await player.status()).score > 0;
  });
  await player.touch("End");
  await player.page.touchscreen.tap(338 * unit, top + 22 * unit);
  await player.reach("the pause button has paused", ({ screen }) => screen === "paused");
  await player.endRun();

  const { ticks, score, hash } = await player.status();
  const verdict = verifyNatively((await player.share()).file);
  assert.deepEqual([verdict.ticks, verdict.score, verdict.hash], [ticks, score, hash]);
});

test("fingers are told apart, and the ship never jumps", async (t) => {
  const player = await start(t);
  await player.touch("Start", [1, 200, 400]);
  await player.touch("Move", [1, 150, 400]);
  await assertShipAt(player, 130);

  await player.touch("Start", [1, 150, 400], [2, 320, 300]);
  await player.touch("Move", [1, 150, 400], [2, 250, 300]);
  await player.touch("End", [2, 250, 300]);
  // The second finger set off a bomb, whose light must fade.
  await player.step(120);
  await assertShipAt(player, 130);
  await player.touch("Move", [1, 190, 400]);
  await assertShipAt(player, 170);

  await player.touch("Cancel");
  await assertShipAt(player, 170);
  await player.touch("Start", [3, 40, 500]);
  await assertShipAt(player, 170);
  await player.touch("Move", [3, -30, 500]);
  await assertShipAt(player, 100);
  await player.touch("Move", [3, 20, 500]);
  await player.touch("End");
  await assertShipAt(player, 150);
});

test("keys, the mouse and a gamepad move the ship", async (t) => {
  const player = await start(t);
  const { keyboard, mouse } = player.page;
  await keyboard.down("ArrowLeft");
  await player.step(60);
  await keyboard.up("ArrowLeft");
  const left = await player.ask(() => window.probes.shipX());
  assert.ok(left < 30);

  await mouse.move(100, 300);
  await mouse.down();
  await mouse.move(200, 300);
  await mouse.up();
  await assertShipAt(player, left + 100);

  // No browser can be given a real pad from outside.
  const plug = (type, index, x) =>
    player.ask(
      ([type, index, x]) => {
        const gamepad = { index, axes: [x, 0], buttons: [] };
        navigator.getGamepads = () => [null, type === "connected" ? gamepad : null];
        dispatchEvent(Object.assign(new Event(`gamepad${type}`), { gamepad }));
        window.pad = gamepad;
      },
      [type, index, x],
    );
  await plug("connected", 0, 1);
  await player.step(90);
  assert.ok((await player.ask(() => window.probes.shipX())) > 330);
  await plug("disconnected", 0, 1);
  await player.reach("unplugging has paused", ({ screen }) => screen === "paused");
  await plug("connected", 1, 0);
  await player.ask(() => window.pad.buttons.push({ pressed: true }));
  await player.reach("another pad has resumed", ({ screen }) => screen === "playing");
});

test("losing focus pauses, and lets go of a key whose release is never seen", async (t) => {
  const player = await start(t);
  await player.page.keyboard.down("ArrowLeft");
  await player.step(10);
  await player.ask(() => dispatchEvent(new Event("blur")));
  await player.step();
  assert.equal((await player.status()).screen, "paused");
  await player.choose("Resume");
  await player.step(90);
  const x = await player.ask(() => window.probes.shipX());
  assert.ok(x > 100 && x < 170, `the ship is at ${x}`);
});

test("a key is bound by its place and labelled by the layout", async (t) => {
  const player = await open(t);
  assert.match(await player.bindFirstControl({ code: "KeyQ", key: "a" }), /^Up, A,/);
});

test("gestures and the game's keys do nothing to the page, and shortcuts are left alone", async (t) => {
  const player = await start(t, { isMobile: true });
  await player.ask(() => {
    window.unclaimed = [];
    for (const type of ["keydown", "contextmenu", "pointercancel", "selectstart", "touchend"]) {
      addEventListener(
        type,
        (event) => event.defaultPrevented || window.unclaimed.push(event.code ?? type),
      );
    }
  });
  const at = { x: 180, y: 200, gestureSourceType: "touch" };
  for (let tap = 0; tap < 3; ++tap) await player.page.touchscreen.tap(180, 200);
  await player.send("Input.synthesizeTapGesture", { ...at, duration: 900 });
  await player.send("Input.synthesizeScrollGesture", { ...at, yDistance: 300, speed: 2000 });
  await player.send("Input.synthesizePinchGesture", {
    ...at,
    scaleFactor: 2,
    relativeSpeed: 2000,
  });
  await player.page.mouse.click(100, 100, { button: "right" });
  await player.page.mouse.dblclick(100, 100);
  for (const key of ["Space", "ArrowDown", "ArrowUp", "Control+KeyD", "F6", "Tab"])
    await player.page.keyboard.press(key);
  assert.deepEqual(
    await player.ask(() => [
      visualViewport.scale,
      scrollY,
      String(getSelection()),
      window.unclaimed,
    ]),
    [1, 0, "", ["ControlLeft", "KeyD", "F6", "Tab"]],
  );
});

test("a drag stays the game's where the browser does not let touches be prevented", async (t) => {
  const player = await start(t, { isMobile: true });
  await player.ask(() => {
    TouchEvent.prototype.preventDefault = () => {};
    window.endings = [];
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => window.endings.push(type));
  });
  await player.touch("Start", [1, 180, 200]);
  for (let y = 240; y <= 400; y += 40) await player.touch("Move", [1, 180, y]);
  await player.touch("End", [1, 180, 400]);
  await until("the drag has ended", () => player.ask(() => window.endings.length));
  assert.deepEqual(await player.ask(() => window.endings), ["pointerup"]);
});

test("a hidden page pauses and saves, and the run is offered back", async (t) => {
  const player = await start(t);
  await player.ask(() => window.probes.hide(true));
  const hidden = await player.status();
  await player.step(30);
  await player.ask(() => window.probes.hide(false));
  await player.step(30);
  assert.equal(hidden.screen, "paused");
  assert.deepEqual(await player.status(), hidden);

  await player.page.reload();
  await player.loaded();
  await player.choose("Continue");
  const resumed = await player.reach("the run is back", ({ screen }) => screen === "paused");
  assert.deepEqual([resumed.ticks, resumed.hash], [hidden.ticks, hidden.hash]);
});

test("the button under the thumb sets off a bomb, and the phone vibrates", async (t) => {
  const player = await start(t, {
    before: () => (navigator.vibrate = (time) => (window.buzz = time)),
  });
  assert.equal(await player.ask(() => window.buzz), undefined);
  await player.page.touchscreen.tap(326, 606);
  await player.step(3);
  assert.ok((await player.ask(() => window.buzz)) > 0);
});
