// The page's state, and how a link spells it.

import { LEARN_CHOICES, LEARN_FIELDS, NEW_TREE } from "./learn/fields.js";
import { NO_PLAN, TRAIN_CHOICES, TRAIN_FIELDS } from "./train/fields.js";

/** @import { ReasonKind, Rule, Side } from "./api.js" */

/**
 * @typedef {object} Turn A turn in a puzzle.
 * @property {string[]} moves The puzzle's, and then each right try with its reply.
 * @property {number} plies Those that are left for the win.
 * @property {string} [move] The try.
 * @property {boolean} [helped] Whether the solution is asked for in its place.
 */

const RULES = {
  game: "connect4",
  /** Empty for the game's own size and length. */
  size: "",
  win: "",
  /** Empty for freestyle. */
  rule: /** @type {Rule | ""} */ (""),
};

/** The game on the board. `game/link.js` reads the last four as a tree with a cursor. */
const RECORD = {
  /** The position before the first of `moves`; empty for the empty board. */
  start: "",
  /** Whose turn it is at the start; empty to go by the stones. */
  turn: /** @type {Side | ""} */ (""),
  /** Whether the start is one that no game reaches. */
  composed: false,
  /** The choice in swap2, as in `3o`: after three stones, whoever opened has got o. */
  took: "",
  moves: /** @type {string[]} */ ([]),
  /** How many of the moves are on the board; null for all. */
  ply: /** @type {number | null} */ (null),
  /** Further moves on the board, which branch off from the game at `ply`. */
  variation: /** @type {string[]} */ ([]),
  /** The variations, each as in `2:c3.b2`: after two moves of the game, c3 and b2. */
  lines: /** @type {string[]} */ ([]),
};

/** Who plays the game. */
const SEATS = { you: "x", level: 3, swap2: false };

/** The board in the editor, as a diagram, and whose turn it is there. The editor is open while there is one. */
const SKETCH = { sketch: "", sketch_turn: /** @type {Side | ""} */ ("") };

/** The puzzle: the moves that lead to it, and those that its win takes. It is apart from the game. */
const PUZZLE = { puzzle: /** @type {string[]} */ ([]), plies: 0 };

/** Each field has its default here, and is left out of a link while it has that value. */
const SHARED = {
  mode: "play",
  ...RULES,
  ...RECORD,
  ...SEATS,
  ...SKETCH,
  values: true,
  threats: false,
  /** Whether Analyse draws the reason for each position. */
  why: false,
  review: false,
  /** Whether the move after `ply` is a mistake that is being tried again. */
  retry: false,
  ...PUZZLE,
  /** The kind of reason that puzzles are to show; empty for any. */
  motif: /** @type {ReasonKind | ""} */ (""),
  ...TRAIN_FIELDS,
  ...LEARN_FIELDS,
};

/** What a link may suggest to someone who has not chosen. The page writes it into none. */
const SUGGESTED = { lang: "", theme: "" };

/** What the store knows about the game beyond its link. */
const KEPT = {
  /** Empty until the engine has accepted the game. */
  id: "",
  /** Its rules, in the engine's spelling. */
  board: "",
  /** Whether nobody has played it here, so that a move at its end extends it in every mode. */
  draft: true,
};

/** How far the puzzle has got, and whether its result is counted. */
const SOLVING = { attempt: /** @type {Turn | null} */ (null), counted: false };

/** What belongs to this visit, and so to no link. */
const VISIT = {
  ...KEPT,
  ...SOLVING,
  /** Whether the game is being played, as opposed to looked at; null until either has happened. */
  live: /** @type {boolean | null} */ (null),
  /** The variation that the cursor has stepped back in. */
  followed: /** @type {string[]} */ ([]),
  /** The sketch's id in the store, once it has been changed. */
  sketchId: "",
  /** The game that the last step has replaced, and what has replaced it. */
  replaced: /** @type {{ game: object, by: string } | null} */ (null),
};

