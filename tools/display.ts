// A screen that nobody sees, for programs that need a window.
import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Display extends Disposable {
  /** The value for $DISPLAY. */
  name: string;
}

/** Starts Xvfb on a free display number. */
export async function openDisplay(): Promise<Display> {
  const options = ["-displayfd", "1", "-noreset", "-screen", "0", "1920x1440x24"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn").catch((cause: unknown) => {
    throw new Error("there is no Xvfb on PATH; install it", { cause });
  });
  for await (const number of server.stdout.iterator({ destroyOnReturn: false })) {
    return { name: `:${String(number).trim()}`, [Symbol.dispose]: () => server.kill() };
  }
  throw new Error("Xvfb did not start");
}
