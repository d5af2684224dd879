// The built programs, as tests run them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const root = join(import.meta.dirname, "../..");
export const afterglow = [join(root, "build/native/afterglow")];
export const afterglowAsWasm = [process.execPath, join(root, "build/web/afterglow.js")];
export const pong = [join(root, "build/native/pong")];
export const probe = [join(root, "build/native/tests/probe")];

/** A test's options: it is skipped, by name, if the program is missing. In CI it fails instead. */
export const needs = (name, found) => ({ skip: !found && !process.env.CI && `${name} not found` });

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

/** Waits for `look()` to give something true, and returns that. */
export async function until(what, look) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** A folder that lasts as long as the test, with a name that careless code would trip on. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "afterglow é "));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function verifyNatively(file, program = afterglow) {
  const { status, json, stderr } = run(program, ["verify", file, "--json"]);
  assert.equal(status, 0, stderr);
  return json[0];
}

/** A run of the bot's, from the desktop program. */
export function recordNatively(t, ...options) {
  const file = join(scratchFolder(t), "run.replay");
  const { status, json, stderr } = run(afterglow, [
    "sim",
    "drift",
    "--record",
    file,
    "--json",
    ...options,
  ]);
  assert.equal(status, 0, stderr);
  return { ...json[0], file, bytes: [...readFileSync(file)] };
}

/** From the first sector to the ending, on the first seed with which the bot gets there. */
export function recordCampaign(t) {
  for (let seed = 1; seed <= 40; ++seed) {
    const recorded = recordNatively(t, "--seed", seed);
    if (recorded.won) return recorded;
  }
  assert.fail("the bot won no campaign");
}
