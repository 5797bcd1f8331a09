// The engine in workers: one is kept for quick requests, and the others search.

import { Lane } from "./lane.js";

/** @import { Job, Limits, Platform, Send } from "./types.js" */

/**
 * @param {Platform} platform
 * @param {Limits} limits
 * @returns {Send}
 */
export function pool(platform, limits) {
  const [quick, searching] = [1, limits.searches].map((size) => new Lane(platform, size));
  const compile = remembered(async (name) => WebAssembly.compile(await platform.read(name)));
  const loaded = lateFiles(platform, limits);

  /** @type {(route: string, body: string, signal: AbortSignal, onLine: (line: string) => void) => Promise<string>} */
  async function lastLine(route, body, signal, onLine) {
    const job = { module: await compile("inarow.wasm"), limits, route, body };
    let reply = await quick.run(job, signal, onLine);
    if (reply.wants) {
      reply = await searching.run({ ...job, files: await loaded(reply.wants) }, signal, onLine);
    }
    return reply.line ?? JSON.stringify({ code: "failed", error: reply.failure });
  }

  return (route, body, signal = new AbortController().signal, onLine) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = () => reject(signal.reason);
      signal.addEventListener("abort", leave);
      const pass = (/** @type {string} */ line) => void (signal.aborted || onLine(line));
      lastLine(route, body, signal, pass)
        .then(pass)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", leave));
    });
}

/**
 * Gives those of the named files that have come in time. A search does without the others.
 *
 * @param {Platform} platform
 * @param {Limits} limits
 * @returns {(names: string[]) => Promise<Job["files"]>}
 */
function lateFiles(platform, { patienceSeconds }) {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const load = remembered(async (name) => void files.set(name, await platform.read(name)));
  const patience = remembered(
    () => new Promise((end) => patienceSeconds && setTimeout(end, 1000 * patienceSeconds)),
  );
  return async (names) => {
    await Promise.allSettled(names.map((name) => Promise.race([load(name), patience(name)])));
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
function remembered(make) {
  const made = new Map();
  return (name) => {
    if (!made.has(name)) {
      made.set(name, make(name));
      made.get(name).catch(() => made.delete(name));
    }
    return made.get(name);
  };
}
