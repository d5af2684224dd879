// Wraps a game's page in an Xcode project, with Capacitor.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { buildPage, drawIcon, listPages } from "./site.ts";

const pages = await listPages();
const page = pages.find(({ about }) => about.name === process.argv[2]);
if (!page) {
  const names = pages.map(({ about }) => about.name).join(", ");
  console.error(`unknown game "${process.argv[2]}"; the games are ${names}`);
  process.exit(2);
}

const { name, title, background, width, height } = page.about;
const folder = path.join("build/ios", name);
const app = path.join(folder, "ios/App/App");
const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: folder, stdio: ["ignore", 2, 2] });
const capacitor = (...words: string[]) => run("node_modules/.bin/cap", ...words);

async function edit(file: string, change: (text: string) => string): Promise<void> {
  await writeFile(path.join(app, file), change(await readFile(path.join(app, file), "utf8")));
}

await buildPage(page, path.join(folder, "www"));
await cp(path.join(import.meta.dirname, "ios"), folder, { recursive: true });
run("npm", "ci", "--no-audit", "--no-fund");

// A project that is there already may hold its owner's signing settings, so it is only refreshed.
if (!existsSync(app)) {
  const configuration = {
    appId: `org.example.afterglow.${name.replace(/\W|_/g, "")}`,
    appName: title,
    webDir: "www",
    backgroundColor: background,
    ios: { scrollEnabled: false, allowsLinkPreview: false },
  };
  await writeFile(
    path.join(folder, "capacitor.config.json"),
    JSON.stringify(configuration, null, 2),
  );
  capacitor("add", "ios");

  const ways = height > width ? ["Portrait"] : ["LandscapeLeft", "LandscapeRight"];
  const list = ways.map((way) => `<string>UIInterfaceOrientation${way}</string>`).join("");
  await edit("Info.plist", (text) =>
    text
      .replace(
        /(<key>UISupportedInterfaceOrientations[^<]*<\/key>\s*<array>)[^]*?(?=<\/array>)/g,
        `$1${list}`,
      )
      .replace("<dict>", "<dict>\n\t<key>UIRequiresFullScreen</key>\n\t<true/>"),
  );
}
capacitor("sync", "ios");

for (const set of ["AppIcon.appiconset", "Splash.imageset"]) {
  const pictures = path.join(app, "Assets.xcassets", set);
  for (const file of await readdir(pictures)) {
    if (file.endsWith(".png")) await drawIcon(page, 1024, path.join(pictures, file));
  }
}
console.error(`The project is ${folder}/ios/App/App.xcodeproj. Building it takes Xcode, on a Mac.`);
