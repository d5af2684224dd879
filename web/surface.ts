// Keeps a game drawing on one canvas for as long as that can be done, on a page or in a Worker.
import type { Game } from "./game.ts";

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** Milliseconds that a lost context is given to come back, before another canvas takes over. */
const patience = 2000;

export function drawWithRasteriser(game: Game, canvas: Canvas): void {
  const context = (canvas as OffscreenCanvas).getContext("2d", { alpha: false });
  if (!context) throw new Error("the browser gives no canvas to draw on");
  game.drawWith(context);
  // Setting its size and drawing again is all that a 2D canvas needs.
  canvas.addEventListener("contextrestored", () => game.drawWith(context));
}

/** False if the shaders are refused. `giveUp` is called once, if the context is lost for good. */
export function drawWithGl(game: Game, gl: WebGL2RenderingContext, giveUp: () => void): boolean {
  if (!game.drawWith(gl)) return false;
  const listening = new AbortController();
  const { signal } = listening;
  const leave = () => {
    if (signal.aborted) return;
    listening.abort();
    giveUp();
  };
  const onLost = (event: Event) => {
    event.preventDefault();
    game.drawWith();
    // A hidden tab gets no frames, and may get no context either until it is seen again.
    requestAnimationFrame(() => setTimeout(() => gl.isContextLost() && leave(), patience));
  };
  const onRestored = () => game.drawWith(gl) || leave();
  gl.canvas.addEventListener("webglcontextlost", onLost, { signal });
  gl.canvas.addEventListener("webglcontextrestored", onRestored, { signal });
  return true;
}
