// Plays the mixer's sound as a chain of buffers, each queued to the sample a little ahead of time.
// That takes no shared memory and no worklet, so it works on any host.
import type { Game } from "./game.ts";

const sampleRate = 48_000;
const quantum = 128;
const longestBuffer = 4096;
/** How far ahead the chain is kept, in seconds. The lead grows each time that it runs out. */
const leastLead = 0.06;
const mostLead = 0.25;
const fade = 0.002;
/** Milliseconds that the clock of a context may stand still before it is given up. */
const patience = 1000;

export class Speaker {
  #game: Game;
  #context?: AudioContext;
  #output!: GainNode;
  #lead = leastLead;
  /** The frame of the context's time at which the chain ends; 0 until it begins. */
  #end = 0;
  /** The latest frame found the sound stopped. */
  #interrupted = true;
  /** The context's time as last seen, and the page's when it was first seen so. */
  #clock = 0;
  #clockMovedAt = 0;

  constructor(game: Game) {
    this.#game = game;
    // Browsers start sound only inside a gesture, and a call or an alarm can stop it again.
    for (const gesture of ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#unlock(), true);
    }
    document.addEventListener("visibilitychange", () => {
      (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(() => {});
    });
  }

  #open(): void {
    this.#context?.close().catch(() => {});
    this.#context = new AudioContext({ sampleRate });
    this.#output = this.#context.createGain();
    this.#output.connect(this.#context.destination);
    this.#end = this.#clock = 0;
    this.#clockMovedAt = performance.now();
    this.#interrupted = true;
  }

  /** Back from a call or from another app, iOS can leave a context that no `resume` will start. */
  #isStuck({ state, currentTime }: AudioContext): boolean {
    const still = currentTime === this.#clock && performance.now() - this.#clockMovedAt > patience;
    return still && state !== "suspended";
  }

  #unlock(): void {
    if (this.#context ? this.#isStuck(this.#context) : "AudioContext" in globalThis) this.#open();
    // With no sound device this fails, and the game is played in silence.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** Call it every frame. */
  pump(): void {
    const context = this.#context;
    if (context && context.currentTime !== this.#clock) {
      this.#clock = context.currentTime;
      this.#clockMovedAt = performance.now();
    }
    if (context?.state !== "running") {
      this.#interrupted = true;
      return;
    }
    // Effects that piled up meanwhile would all start at once.
    if (this.#interrupted) this.#game.stopEffects();
    this.#interrupted = false;
    const now = context.currentTime;
    const earliest = Math.ceil((now + context.baseLatency) * sampleRate) + quantum;
    const { gain } = this.#output;
    const ranOut = this.#end < now * sampleRate + quantum;
    if (ranOut) {
      if (this.#end > 0) this.#lead = Math.min(this.#lead * 1.5, mostLead);
      this.#end = earliest;
      gain.cancelScheduledValues(0).setValueAtTime(0, now);
    }
    const wanted = earliest + this.#lead * sampleRate;
    if (wanted - this.#end < 4 * quantum) return;

    // The gain rises where a new chain begins, or else where the old one would have faded out.
    const rise = this.#end / sampleRate - (ranOut ? 0 : 4 * fade);
    while (wanted - this.#end >= quantum) {
      const frames = Math.min(longestBuffer, Math.floor((wanted - this.#end) / quantum) * quantum);
      const buffer = context.createBuffer(2, frames, sampleRate);
      this.#game.mix(buffer.getChannelData(0), buffer.getChannelData(1));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.#output);
      source.start(this.#end / sampleRate);
      this.#end += frames;
    }
    this.#lead = Math.max(leastLead, this.#lead * 0.9995);
    // Should the page stall, the chain ends in a fade and not a click.
    gain.cancelScheduledValues(rise - fade).setTargetAtTime(1, Math.max(now, rise), fade);
    gain.setTargetAtTime(0, this.#end / sampleRate - 4 * fade, fade);
  }
}
