import { openDialog } from "./dom.ts";
import type { Game } from "./game.ts";
import { DeviceKind } from "./protocol.ts";

/** The standard mapping has them in the order of `PadButton`. */
const buttonCount = 16;
/** A pad that lies trembling on the desk does not speak over the one in the player's hands. */
const pushed = 0.4;

const isTouched = ({ buttons, axes: [x = 0, y = 0] }: Gamepad) =>
  buttons.some((button) => button.pressed) || Math.hypot(x, y) > pushed;

export class Gamepads {
  #game: Game;
  #connected = false;
  #inUse?: Gamepad;
  #held = 0;
  #x = 0;
  #y = 0;

  constructor(game: Game) {
    this.#game = game;
    addEventListener("gamepadconnected", () => (this.#connected = true));
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      if (gamepad.index !== this.#inUse?.index) return;
      this.#inUse = undefined;
      this.#held = this.#x = this.#y = 0;
      game.handle(DeviceKind.padLost);
    });
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        if (this.#held === 0 && Math.hypot(this.#x, this.#y) < pushed) this.#putDown();
      });
    }
  }

  #putDown(): void {
    if (this.#inUse) this.#game.handle(DeviceKind.padStick);
    this.#inUse = undefined;
  }

  /** Call it every frame. Browsers have no events for buttons, and asking makes garbage. */
  poll(): void {
    // In the oldest Chrome that a page supports, the list is not an array.
    if (this.#connected) this.#read(Array.from(navigator.getGamepads()).filter((pad) => !!pad));
  }

  #read(pads: Gamepad[]): void {
    this.#connected = pads.length > 0;
    const current = pads.find(({ index }) => index === this.#inUse?.index);
    const pad = current && isTouched(current) ? current : (pads.find(isTouched) ?? current);
    if (!pad) return;
    this.#inUse = pad;
    for (let button = 0; button < buttonCount; ++button) {
      const down = pad.buttons[button]?.pressed ?? false;
      if (down === !!((this.#held >> button) & 1)) continue;
      this.#held ^= 1 << button;
      // A browser lets no pad work a dialog, so any button closes it.
      const dialog = down && openDialog();
      if (dialog) dialog.close();
      else this.#game.handle(down ? DeviceKind.padDown : DeviceKind.padUp, button + 1);
    }
    const [x = 0, y = 0] = pad.axes;
    if (x === this.#x && y === this.#y) return;
    this.#game.handle(DeviceKind.padStick, 0, (this.#x = x), (this.#y = y));
  }

  /** Says whether a pad is in use. */
  rumble(duration: number): boolean {
    const effect = { duration, strongMagnitude: 0.6, weakMagnitude: 0.4 };
    this.#inUse?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    return !!this.#inUse;
  }
}
