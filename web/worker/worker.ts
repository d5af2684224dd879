// The Worker's side: it runs the module, and draws on an OffscreenCanvas at its own pace.
import { describeError, isTrap } from "../errors.ts";
import { Game } from "../game.ts";
import { discardGl, glOptions } from "../gl.ts";
import type { Saves } from "../protocol.ts";
import { drawWithGl, drawWithRasteriser } from "../surface.ts";
import {
  type Ability,
  answer,
  type Answers,
  bound,
  caller,
  passedOn,
  type ToPage,
  type ToWorker,
} from "./messages.ts";

/** Frames from one report of the status to the next. */
const statusFrames = 15;

const page = caller<ToPage>(self);
let game: Game;
let ability: Ability;
let answers: Answers;
let stopped = false;
/** A Worker has no `localStorage`, so it keeps a copy, and it and the page follow each other. */
const blocks = new Map<string, Uint8Array>();

/** The first error stops the game for good. */
function guarded(action: () => void): void {
  try {
    if (!stopped) action();
  } catch (error) {
    stopped = true;
    page.stopped(game.explain(error));
  }
}

function findAbility(backend: string | null): Ability {
  const canvas = () => new OffscreenCanvas(1, 1);
  if (!("requestAnimationFrame" in self) || !canvas().getContext("2d")) return "nothing";
  if (backend === "cpu") return "cpu";
  const gl = canvas().getContext("webgl2");
  if (!gl) return "no-gl";
  const usable = backend === "gl" || !game.isSoftware(gl);
  discardGl(gl);
  return usable ? "gl" : "cpu";
}

const saves: Saves = {
  read: (name) => blocks.get(name),
  write(name, bytes) {
    blocks.set(name, bytes);
    page.write(name, bytes);
    return true;
  },
  rename(from, to) {
    const bytes = blocks.get(from);
    if (!bytes) return false;
    blocks.set(to, bytes).delete(from);
    page.rename(from, to);
    return true;
  },
  remove(name) {
    blocks.delete(name);
    page.remove(name);
  },
};

/** A canvas that has been asked for WebGL gives no other context, so the page must send another. */
function drawOn(canvas: OffscreenCanvas): void {
  if (ability !== "gl") return drawWithRasteriser(game, canvas);
  const gl = canvas.getContext("webgl2", glOptions);
  if (gl && drawWithGl(game, gl, page.sendCanvas)) return;
  if (gl) discardGl(gl);
  game.drawWith();
  ability = "cpu";
  page.sendCanvas();
}

function runFrames(): void {
  let frames = 0;
  const frame = (now: number) =>
    guarded(() => {
      requestAnimationFrame(frame);
      game.frame(now);
      if (frames++ % statusFrames === 0) page.status({ ...game.status(), frames });
    });
  requestAnimationFrame(frame);
}

const methods = (): Omit<ToWorker, "load"> => ({
  ...bound(game, passedOn),
  drawOn,
  copySave: (name, bytes) => void (bytes ? blocks.set(name, bytes) : blocks.delete(name)),
  open(first, options) {
    answers = first;
    const { placeCanvas, vibrate, fillScreen, share } = page;
    const host = {
      saves,
      mirror: page,
      keyCharacter: (key: number) => answers.keyCharacters[key],
      prefersReducedMotion: () => answers.prefersReducedMotion,
      canFillScreen: answers.canFillScreen,
      fillsScreen: () => answers.fillsScreen,
    };
    game.open({ ...host, placeCanvas, vibrate, fillScreen, share }, options);
    runFrames();
  },
  refresh(latest) {
    answers = latest;
    game.refresh();
  },
  mix(frames) {
    const [left, right] = [new Float32Array(frames), new Float32Array(frames)];
    game.mix(left, right);
    page.sound(left, right);
  },
  watch(replay, rules) {
    try {
      game.watch(replay, rules);
    } catch (error) {
      if (isTrap(error)) throw error;
      page.refused(describeError(error));
    }
  },
});

const load: ToWorker["load"] = async (module, backend) => {
  try {
    game = await Game.load(module);
    const known = methods();
    onmessage = (event) => guarded(() => answer(known, event));
    ability = findAbility(backend);
  } catch {
    ability = "nothing";
  }
  page.loaded(ability);
};
onmessage = (event) => answer({ load }, event);
onmessageerror = () => page.loaded("nothing");
