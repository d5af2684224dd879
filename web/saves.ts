import { bytesToString, stringToBytes } from "./heap.ts";
import type { Saves } from "./protocol.ts";

/** Even naming `localStorage` throws where it is forbidden. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A game's saves in `localStorage`, whose writes are whole and need no waiting for. */
export function localSaves(game: string): Saves {
  const key = (name: string) => `afterglow/${game}/${name}`;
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
