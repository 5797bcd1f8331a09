// How the engine is told what Learn's fields say.

import { requestFor } from "../game/link.js";
import { traitsOf } from "./algorithms.js";

/** @import { State } from "../state.js" */
/** @import { Requests, View } from "../api.js" */

/** Russell and Norvig's example. */
const TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";
/** With no more empty cells, a search goes to the end unless it is told otherwise. */
const ENDING = 6;
const USUAL_DEPTH = 2;

/** @type {(state: State) => boolean} */
export const isNumbers = ({ subject, numbers }) => (subject ? subject === "numbers" : !!numbers);

/** @param {State} state */
export const numbersRequest = ({ numbers, from_right, min_root }) => ({
  game: "numbers",
  position: numbers || TEXTBOOK,
  from_right,
  to_move: min_root ? /** @type {const} */ ("o") : undefined,
});

/** @type {(state: State) => Requests["position"]} The position on the board, or the tree of numbers. */
export const subjectRequest = (state) => (isNumbers(state) ? numbersRequest : requestFor)(state);

/** @type {(view: View) => number} */
export const emptyCells = (view) => view.cells.filter(({ stone }) => !stone).length;

/** @type {(state: State, view: View) => number | "end"} The depth that was asked for. */
export function depthOf({ depth }, view) {
  if (/^\d{1,9}$/.test(depth)) return Number(depth);
  return depth === "end" || emptyCells(view) <= ENDING ? "end" : USUAL_DEPTH;
}

/**
 * The evaluation and its weights. Those that it has no use for stay in the link, for another one.
 * @param {State} state
 */
export function evaluationRequest(state) {
  /** @param {string} setting */
  const isUsed = (setting) =>
    state.eval === "lines" ? setting.startsWith("windows") : state.eval !== "none";
  return { eval: state.eval, weights: state.weights.split(",").filter(isUsed).join(",") };
}

/** @type {(state: State) => string} */
export const algorithmOf = (state) =>
  isNumbers(state) && !traitsOf(state.algorithm).numbers ? "alphabeta" : state.algorithm;

/**
 * What all algorithms share in a comparison. Beside a beam, all search its whole rounds.
 * @type {(state: State, view: View) => Requests["tree"]}
 */
export function comparisonRequest(state, view) {
  const { scoring, width, algorithm, cut, playouts, sample: seed } = state;
  const tuning = { cut, playouts, exploration: Number(state.exploration) || 0, seed };
  if (isNumbers(state)) return { ...numbersRequest(state), ...tuning };
  const asked = depthOf(state, view);
  const depth = traitsOf(algorithm).rounds && asked !== "end" ? asked + (asked % 2) : asked;
  return { ...requestFor(state), ...evaluationRequest(state), depth, scoring, width, ...tuning };
}

/** @type {(task: Requests["exercise"], board: string) => string} A task's id in the store. */
export function taskKey(task, board) {
  const { game, position, to_move, moves, seed, levels, from_right, cut, cuts } = task;
  // Stored ids end after the direction.
  const more = cut || cuts !== undefined ? [cut, cuts] : [];
  const subject = game === "numbers" ? game : board;
  return JSON.stringify([subject, position, to_move, moves, seed, levels, from_right, ...more]);
}

/** A seed that is short enough to write on a blackboard. */
export const anySeed = () => Math.floor(Math.random() * 10_000);
