// `sprites` with Canvas 2D: an opaque canvas, an ImageBitmap, and whole pixels.
import { measure, type Scene } from "../scene.ts";
import { height, meanRed, move, movers, schedule, texture, width } from "./sprites.ts";

const scene: Scene = async (options) => {
  const context = document.querySelector("canvas")?.getContext("2d", { alpha: false });
  if (!context) throw new Error("the page has no canvas");
  const glow = await texture(false);
  const all = movers(options, false);
  context.globalCompositeOperation = "lighter";
  const times = measure(schedule(options), () => {
    move(all);
    context.clearRect(0, 0, width, height);
    for (const { x, y } of all) context.drawImage(glow, Math.round(x), Math.round(y));
    context.getImageData(0, 0, 1, 1); // Waits for the drawing.
  });
  return { ...times, check: meanRed(context.getImageData(0, 0, width, height).data) };
};

export default scene;