/** @typedef {typeof SHARED & typeof SUGGESTED & typeof VISIT} State */

export const MODES = ["play", "analyse", "puzzles", "train", "learn"];

/**
 * The values of the fields that only the page reads. The engine checks the others.
 * @type {Record<string, string[] | undefined>}
 */
const CHOICES = {
  mode: MODES,
  motif: ["threat", "under", "fork", "forcing", "zugzwang"],
  you: ["x", "o", "both"],
  took: ["3x", "3o", "5x", "5o"],
  theme: ["light", "dark"],
  ...TRAIN_CHOICES,
  ...LEARN_CHOICES,
};

export const NO_SKETCH = { ...SKETCH, sketchId: "" };
export const NO_PUZZLE = { ...PUZZLE, ...SOLVING };
/** The change that clears the board. */
export const NEW_GAME = { ...RECORD, ...KEPT, ...NO_PUZZLE, followed: [] };

/**
 * What ends when the board shows another position. Outside the exercise, that position is also
 * the next task, in place of one that was drawn earlier.
 * @type {(state: State) => Partial<State>}
 */
export function elsewhere({ lesson, seed }) {
  const task = { seed: lesson === "exercise" ? seed : "" };
  return { retry: false, live: false, ...NO_SKETCH, ...NO_PLAN, ...NEW_TREE, ...task };
}

/** @type {(...groups: object[]) => (state: State) => Partial<State>} */
function only(...groups) {
  const names = groups.flatMap(Object.keys);
  return (state) =>
    Object.fromEntries(Object.entries(state).filter(([name]) => names.includes(name)));
}

export const rulesOf = only(RULES);
export const seatsOf = only(SEATS, { took: "" });
export const sketchOf = only(NO_SKETCH);
/** The rules, the moves, the cursor and the players. */
export const gameOf = only(RULES, RECORD, SEATS, KEPT);
export const sharedOf = only(SHARED);
/** All that a link leaves out. */
export const unsharedOf = only(SUGGESTED, VISIT);

/** @type {(state: State) => State} A link to a puzzle leaves out the game, and the other way round. */
export const visibleOf = (state) =>
  state.mode === "puzzles"
    ? { ...stateOf("mode=puzzles"), ...only(RULES, PUZZLE)(state) }
    : { ...state, ...NO_PUZZLE, motif: "" };

/** @type {(query: string) => boolean} Whether it asks for nothing, as the start address does. */
export const isStart = (query) =>
  ![...new URLSearchParams(query).keys()].some((name) => name in SHARED);

/** @type {(name: string, text: string | null, fallback: unknown) => unknown} */
function readField(name, text, fallback) {
  if (text === null || CHOICES[name]?.includes(text) === false) return fallback;
  if (Array.isArray(fallback)) return text.split(/[\s,;]+/).filter(Boolean);
  if (typeof fallback === "boolean") return text === "on";
  if (typeof fallback === "string") return text;
  return /^\d{1,9}$/.test(text) ? Number(text) : fallback;
}

/** @type {(query: string) => State} */
export function stateOf(query) {
  const given = new URLSearchParams(query);
  const fields = Object.entries({ ...SHARED, ...SUGGESTED }).map(([name, fallback]) => [
    name,
    readField(name, given.get(name), fallback),
  ]);
  return { ...VISIT, ...Object.fromEntries(fields) };
}

/** @type {(state: Partial<State>) => string} */
export function queryOf(state) {
  const query = new URLSearchParams();
  for (const [name, fallback] of Object.entries(SHARED)) {
    const value = state[/** @type {keyof State} */ (name)] ?? fallback;
    if (String(value) === String(fallback)) continue;
    query.set(name, typeof value === "boolean" ? (value ? "on" : "off") : String(value));
  }
  return query.toString().replace(/%2C|%2F|%3A/g, decodeURIComponent);
}
