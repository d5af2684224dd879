import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "./programs.mjs";

const layers =
  "core collide physics content pattern input replay draw render audio effects import shell inspector platform".split(
    " ",
  );

/** Every #include under a folder, as [file, header]. */
function includesUnder(folder) {
  return globSync(`${folder}/**/*.[ch]pp`, { cwd: root }).flatMap((file) =>
    [...readFileSync(join(root, file), "utf8").matchAll(/^\s*#\s*include\s*["<](.+)[">]/gm)].map(
      ([, header]) => [file, header],
    ),
  );
}

function expectNone(folders, forbidden) {
  const includes = folders.flatMap(includesUnder);
  assert.ok(includes.length > 0);
  assert.deepEqual(
    includes.filter(([file, header]) => forbidden(file, header)),
    [],
  );
}

const depth = (path) => layers.indexOf(path.split("/")[1]);

test("a layer includes only layers above it", () => {
  expectNone(
    ["engine"],
    (file, header) =>
      depth(file) < 0 ||
      header.includes("..") ||
      (header.startsWith("afterglow/") && depth(header) > depth(file)),
  );
});

test("the engine includes no game and no command", () => {
  expectNone(["engine"], (file, header) => /^(games|examples|cli)\//.test(header));
});

test("games and examples include nothing of a platform, a back end or SIMD", () => {
  const forbidden =
    /^afterglow\/(render|platform|import)\/|^(SDL|hwy\/|GL|emscripten)|intrin\.h$|-inl\.hpp$/;
  expectNone(["games", "examples"], (file, header) => forbidden.test(header));
});

test("Pong and the starter are under 150 lines", () => {
  for (const file of ["examples/pong.cpp", "starter/game.cpp"]) {
    assert.ok(readFileSync(join(root, file), "utf8").split("\n").length < 150, file);
  }
});
