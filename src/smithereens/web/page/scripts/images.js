// Rasterising sheets and text on a 2D canvas, for web/images.py.

import { fetchPart } from "./parts.js";
import { urlOf } from "./python.js";

/** @typedef {import("./parts.js").Part} Part */

const RETRY_MILLISECONDS = 3000;
const FONT_IN_SHEETS = "Fredoka One";

export class Images {
  /** @type {Map<string, HTMLImageElement | null>} Each sheet that has been asked for; null until it has come. */
  #sheets = new Map();
  /** @type {Map<string, number>} */
  #capitalHeights = new Map();
  #sheetStyle = "";
  #pen;
  #parts;
  #tell;

  /**
   * @param {Record<string, Part>} parts The sheets' parts.
   * @param {(words: string) => void} tell Tells the player of a failure.
   */
  constructor(parts, tell) {
    const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    this.#pen = /** @type {CanvasRenderingContext2D} */ (pen);
    this.#parts = parts;
    this.#tell = tell;
  }

  /** @param {Record<string, Blob>} fonts Each face's font. */
  async addFonts(fonts) {
    for (const [face, font] of Object.entries(fonts)) {
      document.fonts.add(await new FontFace(face, await font.arrayBuffer()).load());
    }
    // An SVG that is drawn as an image can reach no font but one inside itself.
    const source = await dataUrlOf(fonts.heading);
    this.#sheetStyle = `<style>@font-face{font-family:"${FONT_IN_SHEETS}";src:url(${source})}</style>`;
  }

  /**
   * Whether a sheet has come. Asking fetches it.
   * @param {string} path
   */
  hasSheet(path) {
    if (!this.#sheets.has(path)) {
      this.#sheets.set(path, null);
      this.#fetchSheet(path);
    }
    return this.#sheets.get(path) !== null;
  }

  /** @param {string} folder Fetches every sheet under it, so that none is waited for in mid-play. */
  fetchSheetsUnder(folder) {
    for (const path of Object.keys(this.#parts).filter((each) => each.startsWith(folder))) {
      this.hasSheet(path);
    }
  }

  /** @param {string} path */
  async #fetchSheet(path) {
    try {
      const drawing = await (await fetchPart(this.#parts[path])).text();
      const style = drawing.includes(FONT_IN_SHEETS) ? this.#sheetStyle : "";
      const image = new Image();
      image.src = urlOf(new Blob([drawing.replace(/<\/svg>\s*$/, `${style}</svg>`)]), "image/svg+xml");
      await image.decode();
      this.#sheets.set(path, image);
    } catch (error) {
      this.#tell(/** @type {Error} */ (error).message);
      setTimeout(() => this.#fetchSheet(path), RETRY_MILLISECONDS);
    }
  }

  /** @type {(path: string, density: number) => object} */
  drawSheet(path, density) {
    const image = /** @type {HTMLImageElement} */ (this.#sheets.get(path));
    const width = image.naturalWidth * density;
    const height = image.naturalHeight * density;
    this.#resize(Math.ceil(width), Math.ceil(height));
    this.#pen.drawImage(image, 0, 0, width, height);
    const drawn = this.#premultiplied();
    this.#resize(1, 1);
    return drawn;
  }

  /** @type {(text: string, face: string, size: number) => number} */
  measure(text, face, size) {
    this.#pen.font = fontOf(face, size);
    return Math.ceil(this.#pen.measureText(text).width);
  }

  /**
   * A line in white. `margin` is the space on each side of it, and `middle` the row halfway up its capitals.
   * @type {(text: string, face: string, size: number, outline: number, tracking: number) => object}
   */
  drawText(text, face, size, outline, tracking) {
    const pen = this.#pen;
    const runs = tracking ? [...text] : [text];
    const widths = runs.map((run) => this.measure(run, face, size) + tracking);
    const ink = pen.measureText(text);
    const margin = outline + 2;
    const baseline = margin + Math.ceil(Math.max(0, ink.actualBoundingBoxAscent));
    const width = widths.reduce((sum, each) => sum + each, -tracking);
    const capital = this.#capitalHeight(face, size);
    this.#resize(
      Math.max(1, width) + 2 * margin,
      baseline + Math.ceil(Math.max(0, ink.actualBoundingBoxDescent)) + margin,
    );
    Object.assign(pen, { font: fontOf(face, size), fillStyle: "white", strokeStyle: "white" });
    Object.assign(pen, { lineJoin: "round", lineWidth: 2 * outline });
    let x = margin;
    for (const [index, run] of runs.entries()) {
      if (outline) {
        pen.strokeText(run, x, baseline);
      }
      pen.fillText(run, x, baseline);
      x += widths[index];
    }
    return { ...this.#premultiplied(), margin, middle: baseline - Math.round(capital / 2) };
  }

  /** @type {(face: string, size: number) => number} */
  #capitalHeight(face, size) {
    const font = fontOf(face, size);
    this.#pen.font = font;
    const height = this.#capitalHeights.get(font) ?? this.#pen.measureText("H").actualBoundingBoxAscent;
    this.#capitalHeights.set(font, height);
    return height;
  }

  /** @type {(width: number, height: number) => void} */
  #resize(width, height) {
    Object.assign(this.#pen.canvas, { width, height });
  }

  #premultiplied() {
    const { width, height } = this.#pen.canvas;
    const rgba = this.#pen.getImageData(0, 0, width, height).data;
    for (let red = 0; red < rgba.length; red += 4) {
      const opacity = rgba[red + 3] / 255;
      if (opacity > 0 && opacity < 1) {
        rgba[red] *= opacity;
        rgba[red + 1] *= opacity;
        rgba[red + 2] *= opacity;
      }
    }
    return { rgba: new Uint8Array(rgba.buffer), width, height };
  }
}

/**
 * The heading face has only Latin letters, so others are set in bold.
 * @type {(face: string, size: number) => string}
 */
function fontOf(face, size) {
  return `${size}px "${face}", "bold", sans-serif`;
}

/** @param {Blob} blob */
function dataUrlOf(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}
