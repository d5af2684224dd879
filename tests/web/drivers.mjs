// Three browsers behind one small interface: `visit`, `ask` and `pressEnter`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { findChromium, findProgram } from "../../tools/chromium.ts";
import { openDisplay } from "../../tools/display.ts";
import { scratchFolder, until } from "../program/programs.mjs";
import { newProfile, phone } from "./harness.mjs";

const driverOf = (page) => ({
  visit: (url) => page.goto(url),
  ask: (question, argument) => page.evaluate(question, argument),
  pressEnter: () => page.keyboard.press("Enter"),
});

/** Runs `start(env)` on a display of its own. `stop` undoes what it did, before the display goes. */
async function onDisplay(t, stop) {
  const display = await openDisplay();
  t.after(async () => {
    await stop();
    display[Symbol.dispose]();
  });
  return { PATH: process.env.PATH, HOME: scratchFolder(t), DISPLAY: display.name };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function chromium(t) {
  return driverOf(await (await newProfile(t, { byHand: false })).newPage());
}

/** With a window, since it has no WebGL2 without one. */
async function firefox(t, executablePath) {
  const { launch } = await import("puppeteer-core");
  const env = await onDisplay(t, async () => (await browser).close());
  const browser = launch({
    browser: "firefox",
    executablePath,
    headless: false,
    env,
    defaultViewport: phone,
    timeout: 120_000,
  });
  return driverOf((await (await browser).pages())[0]);
}

async function webkit(t, program) {
  const port = await freePort();
  let session = "";
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const env = await onDisplay(t, () => send("DELETE", "").finally(() => driver.kill()));
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  await until("WebKit's driver listens", () => send("GET", "/status").catch(() => false));
  session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  const enter = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE006" }));
  return {
    visit: (url) => send("POST", "/url", { url }),
    ask: (question, argument) =>
      send("POST", "/execute/sync", {
        script: `return (${question})(arguments[0])`,
        args: [argument],
      }),
    pressEnter: () =>
      send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: enter }] }),
  };
}

export const browsers = [
  { name: "Chromium", program: findChromium(), start: chromium },
  { name: "Firefox", program: findProgram("firefox", "firefox-esr"), start: firefox },
  { name: "WebKit", program: findProgram("WebKitWebDriver"), start: webkit },
];
