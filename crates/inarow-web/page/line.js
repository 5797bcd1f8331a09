// Moving about in the game and its variation. Each function gives a change of the state.

import { NEW_TREE } from "./address.js";

/** @import { State } from "./address.js" */

/**
 * How many of the game's moves are on the board.
 * @param {State} state
 */
export const plyOf = ({ ply, moves }) => Math.min(ply ?? moves.length, moves.length);

/**
 * The moves that are on the board.
 * @param {State} state
 */
export const movesOnBoard = (state) => [...state.moves.slice(0, plyOf(state)), ...state.variation];

/**
 * How the engine is told the position after `moves`.
 * @param {State} state
 * @param {string[]} moves
 */
export const requestFor = (state, moves = movesOnBoard(state)) => ({
  game: state.game,
  size: state.size || undefined,
  win: state.win ? Number(state.win) || 0 : undefined,
  position: state.start || undefined,
  to_move: state.turn || undefined,
  moves,
});

/**
 * @param {State} state
 * @param {number} ply
 * @returns {Partial<State>}
 */
export function jumpTo(state, ply) {
  const shown = ply < state.moves.length ? Math.max(ply, 0) : null;
  return { ply: shown, variation: [], retry: false, ...NEW_TREE };
}

/**
 * Makes the game end with the moves on the board and `more`.
 * @param {State} state
 * @param {string[]} more
 * @returns {Partial<State>}
 */
export function continueWith(state, ...more) {
  return { ...jumpTo(state, Infinity), moves: [...movesOnBoard(state), ...more] };
}

/**
 * Plays a move without losing the game: one that leaves it begins a variation.
 * @param {State} state
 * @param {string} move
 * @returns {Partial<State>}
 */
export function explore(state, move) {
  const ply = plyOf(state);
  if (state.variation.length === 0 && !state.retry) {
    if (ply === state.moves.length) return continueWith(state, move);
    if (state.moves[ply] === move) return jumpTo(state, ply + 1);
  }
  return { variation: [...state.variation, move], ...NEW_TREE };
}

/**
 * @param {State} state
 * @returns {Partial<State>}
 */
export function stepBack(state) {
  if (state.variation.length === 0) return jumpTo(state, plyOf(state) - 1);
  return { variation: state.variation.slice(0, -1), ...NEW_TREE };
}
