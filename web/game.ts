// A game's module, from the script's side. Nothing here touches the DOM, so it runs in a Worker too.
import { describeError, isTrap } from "./errors.ts";
import { GlBridge, rendererName } from "./gl.ts";
import { Heap } from "./heap.ts";
import { type About, type Host, screens } from "./protocol.ts";

/** engine/platform/web/exports.cpp. A `bool` comes back as 0 or 1. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  launch(): void;
  describe(page: number): void;
  software_gl(nameSize: number): number;
  open_shell(page: number, seed: number, bot: boolean, worstCase: boolean): number;
  use_backend(page: number, backend: number): number;
  resize(page: number, width: number, height: number, pixelRatio: number): void;
  set_hidden(page: number, hidden: boolean): void;
  refresh(page: number): void;
  handle(page: number, kind: number, code: number, x: number, y: number): void;
  select_item(page: number, item: number): void;
  activate_item(page: number, item: number): void;
  slide_item(page: number, item: number, share: number): void;
  frame(page: number, milliseconds: number): number;
  mix_sound(page: number, frames: number): number;
  stop_effects(page: number): void;
  write_saves(page: number): void;
  save_failed(page: number): void;
  missing_rules(replaySize: number): bigint;
  watch(page: number, replaySize: number, rulesSize: number): number;
  play_file(page: number, nameSize: number, textSize: number): number;
  ticks(page: number): number;
  state_hash(page: number): bigint;
  render_scale(page: number): number;
}

export type Context =
  WebGL2RenderingContext | CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const backends = ["none", "gl", "cpu"] as const;
export type Backend = (typeof backends)[number];

export interface RunOptions {
  seed?: number;
  bot?: boolean;
  /** The bot plays the heaviest scene that the game has. */
  worstCase?: boolean;
}

const hex = (hash: bigint) => BigInt.asUintN(64, hash).toString(16).padStart(16, "0");

export class Game {
  about!: About;
  backend: Backend = "none";

  /** The module's reason for the latest failure, or for a trap. */
  #explanation = "";
  #exports!: Exports;
  #page = 0;
  #host!: Host;
  #heap = new Heap();
  #gl = new GlBridge();
  #context?: Context;
  #image?: ImageData;
  #imageAt = 0;
  /** Blocks that the module is about to take. */
  #announced: Uint8Array[] = [];

