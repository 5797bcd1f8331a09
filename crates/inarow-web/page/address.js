// The page's whole state, kept in its address so that links, reload and Back work.

import { useEffect, useState } from "./vendor/hooks.js";

/** Each field has its default here, and is left out of the address while it has that value. */
const DEFAULTS = {
  mode: "play",
  game: "connect4",
  /** Empty for the game's own size and length. */
  size: "",
  win: "",
  /** The position before the first of `moves`; empty for the empty board. */
  start: "",
  /** Whose turn it is at the start; empty to go by the stones. */
  turn: "",
  moves: /** @type {string[]} */ ([]),
  /** How many of the moves are on the board; null for all. */
  ply: /** @type {number | null} */ (null),
  /** Moves that branch off from the game at `ply`. */
  variation: /** @type {string[]} */ ([]),
  you: "x",
  level: 3,
  values: true,
  review: false,
  /** Whether the move after `ply` is a mistake that is being tried again. */
  retry: false,
  algorithm: "alphabeta",
  depth: 2,
  scoring: "distance",
  eval: "checkpoints",
  width: 3,
  /** The step of the search that is shown; null for its end. */
  step: /** @type {number | null} */ (null),
  fold: "auto",
  /** The nodes that are folded or unfolded against the rule that `fold` names. */
  flipped: /** @type {string[]} */ ([]),
  /** Empty to follow the browser. */
  lang: "",
  theme: "",
};

/** @typedef {typeof DEFAULTS} State */
/** @typedef {(change: Partial<State>, options?: { replace?: boolean }) => void} Go */

/**
 * The values of the fields that only the page reads. The engine checks the others.
 * @type {Record<string, string[] | undefined>}
 */
const CHOICES = {
  mode: ["play", "analyse", "learn"],
  you: ["x", "o", "both"],
  fold: ["auto", "none"],
  lang: ["en", "de"],
  theme: ["light", "dark"],
};

/** What a change of the position or of the search makes meaningless. */
export const NEW_TREE = { step: null, fold: "auto", flipped: [] };
/** The change that clears the board. */
export const NEW_GAME = {
  start: "",
  turn: "",
  moves: [],
  ply: null,
  variation: [],
  retry: false,
  ...NEW_TREE,
};

/**
 * @param {string} name
 * @param {string | null} text
 * @param {unknown} fallback
 * @returns {unknown}
 */
function readField(name, text, fallback) {
  if (text === null || CHOICES[name]?.includes(text) === false) return fallback;
  if (Array.isArray(fallback)) return text.split(/[\s,;]+/).filter(Boolean);
  if (typeof fallback === "boolean") return text === "on";
  if (typeof fallback === "string") return text;
  return /^\d{1,9}$/.test(text) ? Number(text) : fallback;
}

/** @returns {State} */
function readAddress() {
  const query = new URLSearchParams(location.search);
  const fields = Object.entries(DEFAULTS).map(([name, fallback]) => [
    name,
    readField(name, query.get(name), fallback),
  ]);
  return Object.fromEntries(fields);
}

/**
 * @param {State} state
 * @returns {string}
 */
export function addressOf(state) {
  const query = new URLSearchParams();
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const value = state[/** @type {keyof State} */ (name)];
    if (String(value) === String(fallback)) continue;
    query.set(name, typeof value === "boolean" ? (value ? "on" : "off") : String(value));
  }
  const text = query.toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return location.pathname + (text && `?${text}`);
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
      const next = { ...current, ...change };
      record(addressOf(next), replace);
      return next;
    });
  return [state, go];
}

/** The address that is waiting to be written, and its timer. */
const waiting = { address: "", timer: 0 };

/**
 * Browsers refuse very frequent changes of the address, such as a dragged slider would make,
 * so of a burst of replacements the first is written at once and the rest at intervals.
 *
 * @param {string} address
 * @param {boolean} replace
 */
function record(address, replace) {
  if (replace && waiting.timer) {
    waiting.address = address;
    return;
  }
  if (waiting.address) history.replaceState(null, "", waiting.address);
  waiting.address = "";
  if (address === location.pathname + location.search) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  if (!replace) return;
  waiting.timer = setTimeout(() => {
    const last = waiting.address;
    Object.assign(waiting, { address: "", timer: 0 });
    if (last) record(last, true);
  }, 350);
}

addEventListener("popstate", () => {
  waiting.address = "";
});
