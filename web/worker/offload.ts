// The page's side: it turns a `Game` into a stand-in for one that runs in a Worker.
import { type Display, followStage } from "../display.ts";
import { element, tell } from "../dom.ts";
import type { Game } from "../game.ts";
import { DeviceKind, type Host } from "../protocol.ts";
import { followSaves } from "../saves.ts";
import {
  type Ability,
  answer,
  type Answers,
  bound,
  caller,
  passedOn,
  type Status,
  type ToPage,
  type ToWorker,
} from "./messages.ts";
import { SoundQueue } from "./sound_queue.ts";

export interface Offload {
  /** worker.ts, bundled. */
  script: string;
  module: WebAssembly.Module;
  backend: string | null;
  stop(reason: unknown): void;
}

/** Nothing where the page's own thread would do better, or no Worker can run. */
async function startWorker({ script, module, backend }: Offload): Promise<Worker | undefined> {
  if (!("transferControlToOffscreen" in HTMLCanvasElement.prototype)) return;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const ability = await new Promise<Ability>((loaded, refused) => {
    worker = new Worker(url);
    worker.onerror = refused;
    worker.onmessage = (event) => answer({ loaded }, event);
    caller<ToWorker>(worker).load(module, backend);
  }).catch(() => "nothing");
  URL.revokeObjectURL(url);
  const onlyPageHasGl =
    ability === "no-gl" && document.createElement("canvas").getContext("webgl2");
  if (ability !== "nothing" && !onlyPageHasGl) return worker;
  worker?.terminate();
}

const answersOf = (host: Host): Answers => ({
  keyCharacters: Array.from({ length: 256 }, (_, key) => host.keyCharacter(key)),
  prefersReducedMotion: host.prefersReducedMotion(),
  canFillScreen: host.canFillScreen,
  fillsScreen: host.fillsScreen(),
});

/** `game` has been loaded and not opened. It is left as it is if there is no result. */
export async function offload(
  game: Game,
  how: Offload,
): Promise<Pick<Display, "show"> | undefined> {
  const worker = await startWorker(how);
  if (!worker) return;
  const remote = caller<ToWorker>(worker);
  const queue = new SoundQueue(remote.mix);
  let latest: Status = {
    ticks: 0,
    hash: "",
    backend: "none",
    renderScale: 1,
    memoryBytes: 0,
    frames: 0,
  };

  const sendCanvas = () => {
    const canvas = document.createElement("canvas");
    element("stage").replaceChildren(canvas);
    remote.drawOn(canvas.transferControlToOffscreen());
  };
  /** The Worker does not wait to hear whether a change reached storage. */
  const report = (stored: boolean) => {
    if (!stored) remote.saveFailed();
    return stored;
  };
  const open: Game["open"] = (host, options) => {
    const methods: Omit<ToPage, "loaded"> = {
      ...bound(host, ["placeCanvas", "vibrate", "fillScreen", "share"]),
      ...bound(host.mirror, ["showLine", "showItem", "showMenu", "showScore", "showLives"]),
      write: (name, bytes) => report(host.saves.write(name, bytes)),
      rename: (from, to) => report(host.saves.rename(from, to)),
      remove: (name) => host.saves.remove(name),
      sendCanvas,
      sound: (left, right) => queue.add(left, right),
      status: (status) => (latest = status),
      refused(reason) {
        game.handle(DeviceKind.focusLost);
        tell(`The replay cannot be played: ${reason}.`);
      },
      stopped: how.stop,
    };
    worker.onmessage = (event) => answer(methods, event);
    worker.onerror = ({ message }) => how.stop(message);
    game.refresh = () => remote.refresh(answersOf(host));
    followSaves(game.about.name, (name) => remote.copySave(name, host.saves.read(name)));
    remote.open(answersOf(host), options);
  };
  Object.assign(game, {
    ...bound(remote, [...passedOn, "watch"]),
    open,
    frame: () => false,
    playFile: () => false,
    mix: (left, right) => queue.take(left, right),
    status: () => latest,
  } satisfies Partial<Game>);

  return {
    show() {
      sendCanvas();
      followStage(game);
    },
  };
}
