/** In frames of sound. */
const leastLead = 2048;
const mostLead = 16_384;
const longestOrder = 4096;

/** Sound that is ordered from the Worker a little ahead, so that the speaker never waits for it. */
export class SoundQueue {
  #order: (frames: number) => void;
  #blocks: [Float32Array, Float32Array][] = [];
  /** How much of the first block has been taken. */
  #taken = 0;
  /** Ordered and not yet taken. It is kept at the lead, which grows whenever the queue runs dry. */
  #coming = 0;
  #lead = leastLead;

  constructor(order: (frames: number) => void) {
    this.#order = order;
  }

  add(left: Float32Array, right: Float32Array): void {
    this.#blocks.push([left, right]);
  }

  /** What has not come yet is left silent. */
  take(left: Float32Array, right: Float32Array): void {
    const started = this.#coming > 0;
    let filled = 0;
    while (filled < left.length && this.#blocks.length > 0) {
      const [block] = this.#blocks;
      const end = Math.min(block[0].length, this.#taken + left.length - filled);
      left.set(block[0].subarray(this.#taken, end), filled);
      right.set(block[1].subarray(this.#taken, end), filled);
      filled += end - this.#taken;
      this.#taken = end % block[0].length;
      if (this.#taken === 0) this.#blocks.shift();
    }
    this.#coming -= filled;
    const factor = started && filled < left.length ? 1.5 : 0.999;
    this.#lead = Math.min(Math.max(leastLead, Math.floor(this.#lead * factor)), mostLead);
    while (this.#coming < this.#lead) {
      const frames = Math.min(this.#lead - this.#coming, longestOrder);
      this.#coming += frames;
      this.#order(frames);
    }
  }
}
