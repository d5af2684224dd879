// The menu, the score and the lives as elements that only keyboards and screen readers meet.
import { element } from "./dom.ts";
import type { Game } from "./game.ts";
import { ItemKind, type MenuItem, type Mirror } from "./protocol.ts";

/** The browser turns the number into text itself, so that the script makes no garbage. */
function showNumber(text: Text, number: number): void {
  text.data = number as unknown as string;
}

export class DomMirror implements Mirror {
  #menu = element("menu");
  #lines = document.querySelectorAll("[data-line]");
  #score = element("score").appendChild(new Text());
  #lives = element("lives").appendChild(new Text());
  #selected = 0;

  constructor(game: Game) {
    const item = (target: unknown) => [...this.#menu.children].indexOf(target as Element);
    this.#menu.addEventListener("focusin", ({ target }) => {
      if (item(target) !== this.#selected) game.select(item(target));
    });
    this.#menu.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) game.activate(item(target));
    });
    this.#menu.addEventListener("input", ({ target }) => {
      game.slide(item(target), (target as HTMLInputElement).valueAsNumber / 100);
    });
  }

  showLine(line: number, text: string): void {
    this.#lines[line].textContent = text;
  }

  showItem(index: number, { kind, label, value, detail, percent }: MenuItem): void {
    const tag = kind === ItemKind.slider ? "input" : "button";
    const old = this.#menu.children[index] as HTMLElement | undefined;
    const control = old?.localName === tag ? old : document.createElement(tag);
    const set = (name: string, text: string | false) => {
      if (text === false) control.removeAttribute(name);
      else if (control.getAttribute(name) !== text) control.setAttribute(name, text);
    };
    if (control instanceof HTMLInputElement) {
      set("type", "range");
      set("step", "10");
      set("aria-label", label);
      set("aria-valuetext", value);
      control.valueAsNumber = percent;
    } else {
      const toggle = kind === ItemKind.toggle;
      set("role", toggle && "switch");
      set("aria-checked", toggle && String(percent > 0));
      const text = toggle ? label : [label, value, detail].filter(Boolean).join(", ");
      if (control.textContent !== text) control.textContent = text;
    }
    if (!old) this.#menu.append(control);
    else if (control !== old) old.replaceWith(control);
  }

  showMenu(screen: string, items: number, selected: number): void {
    const { dataset } = document.body;
    if (dataset.screen !== screen) dataset.screen = screen;
    while (this.#menu.children.length > items) this.#menu.lastChild?.remove();
    this.#selected = selected;
    // A game in a frame does not take the focus from the page around it.
    if (document.hasFocus()) {
      (this.#menu.children[selected] as HTMLElement | undefined)?.focus({ preventScroll: true });
    }
  }

  showScore(score: number): void {
    showNumber(this.#score, score);
  }

  showLives(lives: number): void {
    showNumber(this.#lives, lives);
  }
}
