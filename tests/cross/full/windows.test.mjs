import { join } from "node:path";
import { test } from "node:test";

import { findProgram } from "../../../tools/chromium.ts";
import { needs, root, run, scratchFolder } from "../../program/programs.mjs";
import { assertAgrees } from "../agreement.mjs";

const wine = findProgram("wine");

test("replays give the same hashes in a Windows program", needs("Wine", wine), (t) => {
  // Its server lingers, and writes to the prefix as it ends.
  t.after(() => run(["wineserver"], ["--wait"], { env }));
  const env = {
    PATH: process.env.PATH,
    LC_ALL: "C.UTF-8",
    WINEPREFIX: scratchFolder(t),
    WINEDEBUG: "-all",
    // Or a new prefix would offer to fetch .NET and a browser, and add to the desktop's menus.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };
  assertAgrees(t, [wine, join(root, "build/windows/verify.exe")], "SSE2", { env });
});
