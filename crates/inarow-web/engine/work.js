// What a worker does with each order.

import { attendTo } from "./asker.js";
import { Answerer, filesForSearch, initSync } from "./wasm.js";

/** @import { Order, Reply } from "./types.js" */

/** @type {Answerer | undefined} */
let answerer;

/**
 * @param {Order} order
 * @param {(reply: Reply) => void} post
 * @param {() => boolean} isRevoked Whether the order's ticket is.
 */
export function work({ module, limits, route, body, files }, post, isRevoked) {
  try {
    const { memory } = initSync({ module });
    answerer ??= new Answerer(limits.seconds, limits.tableBytes);
    for (const [name, content] of files ?? []) answerer.add(name, content);
    attendTo((line) => post({ line }), isRevoked, limits.seconds);
    const wants = files ? undefined : filesForSearch(route, body);
    const line = wants ? undefined : answerer.answer(route, body);
    post({ line, wants, bytes: memory.buffer.byteLength });
  } catch (error) {
    post({ failure: String(error) });
  }
}
