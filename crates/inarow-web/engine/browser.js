// Workers, files and tickets in a browser.

/** @type {Record<string, URL>} Written out, since that is how bundlers find them. */
const FILES = {
  "inarow.wasm": new URL("./inarow.wasm", import.meta.url),
  "connect4.book": new URL("./connect4.book", import.meta.url),
  "gomoku.network": new URL("./gomoku.network", import.meta.url),
};

/** @type {import("./types.js").Platform} */
export const browser = {
  spawn(receive) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => receive({ failure: message ?? "the worker did not load" });
    return { post: (order) => worker.postMessage(order), end: () => worker.terminate() };
  },

  async read(name) {
    const response = await fetch(FILES[name]);
    if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },

  // Shared memory needs special headers, and a terminated worker may run on for two seconds.
  // But the address of a blob is revoked for all threads at once.
  issue() {
    const ticket = URL.createObjectURL(new Blob());
    return { ticket, revoke: () => URL.revokeObjectURL(ticket) };
  },
};
