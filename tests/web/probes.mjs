// These run in the page, so each uses nothing from outside itself.

/** Replaces the display's frames with `window.step`, so that a busy machine changes nothing. */
export function stepFramesByHand() {
  let waiting = [];
  let now = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.step = (frames, milliseconds = 1000 / 60) => {
    for (; frames > 0; --frames) {
      const due = waiting;
      waiting = [];
      now += milliseconds;
      for (const callback of due) callback(now);
    }
  };
}

export function installProbes() {
  const text = (selector) => document.querySelector(selector).textContent;

  /** What the canvas shows. With GL, only until the script next yields. */
  function picture() {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height }).getContext(
      "2d",
    );
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, width, height);
  }

  window.probes = {
    status: () => ({
      ...window.afterglow.status(),
      screen: document.body.dataset.screen,
      score: Number(text("#score")),
      lives: Number(text("#lives")),
      notice: text("#notice"),
      menu: [...document.querySelectorAll("#menu button")].map((item) => item.textContent),
    }),

    choose(label) {
      [...document.querySelectorAll("#menu button")]
        .find((item) => item.textContent === label)
        .click();
    },

    /** Draws a frame, and sums it up. `edges` is greater for a sharper picture. */
    look() {
      window.step?.(1);
      const { data, width, height } = picture();
      let [lit, digest, edges] = [0, 0, 0];
      for (let at = 4; at < data.length; at += 4) {
        if (Math.max(data[at], data[at + 1], data[at + 2]) > 128) ++lit;
        digest = (Math.imul(digest, 31) + data[at] + 3 * data[at + 1] + 7 * data[at + 2]) | 0;
        edges += (data[at + 1] - data[at - 3]) ** 2;
      }
      return { width, height, lit, digest, edges };
    },

    /** How far across Drift's ship is, in units: the middle of what is bright cyan in its rows. */
    shipX() {
      window.step?.(1);
      const { data, width, height } = picture();
      const columns = [];
      for (let y = Math.round(height * 0.79); y < height * 0.84; ++y) {
        for (let x = 0; x < width; ++x) {
          const at = 4 * (y * width + x);
          if (data[at + 1] > 170 && data[at + 2] > 200) columns.push(x + 0.5);
        }
      }
      return (columns.sort((a, b) => a - b)[columns.length >> 1] * 360) / width;
    },

    drop(bytes) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "<b>run.replay"));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },

    seek(percent) {
      const slider = document.querySelector("#menu input");
      slider.value = percent;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    },

    hide(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },
  };
}
