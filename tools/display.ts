// A screen that nobody sees, for programs that need a window.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export interface Display extends Disposable {
  /** The value for $DISPLAY. */
  name: string;
  /** The pixels of a row from the top, as blue, green, red and a spare byte. */
  row(y: number): Buffer;
}

/** Part of Xvfb's screen, which is a file in the format of xwd. */
function bytesAt(file: string, start: number, count: number): Buffer {
  const [bytes, opened] = [Buffer.alloc(count), openSync(file, "r")];
  readSync(opened, bytes, 0, count, start);
  closeSync(opened);
  return bytes;
}

/** Starts Xvfb on a free display number. */
export async function openDisplay(size = "1920x1440"): Promise<Display> {
  const folder = mkdtempSync(path.join(tmpdir(), "afterglow-screen-"));
  const screen = ["-screen", "0", `${size}x24`, "-fbdir", folder];
  const options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", ...screen];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const close = () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  await once(server, "spawn").catch((cause: unknown) => {
    close();
    throw new Error("there is no Xvfb on PATH; install it", { cause });
  });
  for await (const number of server.stdout.iterator({ destroyOnReturn: false })) {
    const file = path.join(folder, "Xvfb_screen0");
    const header = bytesAt(file, 0, 80);
    const [start, pitch] = [
      header.readUInt32BE(0) + 12 * header.readUInt32BE(76),
      header.readUInt32BE(48),
    ];
    const row = (y: number) => bytesAt(file, start + y * pitch, pitch);
    return { name: `:${String(number).trim()}`, row, [Symbol.dispose]: close };
  }
  throw new Error("Xvfb did not start");
}
