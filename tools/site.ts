// Makes the static site from the modules that CMake has built. Paths are from the project's root.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { Game } from "../web/game.ts";
import type { About } from "../web/protocol.ts";
import { squeeze } from "../web/squeezer.ts";

export interface Page {
  about: About;
  wasm: Uint8Array<ArrayBuffer>;
  /** The native program that has the game. */
  program: string;
  /** An SVG figure, or "". */
  icon: string;
  /** It runs in a Worker where it can. */
  worker: boolean;
  /** The folder that keeps the rules of its releases. */
  released: string;
}

const sources = path.join(import.meta.dirname, "../web");
const browsers = ["chrome91", "firefox102", "safari16.4"];
const installedIcons = [192, 512];
/** How far into the bot's run the index's picture is taken. */
const pictureSeconds = 66;

export async function listPages(): Promise<Page[]> {
  const entries: { wasm: string; program: string; icon: string; worker: boolean }[] = JSON.parse(
    await readFile("build/web/pages.json", "utf8"),
  );
  return Promise.all(
    entries.map(async ({ wasm: file, program, icon, worker }) => {
      const wasm = await readFile(file);
      const { about } = await Game.load(await WebAssembly.compile(wasm));
      const released = path.join("released", about.name);
      return { about, wasm, program: path.join("build/native", program), icon, worker, released };
    }),
  );
}

export const keptRulesFile = ({ about, released }: Page) =>
  path.join(released, `${about.rulesHash}.pack`);

export async function keepRules(page: Page): Promise<string> {
  await mkdir(page.released, { recursive: true });
  await writeFile(keptRulesFile(page), page.about.rules);
  return keptRulesFile(page);
}

/** Markup that is not to be escaped. */
class Html {
  text: string;
  constructor(text: string) {
    this.text = text;
  }
}

async function fill(template: string, values: object): Promise<Html> {
  const text = await readFile(path.join(sources, template), "utf8");
  const filled = text.replace(/\n\s*/g, "\n").replace(/{{(\w+)}}/g, (_, key: string) => {
    const value: unknown = Reflect.get(values, key);
    if (value instanceof Html) return value.text;
    return String(value).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  });
  return new Html(filled);
}

async function bundle(entry: string, constants: object = {}): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(sources, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: browsers,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0].text.trim();
}

const inline = async (tag: string, entry: string, constants?: object) =>
  new Html(`<${tag}>${await bundle(entry, constants)}</${tag}>`);

const sha256 = (bytes: Uint8Array | string) => createHash("sha256").update(bytes).digest();
const shortHash = (bytes: Uint8Array | string) => sha256(bytes).toString("hex").slice(0, 12);

function draw(page: Page, command: string, ...options: (string | number)[]) {
  return promisify(execFile)(page.program, [command, page.about.name, ...options.map(String)]);
}

export async function drawIcon(page: Page, size: number, file: string): Promise<void> {
  await draw(page, "icon", "--size", size, "-o", file, ...(page.icon && ["--figure", page.icon]));
}

const orientation = ({ width, height }: About) => (height > width ? "portrait" : "landscape");

function manifest(about: About): string {
  const { title, tagline, background } = about;
  return JSON.stringify({
    name: title,
    description: tagline,
    start_url: "./",
    display: "standalone",
    display_override: ["fullscreen"],
    orientation: orientation(about),
    background_color: background,
    theme_color: background,
    icons: installedIcons.map((size) => ({
      src: `icons/${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

/** Writes one game's folder, which works alone and from any address. */
export async function buildPage(page: Page, folder: string): Promise<void> {
  const { about } = page;
  const wasm = await squeeze(await readFile("build/web/squeezer.wasm"), page.wasm);
  const inside = (file: string) => path.join(folder, file);
  await rm(folder, { recursive: true, force: true });
  for (const part of ["icons", "rules"]) await mkdir(inside(part), { recursive: true });
  if (existsSync(page.released)) await cp(page.released, inside("rules"), { recursive: true });
  await writeFile(inside(`rules/${about.rulesHash}.pack`), about.rules);
  await cp(path.join(import.meta.dirname, "../NOTICE"), inside("NOTICE.txt"));
  for (const size of [32, 180, ...installedIcons]) {
    await drawIcon(page, size, inside(`icons/${size}.png`));
  }

  const module = `${about.name}-${shortHash(wasm)}.wasm`;
  const html = await fill("page.html", {
    ...about,
    orientation: orientation(about),
    module,
    moduleBytes: wasm.length,
    style: await inline("style", "page.css"),
    script: await inline("script", "page.ts", {
      WORKER: page.worker && (await bundle("worker/worker.ts")),
    }),
  });
  const offline = {
    "./": html.text,
    [module]: wasm,
    "manifest.webmanifest": manifest(about),
    "icons/32.png": await readFile(inside("icons/32.png")),
  };
  const FILES: Record<string, string> = {};
  for (const [file, bytes] of Object.entries(offline)) {
    await writeFile(inside(file === "./" ? "index.html" : file), bytes);
    FILES[file] = `sha256-${sha256(bytes).toString("base64")}`;
  }
  const VERSION = shortHash(JSON.stringify(FILES));
  const worker = await bundle("offline/service_worker.ts", { FILES, VERSION });
  await writeFile(inside("service-worker.js"), worker);
}

export async function buildSite(pages: Page[], folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  const cards = await Promise.all(
    pages.map(async (page) => {
      const { name, width, height } = page.about;
      await buildPage(page, path.join(folder, name));
      const picture = path.join(folder, `${name}.png`);
      await draw(page, "sim", "--seconds", pictureSeconds, "--size", "1280x720", "--shot", picture);
      return (await fill("card.html", { ...page.about, shape: width / height })).text;
    }),
  );
  const index = await fill("index.html", {
    icon: `${pages[0].about.name}/icons/32.png`,
    style: await inline("style", "index.css"),
    cards: new Html(cards.join("")),
  });
  await writeFile(path.join(folder, "index.html"), index.text);
}
