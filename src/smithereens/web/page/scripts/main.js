// Starts the page: checks the browser, fetches the parts, starts Python, and hands it the page.

import { Speaker } from "./audio.js";
import { Gl } from "./gl.js";
import { Images } from "./images.js";
import { Input } from "./input.js";
import { Loop } from "./loop.js";
import { fetchPart, Trouble } from "./parts.js";
import { install, startPython } from "./python.js";
import { Sockets } from "./socket.js";
import { Store } from "./store.js";
import { element, PageWindow } from "./window.js";

/** @typedef {import("./parts.js").Part} Part */
/** @typedef {ReturnType<typeof makePage>} Page */

/** How much of the progress bar is for downloading. The rest is for starting. */
const DOWNLOADING = 0.7;

const manifestText = element("manifest").textContent;
/** @type {import("./parts.js").Manifest} */
const manifest = JSON.parse(manifestText);
const pageWindow = new PageWindow();

try {
  await start();
} catch (error) {
  console.error(error);
  if (error instanceof Trouble) {
    pageWindow.showWords(error.message);
  } else {
    pageWindow.showWords("The game could not start, so update your browser, or try another.", String(error));
  }
}

async function start() {
  const gl = checkedGl();
  const [pythonParts, fonts] = await fetchWithProgress([manifest.python, manifest.fonts]);
  pageWindow.showProgress(DOWNLOADING, "Starting Python…");
  const python = await startPython(pythonParts);
  pageWindow.showProgress(0.8, "Starting the engine…");
  const page = makePage(gl, python);
  await Promise.all([page.images.addFonts(fonts), page.store.open()]);
  for (const folder of ["app/", "ui/", "gfx/"]) {
    page.images.fetchSheetsUnder(folder);
  }
  await painted();
  const main = python.pyimport("smithereens.web.main");
  pageWindow.showProgress(0.93, "Opening the launcher…");
  const app = await main.start(page);
  if (typeof app === "string") {
    throw new Trouble(app);
  }
  Object.assign(globalThis, { smithereens: { python, app } }); // For the console, the tests and the benchmark.
  pageWindow.uncover();
  new Loop(app, page).run();
  page.audio.startWorker(pythonParts);
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

function checkedGl() {
  if (typeof WebAssembly !== "object") {
    throw new Trouble("This browser has no WebAssembly, so switch that on, or use a recent Firefox, Chrome or Safari.");
  }
  const options = { alpha: false, antialias: false, depth: false, powerPreference: "high-performance" };
  const gl = pageWindow.canvas.getContext("webgl2", options);
  if (!gl) {
    throw new Trouble("This browser has no WebGL2, so switch on its graphics acceleration, or use another browser.");
  }
  return /** @type {WebGL2RenderingContext} */ (gl);
}

/**
 * @param {Record<string, Part>[]} groups
 * @returns {Promise<Record<string, Blob>[]>}
 */
function fetchWithProgress(groups) {
  const total = groups.flatMap(Object.values).reduce((sum, part) => sum + part.size, 0);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  let received = 0;
  let hasFailed = false;
  const arrived = (/** @type {number} */ bytes) => {
    received += bytes;
    if (!hasFailed) {
      pageWindow.showProgress((DOWNLOADING * received) / total, `${megabytes(received)} of ${megabytes(total)} MB`);
    }
  };
  const fetchGroup = async (/** @type {Record<string, Part>} */ group) => {
    const named = Object.entries(group).map(async ([name, part]) => [name, await fetchPart(part, arrived)]);
    return Object.fromEntries(await Promise.all(named));
  };
  return Promise.all(groups.map(fetchGroup)).catch((error) => {
    hasFailed = true;
    throw error;
  });
}

/** Lets the progress bar be painted before Python holds the page. A hidden page paints nothing, and goes on. */
function painted() {
  return new Promise((resolve) => setTimeout(resolve, 20));
}

/**
 * All that Python can reach of the browser.
 * @param {WebGL2RenderingContext} gl
 * @param {import("./python.js").Python} python
 */
function makePage(gl, python) {
  const input = new Input(pageWindow.canvas, element("typing"));
  const images = new Images(manifest.sheets, (words) => input.tell(words));
  const isSecure = location.protocol === "https:";
  return {
    manifestText,
    host: location.hostname,
    port: Number(location.port || (isSecure ? 443 : 80)),
    path: location.pathname,
    url: new URL(".", location.href).href,
    isSecure,
    window: pageWindow,
    gl: new Gl(gl),
    audio: new Speaker(),
    sockets: new Sockets(),
    store: new Store(),
    input,
    images,

    /** @param {string} id Fetches a game's code, and begins on its art. Gives words for the player if it fails. */
    async installGame(id) {
      try {
        const game = /** @type {{part: Part}} */ (manifest.games.find((each) => each.id === id));
        await install(python, await fetchPart(game.part));
        images.fetchSheetsUnder(`games/${id}/`);
        await painted();
        return "";
      } catch (error) {
        return /** @type {Error} */ (error).message;
      }
    },
  };
}
