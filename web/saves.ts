import { bytesToString, stringToBytes } from "./byte_strings.ts";
import type { Saves } from "./protocol.ts";

/** Even naming `localStorage` throws where it is forbidden. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const prefixOf = (game: string) => `afterglow/${game}/`;

/** Calls `visit` with the name of each of a game's saves, and again when another tab changes one. */
export function followSaves(game: string, visit: (name: string) => void): void {
  const prefix = prefixOf(game);
  const note = (key: string | null) => key?.startsWith(prefix) && visit(key.slice(prefix.length));
  attempt(() => Object.keys(localStorage))?.forEach(note);
  addEventListener("storage", ({ key }) => note(key));
}

/** A game's saves in `localStorage`, whose writes are whole and need no waiting for. */
export function localSaves(game: string): Saves {
  const key = (name: string) => prefixOf(game) + name;
  const get = (name: string) => attempt(() => localStorage.getItem(key(name))) ?? undefined;
  const remove = (name: string) => attempt(() => localStorage.removeItem(key(name)));
  const set = (name: string, text: string) =>
    attempt(() => (localStorage.setItem(key(name), text), true)) ?? false;
  return {
    read(name) {
      const text = get(name);
      return text === undefined ? undefined : stringToBytes(text);
    },
    write: (name, bytes) => set(name, bytesToString(bytes)),
    rename(from, to) {
      const text = get(from);
      if (text === undefined || !set(to, text)) return false;
      remove(from);
      return true;
    },
    remove,
  };
}
