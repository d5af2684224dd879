// Content folders, as people save them and past their limits.
import assert from "node:assert/strict";
import {
  cpSync,
  globSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, root, run, scratchFolder } from "./programs.mjs";

const packer = [join(root, "build/native/afterglow-pack")];

function folderOf(t, files) {
  const folder = scratchFolder(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function copyOf(t, game) {
  const folder = join(scratchFolder(t), "content");
  cpSync(join(root, "games", game, "content"), folder, { recursive: true });
  return folder;
}

/** What the build would embed for a folder, or why it would stop. */
function pack(t, folder) {
  const source = join(scratchFolder(t), "pack.cpp");
  const { status, stderr } = run(packer, ["game", folder, source], { timeout: 60_000 });
  assert.equal(status, stderr === "" ? 0 : 1);
  return stderr || readFileSync(source, "utf8");
}

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

for (const game of ["drift", "breakout", "pinball"]) {
  test(`${game} packs alike with a byte order mark and CRLF in every text`, (t) => {
    const folder = copyOf(t, game);
    const clean = pack(t, folder);
    for (const name of globSync("**/*.{toml,svg,xml,txt}", { cwd: folder })) {
      const text = readFileSync(join(folder, name), "utf8");
      const ended = name.endsWith(".txt") ? text : text.trimEnd();
      writeFileSync(join(folder, name), `\ufeff${ended.replaceAll("\n", "\r\n")}`);
    }
    for (const litter of [".DS_Store", "Thumbs.db", "rules.toml~"]) {
      writeFileSync(join(folder, litter), "?");
    }
    assert.match(clean, /bytes\[\]/);
    assert.ok(pack(t, folder) === clean);
  });
}

test("files of one name are joined, whatever their names hold, unless they clash", (t) => {
  const whole = folderOf(t, { "rules.toml": '"épée longue" = { a = 1, b = 2.0 }\nship.c = 3' });
  const parted = folderOf(t, {
    "rules.toml": '\t"épée longue".b\t=\t2',
    "rules.more.TOML": "ship.c = 3",
  });
  mkdirSync(join(parted, "rules"));
  writeFileSync(join(parted, "rules/épée longue.toml"), "a = 1");
  assert.equal(pack(t, parted), pack(t, whole));

  writeFileSync(join(parted, "rules/ship.toml"), "\nc = 4");
  assert.match(pack(t, parted), /more\.TOML:1: "c" is also set at .*ship\.toml:2\n/);
});

test("joining large tables takes no longer than reading them", (t) => {
  const folder = folderOf(t, {
    "rules.one.toml": lines(200_000, (at) => `a${at} = 1`),
    "rules.two.toml": lines(200_000, (at) => `b${at} = 1`),
  });
  assert.match(pack(t, folder), /bytes\[\]/);
});

test("content past a limit is refused as it is packed", (t) => {
  const many = `list = [${"0,".repeat(600_000)}]`;
  const cases = [
    [{ "a.toml": `#${" ".repeat(4 << 20)}` }, /a\.toml: larger than 4 MB/],
    [{ "a.toml": many, "b.toml": many }, /more than 1000000 values/],
    [{ "a.toml": `\na = ${"[".repeat(70)}${"]".repeat(70)}` }, /a\.toml:2: .*64 levels/],
    [{ "a.toml": `\n[${"a.".repeat(1_000_000)}a]` }, /a\.toml:2: .*64 levels/],
    [{ "a.toml": `${'"=\\"".'.repeat(500_000)}a = 1` }, /a\.toml:1: .*64 levels/],
  ];
  for (const [files, message] of cases) assert.match(pack(t, folderOf(t, files)), message);

  const dots = ".".repeat(100);
  const dotted = `# ${dots}\na = ["\\"${dots}", '', '${dots}\\', """"\n${dots}"""", '${dots}']`;
  const folder = folderOf(t, { "a.toml": dotted, "b.txt": "" });
  assert.match(pack(t, folder), /bytes\[\]/);
  truncateSync(join(folder, "b.txt"), (64 << 20) + 1);
  assert.match(pack(t, folder), /b\.txt: larger than the limit of 64 MiB/);
});

test("links that lead round in a circle are refused", (t) => {
  const folder = scratchFolder(t);
  for (const name of ["a", "b"]) symlinkSync(".", join(folder, name));
  assert.match(pack(t, folder), /a link leads round in a circle/);
});

test("a folder that lacks what its game needs is refused, not played", (t) => {
  const empty = scratchFolder(t);
  const games = run(afterglow, ["--help"]).stdout.match(/^Games: (.+)/m)[1];
  for (const game of games.split(" ")) {
    const { status, stderr } = run(afterglow, ["sim", game, "--content", empty]);
    assert.deepEqual([status, stderr.startsWith(`${empty}: rules: `)], [1, true], stderr);
  }
});

test("rules that no replay could carry are refused", (t) => {
  const folder = copyOf(t, "drift");
  const fire = `<fire><bullet label="${"x".repeat(3 << 20)}"/></fire>`;
  for (const name of ["one", "two", "three"]) {
    const pattern = `<bulletml><action label="top">${fire}</action></bulletml>`;
    writeFileSync(join(folder, `rules/patterns/${name}.xml`), pattern);
  }
  for (const command of [["check"], ["sim", "drift", "--content"]]) {
    const { status, stderr } = run(afterglow, [...command, folder]);
    assert.equal(status, 1);
    assert.match(stderr, /more than the 8 MiB that a replay can carry/);
  }
});
