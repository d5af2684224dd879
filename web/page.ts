// A game's page: fetches the module, joins it to the browser and runs its frames.
import { Display, placeCanvas } from "./display.ts";
import { element } from "./dom.ts";
import { describeError, isTrap } from "./errors.ts";
import { Game } from "./game.ts";
import { Gamepads } from "./gamepads.ts";
import { Keyboard } from "./keyboard.ts";
import { Meter } from "./meter.ts";
import { DomMirror } from "./mirror.ts";
import { listenToPointers } from "./pointers.ts";
import { DeviceKind } from "./protocol.ts";
import { openReplays, share } from "./replays.ts";
import { localSaves } from "./saves.ts";
import { Speaker } from "./speaker.ts";
import { restore } from "./squeezer.ts";
import { offload } from "./worker/offload.ts";

/** From tools/site.ts: the script of the Worker that runs this game, if it has one. */
declare const WORKER: string | false;

const query = new URLSearchParams(location.search);
const progress = element<HTMLProgressElement>("progress");
let failed = false;

function fail(message: string): void {
  if (failed) return;
  failed = true;
  element("problem").textContent = message;
  document.body.dataset.screen = "failed";
}

/** Shows the download's progress, and takes it whatever type the host serves it as. */
async function compile(download: Promise<Response>): Promise<WebAssembly.Module> {
  const { ok, status, body } = await download;
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const carrier = await new Response(body.pipeThrough(counter)).arrayBuffer();
  return WebAssembly.compile(await restore(await WebAssembly.compile(carrier)));
}

/** The smallest module that has a vector in it. */
function hasWasmSimd(): boolean {
  const module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  return "WebAssembly" in globalThis && WebAssembly.validate(new Uint8Array(module));
}

function seedAsked(): number | undefined {
  const seed = query.get("seed") ?? "";
  return /^\d+$/.test(seed) && Number(seed) < 2 ** 32 ? Number(seed) : undefined;
}

function play(game: Game, display: Pick<Display, "show">): void {
  const keyboard = new Keyboard();
  const gamepads = new Gamepads(game);
  const speaker = new Speaker(game);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const meter = query.get("bench") === "1" ? new Meter(game) : undefined;
  game.open(
    {
      saves: localSaves(game.about.name),
      mirror: new DomMirror(game),
      placeCanvas,
      keyCharacter: (key) => keyboard.character(key),
      prefersReducedMotion: () => stillness.matches,
      vibrate: (milliseconds) => gamepads.rumble(milliseconds) || navigator.vibrate?.(milliseconds),
      canFillScreen: !!document.fullscreenEnabled,
      fillsScreen: () => !!document.fullscreenElement,
      fillScreen(on) {
        const { documentElement } = document;
        (on ? documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
      },
      share: (run) => void share(game, run),
    },
    { seed: seedAsked(), bot: query.get("bot") === "1", worstCase: !!meter },
  );
  display.show(game);
  keyboard.listen(game);
  listenToPointers(game);
  stillness.onchange = document.onfullscreenchange = () => game.refresh();
  addEventListener("blur", () => game.handle(DeviceKind.focusLost));
  addEventListener("pagehide", () => game.setHidden(true));
  for (const type of ["visibilitychange", "pageshow"]) {
    addEventListener(type, () => game.setHidden(document.hidden));
  }
  openReplays(game);

  requestAnimationFrame(function frame(now) {
    if (failed) return;
    requestAnimationFrame(frame);
    gamepads.poll();
    if (meter) meter.frame(now);
    else game.frame(now);
    speaker.pump();
  });
}

async function start(): Promise<void> {
  if (!hasWasmSimd()) {
    return fail(
      "This browser cannot run the game, which needs WebAssembly with SIMD. " +
        "Safari 16.4, Chrome 91, Firefox 102 and later versions have it.",
    );
  }
  const module = compile(fetch(document.body.dataset.module ?? ""));
  const backend = query.get("backend");
  let display: Pick<Display, "show"> | undefined = WORKER ? undefined : new Display(backend);
  let game: Game;
  try {
    game = await Game.load(await module);
  } catch (error) {
    return fail(
      `The game did not load (${describeError(error)}). Check the connection and reload.`,
    );
  }
  const stop = (error: unknown) =>
    fail(`The game has stopped (${game.explain(error)}). Reload the page to go on.`);
  addEventListener("error", ({ error }) => isTrap(error) && stop(error));
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && stop(reason));
  try {
    if (WORKER && query.get("worker") !== "0" && query.get("bench") !== "1") {
      display = await offload(game, { script: WORKER, module: await module, backend, stop });
    }
    play(game, display ?? new Display(backend));
  } catch (error) {
    return stop(error);
  }
  Object.assign(window, { afterglow: game });
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain HTTP, a private window or a sandboxed frame: the game plays, but not offline.
  }
}

void start();
