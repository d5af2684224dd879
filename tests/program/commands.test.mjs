import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, pong, root, run, scratchFolder } from "./programs.mjs";

const pngSize = (path) => [16, 20].map((at) => readFileSync(path).readUInt32BE(at));

/** A copy of Drift's content, with its rules.toml passed through `edit`. */
function editedContent(t, edit) {
  const folder = join(scratchFolder(t), "content");
  cpSync(join(root, "games/drift/content"), folder, { recursive: true });
  const rules = join(folder, "rules.toml");
  writeFileSync(rules, edit(readFileSync(rules, "utf8")));
  return folder;
}

test("sim records a run that verify plays to the same hash", (t) => {
  const cwd = scratchFolder(t);
  const sim = run(
    afterglow,
    [
      "sim",
      "drift",
      "--seed",
      7,
      "--ticks",
      900,
      "--record",
      "a run",
      "--shot",
      "end.png",
      "--json",
    ],
    { cwd },
  );
  const verify = run(afterglow, ["verify", "a run", "--json"], { cwd });
  assert.deepEqual(
    [sim.status, sim.lines.length, verify.status, verify.lines.length],
    [0, 1, 0, 1],
  );
  const [{ ticks, score, hash, allocations }] = sim.json;
  assert.deepEqual([ticks, allocations, score > 0], [900, 0, true]);
  assert.partialDeepStrictEqual(verify.json[0], { ok: true, ticks, score, hash, own_rules: true });
  assert.deepEqual(pngSize(join(cwd, "end.png")), [720, 1280]);
  assert.notEqual(
    run(afterglow, ["sim", "drift", "--seed", 8, "--ticks", 900, "--json"]).json[0].hash,
    hash,
  );
});

test("sim takes a series of pictures, apart or on one sheet", (t) => {
  const cwd = scratchFolder(t);
  const series = [
    "sim",
    "--ticks",
    50,
    "--shot",
    "p.png",
    "--size",
    "160x160",
    "--from",
    10,
    "--every",
    20,
  ];
  run(pong, series, { cwd });
  assert.deepEqual(pngSize(join(cwd, "p-000050.png")), [160, 90]);
  run(pong, [...series, "--columns", 2], { cwd });
  assert.deepEqual(pngSize(join(cwd, "p.png")), [320, 180]);
});

test("a replay carries the rules that it was played with", (t) => {
  const content = editedContent(t, (rules) => rules.replace(/^hull = \d+/m, "hull = 1"));
  const record = join(content, "retuned.replay");
  const [sim] = run(afterglow, [
    "sim",
    "drift",
    "--ticks",
    60,
    "--content",
    content,
    "--record",
    record,
    "--json",
  ]).json;
  assert.equal(sim.lives, 1);
  assert.partialDeepStrictEqual(run(afterglow, ["verify", record, "--json"]).json[0], {
    ok: true,
    hash: sim.hash,
    own_rules: false,
  });
});

test("a damaged or foreign replay gets a message and exit 1", (t) => {
  const cwd = scratchFolder(t);
  run(afterglow, ["sim", "drift", "--ticks", 300, "--record", "whole"], { cwd });
  run(pong, ["sim", "--ticks", 300, "--record", "pong"], { cwd });
  const whole = readFileSync(join(cwd, "whole"));
  writeFileSync(join(cwd, "short"), whole.subarray(0, -1));
  writeFileSync(join(cwd, "flipped"), whole.with(100, whole[100] ^ 4));
  writeFileSync(join(cwd, "empty"), "");
  for (const file of ["short", "flipped", "empty", "pong", "missing", "."]) {
    const { status, stderr, json } = run(afterglow, ["verify", file, "--json"], { cwd });
    assert.deepEqual([status, json[0].ok, stderr.startsWith(`${file}: `)], [1, false, true], file);
    for (const command of [["watch"], ["render", "-o", "film.png"]]) {
      assert.partialDeepStrictEqual(run(afterglow, [...command, file], { cwd }), {
        status,
        stderr,
      });
    }
  }
});

