import { join } from "node:path";
import { test } from "node:test";

import { findProgram } from "../../tools/chromium.ts";
import { needs, root } from "../program/programs.mjs";
import { assertAgrees } from "./agreement.mjs";

const qemu = findProgram("qemu-aarch64");

test("replays give the same hashes on AArch64", needs("qemu-aarch64", qemu), (t) => {
  assertAgrees(t, [qemu, join(root, "build/aarch64/verify")], "NEON_WITHOUT_AES");
});