  static async load(module: WebAssembly.Module): Promise<Game> {
    const game = new Game();
    const instance = await WebAssembly.instantiate(module, {
      browser: game.#imports(),
      env: { ...game.#gl.imports(game.#heap), emscripten_notify_memory_growth: game.#onGrowth },
    });
    const exports = (game.#exports = instance.exports as unknown as Exports);
    game.#onGrowth();
    exports._initialize();
    exports.launch();
    exports.describe(game.#page);
    return game;
  }

  /** Loads the content and the saves. It comes before all that follows. */
  open(host: Host, { seed = -1, bot = false, worstCase = false }: RunOptions = {}): void {
    this.#host = host;
    this.#check(this.#exports.open_shell(this.#page, seed, bot, worstCase));
  }

  /** Only its name shows that a driver is software, which the module's rasteriser outruns. */
  isSoftware(gl: WebGL2RenderingContext): boolean {
    return !!this.#exports.software_gl(this.#announceText(rendererName(gl)));
  }

  /** Draws with `context` from now on, or with none waits. False if it refuses the shaders. */
  drawWith(context?: Context): boolean {
    this.#exports.use_backend(this.#page, 0);
    this.#context = context;
    this.backend = !context ? "none" : "putImageData" in context ? "cpu" : "gl";
    if (this.backend === "gl") this.#gl.use(context as WebGL2RenderingContext);
    return !!this.#exports.use_backend(this.#page, backends.indexOf(this.backend));
  }

  /** The room that there is for the canvas, in CSS pixels. */
  resize(width: number, height: number, pixelRatio: number): void {
    this.#exports.resize(this.#page, width, height, pixelRatio);
  }

  setHidden(hidden: boolean): void {
    this.#exports.set_hidden(this.#page, hidden);
  }

  /** One of the host's answers has changed. */
  refresh(): void {
    this.#exports.refresh(this.#page);
  }

  /** A `DeviceKind`. A pointer is in CSS pixels from the corner of the canvas's room. */
  handle(kind: number, code = 0, x = 0, y = 0): void {
    this.#exports.handle(this.#page, kind, code, x, y);
  }

  select(item: number): void {
    this.#exports.select_item(this.#page, item);
  }

  activate(item: number): void {
    this.#exports.activate_item(this.#page, item);
  }

  slide(item: number, share: number): void {
    this.#exports.slide_item(this.#page, item, share);
  }

  /** Says whether there was anything to draw. */
  frame(milliseconds: number): boolean {
    return !!this.#exports.frame(this.#page, milliseconds);
  }

  /** Fills the channels, of 4,096 frames at most, with the next sound. */
  mix(left: Float32Array, right: Float32Array): void {
    let at = this.#exports.mix_sound(this.#page, left.length) >> 2;
    const { floats } = this.#heap;
    for (let frame = 0; frame < left.length; ++frame) {
      left[frame] = floats[at++];
      right[frame] = floats[at++];
    }
  }

  stopEffects(): void {
    this.#exports.stop_effects(this.#page);
  }

  /** For a host that learns only later that a write was lost. */
  saveFailed(): void {
    this.#exports.save_failed(this.#page);
  }

  /** The hash of the rules that a replay leaves out. */
  missingRules(replay: Uint8Array): string | undefined {
    const hash = this.#exports.missing_rules(this.#announce(replay));
    return hash ? hex(hash) : undefined;
  }

  watch(replay: Uint8Array, rules: Uint8Array = new Uint8Array()): void {
    this.#check(this.#exports.watch(this.#page, this.#announce(replay), this.#announce(rules)));
  }

  /** Starts a run of a player's own levels. False if the file is nothing of the kind. */
  playFile(name: string, text: Uint8Array): boolean {
    const nameSize = this.#announceText(name);
    const outcome = this.#exports.play_file(this.#page, nameSize, this.#announce(text));
    this.#check(outcome);
    return outcome > 0;
  }

  status() {
    return {
      ticks: this.#exports.ticks(this.#page),
      hash: hex(this.#exports.state_hash(this.#page)),
      backend: this.backend,
      renderScale: this.#exports.render_scale(this.#page),
      memoryBytes: this.#heap.bytes.length,
    };
  }

  /** What went wrong, in the module's own words if it trapped. */
  explain(error: unknown): string {
    return (isTrap(error) && this.#explanation) || describeError(error);
  }

  #check(succeeded: number): void {
    if (!succeeded) throw new Error(this.#explanation);
  }

  #announce(bytes: Uint8Array): number {
    this.#announced.push(bytes);
    return bytes.length;
  }

  #announceText(text: string): number {
    return this.#announce(new TextEncoder().encode(text));
  }

  #onGrowth = () => {
    this.#heap.follow(this.#exports.memory);
    this.#image = undefined;
  };

  #writeSaves = () => this.#exports.write_saves(this.#page);

  #putPixels(at: number): void {
    const context = this.#context as CanvasRenderingContext2D;
    if (!this.#image || at !== this.#imageAt) {
      const { width, height } = context.canvas;
      const pixels = new Uint8ClampedArray(this.#heap.bytes.buffer, at, 4 * width * height);
      this.#image = new ImageData(pixels, width, height);
      this.#imageAt = at;
    }
    context.putImageData(this.#image, 0, 0);
  }

  /** engine/platform/web/browser.hpp. */
  #imports(): WebAssembly.ModuleImports {
    const heap = this.#heap;
    const text = (address: number) => heap.text(address);
    const colour = (bytes: Uint8Array) =>
      bytes.reduce((digits, byte) => digits + byte.toString(16).padStart(2, "0"), "#");
    return {
      adopt: (page) => (this.#page = page),
      explain: (message) => (this.#explanation = text(message)),
      take: (into) => heap.bytes.set(this.#announced.shift() ?? [], into),
      describe: (name, title, tagline, livesName, width, height, palette, rules, hash: bigint) => {
        this.about = {
          name: text(name),
          title: text(title),
          tagline: text(tagline),
          livesName: text(livesName),
          width,
          height,
          background: colour(heap.block(palette).subarray(0, 3)),
          accent: colour(heap.block(palette).subarray(4, 7)),
          rules: heap.block(rules),
          rulesHash: hex(hash),
        };
      },

      place_canvas: (x, y, width, height) => this.#host.placeCanvas(x, y, width, height),
      size_canvas: (width, height) => {
        Object.assign(this.#context?.canvas ?? {}, { width, height });
        this.#image = undefined;
      },
      put_pixels: (at) => this.#putPixels(at),

      read: (name) => {
        const bytes = this.#host.saves.read(text(name));
        return bytes ? this.#announce(bytes) : -1;
      },
      write: (name, bytes) => this.#host.saves.write(text(name), heap.block(bytes)),
      rename: (from, to) => this.#host.saves.rename(text(from), text(to)),
      remove: (name) => this.#host.saves.remove(text(name)),
      schedule_saving: () => void setTimeout(this.#writeSaves),

      today: () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", "")),
      fresh_seed: () => crypto.getRandomValues(new Int32Array(1))[0],
      seconds: () => performance.now() / 1000,
      key_character: (key) => this.#host.keyCharacter(key),
      prefers_reduced_motion: () => this.#host.prefersReducedMotion(),
      vibrate: (milliseconds) => this.#host.vibrate(milliseconds),
      can_fill_screen: () => this.#host.canFillScreen,
      fills_screen: () => this.#host.fillsScreen(),
      fill_screen: (on) => this.#host.fillScreen(!!on),
      share: (file, link, hash: bigint) =>
        this.#host.share({ file: heap.block(file), link: heap.block(link), rulesHash: hex(hash) }),

      show_line: (line, words) => this.#host.mirror.showLine(line, text(words)),
      show_item: (index, kind, label, value, detail, percent) => {
        const item = {
          kind,
          label: text(label),
          value: text(value),
          detail: text(detail),
          percent,
        };
        this.#host.mirror.showItem(index, item);
      },
      show_menu: (screen, items, selected) =>
        this.#host.mirror.showMenu(screens[screen], items, selected),
      show_score: (score) => this.#host.mirror.showScore(score),
      show_lives: (lives) => this.#host.mirror.showLives(lives),
    } satisfies Record<string, (...parameters: (number & bigint)[]) => unknown>;
  }
}
