// Builds a scene or a peer, and runs it in a process or a browser of its own.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { launchChromium } from "../tools/chromium.ts";
import { openDisplay } from "../tools/display.ts";
import { serve } from "../tools/server.ts";
import type { Peer, Row } from "./rows.ts";
import type { Options, Report } from "./scene.ts";

export type Runner = (options: Options) => Promise<Report>;

export const root = path.dirname(import.meta.dirname);

/** Mesa's driver that accepts every call and draws nothing. */
const noOpDriver = { GALLIUM_NOOP: "1", LIBGL_ALWAYS_SOFTWARE: "1" };

/** Without these, a page's clock ticks only every tenth of a millisecond. */
const isolation = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** Standard output is kept for the results. */
export function prepare(program: string, ...words: string[]): void {
  execFileSync(program, words, { cwd: root, stdio: ["ignore", 2, 2] });
}

function words(scene: string, { n, seed, submit }: Options): string[] {
  return [scene.replaceAll("-", "_"), String(n), String(seed), ...(submit ? ["submit"] : [])];
}

async function inProcess(command: string[], submit: boolean, window = false): Promise<Report> {
  using display = submit || window ? await openDisplay() : undefined;
  const line = execFileSync(command[0], command.slice(1), {
    cwd: root,
    env: {
      ...process.env,
      ...(display && { DISPLAY: display.name, SDL_VIDEO_DRIVER: "x11" }),
      ...(submit && noOpDriver),
    },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  return JSON.parse(line);
}

/** Runs a module, which is to log one line of JSON, in a page with a canvas called #canvas. */
async function inChromium(module: string, submit: boolean): Promise<Report> {
  const folder = path.join(root, "build");
  writeFileSync(path.join(folder, "bench.js"), module);
  writeFileSync(
    path.join(folder, "bench.html"),
    `<!doctype html><link rel="icon" href="data:,"><canvas id="canvas" width="720" height="1280"></canvas>`,
  );
  using display = submit ? await openDisplay() : undefined;
  await using server = await serve(folder, { headers: isolation });
  await using browser = await launchChromium(
    display && {
      headless: false,
      args: ["--use-angle=gl", "--ignore-gpu-blocklist", "--ozone-platform=x11"],
      env: { ...process.env, DISPLAY: display.name, ...noOpDriver },
    },
  );
  const page = await browser.newPage({ viewport: { width: 760, height: 1320 } });
  await page.goto(`${server.url}bench.html`);
  let report: Report | undefined;
  page.on("console", (message) => {
    if (message.text().startsWith('{"ms"')) report = JSON.parse(message.text());
    else if (message.type() === "error") console.error(message.text());
  });
  await page.evaluate(`import("./bench.js").then(() => {})`);
  if (!report) throw new Error("the page printed no report");
  return report;
}

/** The times between frames at a phone's size, with their rate as the check. */
async function onPage(game: string, seed: number): Promise<Report> {
  await using server = await serve(path.join(root, "build/site"));
  await using browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
  });
  await page.goto(`${server.url}${game}/?bench=1&seed=${seed}`);
  const meter = page.locator("#meter[data-result]");
  const { median, p99, fps } = JSON.parse((await meter.getAttribute("data-result")) ?? "");
  console.error(await meter.textContent());
  return { ms: median, p99, check: fps };
}

export function ours({ scene, web, page }: Pick<Row, "scene" | "web" | "page">): Runner {
  if (page) {
    prepare("./dev", "web", "--no-serve");
    return ({ seed }) => onPage(page, seed);
  }
  prepare("./dev", "build", ...(web ? ["--wasm"] : []), "afterglow-bench");
  if (!web) {
    return (options) =>
      inProcess(["build/native/afterglow-bench", ...words(scene, options)], options.submit);
  }
  return (options) =>
    inChromium(
      `import start from "./web/afterglow-bench.js";
       const canvas = document.querySelector("#canvas");
       await start({ canvas, arguments: ${JSON.stringify(words(scene, options))} });`,
      options.submit,
    );
}

function bundled(script: string, options: Options): string {
  const contents = `import { rehearsed } from "./scene.ts";
    import scene from "./peers/${script}.ts";
    console.log(JSON.stringify(await rehearsed(scene, ${JSON.stringify(options)})));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles[0].text;
}

export function theirs({ script, program, scene, ...needs }: Peer, web?: boolean): Runner {
  if (needs.debian) prepare("bench/peers/fetch.sh", needs.debian);
  if (needs.npm && !existsSync(path.join(root, "bench/peers/node_modules", needs.npm))) {
    prepare("npm", "ci", "--prefix", "bench/peers", "--no-audit", "--no-fund");
  }
  if (scene) return ours({ scene, web });
  if (program) {
    prepare("./dev", "build", "build.ninja");
    prepare("./dev", "build", program);
    return (options) =>
      inProcess(
        [`build/native/${program}`, ...words(program, options)],
        options.submit,
        needs.window,
      );
  }
  if (!script) throw new Error(`the peer "${needs.name}" names nothing to run`);
  if (web) return (options) => inChromium(bundled(script, options), options.submit);
  return (options) =>
    inProcess([process.execPath, "--input-type=module", "--eval", bundled(script, options)], false);
}
