// A display of a test's own, with a game's window on it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";

import { openDisplay } from "../../tools/display.ts";
import { afterglow, run, scratchFolder, until } from "./programs.mjs";

export async function openDesktop(t) {
  const children = [];
  t.after(() => children.forEach((child) => child.kill("SIGKILL")));
  const folder = scratchFolder(t);
  const display = await openDisplay("800x754");
  t.after(() => display[Symbol.dispose]());
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    DISPLAY: display.name,
    XDG_DATA_HOME: folder,
    SDL_VIDEO_DRIVER: "x11",
    SDL_AUDIO_DRIVER: "dummy",
  };
  const xdotool = (...args) => run(["xdotool"], args, { env });
  let window;

  /** The window's pixels: `at(x, y)` is [red, green, blue] at shares of its width and height. */
  function picture() {
    const place = Object.fromEntries(
      xdotool("getwindowgeometry", "--shell", window).lines.map((line) => line.split("=")),
    );
    const rows = [];
    return (x, y) => {
      const [column, line] = [+place.X + x * place.WIDTH, +place.Y + y * place.HEIGHT].map(
        Math.floor,
      );
      const row = (rows[line] ??= display.row(line));
      return [row[4 * column + 2], row[4 * column + 1], row[4 * column]];
    };
  }

  /** How many points of a grid over part of the window are bright. */
  function lit([left, right], [top, bottom]) {
    const at = picture();
    let count = 0;
    for (let y = top; y < bottom; y += 1 / 640) {
      for (let x = left; x < right; x += 1 / 360) count += Math.max(...at(x, y)) > 170;
    }
    return count;
  }

  /** Starts a program, and waits for its first picture. */
  async function launch(args, more = {}, [program, ...first] = afterglow) {
    const child = spawn(program, [...first, ...args], {
      env: { ...env, ...more },
      stdio: ["ignore", "ignore", "pipe"],
    });
    children.push(child);
    let messages = "";
    child.stderr.on("data", (text) => (messages += text));
    const closed = once(child, "close");
    await until("the window opens", () => {
      if (child.exitCode !== null) throw new Error(messages);
      return (window = xdotool("search", "--onlyvisible", "--pid", child.pid).lines[0]);
    });
    xdotool("windowfocus", "--sync", window);
    await until("it draws", () => lit([0, 1], [0, 1]) > 50);
    return {
      messages: () => messages,
      async stop(signal = "SIGTERM") {
        child.kill(signal);
        const [status] = await closed;
        return { status, messages };
      },
    };
  }

  /** What `verify` makes of the run that has been saved so far. */
  function savedRun(game = "drift") {
    const path = join(folder, "Afterglow", game, "run.replay");
    return existsSync(path) && run(afterglow, ["verify", path, "--json"]).json[0];
  }

  return {
    folder,
    xdotool,
    lit,
    launch,
    savedRun,
    resize: (...size) =>
      xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, ...size),
  };
}
