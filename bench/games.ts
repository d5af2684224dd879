// ./dev bench games: what a player sees of each game, in a window and in a browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tools/chromium.ts";
import { openDisplay } from "../tools/display.ts";
import { serve } from "../tools/server.ts";
import { prepare, root } from "./runners.ts";
import { quantile } from "./scene.ts";

const program = path.join(root, "build/native/afterglow");
/** Fifteen minutes, which is a whole campaign of Drift. A toy does the same all along. */
const framesOf = (game: string) => (["fountain", "sandbox"].includes(game) ? 3600 : 54_000);

function frameTimes(game: string, seed: number): string[] {
  const words = ["frames", String(framesOf(game)), String(seed), game];
  const line = execFileSync(`${program}-bench`, words, { encoding: "utf8" });
  const { width, height, ms, p99, worst } = JSON.parse(line) as Record<string, number>;
  return [`${width}×${height}`, ...[ms, p99, worst].map((time) => time.toFixed(2))];
}

/** The time to the first frame, the peak memory after ten seconds' play, and a pause's load. */
async function inWindow(game: string): Promise<string[]> {
  using home = mkdtempDisposableSync(path.join(tmpdir(), "afterglow-"));
  using display = await openDisplay("1920x1080");
  const env = {
    PATH: process.env.PATH,
    DISPLAY: display.name,
    XDG_DATA_HOME: home.path,
    SDL_VIDEO_DRIVER: "x11",
    SDL_AUDIO_DRIVER: "dummy",
  };
  const start = performance.now();
  const child = spawn(program, ["play", game, "--bot"], { env, stdio: "ignore" });
  const closed = once(child, "close");
  const lit = () => display.row(540).some((level, at) => at % 4 < 3 && level > 0);
  while (!lit() && child.exitCode === null) await sleep(1);
  const firstFrame = performance.now() - start;
  const about = (name: string) => readFileSync(`/proc/${child.pid}/${name}`, "utf8");
  const busySeconds = () => {
    const fields = about("stat").split(" ");
    return (Number(fields[13]) + Number(fields[14])) / 100;
  };

  await sleep(10_000);
  const megabytes = Number(/VmHWM:\s*(\d+)/.exec(about("status"))?.[1]) / 1024;
  const xdotool = (...words: string[]) => execFileSync("xdotool", words, { env, encoding: "utf8" });
  const window = xdotool("search", "--onlyvisible", "--pid", String(child.pid)).trim();
  xdotool("windowfocus", "--sync", window);
  xdotool("key", "Escape");
  await sleep(2000);
  const before = busySeconds();
  await sleep(10_000);
  const load = (busySeconds() - before) / 10;
  child.kill();
  await closed;
  return [firstFrame.toFixed(0), megabytes.toFixed(0), `${(100 * load).toFixed(1)}%`];
}

/** Frames a second, and the p99 from one to the next, at a phone's size with no GPU. */
async function inPage(game: string, seed: number): Promise<string[]> {
  await using server = await serve(path.join(root, "build/site"));
  await using browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
  });
  await page.goto(`${server.url}${game}/?bot=1&seed=${seed}`);
  await sleep(5000);
  const intervals = await page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (performance.now() < times[0] + 20_000)
      times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, place) => time - times[place]);
  });
  return [(intervals.length / 20).toFixed(1), quantile(intervals, 0.99).toFixed(1)];
}

export async function gamesTable(seed: number): Promise<string[][]> {
  prepare("./dev", "build", "afterglow", "afterglow-bench");
  prepare("./dev", "web", "--no-serve");
  const help = execFileSync(program, ["--help"], { encoding: "utf8" });
  const table = [
    "Game|Window|Frame, ms|p99|Worst|First frame, ms|Memory, MB|Paused|Chromium, fps|p99, ms".split(
      "|",
    ),
  ];
  for (const game of /^Games: (.*)/m.exec(help)?.[1].split(" ") ?? []) {
    console.error(`Timing ${game}`);
    table.push([
      game,
      ...frameTimes(game, seed),
      ...(await inWindow(game)),
      ...(await inPage(game, seed)),
    ]);
  }
  return table;
}
