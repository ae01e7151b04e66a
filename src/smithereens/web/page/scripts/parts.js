// Fetching the site's parts, as web/manifest.py lists them.

/** @typedef {{url: string, size: number, integrity: string}} Part */
/**
 * @typedef {object} Manifest
 * @property {Record<string, Part>} python
 * @property {Record<string, Part>} fonts
 * @property {{id: string, part: Part}[]} games
 * @property {Record<string, Part>} sheets
 */

/** A failure whose message is one sentence for the player: what is wrong, and what to do. */
export class Trouble extends Error {}

const NOT_FOUND = 404;

/**
 * Fetches a part, checks its hash, and unpacks it.
 * @param {Part} part
 * @param {(bytes: number) => void} [arrived] Hears of each piece as it comes.
 * @returns {Promise<Blob>}
 */
export async function fetchPart(part, arrived = () => {}) {
  let packed = await download(part, "default", arrived);
  if (!(await isIntact(packed, part))) {
    packed = await download(part, "reload", () => {}); // The browser's cache may hold a damaged copy.
    if (!(await isIntact(packed, part))) {
      throw new Trouble("Part of the game arrived damaged, so reload the page, or try another network.");
    }
  }
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @param {Part} part
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} arrived
 */
async function download(part, cache, arrived) {
  const response = await fetch(part.url, { cache }).catch(() => null);
  if (response?.status === NOT_FOUND) {
    throw new Trouble("The site has changed since this page was opened, so reload the page.");
  }
  const counter = new TransformStream({
    transform(piece, onward) {
      arrived(piece.length);
      onward.enqueue(piece);
    },
  });
  const body = response?.ok ? response.body?.pipeThrough(counter) : null;
  const whole = body && (await new Response(body).blob().catch(() => null));
  if (!whole) {
    throw new Trouble("A download failed, so check your connection and try again.");
  }
  return whole;
}

/**
 * `fetch` checks the hash, since a page on plain HTTP has no `crypto.subtle`.
 * @param {Blob} packed
 * @param {Part} part
 */
async function isIntact(packed, part) {
  const url = URL.createObjectURL(packed);
  const response = await fetch(url, { integrity: part.integrity }).catch(() => null);
  URL.revokeObjectURL(url);
  return response !== null;
}
