// What a worker does with each order.

import { attendTo } from "./asker.js";
import { answerer as answererOf, initSync, passesSelfTest } from "./wasm.js";

/** @import { Order, Reply } from "./types.js" */

/** @type {ReturnType<typeof answererOf> | undefined} */
let answerer;

/**
 * Wrong machine code may also end in a trap, or never, for which the page keeps the time.
 * @param {(reply: Reply) => void} post
 */
function isSound(post) {
  try {
    post({ isTesting: true });
    return passesSelfTest();
  } catch {
    return false;
  } finally {
    post({ isTesting: false });
  }
}

/**
 * @param {Order} order
 * @param {(reply: Reply) => void} post
 * @param {() => boolean} isRevoked Whether the order's ticket is.
 */
export function work({ module, limits, route, body, files }, post, isRevoked) {
  try {
    const { memory } = initSync({ module });
    // Each request comes without files first, so the workers that search need no test.
    if (!answerer && !files && !isSound(post)) {
      return post({ code: "unsound", failure: "the engine failed its self-test" });
    }
    answerer ??= answererOf(limits.seconds, limits.tableBytes);
    for (const [name, content] of files ?? []) answerer.add(name, content);
    attendTo((line) => post({ line }), isRevoked, limits.seconds);
    const wants = files ? undefined : answerer.filesForSearch(route, body);
    const line = wants ? undefined : answerer.answer(route, body);
    post({ line, wants, bytes: memory.buffer.byteLength });
  } catch (error) {
    post({ failure: String(error) });
  }
}
