// Starting Pyodide from parts that have been fetched, and passing bytes to and from it.

/** @typedef {import("pyodide").PyodideAPI} Python */
/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

const SITE_PACKAGES = "/lib/python3.14/site-packages";
const ZIP_ENTRY = 0x04034b50;
const ZIP_HEADER_BYTES = 30;

/**
 * @param {Record<string, Blob>} parts The manifest's `python` parts.
 * @returns {Promise<Python>}
 */
export async function startPython(parts) {
  const { loadPyodide } = await import(urlOf(parts.loader, "text/javascript"));
  const runtime = await import(urlOf(parts.runtime, "text/javascript"));
  const python = await loadPyodide({
    // Pyodide adds a file's name to this, which after a "#" makes no difference.
    indexURL: `${urlOf(parts.wasm, "application/wasm")}#`,
    stdLibURL: urlOf(parts.stdlib, "application/zip"),
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  await install(python, parts.libraries);
  await install(python, parts.engine);
  return python;
}

/**
 * @param {Blob} blob
 * @param {string} type
 */
export function urlOf(blob, type) {
  return URL.createObjectURL(new Blob([blob], { type }));
}

/**
 * Unpacks a zip file that has no compression, much sooner than Python's own `zipfile` would.
 * @param {Python} python
 * @param {Blob} zip
 */
export async function install(python, zip) {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const fields = new DataView(bytes.buffer);
  const decoder = new TextDecoder();
  let entry = 0;
  while (fields.getUint32(entry, true) === ZIP_ENTRY) {
    const nameStart = entry + ZIP_HEADER_BYTES;
    const nameEnd = nameStart + fields.getUint16(entry + 26, true);
    const start = nameEnd + fields.getUint16(entry + 28, true);
    const end = start + fields.getUint32(entry + 18, true);
    const path = `${SITE_PACKAGES}/${decoder.decode(bytes.subarray(nameStart, nameEnd))}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(start, end));
    entry = end;
  }
}

/**
 * Lends `use` a view of Python's own bytes, with no copy.
 * @template T
 * @param {PyBuffer} buffer
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T} use
 */
export function withBytes(buffer, use) {
  const view = buffer.getBuffer("u8");
  try {
    return use(/** @type {Uint8Array<ArrayBuffer>} */ (view.data));
  } finally {
    view.release();
  }
}

/** @param {PyBuffer} buffer */
export function copyOf(buffer) {
  return withBytes(buffer, (bytes) => bytes.slice());
}