test("check gives a line for each file, and goes on after a bad one", (t) => {
  const typo = editedContent(t, (rules) => `hul = 3\n${rules}`);
  const replay = join(typo, "no extension");
  run(afterglow, ["sim", "drift", "--ticks", 60, "--record", replay]);
  const files = [typo, join(root, "games/drift/content"), replay, join(typo, "rules.toml")];
  const { status, json } = run(afterglow, ["check", ...files, "--json"]);
  assert.equal(status, 1);
  assert.deepEqual(
    json.map(({ file, ok }) => [file, ok]),
    files.map((file) => [file, file !== typo]),
  );
  assert.match(json[0].error, /rules\.toml:1: .*unknown key "hul"/);
  assert.ok(json[1].count > 1);
});

test("soak plays whole runs with no violation and no allocation", () => {
  const { status, json } = run(afterglow, ["soak", "drift", "--runs", 2, "--seed", 40, "--json"]);
  assert.equal(status, 0);
  assert.partialDeepStrictEqual(json[0], { runs: 2, violations: 0, allocations: 0 });
  assert.ok(json[0].ticks > 2 * 7200 && json[0].won <= 2);
});

test("soak names the tick of a violation and saves a replay that reaches it", (t) => {
  const cwd = scratchFolder(t);
  const faulty = [join(root, "build/native/faulty")];
  const { status, stderr, json } = run(faulty, ["soak", "--runs", 3, "--ticks", 200, "--json"], {
    cwd,
  });
  assert.equal(status, 1);
  assert.partialDeepStrictEqual(json[0], { violations: 1, allocations: 200 });
  assert.match(stderr, /seed 2, tick 100: the count stays below 100/);
  assert.equal(run(faulty, ["verify", "faulty-2.replay", "--json"], { cwd }).json[0].ticks, 100);
  assert.deepEqual(
    [1, 3].map((seed) => existsSync(join(cwd, `faulty-${seed}.replay`))),
    [false, true],
  );
});

test("new names a game for its folder, and leaves a folder that has files alone", (t) => {
  const cwd = scratchFolder(t);
  const make = (...args) => run(afterglow, ["new", ...args], { cwd }).status;
  const source = (folder) => readFileSync(join(cwd, folder, "game.cpp"), "utf8");
  assert.deepEqual([make("deep/Space  rocks!/"), make("test"), make("é")], [0, 0, 0]);
  assert.match(source("deep/Space  rocks!"), /name = "space_rocks",\s+.title = "Space Rocks"/);
  assert.match(source("test"), /name = "test_game"/);
  assert.match(source("é"), /name = "game"/);
  assert.match(run([join(cwd, "test/dev")], ["--help"]).stdout, /build\/site\/test_game/);

  writeFileSync(join(cwd, "test/game.cpp"), "mine");
  const refused = [make("test"), make("test/game.cpp"), make("."), make("a", "--engine", cwd)];
  assert.deepEqual([...refused, make("")], [1, 1, 1, 1, 2]);
  assert.deepEqual([source("test"), readdirSync(cwd).sort()], ["mine", ["deep", "test", "é"]]);
});

test("bad usage is exit 2, with a message and no output", () => {
  const mistakes = [
    "fly",
    "sim drfit",
    "sim drift --seed -1",
    "sim drift --seed 4294967296",
    "sim drift --ticks 1e3",
    "sim drift --stage 99",
    "sim drift --every 5",
    "sim drift --shot a.png --size 0x0",
    "soak drift",
    "soak drift --runs 0",
    "verify",
    "check",
    "play drift --backend vulkan",
    "render a.replay -o a.png --from nan",
    "trace a.xml --rank nan",
  ];
  for (const mistake of mistakes) {
    const { status, stdout, stderr } = run(afterglow, mistake.split(" ").filter(Boolean));
    assert.deepEqual([status, stdout, stderr !== ""], [2, "", true], mistake);
  }
});

test("every command has --help, and there is --version", () => {
  assert.match(run(afterglow, ["--version"]).stdout, /^Afterglow \d+\.\d+\.\d+\n$/);
  const commands = [...run(afterglow, ["--help"]).stdout.matchAll(/^ {2}(\w+)/gm)];
  assert.ok(commands.length >= 6);
  for (const [, command] of commands) {
    const { status, stdout } = run(afterglow, [command, "--help"]);
    assert.ok(status === 0 && stdout.includes(`afterglow ${command}`), command);
  }
});

test("a result that cannot be written is a failure", () => {
  const { status, stderr } = run(["sh", "-c", '"$0" sim drift --ticks 1 >/dev/full'], afterglow);
  assert.deepEqual([status, stderr], [1, "the results could not be written\n"]);
});
