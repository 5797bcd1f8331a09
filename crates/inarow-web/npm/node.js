// Workers, files and tickets in Node.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { askOn } from "./ask.js";

export const ask = askOn({
  spawn(receive) {
    // Some of the program's own flags, such as --input-type, are errors for a worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("error", (error) => receive({ failure: String(error) }));
    worker.on("message", (reply) => {
      // An idle worker must not keep the program alive.
      if (reply.bytes) worker.unref();
      receive(reply);
    });
    return {
      post(order) {
        worker.ref();
        worker.postMessage(order);
      },
      end: () => worker.terminate(),
    };
  },

  read: (name) => readFile(new URL(`./engine/${name}`, import.meta.url)),

  issue() {
    const ticket = new Int32Array(new SharedArrayBuffer(4));
    return { ticket, revoke: () => Atomics.store(ticket, 0, 1) };
  },
});
