// The canvas's size, the cover that lies over it, full screen, the clipboard and downloads.

import { copyOf } from "./python.js";

/** Beyond this many pixels to a point, a phone gets slower and no sharper to the eye. */
const MOST_DENSE = 2;
const PHONE_POINTS = 600;

/** @param {string} id */
export function element(id) {
  return /** @type {any} */ (document.getElementById(id));
}

export class PageWindow {
  /** @type {HTMLCanvasElement} */
  canvas = element("screen");
  isPhone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < PHONE_POINTS;
  /** Matches while a phone is held upright, and the page asks for it to be turned. */
  upright = matchMedia("(orientation: portrait) and (pointer: coarse)");
  #wantsFullscreen = false;

  constructor() {
    element("again").addEventListener("click", () => location.reload());
  }

  /** Gives the canvas as many pixels as it covers. */
  fit() {
    const density = Math.min(devicePixelRatio, MOST_DENSE);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * density));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * density));
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
    }
  }

  /** @type {(share: number, words: string) => void} */
  showProgress(share, words) {
    element("progress").value = share;
    element("words").textContent = words;
  }

  /** @type {(words: string, details?: string) => void} */
  showWords(words, details = "") {
    element("cover").hidden = false;
    element("progress").hidden = true;
    element("again").hidden = false;
    element("words").textContent = words;
    Object.assign(element("details"), { textContent: details, hidden: !details });
  }

  uncover() {
    element("cover").hidden = true;
  }

  /** @type {(fullscreen: boolean, pointer: boolean) => void} */
  present(fullscreen, pointer) {
    this.canvas.style.cursor = pointer ? "" : "none";
    if (fullscreen !== this.#wantsFullscreen) {
      this.#wantsFullscreen = fullscreen;
      const change = fullscreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
      change?.catch(() => {});
    }
  }

  /**
   * Returns whether the text was copied. Unlike the clipboard's own API, this works on plain HTTP.
   * @param {string} text
   */
  copy(text) {
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }

  /** @type {(name: string, content: import("./python.js").PyBuffer) => void} */
  download(name, content) {
    const href = URL.createObjectURL(new Blob([copyOf(content)]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
}
