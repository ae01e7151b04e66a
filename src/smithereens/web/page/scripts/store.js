// The player's files in IndexedDB. web/storage.py says how several tabs share them.

import { copyOf } from "./python.js";

/** @typedef {{path: string, content: Uint8Array | null, revision?: number}} StoredFile A deleted one has no content. */

const NAME = "smithereens";
/** A tab that is further behind than this, and has heard of none of it, could write over another's work. */
const REVISIONS_KEPT = 10_000;

export class Store {
  /** The latest revision that another tab has announced. */
  latestHeard = 0;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {StoredFile[]} */
  #staged = [];
  #tab = Math.random();
  #otherTabs = new BroadcastChannel(NAME);

  /** A browser may refuse to store anything, and then `read` finds nothing. */
  async open() {
    this.#otherTabs.addEventListener("message", ({ data: revision }) => {
      this.latestHeard = Math.max(this.latestHeard, revision);
    });
    // A tab that commits as it closes does not live to announce it, so one that is come back to looks for itself.
    addEventListener("focus", () => {
      this.latestHeard = Number.MAX_SAFE_INTEGER;
    });
    try {
      const request = indexedDB.open(NAME, 1);
      request.addEventListener("upgradeneeded", () => {
        const revisions = request.result.createObjectStore("revisions", { keyPath: ["revision", "tab"] });
        revisions.createIndex("revision", "revision", { unique: true }); // So only one tab can claim each.
        request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
      });
      this.#database = await resultOf(request);
    } catch {
      this.#database = null;
    }
  }

  /**
   * The latest revision, and the files that have changed since an earlier one.
   * @param {number} since
   */
  async read(since) {
    try {
      const transaction = this.#transaction("readonly");
      const files = transaction.objectStore("files").index("revision").getAll(IDBKeyRange.lowerBound(since, true));
      const latest = await resultOf(transaction.objectStore("revisions").index("revision").openKeyCursor(null, "prev"));
      const revision = Number(latest?.key ?? 0);
      this.latestHeard = revision;
      return { revision, files: files.result };
    } catch {
      return undefined;
    }
  }

  /** @type {(path: string, content: import("./python.js").PyBuffer | undefined) => void} */
  stage(path, content) {
    this.#staged.push({ path, content: content === undefined ? null : copyOf(content) });
  }

  /**
   * Stores all that is staged, or none of it. It is "behind" if another tab has claimed a revision after `since`.
   * @param {number} since The latest revision that this tab has taken in.
   * @param {number} revision
   * @returns {Promise<"stored" | "behind" | "failed">}
   */
  async commit(since, revision) {
    const staged = this.#staged.splice(0);
    try {
      const transaction = this.#transaction("readwrite");
      const revisions = transaction.objectStore("revisions");
      for (let claimed = since + 1; claimed <= revision; claimed++) {
        revisions.put({ revision: claimed, tab: this.#tab });
      }
      revisions.delete(IDBKeyRange.upperBound([revision - REVISIONS_KEPT]));
      for (const file of staged) {
        transaction.objectStore("files").put({ ...file, revision });
      }
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.addEventListener("complete", resolve);
        transaction.addEventListener("abort", () => reject(transaction.error));
      });
    } catch (error) {
      return error instanceof DOMException && error.name === "ConstraintError" ? "behind" : "failed";
    }
    this.#otherTabs.postMessage(revision);
    return "stored";
  }

  /** @param {IDBTransactionMode} mode */
  #transaction(mode) {
    if (!this.#database) {
      throw new Error("The store did not open.");
    }
    return this.#database.transaction(["revisions", "files"], mode, { durability: "strict" });
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}
