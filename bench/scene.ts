// What a peer in JavaScript is written with: scene.hpp again, for Node and the browser.

export interface Options {
  n: number;
  seed: number;
  submit: boolean;
}

export interface Report {
  ms: number;
  p99: number;
  check: number;
  /** The peak resident set of a native program. */
  megabytes?: number;
}

/** The default export of a peer's file. */
export type Scene = (options: Options) => Report | Promise<Report>;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export function measure(
  { warmUp, steps, batch = 1 }: { warmUp: number; steps: number; batch?: number },
  step: () => void,
): Omit<Report, "check"> {
  for (let done = 0; done < warmUp; ++done) step();
  const samples = Array.from({ length: steps / batch }, () => {
    const start = performance.now();
    for (let done = 0; done < batch; ++done) step();
    return (performance.now() - start) / batch;
  });
  return { ms: quantile(samples, 0.5), p99: quantile(samples, 0.99) };
}

/** Gives numbers in [0, 1). */
export function generator(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

/** A short scene is over before it has been optimised, so it is run again and again. */
export async function rehearsed(scene: Scene, options: Options): Promise<Report> {
  const enough = performance.now() + 500;
  let report = await scene(options);
  while (performance.now() < enough) report = await scene(options);
  return report;
}
