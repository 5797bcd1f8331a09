// The engine in workers: one is kept for quick requests, and the others search.

import { Lane } from "./lane.js";
import { lateFiles, remembered } from "./late.js";

/** @import { Extras, Limits, Platform, Reply, Send } from "./types.js" */

const WHOLE = "inarow.wasm";
/** Without the certificates, these routes would say that there is no strategy. */
const OF_STRATEGIES = ["strategy", "certificate"];

/**
 * @param {Platform} platform
 * @param {Limits} limits
 * @param {Extras} extras
 * @returns {Send}
 */
export function pool(platform, limits, { firstModule = WHOLE, onLateFile } = {}) {
  const [quick, searching] = [1, limits.searches].map((size) => new Lane(platform, size));
  const compile = remembered((name) => compiled(platform, name));
  const loaded = lateFiles(platform, limits.patienceSeconds, onLateFile);
  let usual = firstModule;

  /** @type {(name: string, ...request: Parameters<typeof lastLine>) => Promise<Reply>} */
  async function replyOf(name, route, body, signal, onLine) {
    const job = { module: await compile(name), limits, route, body };
    if (name === WHOLE) usual = WHOLE;
    const reply = await quick.run(job, signal, onLine);
    if (!reply.wants) return reply;
    const needed = reply.wants.filter(
      (it) => OF_STRATEGIES.includes(route) && it.endsWith(".cert"),
    );
    const files = await loaded(reply.wants, needed).catch(failAs("unloaded"));
    return searching.run({ ...job, files }, signal, onLine);
  }

  /** @type {(route: string, body: string, signal: AbortSignal, onLine: (line: string) => void) => Promise<string>} */
  async function lastLine(...request) {
    const name = usual;
    /** @type {(reply: Reply) => Reply | Promise<Reply>} */
    const orWhole = (reply) =>
      name !== WHOLE && JSON.parse(reply.line ?? "{}").code === "not_found"
        ? replyOf(WHOLE, ...request)
        : reply;
    const reply = await replyOf(name, ...request)
      .then(orWhole)
      .catch((error) => /** @type {Reply} */ ({ failure: error.message, code: error.fault }));
    return reply.line ?? JSON.stringify({ code: reply.code ?? "failed", error: reply.failure });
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
 * A download is checked, so a module that does not compile is too new for this browser.
 * @type {(platform: Platform, name: string) => Promise<WebAssembly.Module>}
 */
async function compiled(platform, name) {
  const content = await platform.read(name).catch(failAs("unloaded"));
  const compile = async () => WebAssembly.compile(content);
  return compile().catch(failAs("unfit"));
}

/** @type {(fault: Reply["code"]) => (cause: unknown) => never} */
const failAs = (fault) => (cause) => {
  throw Object.assign(new Error(String(cause), { cause }), { fault });
};
