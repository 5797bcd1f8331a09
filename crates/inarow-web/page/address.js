// The page's state. Each change goes to the store, and the address and the history are its view.

import { keep, resumed, withKept } from "./game/kept.js";
import { migrate } from "./migrate.js";
import { isStart, queryOf, stateOf, unsharedOf } from "./state.js";
import { attempt, changes } from "./store.js";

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
  for (const type of ["keydown", "keyup", "pointerdown"]) {
    /** @param {Event} event */
    const note = (event) => {
      isKeyHeld = event instanceof KeyboardEvent && event.repeat;
    };
    addEventListener(type, note, true);
  }
  // A change of the address during a reload can lose the entry's state, and with it the ids.
  addEventListener("beforeunload", stopWaiting);
}

/** Safari allows 100 changes of the history in 30 s, or of late in 10 s, and then throws. */
const PACE_MS = 400;

/** The state that is waiting to be written, whether as an entry of its own, and its timer. */
const waiting = { state: /** @type {State | null} */ (null), isEntry: false, timer: 0 };
let isKeyHeld = false;

function stopWaiting() {
  clearTimeout(waiting.timer);
  Object.assign(waiting, { state: null, isEntry: false, timer: 0 });
}

/** What the browser refuses goes on waiting. */
function flush() {
  const { state, isEntry } = waiting;
  if (!state) return;
  attempt(() => {
    history[isEntry ? "pushState" : "replaceState"](
      { visit: unsharedOf(state) },
      "",
      addressOf(state),
    );
    Object.assign(waiting, { state: null, isEntry: false });
  });
}

/**
 * Frequent changes, such as those of a dragged slider or a held key, share an entry and are written
 * at intervals. An entry needs its game's id at once, for Back to find the game.
 * @type {(state: State, replace: boolean) => void}
 */
function record(state, replace) {
  const { id, sketchId } = history.state?.visit ?? {};
  const isSameGame = id === state.id && sketchId === state.sketchId;
  const isEntry = !replace && !(isKeyHeld && isSameGame);
  if (isEntry) flush();
  Object.assign(waiting, { state, isEntry: isEntry || waiting.isEntry });
  if (isEntry || !waiting.timer || !isSameGame) flush();
  if (isEntry && !waiting.state) return;
  waiting.timer ||= setTimeout(() => {
    waiting.timer = 0;
    if (waiting.state) record(waiting.state, true);
  }, PACE_MS);
}
