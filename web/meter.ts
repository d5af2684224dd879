// ?bench=1: times frames, and shows how they went.
import { element } from "./dom.ts";
import type { Game } from "./game.ts";

/** In milliseconds. The render scale settles during the warm-up. */
const warmUp = 5000;
const duration = 10_000;
const period = 1000 / 60;
const mostFrames = 8192;

function percentile(sorted: Float64Array, share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export class Meter {
  #game: Game;
  #output = element("meter");
  #intervals = new Float64Array(mostFrames);
  #work = new Float64Array(mostFrames);
  #count = 0;
  #start = NaN;
  #last = 0;
  #done = false;

  constructor(game: Game) {
    this.#game = game;
    this.#output.hidden = false;
    this.#output.textContent = `Measuring for ${(warmUp + duration) / 1000} seconds…`;
    document.addEventListener("visibilitychange", () => (this.#start = NaN));
  }

  /** Draws the frame for `now`, and times it. */
  frame(now: number): void {
    const before = performance.now();
    this.#game.frame(now);
    if (this.#done) return;
    if (Number.isNaN(this.#start)) {
      this.#start = now;
      this.#count = 0;
    }
    if (now > this.#start + warmUp) {
      this.#work[this.#count] = performance.now() - before;
      this.#intervals[this.#count++] = now - this.#last;
    }
    this.#last = now;
    if (now > this.#start + warmUp + duration || this.#count === mostFrames) this.#report();
  }

  #report(): void {
    this.#done = true;
    const intervals = this.#intervals.subarray(0, this.#count).sort();
    const work = this.#work.subarray(0, this.#count).sort();
    const { backend, renderScale } = this.#game.status();
    const result = {
      fps: (1000 * this.#count) / intervals.reduce((sum, each) => sum + each),
      median: percentile(intervals, 0.5),
      p99: percentile(intervals, 0.99),
      dropped: intervals.reduce((sum, each) => sum + Math.max(0, Math.round(each / period) - 1), 0),
      frames: this.#count,
      workMedian: percentile(work, 0.5),
      workP99: percentile(work, 0.99),
      backend,
      renderScale,
    };
    const times = (median: number, p99: number) =>
      `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
    this.#output.dataset.result = JSON.stringify(result);
    this.#output.textContent = [
      `${result.fps.toFixed(1)} frames a second`,
      `Frame: ${times(result.median, result.p99)}`,
      `Work: ${times(result.workMedian, result.workP99)}`,
      `Dropped: ${result.dropped} of ${result.dropped + result.frames}`,
      `${backend.toUpperCase()} at ${Math.round(renderScale * 100)}% scale`,
    ].join("\n");
  }
}
