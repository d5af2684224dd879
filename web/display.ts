// Chooses the back end, and keeps the game drawing through resizes and lost contexts.
import { element } from "./dom.ts";
import type { Game } from "./game.ts";
import { discardGl, glOptions } from "./gl.ts";
import { drawWithGl, drawWithRasteriser } from "./surface.ts";

function openGl(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext("webgl2", glOptions);
}

export function placeCanvas(x: number, y: number, width: number, height: number): void {
  element("stage").style.cssText = `--x:${x}px;--y:${y}px;--width:${width}px;--height:${height}px`;
}

/** Tells the game how much room it has, now and whenever that changes. */
export function followStage(game: Game): void {
  const stage = element("stage");
  let ratio = 0;
  const measure = () => {
    const { width, height } = stage.getBoundingClientRect();
    game.resize(width, height, (ratio = devicePixelRatio));
  };
  new ResizeObserver(measure).observe(stage);
  // When the ratio alone changes, no event is sure to tell of it: not even a media query's.
  setInterval(() => ratio === devicePixelRatio || measure(), 250);
  measure();
}

export class Display {
  #wanted: string | null;
  #canvas = document.createElement("canvas");
  #gl: WebGL2RenderingContext | null;

  /** `wanted` is "gl" or "cpu", or else the faster is used. GL starts while the module arrives. */
  constructor(wanted: string | null) {
    this.#wanted = wanted;
    this.#gl = wanted === "cpu" ? null : openGl(this.#canvas);
  }

  show(game: Game): void {
    // A phone may have taken the context away during the download.
    if (this.#gl?.isContextLost()) this.#reopen();
    this.#attach(game);
    followStage(game);
  }

  #reopen(): void {
    this.#canvas = document.createElement("canvas");
    this.#gl = openGl(this.#canvas);
  }

  #attach(game: Game): void {
    const gl = this.#gl;
    const startOver = () => {
      this.#reopen();
      this.#attach(game);
    };
    const usable = gl && (this.#wanted === "gl" || !game.isSoftware(gl));
    if (!usable || !drawWithGl(game, gl, startOver)) {
      if (gl) discardGl(gl);
      this.#canvas = document.createElement("canvas");
      drawWithRasteriser(game, this.#canvas);
    }
    element("stage").replaceChildren(this.#canvas);
  }
}
