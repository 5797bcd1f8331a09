// Keeps the page's state in its address and history, so that links, reload and Back work.

import { queryOf, stateOf, unsharedOf } from "./state.js";
import { useEffect, useState } from "./vendor/hooks.js";

/** @import { State } from "./state.js" */
/** @typedef {(change: Partial<State>, options?: { replace?: boolean }) => void} Go */

/** @type {() => State} */
const readAddress = () => ({ ...stateOf(location.search), ...history.state });

/** @param {State} state */
export function addressOf(state) {
  const query = queryOf(state);
  return location.pathname + (query && `?${query}`);
}

/**
 * The state, and the function that changes it. A change is a step in the browser's history
 * unless it asks to replace the current one.
 *
 * @returns {[State, Go]}
 */
export function useAddress() {
  const [state, setState] = useState(readAddress);
  useEffect(() => {
    const reread = () => setState(readAddress());
    addEventListener("popstate", reread);
    return () => removeEventListener("popstate", reread);
  }, []);
  /** @type {Go} */
  const go = (change, { replace = false } = {}) =>
    setState((current) => {
      const next = { ...current, replaced: replace ? current.replaced : null, ...change };
      if (JSON.stringify(next) === JSON.stringify(current)) return current;
      record(next, replace);
      return next;
    });
  return [state, go];
}

/** The state that is waiting to be written, and its timer. */
const waiting = { state: /** @type {State | null} */ (null), timer: 0 };

/**
 * Browsers refuse very frequent changes of the address, such as a dragged slider would make,
 * so of a burst of replacements the first is written at once and the rest at intervals.
 *
 * @param {State} state
 * @param {boolean} replace
 */
function record(state, replace) {
  if (replace && waiting.timer) {
    waiting.state = state;
    return;
  }
  if (waiting.state) history.replaceState(unsharedOf(waiting.state), "", addressOf(waiting.state));
  waiting.state = null;
  history[replace ? "replaceState" : "pushState"](unsharedOf(state), "", addressOf(state));
  if (!replace) return;
  waiting.timer = setTimeout(() => {
    const last = waiting.state;
    Object.assign(waiting, { state: null, timer: 0 });
    if (last) record(last, true);
  }, 350);
}

addEventListener("popstate", () => {
  waiting.state = null;
});
