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

export function savedNames(game: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefixOf(game)))
    .map((key) => key.slice(prefixOf(game).length));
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
