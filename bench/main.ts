// ./dev bench: the table of the engine beside its peers, or one scene alone.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Bar, chart } from "./chart.ts";
import { gamesTable } from "./games.ts";
import { type Row, rows } from "./rows.ts";
import { ours, type Runner, theirs } from "./runners.ts";
import { type Options, quantile, type Report } from "./scene.ts";

const usage = `usage: ./dev bench [SCENE] [OPTIONS]

Prints the engine's times beside its peers', for every scene or for one.
"games" in place of a scene times each game in a window and in Chromium,
and "growth" gives each scene's time and memory at ten times its size.

  --web       Only the rows that run as WebAssembly in Chromium
  --submit    Only the rows that time submission to GL
  --n N       Another size
  --scale F   Only the rows that have a size and a target, at F times that size
  --seed S    Another seed (default 12345)
  --rounds R  How many times each side runs, in turn (default 3)
  --chart F   Also draw the ratios, in the SVG file F
  --json      Run the engine alone, once, and print one line

Scenes: ${[...new Set(rows.map((row) => row.scene))].join(", ")}`;

function refuse(reason: string): never {
  console.error(`bench: ${reason}\n\n${usage}`);
  process.exit(2);
}

function parse() {
  const [flag, text] = [{ type: "boolean", default: false }, { type: "string" }] as const;
  const texts = { n: text, scale: text, seed: text, rounds: text, chart: text };
  const options = { web: flag, submit: flag, json: flag, ...texts };
  try {
    return parseArgs({
      options: { ...options, help: { ...flag, short: "h" } },
      allowPositionals: true,
    });
  } catch (error) {
    refuse((error as Error).message);
  }
}

const { values: flags, positionals } = parse();

function whole(name: "n" | "seed" | "rounds", least: number, most: number): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  refuse(`--${name} takes a whole number from ${least} to ${most}, not "${text}"`);
}

const size = whole("n", 1, 100_000_000);
const scale = Number(flags.scale ?? 1);
if (!(scale >= 0.01 && scale <= 100)) refuse("--scale takes a number from 0.01 to 100");
const seed = whole("seed", 0, 2 ** 32 - 1) ?? 12345;
const rounds = whole("rounds", 1, 99) ?? 3;

function optionsFor(row: Row): Options {
  return { n: size ?? Math.round(row.n * scale), seed, submit: row.submit ?? false };
}

function titleOf({ scene, submit, web }: Pick<Row, "scene" | "submit" | "web">): string {
  return scene + (submit ? " --submit" : "") + (web ? " --web" : "");
}

/** The run with the median time. */
function typical(reports: Report[]): Report {
  const ms = quantile(
    reports.map((report) => report.ms),
    0.5,
  );
  return reports.find((report) => report.ms === ms) ?? reports[0];
}

/** The two sides take turns, so that a busy spell on the machine slows both. */
async function race(row: Row, runners: Runner[]): Promise<Report[]> {
  const reports = runners.map((): Report[] => []);
  for (let round = 0; round < rounds; ++round) {
    for (const [side, run] of runners.entries()) reports[side].push(await run(optionsFor(row)));
  }
  return reports.map(typical);
}

const time = (ms: number) => String(Number(ms.toPrecision(3)));

/** The cells from our time on. A missed target is only shown; a check that differs is a failure. */
function judge(row: Row, our: Report, peer?: Report): string[] {
  const check = ({ check }: Report) => String(Number(check.toPrecision(7)));
  const verdict = (met: boolean) => (met ? "met" : "MISSED");
  const times = [time(our.ms), time(our.p99)];
  if (!peer || !row.peer) {
    const target = row.budget ? `p99 < ${row.budget} ${verdict(our.p99 < row.budget)}` : "";
    return [...times, "", "", "", target, check(our)];
  }
  const ratio = peer.ms / our.ms;
  const target = row.target ? `${row.target}× ${verdict(ratio >= row.target)}` : "";
  let checks = check(our);
  if (row.tolerance !== undefined) {
    const agree = Math.abs(our.check - peer.check) <= row.tolerance * Math.abs(peer.check);
    checks += ` ${agree ? "and" : "DIFFERS FROM"} ${check(peer)}`;
    if (!agree) process.exitCode = 1;
  }
  return [...times, row.peer.name, time(peer.ms), `${ratio.toFixed(1)}×`, target, checks];
}

