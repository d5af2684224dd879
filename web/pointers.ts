import { element } from "./dom.ts";
import type { Game } from "./game.ts";
import { DeviceKind } from "./protocol.ts";

/** The mouse, fingers and pens, anywhere on the page: a drag may begin beside the picture. */
export function listenToPointers(game: Game): void {
  const surface = element("surface");
  const stage = element("stage");
  const send = (kind: number, code: number, event: MouseEvent) =>
    game.handle(kind, code, event.clientX - stage.offsetLeft, event.clientY - stage.offsetTop);

  // On a phone the prompts speak of touch from the start.
  if (matchMedia("(pointer: coarse)").matches) game.handle(DeviceKind.touchCancel);

  // Pointer events would not tell of a second button.
  surface.addEventListener("mousedown", (event) => {
    if (event.button <= 2) send(DeviceKind.mouseDown, event.button + 1, event);
  });
  addEventListener("mouseup", (event) => {
    if (event.button <= 2) send(DeviceKind.mouseUp, event.button + 1, event);
  });
  addEventListener("mousemove", (event) => send(DeviceKind.mouseMove, 0, event));

  for (const [type, kind] of [
    ["pointerdown", DeviceKind.touchDown],
    ["pointermove", DeviceKind.touchMove],
    ["pointerup", DeviceKind.touchUp],
    ["pointercancel", DeviceKind.touchCancel],
  ] as const) {
    surface.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      // No mouse events follow.
      event.preventDefault();
      if (kind === DeviceKind.touchDown) focus();
      send(kind, event.pointerId, event);
    });
  }

  // Safari zooms and shows its loupe whatever `touch-action` says.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu"]) {
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
