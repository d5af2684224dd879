// scenes/sprites.hpp again, for the peers that run in a browser.
import { generator, type Options } from "../scene.ts";

export const width = 720;
export const height = 1280;

export function schedule({ submit }: Options) {
  return submit ? { warmUp: 30, steps: 150 } : { warmUp: 5, steps: 40 };
}

export function texture(mixed: boolean): Promise<ImageBitmap> {
  const side = mixed ? 32 : 16;
  const middle = (side - 1) / 2;
  const image = new ImageData(side, side);
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      const level = Math.max(0, 1 - (Math.hypot(x - middle, y - middle) * 2) / side) ** 2;
      const colour = mixed ? [8 * x, 160, 255 - 8 * y] : [64, 160, 255];
      image.data.set([...colour.map((full) => Math.round(full * level)), 255], (y * side + x) * 4);
    }
  }
  return createImageBitmap(image);
}

export function movers({ n, seed }: Options, mixed: boolean) {
  const r = generator(seed);
  const byte = () => Math.round(255 * r());
  return Array.from({ length: n }, () => ({
    x: 704 * r(),
    y: 1264 * r(),
    vx: 8 * r() - 4,
    vy: 8 * r() - 4,
    tint: mixed ? (byte() << 16) | (byte() << 8) | byte() : 0xffffff,
    scale: mixed ? 0.5 + r() : 1,
    rotation: mixed ? 2 * Math.PI * r() : 0,
    spin: mixed ? 0.2 * r() - 0.1 : 0,
  }));
}

export function move(all: { x: number; y: number; vx: number; vy: number }[]): void {
  for (const mover of all) {
    mover.x += mover.vx;
    mover.y += mover.vy;
    if (mover.x < 0 || mover.x > 704) mover.vx = -mover.vx;
    if (mover.y < 0 || mover.y > 1264) mover.vy = -mover.vy;
  }
}

export function meanRed(pixels: Uint8Array | Uint8ClampedArray): number {
  let sum = 0;
  for (let at = 0; at < pixels.length; at += 4) sum += pixels[at];
  return sum / (pixels.length / 4);
}

/** The check of `--submit`, where nothing is drawn. */
export function meanY(all: { y: number }[]): number {
  return all.reduce((sum, { y }) => sum + y, 0) / all.length;
}