function markdown([header, ...body]: string[][]): string {
  const widths = header.map((title, at) =>
    Math.max(title.length, ...body.map((cells) => cells[at]?.length ?? 0)),
  );
  return [header, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${widths.map((width, at) => (cells[at] ?? "").padEnd(width)).join(" | ")} |`)
    .join("\n");
}

function complain(title: string, error: unknown): void {
  console.error(`bench: ${title}: ${(error as Error).message}`);
  process.exitCode = 1;
}

async function printTable(chosen: Row[]): Promise<void> {
  const table = [["Scene", "Size", "ms", "p99", "Peer", "Peer, ms", "Ratio", "Target", "Checks"]];
  const bars: Bar[] = [];
  for (const row of chosen) {
    const title = titleOf(row);
    console.error(`Timing ${title}`);
    let cells = ["FAILED"];
    try {
      const [our, peer] = await race(row, [
        ours(row),
        ...(row.peer ? [theirs(row.peer, row.web)] : []),
      ]);
      cells = judge(row, our, peer);
      if (row.peer && !row.peer.scene) {
        bars.push({ title, peer: row.peer.name, ratio: peer.ms / our.ms, target: row.target });
      }
    } catch (error) {
      complain(title, error);
    }
    table.push([title, String(optionsFor(row).n), ...cells]);
  }
  console.log(markdown(table));
  if (flags.chart) writeFileSync(flags.chart, chart(bars));
}

async function printGrowth(): Promise<void> {
  const table = ["Scene|Size|ms|At ten times, ms|Growth|MB|At ten times, MB".split("|")];
  for (const row of rows.filter((row) => row.grows)) {
    console.error(`Timing ${titleOf(row)}`);
    const run = ours(row);
    const both = await race(row, [run, (options) => run({ ...options, n: 10 * options.n })]);
    table.push([
      titleOf(row),
      String(optionsFor(row).n),
      ...both.map((report) => time(report.ms)),
      `${(both[1].ms / both[0].ms).toFixed(1)}×`,
      ...both.map((report) => report.megabytes?.toFixed(0) ?? ""),
    ]);
  }
  console.log(markdown(table));
}

async function printAlone(row: Row): Promise<void> {
  const options = optionsFor(row);
  const web = flags.web || row.page !== undefined;
  const report = await ours({ ...row, web })(options);
  console.log(JSON.stringify({ scene: row.scene, ...options, web, ...report }));
}

const [scene, ...surplus] = positionals;
const scales = (row: Row) => row.target !== undefined && row.tolerance !== undefined;
const named = rows
  .filter((row) => scene === undefined || row.scene === scene)
  .filter((row) => flags.scale === undefined || scales(row));
if (flags.help) {
  console.log(usage);
} else if (surplus.length > 0 || (flags.json && scene === undefined)) {
  refuse("name one scene");
} else if (scene === "games") {
  console.log(markdown(await gamesTable(seed)));
} else if (scene === "growth") {
  await printGrowth();
} else if (named.length === 0) {
  refuse(`there is no scene "${scene}"`);
} else if (flags.json) {
  const row = named.find((row) => Boolean(row.submit) === flags.submit);
  if (!row) refuse(`${scene} does not draw, so it has no --submit`);
  await printAlone(row).catch((error: unknown) => complain(scene, error));
} else {
  const chosen = named.filter((row) => (row.web || !flags.web) && (row.submit || !flags.submit));
  if (chosen.length === 0) refuse("no row of the table has those options");
  await printTable(chosen);
}
