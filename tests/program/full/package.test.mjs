// The engine as someone else gets it: from outside the checkout, in a path with a space.
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { host, newProfile, openIn } from "../../web/harness.mjs";
import { openDesktop } from "../desktop.mjs";
import { afterglow, root, run, scratchFolder, until } from "../programs.mjs";

const noDisplay = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", SDL_VIDEO_DRIVER: "" };
const toolchain = dirname(dirname(run(["sh"], ["-c", "command -v cmake"]).lines[0]));

function succeed(cwd, ...command) {
  const result = run(command, [], { cwd, env: noDisplay });
  assert.equal(result.status, 0, `${command.join(" ")}\n${result.stdout}${result.stderr}`);
  return result;
}

function newGame(folder, program) {
  succeed(folder, ...program, "new", "space rocks");
  return join(folder, "space rocks");
}

/** Starts a run in a real window with a real key, and verifies what it saves. */
async function playInWindow(t, program, name, env) {
  const { folder, launch, xdotool } = await openDesktop(t);
  const game = await launch(["play", name], env, program);
  const saved = join(folder, "Afterglow", name, "run.replay");
  xdotool("key", "Return");
  await until("a run is saved", () => existsSync(saved));
  assert.equal((await game.stop()).status, 0);
  const [verdict] = run(program, ["verify", saved, "--json"]).json;
  assert.ok(verdict.ok && verdict.ticks > 0);
}

async function playInBrowser(t, project) {
  assert.ok(existsSync(join(project, "build/site/space_rocks/NOTICE.txt")));
  const { url } = await host(t, join(project, "build/site/space_rocks"));
  const player = await openIn(await newProfile(t), url);
  await player.choose("Play");
  await player.reach("it is played", ({ screen, ticks }) => screen === "playing" && ticks > 30);
}

const programOf = (project) => [join(project, "build/native/space_rocks")];
const testLog = (project) =>
  readFileSync(join(project, "build/native/Testing/Temporary/LastTest.log"), "utf8");
const objectsIn = (folder) => globSync("**/*.cpp.o", { cwd: folder });

