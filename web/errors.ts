export const describeError = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** After a trap the module's memory cannot be trusted. */
export const isTrap = (error: unknown) => error instanceof WebAssembly.RuntimeError;
