// The built programs, as tests run them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");
export const afterglow = [join(root, "build/native/afterglow")];
export const afterglowAsWasm = [process.execPath, join(root, "build/web/afterglow.js")];
export const pong = [join(root, "build/native/pong")];
export const probe = [join(root, "build/native/tests/probe")];

/** Runs a program to its end. `json` holds the lines of its output that are objects. */
export function run([program, ...first], args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, [...first, ...args.map(String)], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    ...options,
  });
  if (error) throw error;
  const lines = stdout.split("\n").filter((line) => line !== "");
  const json = lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines, json };
}

/** A folder that lasts as long as the test, with a name that careless code would trip on. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "afterglow é "));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
