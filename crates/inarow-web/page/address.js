// The page's state. Each change goes to the store, and the address and the history are its view.

import { keep, resumed, withKept } from "./game/kept.js";
import { migrate } from "./migrate.js";
import { isStart, queryOf, stateOf, unsharedOf } from "./state.js";
import { changes } from "./store.js";

/** @import { State } from "./state.js" */
/** @typedef {(change: Partial<State>, options?: { replace?: boolean }) => void} Go */

let state = stateOf("");
export const currentState = () => state;

/** @param {State} state */
export function addressOf(state) {
  const query = queryOf(state);
  return location.pathname + (query && `?${query}`);
}

/** @type {(next: State, replace: boolean) => void} */
function turnTo(next, replace) {
  state = next;
  keep(state);
  record(state, replace);
  changes.onChange();
}

/**
 * Changes the state. That is a step in the browser's history unless it asks to replace this one.
 * @type {Go}
 */
export function go(change, { replace = false } = {}) {
  const next = { ...state, replaced: replace ? state.replaced : null, ...change };
  if (JSON.stringify(next) === JSON.stringify(state)) return;
  turnTo(change.id ? withKept(next) : next, replace);
}

function readAddress() {
  stopWaiting();
  const visit = history.state?.visit ?? (isStart(location.search) && resumed());
  turnTo(withKept({ ...stateOf(location.search), ...visit }), true);
}

/** Opens what the address names, now and after each Back or Forward. */
export function followAddress() {
  migrate();
  readAddress();
  addEventListener("popstate", readAddress);
  addEventListener("storage", () => {
    changes.foreign++;
    changes.onChange();
  });
  // A change of the address during a reload can lose the entry's state, and with it the ids.
  addEventListener("beforeunload", stopWaiting);
}

/** The state that is waiting to be written, and its timer. */
const waiting = { state: /** @type {State | null} */ (null), timer: 0 };

/** @type {(method: "pushState" | "replaceState", state: State) => void} */
const put = (method, state) => history[method]({ visit: unsharedOf(state) }, "", addressOf(state));

function stopWaiting() {
  clearTimeout(waiting.timer);
  Object.assign(waiting, { state: null, timer: 0 });
}

function flush() {
  if (waiting.state) put("replaceState", waiting.state);
  waiting.state = null;
}

/**
 * Browsers refuse very frequent changes of the address, such as a dragged slider would make, so
 * those are written at intervals. An entry needs its game's id at once, for Back to find the game.
 * @type {(state: State, replace: boolean) => void}
 */
function record(state, replace) {
  if (!replace) {
    flush();
    return put("pushState", state);
  }
  waiting.state = state;
  const { id, sketchId } = history.state?.visit ?? {};
  if (!waiting.timer || id !== state.id || sketchId !== state.sketchId) flush();
  waiting.timer ||= setTimeout(() => {
    waiting.timer = 0;
    if (waiting.state) record(waiting.state, true);
  }, 350);
}
