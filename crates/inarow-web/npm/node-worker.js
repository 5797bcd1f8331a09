// A worker in Node.

import { parentPort } from "node:worker_threads";
import { work } from "./engine/work.js";

parentPort?.on("message", (order) =>
  work(
    order,
    (reply) => parentPort?.postMessage(reply),
    () => Boolean(Atomics.load(order.ticket, 0)),
  ),
);
