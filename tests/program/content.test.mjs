// Content folders, as people save them and past their limits.
import assert from "node:assert/strict";
import {
  cpSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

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

test("a link that leads nowhere is refused, and a second copy of a figure is named", (t) => {
  const svg = '<svg viewBox="0 0 9 9"><circle r="3"/></svg>';
  const folder = folderOf(t, { "ship.svg": svg, "ship.old.svg": svg });
  assert.match(pack(t, folder), /ship\.svg: "drawing" is also set at .*ship\.old\.svg/);
  symlinkSync("moved", join(folder, "art"));
  assert.match(pack(t, folder), /art: a link leads nowhere/);
});

test("a build passes over editors' litter, and follows a linked folder", async (t) => {
  const folder = folderOf(t, {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)
      project(packing CXX)
      include("${root}/cmake/Targets.cmake")
      add_executable(Afterglow::pack IMPORTED)
      set_target_properties(Afterglow::pack PROPERTIES IMPORTED_LOCATION "${packer[0]}")
      add_library(game STATIC)
      afterglow_embed_content(game game content)`,
  });
  for (const name of ["content", "shared"]) mkdirSync(join(folder, name));
  symlinkSync("../shared", join(folder, "content/rules"));
  symlinkSync("someone@somewhere.1", join(folder, "content/.#assets.toml"));
  writeFileSync(join(folder, "content/Icon\r"), "");
  const build = (lives) => {
    writeFileSync(join(folder, "shared/ship.toml"), `lives = ${lives}`);
    const { status, stderr } = run(["ninja", "-C", "build", "packs/game_pack.cpp"], [], {
      cwd: folder,
    });
    assert.equal(status, 0, stderr);
    return readFileSync(join(folder, "build/packs/game_pack.cpp"), "utf8");
  };
  const configured = run(["cmake", "-G", "Ninja", "-B", "build"], [], { cwd: folder });
  assert.equal(configured.status, 0, configured.stderr);
  const first = build(3);
  await sleep(50); // Files' times are coarse.
  assert.notEqual(build(4), first);
});

test("art that would be invisible, or at the wrong scale, is refused", (t) => {
  const drift = copyOf(t, "drift");
  rmSync(join(drift, "assets/art/bullets/orb.svg"));
  assert.match(run(afterglow, ["check", drift]).stderr, /an SVG in bullets\/ for each shape/);

  const pinball = copyOf(t, "pinball");
  const inMillimetres =
    '<svg width="260" height="432" viewBox="0 0 68.79 114.3"><circle r="9"/></svg>';
  writeFileSync(join(pinball, "assets/themes/kraken/playfield.svg"), inMillimetres);
  assert.match(run(afterglow, ["check", pinball]).stderr, /need viewBox="0 0 260 432"/);
});

test("check finds a folder's game by its assets, and names what is wrong with a text", (t) => {
  const fountain = copyOf(t, "fountain");
  rmSync(join(fountain, "rules.toml"));
  assert.match(run(afterglow, ["check", fountain]).stderr, /needs one flow or more/);

  const folder = folderOf(t, {
    "wide.txt": Buffer.from("\ufefflevel Reef\n", "utf16le"),
    "capital.txt": "Level Reef\n|aa|\n",
  });
  assert.match(run(afterglow, ["check", join(folder, "wide.txt")]).stderr, /save it as UTF-8/);
  assert.match(run(afterglow, ["check", join(folder, "capital.txt")]).stderr, /"level NAME"/);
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
