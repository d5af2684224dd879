// Starts the machine's own Chromium for Playwright to drive.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium, type LaunchOptions } from "playwright-core";

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

/** The program that $CHROMIUM names, or else the first Chromium or Chrome on PATH. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

/** Headless unless `options` say otherwise, with WebGL on SwiftShader. */
export async function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error("there is no chromium on PATH; install it, or name the program in CHROMIUM");
  }
  return chromium.launch({ executablePath, ...options });
}
