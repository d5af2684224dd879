import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { listPages } from "../../tools/site.ts";
import { restore, squeeze } from "../../web/squeezer.ts";

const carrier = readFileSync("build/web/squeezer.wasm");

async function roundTrip(bytes) {
  const squeezed = await squeeze(carrier, bytes);
  assert.ok(bytes.equals(await restore(await WebAssembly.compile(squeezed))));
  return squeezed.length;
}

test("every game's module comes back whole, from less than gzip leaves", async () => {
  for (const { wasm } of await listPages()) {
    assert.ok((await roundTrip(wasm)) < 0.9 * gzipSync(wasm, { level: 9 }).length);
  }
});

test("so do nothing, noise and long runs; too much is refused", async () => {
  const noise = createHash("shake128", { outputLength: 100_000 }).digest();
  const runs = Buffer.concat([Buffer.alloc(50_000), Buffer.alloc(50_000, 255)]);
  for (const bytes of [Buffer.alloc(0), Buffer.from([0x43]), noise, runs]) await roundTrip(bytes);
  await assert.rejects(squeeze(carrier, Buffer.alloc(9 << 20)), /at most 8388608 bytes/);
});