test("a game from `afterglow new` plays, passes its tests and has a page", async (t) => {
  const project = newGame(scratchFolder(t), afterglow);
  succeed(project, "./dev", "play");
  assert.ok(existsSync(join(project, "build/space_rocks.png")));
  await playInWindow(t, programOf(project), "space_rocks");
  succeed(project, "./dev", "test");
  assert.match(testLog(project), /^ok +builds/m);
  succeed(project, "./dev", "web", "--no-serve");
  await playInBrowser(t, project);

  await t.test("none of the engine's games, tests or benchmarks is built", () => {
    const built = objectsIn(join(project, "build")).join("\n");
    assert.match(built, /afterglow-engine\/engine\//);
    assert.doesNotMatch(built, /afterglow-engine\/(games|examples|tests|bench)\//);
  });

  await t.test("its page is at most 90 kB gzipped", (t) => {
    const cwd = join(project, "build/site/space_rocks");
    const sizes = globSync(["*.*", "icons/32.png"], { cwd, exclude: ["NOTICE.txt"] }).map(
      (file) => gzipSync(readFileSync(join(cwd, file)), { level: 9 }).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes`);
    assert.ok(sizes.length === 5 && total <= 90_000, `${total} bytes`);
  });

  await t.test("it rebuilds in under 5 s of processor time after an edit to its rules", (t) => {
    const source = join(project, "game.cpp");
    const score = () => run(programOf(project), ["sim", "--json"]).json[0].score;
    const before = score();
    writeFileSync(source, readFileSync(source, "utf8").replace("worth += 10", "worth += 20"));
    const timed = "TIMEFORMAT='%U %S'; time CCACHE_DISABLE=1 ./dev build 2>&1";
    const [user, system] = succeed(project, "bash", "-c", timed).stderr.split(" ").map(Number);
    t.diagnostic(`${(user + system).toFixed(1)} s`);
    assert.equal(score(), 2 * before);
    assert.ok(user + system < 5);
  });

  await t.test("a test that fails, fails ./dev test", () => {
    const source = join(project, "game.cpp");
    const edit = "static int ticks = 0; state.ticks = ++ticks;";
    writeFileSync(source, readFileSync(source, "utf8").replace("++state.ticks;", edit));
    const { status, stdout } = run(["./dev"], ["test"], { cwd: project });
    assert.notEqual(status, 0);
    assert.match(stdout, /FAILED +replay +seed 1, tick 1: ticks \(1 against 2\)/);
  });
});

test("a game builds against an installed package, without compiling the engine", async (t) => {
  const folder = scratchFolder(t);
  const prefix = join(folder, "the prefix");
  succeed(root, "cmake", "--install", "build/native", "--prefix", prefix);
  const project = newGame(folder, [join(prefix, "bin/afterglow")]);
  assert.ok(readFileSync(join(project, "dev"), "utf8").includes(prefix));

  // First as someone with a toolchain of their own would.
  const paths = `-DCMAKE_PREFIX_PATH=${prefix};${toolchain}`;
  succeed(project, "cmake", "--preset", "native", "-DCMAKE_CXX_COMPILER=g++", paths);
  succeed(project, "cmake", "--build", "--preset", "native");
  assert.equal(objectsIn(join(project, "build")).length, 2);
  await playInWindow(t, programOf(project), "space_rocks");

  succeed(project, "./dev", "test");
  assert.match(testLog(project), /^ok +builds/m);
  succeed(project, "./dev", "build", "--wasm", "site");
  await playInBrowser(t, project);
});

test("a game fetches the engine from a git URL, and packs an archive of its own", async (t) => {
  const folder = scratchFolder(t);
  // A repository of the working tree, so that what is tested need not have been committed.
  const repository = join(folder, "engine.git");
  succeed(folder, "git", "init", "--quiet", "--bare", "--initial-branch=main", repository);
  const git = ["git", "--git-dir", repository, "--work-tree", root];
  succeed(root, ...git, "add", "--all");
  const author = ["-c", "user.name=Afterglow", "-c", "user.email=afterglow@example.invalid"];
  succeed(root, ...git, ...author, "commit", "--quiet", "--message", "Take the working tree");

  const project = newGame(folder, afterglow);
  const lists = join(project, "CMakeLists.txt");
  const fetch = `include(FetchContent)
    FetchContent_Declare(Afterglow GIT_REPOSITORY "${pathToFileURL(repository)}" GIT_TAG main)
    FetchContent_MakeAvailable(Afterglow)`;
  writeFileSync(lists, readFileSync(lists, "utf8").replace(/^find_package.*/m, fetch));
  const paths = `-DCMAKE_PREFIX_PATH=${toolchain}`;
  succeed(project, "cmake", "--preset", "native", "-DCMAKE_CXX_COMPILER=g++", paths);
  succeed(project, "cmake", "--build", "--preset", "native", "--parallel", "2");
  succeed(project, "ctest", "--preset", "native", "--no-tests=error");
  await playInWindow(t, programOf(project), "space_rocks");

  const unpacked = unpackArchive(project, folder);
  succeed(folder, ...alone([join(unpacked, "bin/space_rocks")]), "sim", "--ticks", "60");
});

function unpackArchive(project, folder) {
  succeed(project, "cpack", "--config", "build/native/CPackConfig.cmake", "-B", folder);
  const [archive] = globSync("*.tar.gz", { cwd: folder });
  succeed(folder, "tar", "xf", archive);
  const unpacked = join(folder, archive.replace(".tar.gz", ""));
  for (const file of ["NOTICE", "licences/LGPL-2.1.txt"]) {
    assert.ok(existsSync(join(unpacked, "share/afterglow", file)), file);
  }
  return unpacked;
}

/** The command, seeing empty folders in place of the checkout and the toolchains where it can. */
function alone(command) {
  const privately = ["unshare", "--map-root-user", "--mount"];
  if (run(privately, ["true"]).status !== 0) return command;
  const hide = 'mount -t tmpfs none "$0" && mount -t tmpfs none "$1" && shift && exec "$@"';
  return [...privately, "sh", "-c", hide, root, dirname(toolchain), ...command];
}

test("the unpacked archive plays every game with no checkout and no toolchain", async (t) => {
  const folder = scratchFolder(t);
  const unpacked = unpackArchive(root, folder);
  const program = alone([join(unpacked, "bin/afterglow")]);
  const loaded = { LD_DEBUG: "files", LD_DEBUG_OUTPUT: join(folder, "loaded") };
  await playInWindow(t, program, "drift", loaded);
  const log = globSync(join(folder, "loaded.*")).map((file) => readFileSync(file, "utf8"));
  assert.match(log.join(""), /calling init: .*lib\/afterglow\/libSDL3/);
  assert.ok(!log.join("").includes(toolchain));

  const games = succeed(folder, ...program, "--help").stdout.match(/^Games: (.+)/m)[1];
  for (const game of games.split(" ")) succeed(folder, ...program, "sim", game, "--ticks", "60");
  assert.ok(readFileSync(join(newGame(folder, program), "dev"), "utf8").includes(unpacked));
});
