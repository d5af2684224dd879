import { openDialog } from "./dom.ts";
import type { Game } from "./game.ts";
import { DeviceKind } from "./protocol.ts";

/** The USB usage id of each `KeyboardEvent.code` that a game may use. */
const usages = new Map<string, number>();
for (const [first, codes] of [
  [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" ")],
  [30, [..."1234567890"].map((digit) => `Digit${digit}`).join(" ")],
  [40, "Enter Escape Backspace"],
  [40, "NumpadEnter"],
  [44, "Space Minus Equal BracketLeft BracketRight Backslash"],
  [51, "Semicolon Quote Backquote Comma Period Slash"],
  [79, "ArrowRight ArrowLeft ArrowDown ArrowUp"],
  [224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"],
] as const) {
  codes.split(" ").forEach((code, place) => usages.set(code, first + place));
}
const firstModifier = 224;
const plainKeys = [...usages.values()].filter((key) => key < firstModifier);

interface KeyboardLayouts {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** Tab, the function keys and all shortcuts are left to the browser. */
export class Keyboard {
  #characters = new Map<number, number>();

  character(key: number): number {
    return this.#characters.get(key) ?? 0;
  }

  /** Says whether that is news. */
  #learn(code: string, printed: string): boolean {
    const key = usages.get(code);
    const capital = printed.toUpperCase();
    if (!key || capital.length !== 1) return false;
    const character = capital.charCodeAt(0);
    if (this.character(key) === character) return false;
    this.#characters.set(key, character);
    return true;
  }

  listen(game: Game): void {
    addEventListener("keydown", (event) => {
      const key = usages.get(event.code);
      if (!key || openDialog()) return;
      if (key < firstModifier) {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
      }
      if (!event.shiftKey && this.#learn(event.code, event.key)) game.refresh();
      if (!event.repeat) game.handle(DeviceKind.keyDown, key);
    });
    addEventListener("keyup", (event) => {
      const key = usages.get(event.code);
      if (!key) return;
      // Or the space bar would also click the mirror's button.
      if (!openDialog()) event.preventDefault();
      // macOS does not tell of the keys that come up while Command is down.
      const released = event.key === "Meta" ? [key, ...plainKeys] : [key];
      for (const each of released) game.handle(DeviceKind.keyUp, each);
    });
    // Where the browser does not tell the layout, it is learnt as keys are pressed.
    (navigator as KeyboardLayouts).keyboard?.getLayoutMap().then(
      (layout) => {
        layout.forEach((printed, code) => this.#learn(code, printed));
        game.refresh();
      },
      () => {},
    );
  }
}
