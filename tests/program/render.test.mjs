import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { afterglow, run, scratchFolder, until } from "./programs.mjs";

/** A folder with five seconds of Drift in it, and `render` run there. */
function studio(t) {
  const cwd = scratchFolder(t);
  const sim = ["sim", "drift", "--seconds", 5, "--record", "run.replay"];
  run(afterglow, [...sim, "--shot", "last.png", "--size", "181x320"], { cwd });
  const render = (args, options) =>
    run(afterglow, ["render", "run.replay", "--size", "181x320", ...args], { cwd, ...options });
  return { cwd, render };
}

function streamsOf(path) {
  const asked = ["-v", "error", "-count_frames", "-show_streams", "-of", "compact", `file:${path}`];
  const fieldsOf = (line) => Object.fromEntries(line.split("|").map((pair) => pair.split("=")));
  return run(["ffprobe"], asked).lines.map(fieldsOf);
}

test("a PNG is the frame that the run ended on", (t) => {
  const { cwd, render } = studio(t);
  assert.equal(render(["-o", "end.PNG"]).status, 0);
  assert.deepEqual(readFileSync(join(cwd, "end.PNG")), readFileSync(join(cwd, "last.png")));
});

test("a GIF holds the part that was asked for", (t) => {
  const { cwd, render } = studio(t);
  const { status, stderr } = render(["-o", "part.gif", "--from", 3, "--to", 4]);
  assert.equal(status, 0);
  assert.match(stderr, /\[#+\.+\] 50%.*\[#+\] 100%\n$/s);
  const [{ codec_name, nb_read_frames, height }] = streamsOf(join(cwd, "part.gif"));
  assert.deepEqual([codec_name, nb_read_frames, height], ["gif", "31", "320"]);
});

test("an MP4 has sound as long as its picture, whatever it is called", (t) => {
  const { cwd, render } = studio(t);
  const name = "-pipe:1 $(touch x); '%d.mp4";
  assert.equal(render([`--output=${name}`, "--from", 2]).status, 0);
  assert.deepEqual(readdirSync(cwd).sort(), [name, "last.png", "run.replay"]);

  const [video, audio] = streamsOf(join(cwd, name));
  assert.deepEqual([video.pix_fmt, video.nb_read_frames], ["yuv420p", "181"]);
  assert.ok(Math.abs(video.duration - audio.duration) < 0.05);
  const measure = ["-i", `file:${name}`, "-af", "volumedetect", "-vn", "-f", "null", "-"];
  const [, peak] = run(["ffmpeg"], measure, { cwd }).stderr.match(/max_volume: (\S+) dB/);
  assert.ok(peak > -30 && peak < 0, peak);
});

test("a folder's name is only a name to ffmpeg too", (t) => {
  const { cwd, render } = studio(t);
  const folder = `-concat:a|b "100%d*"`;
  mkdirSync(join(cwd, folder));
  const names = ["-x.gif", "-x.mp4"];
  for (const name of names) assert.equal(render(["-o", `${folder}/${name}`, "--to", 1]).status, 0);
  assert.deepEqual(readdirSync(join(cwd, folder)).sort(), names);
});

test("a film that cannot be made says why, and leaves what was there", (t) => {
  const { cwd, render } = studio(t);
  writeFileSync(join(cwd, "old.mp4"), "kept");
  const { status, stderr } = render(["-o", "old.mp4"], { env: { PATH: cwd } });
  assert.equal(status, 1);
  assert.match(stderr, /ffmpeg could not be started/);
  assert.equal(readFileSync(join(cwd, "old.mp4"), "utf8"), "kept");

  assert.equal(render(["-o", "no folder/a.gif"]).status, 1);
  assert.equal(render(["-o", "a.avi"]).status, 2);
  assert.equal(render(["-o", "a.gif", "--from", 6]).status, 2);
  assert.deepEqual(readdirSync(cwd).sort(), ["last.png", "old.mp4", "run.replay"]);
});

test("a film that is interrupted leaves nothing behind", async (t) => {
  const cwd = scratchFolder(t);
  run(afterglow, ["sim", "drift", "--seconds", 120, "--record", "run.replay"], { cwd });
  const args = ["render", "run.replay", "-o", "run.mp4"];
  const child = spawn(afterglow[0], args, { cwd, stdio: "ignore" });
  const closed = once(child, "close");
  await until("its frames are being written", () => readdirSync(cwd).length === 3);
  child.kill("SIGINT");
  assert.deepEqual(await closed, [1, null]);
  assert.deepEqual(readdirSync(cwd), ["run.replay"]);
});

test("a missing folder is named, and a picture replaces no file of another kind", (t) => {
  const { cwd, render } = studio(t);
  assert.match(render(["-o", "films/a.mp4"]).stderr, /^films\/a\.mp4: there is no folder films/);
  assert.equal(render(["-o", "a.png", "--from", 2]).status, 2);
  const before = readFileSync(join(cwd, "run.replay"));
  for (const command of [
    ["icon", "drift", "-o"],
    ["sim", "drift", "--ticks", 1, "--shot"],
  ]) {
    assert.match(run(afterglow, [...command, "run.replay"], { cwd }).stderr, /would replace/);
  }
  assert.deepEqual(readFileSync(join(cwd, "run.replay")), before);
});
