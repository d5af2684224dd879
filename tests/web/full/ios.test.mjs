import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root, run } from "../../program/programs.mjs";

test("./dev ios makes an upright Xcode project around the page, with the game's icon", () => {
  const { status, stderr } = run([join(root, "dev")], ["ios", "drift"]);
  assert.equal(status, 0, stderr);
  const read = (file) => readFileSync(join(root, "build", file));
  const app = "ios/drift/ios/App/App";
  assert.deepEqual(read(`${app}/public/index.html`), read("site/drift/index.html"));
  assert.match(String(read(`${app}/Info.plist`)), /OrientationPortrait/);
  assert.doesNotMatch(String(read(`${app}/Info.plist`)), /Landscape/);
  const icons = `${app}/Assets.xcassets/AppIcon.appiconset`;
  const icon = read(`${icons}/${JSON.parse(read(`${icons}/Contents.json`)).images[0].filename}`);
  assert.deepEqual([icon.readUInt32BE(16), icon[25]], [1024, 2], "1024 pixels wide, with no alpha");
  assert.equal(run([join(root, "dev")], ["ios", "no such game"]).status, 2);
});
