// Replays as links and as files. A link carries its run in the fragment, which no server sees.
import { bytesToString, stringToBytes } from "./byte_strings.ts";
import { element, tell } from "./dom.ts";
import { describeError, isTrap } from "./errors.ts";
import type { Game } from "./game.ts";
import { DeviceKind, type SharedRun } from "./protocol.ts";

const prefix = "#replay=";
/** Above the largest replay that the format allows. */
const largestFile = 16 << 20;

function toFragment(replay: Uint8Array): string {
  const base64 = btoa(bytesToString(replay));
  return prefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromFragment(fragment: string): Uint8Array {
  // Chat programs wrap long lines, and take the stop after a link for a part of it.
  const letters = fragment.slice(prefix.length).replace(/%[\da-f]{2}|[^\w-]/gi, "");
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return stringToBytes(atob(whole.replaceAll("-", "+").replaceAll("_", "/")));
}

/** The site keeps every set of rules that it has ever released. */
async function fetchRules(hash: string): Promise<Uint8Array> {
  const response = await fetch(`rules/${hash}.pack`).catch(() => {
    throw new Error("its rules could not be fetched; go online and try again");
  });
  if (!response.ok) throw new Error("this site does not have its rules; ask for the replay file");
  return new Uint8Array(await response.arrayBuffer());
}

async function watch(
  game: Game,
  source: string,
  read: () => Promise<Uint8Array | undefined> | Uint8Array,
) {
  try {
    const replay = await read();
    if (!replay) return;
    const hash = game.missingRules(replay);
    game.watch(replay, hash && hash !== game.about.rulesHash ? await fetchRules(hash) : undefined);
  } catch (error) {
    if (isTrap(error)) throw error;
    game.handle(DeviceKind.focusLost);
    tell(`${source} cannot be played: ${describeError(error)}.`);
  }
}

/** Plays the link that the page was opened with, and any link or file that comes later. */
export function openReplays(game: Game): void {
  const followLink = () => {
    const { hash } = location;
    if (hash.startsWith(prefix)) void watch(game, "This link", () => fromFragment(hash));
  };
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    void watch(game, file.name, async () => {
      if (file.size > largestFile) throw new Error("it is too large to be a replay");
      const bytes = new Uint8Array(await file.arrayBuffer());
      return game.playFile(file.name, bytes) ? undefined : bytes;
    });
  });
}

export async function share(game: Game, run: SharedRun): Promise<void> {
  const { name, title, rulesHash } = game.about;
  const url = location.href.replace(/[?#].*/, "") + toFragment(run.link);
  const served = run.rulesHash === rulesHash || (await fetchRules(run.rulesHash).catch(() => {}));
  element("linking").hidden = !served || !url.startsWith("http");

  const link = element<HTMLInputElement>("link");
  link.value = url;
  link.onfocus = () => link.select();
  const copy = element("copy");
  copy.textContent = "Copy link";
  copy.hidden = !navigator.clipboard;
  copy.onclick = () =>
    navigator.clipboard.writeText(url).then(
      () => (copy.textContent = "Copied"),
      () => link.focus(),
    );
  const send = element("send");
  send.hidden = !navigator.share;
  // It rejects when the player thinks better of it.
  send.onclick = () => navigator.share({ title, url }).catch(() => {});

  const save = element<HTMLAnchorElement>("save");
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([run.file], { type: "application/octet-stream" }));
  save.download = `${name}.replay`;
  element<HTMLDialogElement>("sharing").showModal();
}
