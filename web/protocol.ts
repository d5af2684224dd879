// What passes between a game's module and whatever shows it. It is all plain data.

/** `DeviceEvent::Kind`. */
export const DeviceKind = {
  keyDown: 0,
  keyUp: 1,
  padDown: 2,
  padUp: 3,
  padStick: 4,
  padLost: 5,
  mouseDown: 6,
  mouseUp: 7,
  mouseMove: 8,
  touchDown: 9,
  touchMove: 10,
  touchUp: 11,
  touchCancel: 12,
  focusLost: 13,
} as const;

/** `MenuItem::Kind`. */
export const ItemKind = { button: 0, entry: 1, toggle: 2, slider: 3 } as const;

/** `Screen`. */
export const screens =
  "title stages scores settings controls resuming playing paused over watching".split(" ");

export interface About {
  name: string;
  title: string;
  tagline: string;
  livesName: string;
  /** In units. */
  width: number;
  height: number;
  /** As #rrggbb. */
  background: string;
  accent: string;
  rules: Uint8Array;
  /** Sixteen hexadecimal digits. */
  rulesHash: string;
}

export interface Saves {
  read(name: string): Uint8Array | undefined;
  write(name: string, bytes: Uint8Array): boolean;
  rename(from: string, to: string): boolean;
  remove(name: string): void;
}

export interface MenuItem {
  kind: number;
  label: string;
  value: string;
  detail: string;
  percent: number;
}

/** Told of each part of the menu when it changes. */
export interface Mirror {
  showLine(line: number, text: string): void;
  showItem(index: number, item: MenuItem): void;
  showMenu(screen: string, items: number, selected: number): void;
  showScore(score: number): void;
  showLives(lives: number): void;
}

export interface SharedRun {
  file: Uint8Array<ArrayBuffer>;
  /** The file without its rules. */
  link: Uint8Array;
  rulesHash: string;
}

/** All that a game asks of its surroundings. */
export interface Host {
  saves: Saves;
  mirror: Mirror;
  /** In CSS pixels, within the room that `Game.resize` gave. */
  placeCanvas(x: number, y: number, width: number, height: number): void;
  /** The character that is printed on the key with that USB usage id, or 0. */
  keyCharacter(key: number): number;
  prefersReducedMotion(): boolean;
  vibrate(milliseconds: number): void;
  canFillScreen: boolean;
  fillsScreen(): boolean;
  fillScreen(on: boolean): void;
  share(run: SharedRun): void;
}
