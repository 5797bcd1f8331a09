// The files that searches need and the first move does not wait for, such as the book.

/** @import { Job, Platform } from "./types.js" */

/**
 * Gives those of the named files that have come in time. A search does without the others, but
 * waits for those that it has `needed`.
 *
 * @param {Platform} platform
 * @param {number | undefined} patienceSeconds
 * @param {(() => void) | undefined} onArrival Called when a file comes that a search did without.
 * @returns {(names: string[], needed: string[]) => Promise<Job["files"]>}
 */
export function lateFiles(platform, patienceSeconds, onArrival) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const missed = new Set();
  const load = remembered(async (name) => {
    files.set(name, await platform.read(name));
    if (missed.has(name)) onArrival?.();
  });
  const patience = remembered(
    () => new Promise((end) => patienceSeconds && setTimeout(end, 1000 * patienceSeconds)),
  );
  return async (names, needed) => {
    const inTime = names.map((name) => Promise.race([load(name), patience(name)]));
    await Promise.all([Promise.allSettled(inTime), ...needed.map(load)]);
    for (const name of names) if (!files.has(name)) missed.add(name);
    return [...files].filter(([name]) => names.includes(name));
  };
}

/**
 * Calls `make` once for each name, and again only after a failure.
 *
 * @template T
 * @param {(name: string) => Promise<T>} make
 * @returns {(name: string) => Promise<T>}
 */
export function remembered(make) {
  const made = new Map();
  return (name) => {
    if (!made.has(name)) {
      made.set(name, make(name));
      made.get(name).catch(() => made.delete(name));
    }
    return made.get(name);
  };
}
