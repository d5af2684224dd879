// The checks that any game gets: on our own games, and on one with planted faults.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, afterglowAsWasm, pong, root, run, scratchFolder } from "./programs.mjs";

const games = run(afterglow, ["--help"])
  .stdout.match(/^Games: (.+)/m)[1]
  .split(" ");
/** Drift promises more than the default, and Sandbox is meant to fill a frame. */
const options = { drift: ["--budget", 1], sandbox: ["--budget", 16] };

for (const game of games) {
  test(`${game} passes every check`, (t) => {
    const wasm = afterglowAsWasm[1];
    const short = ["--runs", 2, "--seconds", 20, "--against", wasm, "--json"];
    const { status, json, stdout } = run(
      afterglow,
      ["test", game, ...short, ...(options[game] ?? [])],
      { cwd: scratchFolder(t) },
    );
    assert.deepEqual(
      [status, json.map(({ verdict }) => verdict)],
      [0, Array(6).fill("ok")],
      stdout,
    );
  });
}

test("a check that lacks what it needs is skipped, not passed", (t) => {
  const { status, json } = run(pong, ["test", "--seconds", 1, "--json"], { cwd: scratchFolder(t) });
  const skipped = json.filter(({ verdict }) => verdict === "skipped").map(({ check }) => check);
  assert.deepEqual([status, skipped], [0, ["invariants", "builds"]]);
});

const faulty = [join(root, "build/native/faulty")];
const faultyAsWasm = join(root, "build/web/faulty.js");
const faultySource = join(root, "tests/program/faulty.cpp");

/** What the checks that fail have to say of one run of the faulty game. */
function faults(cwd, seed, ...more) {
  const once = ["--seed", seed, "--runs", 1, "--against", faultyAsWasm, "--json"];
  const { status, json } = run(faulty, ["test", ...once, ...more], { cwd });
  const failed = json.filter(({ verdict }) => verdict === "FAILED");
  assert.equal(status, failed.length > 0 ? 1 : 0);
  return Object.fromEntries(failed.map(({ check, detail }) => [check, detail]));
}

test("a broken invariant is named, with a replay that reaches it", (t) => {
  const cwd = scratchFolder(t);
  assert.deepEqual(faults(cwd, 2), {
    invariants: "seed 2, tick 100: the count stays below 100; saved as faulty-2.replay",
  });
  assert.ok(existsSync(join(cwd, "faulty-2.replay")));
});

test("an allocation is traced to its line", (t) => {
  const lines = readFileSync(faultySource, "utf8").split("\n");
  const line = lines.findIndex((text) => text.includes("std::vector<double>")) + 1;
  const { allocations, ...others } = faults(scratchFolder(t), 3, "--seconds", 1);
  assert.match(
    allocations,
    new RegExp(`tick 1: .* in \\S*make_list \\(faulty.cpp:${line}\\), from`),
  );
  assert.deepEqual(others, {});
});

test("a static variable is shown by the first tick and field that it changes", (t) => {
  const cwd = scratchFolder(t);
  assert.match(faults(cwd, 4).replay, /tick 812: enemies\.x\[17\] \(1 against 2\);/);
  assert.match(faults(cwd, 6).rewind, /tick 2: enemies\.x\[17\] \(6 against 7\);/);
});

test("a libm call that differs as wasm is shown in the same way, by test and by verify", (t) => {
  const cwd = scratchFolder(t);
  const { builds, ...others } = faults(cwd, 5);
  const [place, here, there] = builds.match(/tick \d+: enemies\.x\[17\] \((\S+) against (\S+)\)/);
  assert.ok(here !== there && Math.abs(here - there) < 1e-15);
  assert.deepEqual(others, {});

  const verify = (other) => run(faulty, ["verify", "faulty-5.replay", "--against", other], { cwd });
  assert.equal(verify(faultyAsWasm).stderr, `faulty-5.replay: ${place}\n`);
  assert.equal(verify(faulty[0]).status, 0);
  copyFileSync(join(cwd, "faulty-5.replay"), join(cwd, "-5"));
  assert.equal(run(faulty, ["verify", "--against", faulty[0], "--", "-5"], { cwd }).status, 0);
  assert.match(verify("missing.js").stderr, /missing\.js: no such program/);
  assert.match(verify(afterglow[0]).stderr, /has stopped: .*which this program does not have/);
});

test("a slow tick breaks the budget, and a quick one keeps it", (t) => {
  const cwd = scratchFolder(t);
  const tight = ["--seconds", 2, "--budget", 0.1];
  assert.deepEqual(Object.keys(faults(cwd, 7, ...tight)), ["budget"]);
  assert.deepEqual(faults(cwd, 1, "--budget", 0.1), {});
});

/** The compiler's errors for the faulty game, with one piece of its source replaced. */
function errorsWith(t, build, piece, replacement) {
  const source = join(scratchFolder(t), "unfit.cpp");
  const text = readFileSync(faultySource, "utf8");
  writeFileSync(source, `struct Faulty;\n${text.replace(piece, replacement)}`);
  const commands = JSON.parse(readFileSync(join(root, "build", build, "compile_commands.json")));
  const { command } = commands.find(({ file }) => file === faultySource);
  const compile = `${command.replace(/ -o .*/, "")} -fsyntax-only "$0"`;
  const { stderr } = run(["sh"], ["-c", compile, source]);
  return stderr.split("\n").filter((line) => /:\d+: error:/.test(line));
}

// Only the web build can tell a size_t from a uint64_t.
for (const [build, field, message] of [
  ["native", "Field<Faulty*> owner;", /State holds no pointer/],
  ["native", "Field<std::vector<int>> path;", /State holds no std::vector/],
  ["web", "Field<std::size_t> count;", /State holds no size_t/],
]) {
  test(`${field} in State fails the ${build} build with one message`, (t) => {
    const errors = errorsWith(t, build, "Field<double> x;", `$& ${field}`);
    assert.equal(errors.length, 1, errors.join("\n"));
    assert.match(errors[0], message);
  });
}

test("a name that no replay can hold, or a seventeenth action, fails the build", (t) => {
  const unfit = `static constexpr std::array<Action, 17> actions{};
    static constexpr About about{.name = "my game", .controls = {actions}};`;
  const errors = errorsWith(t, "native", /static constexpr About.*/, unfit);
  assert.match(errors.join("\n"), /^.*About::name is ASCII.*\n.*sixteen actions at most$/);
});
