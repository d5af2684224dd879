// ./dev web, once the modules are built.
import { parseArgs } from "node:util";
import { serve } from "./server.ts";
import { buildSite, keepRules, listPages } from "./site.ts";

const usage = `usage: ./dev web [--no-serve] [--port N] [--keep-rules]

Builds the site in build/site, and serves it on localhost.

  --no-serve    Only build it
  --port N      Serve on this port (default: 8080, or any free one if that is taken)
  --keep-rules  Add each game's current rules to released/, and do not serve. Commit them with
                every release, so that its replay links go on working.`;

function readOptions() {
  try {
    const flag = { type: "boolean" } as const;
    const { values } = parseArgs({
      options: { "no-serve": flag, "keep-rules": flag, help: flag, port: { type: "string" } },
    });
    if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 65536)) {
      throw new Error("--port: expected a number up to 65535");
    }
    return values;
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

const options = readOptions();
if (options.help) {
  console.log(usage);
  process.exit();
}

const folder = "build/site";
const pages = await listPages();
if (options["keep-rules"]) {
  for (const page of pages) console.error(`Kept ${await keepRules(page)}`);
}
await buildSite(pages, folder);
console.error(`The site is in ${folder}`);

if (!options["no-serve"] && !options["keep-rules"]) {
  const { url } = await serve(folder, { port: Number(options.port ?? 8080) }).catch((error) => {
    if (options.port === undefined) return serve(folder);
    console.error(`Port ${options.port} cannot be used (${error.code}); choose another`);
    process.exit(1);
  });
  console.error("Serving it until Ctrl-C, at");
  console.log(url);
}
