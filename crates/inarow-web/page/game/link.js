// The game as the state holds it, as a tree, and as the engine is told it.

import { linesOf, same, shared, withLine } from "./tree.js";

/** @import { State } from "../state.js" */
/** @import { View } from "../api.js" */
/** @import { GameTree, Line } from "./tree.js" */

/** @type {(state: State) => number} How many of the game's moves are on the board. */
export const plyOf = ({ ply, moves }) => Math.min(ply ?? moves.length, moves.length);

/** @type {(state: State) => Line} */
const cursorOf = (state) => [...state.moves.slice(0, plyOf(state)), ...state.variation];

/** @type {(state: State) => boolean} Whether there is nothing to lose: no stone and no move. */
export const isBlank = (state) => !state.start && linesOf(treeOf(state)).flat().length === 0;

/** @type {(view: View) => string} The name of its rules, however a link has spelt them. */
export const boardOf = ({ rules: { game, width, height, win, rule } }) =>
  [game, `${width}x${height}`, win, rule].join(" ");

/** @type {(state: State) => GameTree} */
export function treeOf(state) {
  const { moves: game, followed, draft } = state;
  const lines = state.lines.flatMap((text) => {
    const [, ply, moves] = /^(\d+):(\w+(?:\.\w+)*)$/.exec(text) ?? [];
    return moves ? [[...game.slice(0, Number(ply)), ...moves.split(".")]] : [];
  });
  const cursor = cursorOf(state);
  return [...lines, cursor].reduce(withLine, { game, variations: [], cursor, followed, draft });
}

/** @type {(tree: GameTree) => Partial<State>} */
export function fieldsOf({ game, variations, cursor, followed, draft }) {
  const ply = shared(game, cursor);
  /** @param {Line} line */
  const spell = (line) => `${shared(game, line)}:${line.slice(shared(game, line)).join(".")}`;
  const isOnBoard = variations.length === 1 && same(variations[0], cursor);
  return {
    moves: game,
    ply: ply < game.length ? ply : null,
    variation: cursor.slice(ply),
    lines: isOnBoard ? [] : variations.map(spell),
    followed,
    draft,
  };
}

/**
 * The start that the engine has read.
 * @type {(view: Pick<View, "start" | "first">, composed: boolean) => Partial<State>}
 */
export const startOf = ({ start, first }, composed) => ({
  start: start ?? "",
  turn: composed || first === "o" ? first : "",
  composed,
});

/** @param {State} state */
export const rulesRequest = (state) => ({
  game: state.game,
  size: state.size || undefined,
  win: state.win ? Number(state.win) || 0 : undefined,
  rule: state.rule || undefined,
});

/**
 * How the engine is told the position after `moves`, by default the one on the board.
 * @param {State} state
 * @param {Line} moves
 */
export const requestFor = (state, moves = cursorOf(state)) => ({
  ...rulesRequest(state),
  position: state.start || undefined,
  to_move: state.turn || undefined,
  composed: state.composed || undefined,
  moves,
});
