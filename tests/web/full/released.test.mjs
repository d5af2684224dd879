import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { keptRulesFile, listPages } from "../../../tools/site.ts";

for (const page of await listPages()) {
  test(`${page.about.name}'s rules are kept for its replay links`, () => {
    const file = keptRulesFile(page);
    assert.ok(
      existsSync(file),
      `${file} is missing: before a release, run ./dev web --keep-rules and commit it`,
    );
    assert.ok(readFileSync(file).equals(page.about.rules), `${file} has been changed`);
  });
}
