// What passes between a page and the Worker that runs its game. Each side calls the other's methods.
import type { Game, RunOptions } from "../game.ts";
import type { Host, Mirror, Saves } from "../protocol.ts";

/** What a Worker should draw with. With "no-gl" it has no WebGL, though the page may. */
export type Ability = "gl" | "cpu" | "no-gl" | "nothing";

/** The answers that a game expects at once from its `Host`. */
export interface Answers {
  keyCharacters: number[];
  prefersReducedMotion: boolean;
  canFillScreen: boolean;
  fillsScreen: boolean;
}

export type Status = ReturnType<Game["status"]> & { frames: number };

export const passedOn = [
  "handle",
  "select",
  "activate",
  "slide",
  "resize",
  "setHidden",
  "stopEffects",
  "saveFailed",
] as const;

export interface ToWorker extends Pick<Game, (typeof passedOn)[number] | "watch"> {
  load(module: WebAssembly.Module, backend: string | null): void;
  /** What storage now holds under a name. */
  copySave(name: string, bytes?: Uint8Array): void;
  open(answers: Answers, options?: RunOptions): void;
  drawOn(canvas: OffscreenCanvas): void;
  refresh(answers: Answers): void;
  mix(frames: number): void;
}

export interface ToPage
  extends
    Mirror,
    Omit<Saves, "read">,
    Pick<Host, "placeCanvas" | "vibrate" | "fillScreen" | "share"> {
  loaded(ability: Ability): void;
  sendCanvas(): void;
  sound(left: Float32Array, right: Float32Array): void;
  status(status: Status): void;
  refused(reason: string): void;
  stopped(reason: string): void;
}

interface Port {
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
}

/** An object whose methods are called on the other side. Their results are lost. */
export function caller<Methods extends object>(port: Port): Methods {
  return new Proxy({} as Methods, {
    get:
      (_, name) =>
      (...parameters: unknown[]) =>
        port.postMessage([name, parameters], {
          transfer: parameters.filter((each) => each instanceof OffscreenCanvas),
        }),
  });
}

export function answer(methods: object, { data: [name, parameters] }: MessageEvent): unknown {
  return Reflect.get(methods, name)(...parameters);
}

/** Those of an object's methods, apart from it. */
export function bound<Whole, Name extends keyof Whole>(whole: Whole, names: readonly Name[]) {
  const entries = names.map((name) => [name, (whole[name] as () => void).bind(whole)]);
  return Object.fromEntries(entries) as Pick<Whole, Name>;
}
