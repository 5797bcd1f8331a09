// The page's state, and how a link spells it.

import { LEARN_CHOICES, LEARN_FIELDS, NEW_TREE } from "./learn/fields.js";

/** @import { ReasonKind, Rule, Side } from "./api.js" */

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

/** The puzzle: the moves that lead to it, and those that its win takes. It is apart from the game. */
export const NO_PUZZLE = { puzzle: /** @type {string[]} */ ([]), plies: 0 };

/** Each field has its default here, and is left out of a link while it has that value. */
const SHARED = {
  mode: "play",
  ...RULES,
  ...RECORD,
  you: "x",
  level: 3,
  swap2: false,
  values: true,
  threats: false,
  /** Whether Analyse draws the reason for each position. */
  why: false,
  review: false,
  /** Whether the move after `ply` is a mistake that is being tried again. */
  retry: false,
  ...NO_PUZZLE,
  /** The kind of reason that puzzles are to show; empty for any. */
  motif: /** @type {ReasonKind | ""} */ (""),
  ...LEARN_FIELDS,
};

/** What a link may suggest to someone who has not chosen. The page writes it into none. */
const SUGGESTED = { lang: "", theme: "" };

/** What belongs to this visit, and so to no link. */
const VISIT = {
  /** Whether the game is being played, as opposed to looked at; null until either has happened. */
  live: /** @type {boolean | null} */ (null),
  /** Whether the game is being entered by hand. */
  draft: false,
  /** The variation that the cursor has stepped back in. */
  followed: /** @type {string[]} */ ([]),
  editing: false,
  /** The game that the last step has replaced, as a link's query, and what has replaced it. */
  replaced: /** @type {{ query: string, by: string } | null} */ (null),
};

/** @typedef {typeof SHARED & typeof SUGGESTED & typeof VISIT} State */

/**
 * The values of the fields that only the page reads. The engine checks the others.
 * @type {Record<string, string[] | undefined>}
 */
const CHOICES = {
  mode: ["play", "analyse", "puzzles", "learn"],
  motif: ["threat", "under", "fork", "forcing", "zugzwang"],
  you: ["x", "o", "both"],
  took: ["3x", "3o", "5x", "5o"],
  lang: ["en", "de"],
  theme: ["light", "dark"],
  ...LEARN_CHOICES,
};

/** What ends when the board shows another position. */
export const ELSEWHERE = { retry: false, live: false, editing: false, ...NEW_TREE };
/** The change that clears the board. */
export const NEW_GAME = { ...RECORD, ...NO_PUZZLE, ...ELSEWHERE, draft: false, followed: [] };

/** @type {(state: State, fields: object) => Partial<State>} */
const pick = (state, fields) =>
  Object.fromEntries(Object.entries(state).filter(([name]) => name in fields));

/** @type {(state: State) => Partial<State>} The rules, the moves and the cursor. */
export const gameOf = (state) => pick(state, { ...RULES, ...RECORD });

/** @type {(state: State) => State} A link to a puzzle leaves out the game, and the other way round. */
export const visibleOf = (state) =>
  state.mode === "puzzles"
    ? { ...stateOf("mode=puzzles"), ...pick(state, { ...RULES, ...NO_PUZZLE }) }
    : { ...state, ...NO_PUZZLE, motif: "" };

/** @type {(state: State) => Partial<State>} All that its link leaves out. */
export const unsharedOf = (state) => pick(state, { ...SUGGESTED, ...VISIT });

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
