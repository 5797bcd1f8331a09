// Workers, files and tickets in a browser.

import { FILES } from "./files.js";

/** @type {import("./types.js").Platform} */
export const browser = {
  spawn(receive) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) =>
      receive({ code: "unloaded", failure: message ?? "the worker did not load" });
    return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
  },

  async read(name) {
    const { url, integrity } = FILES[name];
    // The digest keeps out a filter's notice or half a file. The second try replaces a cached one.
    const response = await fetch(url, { integrity }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    );
    return new Uint8Array(await response.arrayBuffer());
  },

  // Shared memory needs special headers, and a terminated worker may run on for two seconds.
  // But the address of a blob is revoked for all threads at once.
  issue() {
    const ticket = URL.createObjectURL(new Blob());
    return { ticket, revoke: () => URL.revokeObjectURL(ticket) };
  },
};
