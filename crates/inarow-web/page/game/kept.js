// Games in the store. A game only grows, under its id: what would take a move away makes another
// game. So an address, even one of long ago, is a cursor into all that the game has become.

import { gameOf, NEW_GAME, queryOf, rulesOf, sketchOf, stateOf } from "../state.js";
import { read, readAll, write } from "../store.js";
import { fieldsOf, isBlank, treeOf } from "./link.js";
import { begins, joined, linesOf, same } from "./tree.js";

/** @import { State } from "../state.js" */
/** @import { Work } from "../store.js" */
/** @import { Line } from "./tree.js" */

export const newId = () => Math.random().toString(36).slice(2);

/** @type {(fields: Partial<State>) => Work} */
function workOf({ id = "", sketchId = "", board = "", draft = true, ...fields }) {
  return { query: queryOf(fields), id, sketchId, board, draft };
}

/** @type {(work: Work) => State} */
const opened = ({ query, ...rest }) => ({ ...stateOf(query), ...rest });

/** @type {(state: State) => State} A try at a mistake is no part of the game. */
const withoutTry = (state) => (state.retry ? { ...state, variation: [] } : state);

/** @type {(state: State) => State} With the moves that the store has and the state lacks. */
function withMoves(state) {
  const work = read("game", state.id);
  if (!work) return state;
  const [ours, kept] = [treeOf(withoutTry(state)), opened(work)];
  const tree = joined(ours, treeOf(kept));
  if (JSON.stringify(linesOf(tree)) === JSON.stringify(linesOf(ours))) return state;
  const took = begins(kept.moves, tree.game) ? kept.took : state.took;
  const tried = state.retry && { variation: state.variation };
  return { ...state, ...fieldsOf(tree), ...tried, took, live: false };
}

/** @type {(state: State) => State} An address, as a view of what the store has. */
export function withKept(state) {
  const sketch = read("game", state.sketchId);
  return { ...withMoves(state), ...(sketch && sketchOf(opened(sketch))) };
}

/** @param {State} state */
export function keep(state) {
  const { id, sketchId } = state;
  const [game, sketch] = [gameOf(withMoves(withoutTry(state))), sketchOf(state)];
  if (sketchId) write("game", sketchId, workOf({ ...rulesOf(state), ...sketch }));
  if (!id) return;
  if (!isBlank(state)) write("game", id, workOf(game));
  // The empty board of a link, such as one to a lesson, does not end the running game.
  const last = read("resume", "");
  const follows = state.replaced || sketchId || (last && isBlank(opened(last)));
  if (follows || !isBlank(state)) write("resume", "", workOf({ ...game, ...sketch }));
}

/** @returns {Partial<State>} What was on the board last. The engine waits unless it was playing. */
export function resumed() {
  const work = read("resume", "");
  if (!work) return {};
  const state = opened(work);
  return { ...gameOf(state), ...sketchOf(state), live: state.draft ? false : null };
}

/** @type {(state: State) => string} All that tells two games apart, which the cursor does not. */
function contentOf(state) {
  const fields = fieldsOf({ ...treeOf(withoutTry(state)), cursor: [] });
  return queryOf({ ...gameOf(state), ...sketchOf(state), ...fields });
}

/** @type {(state: State) => string} The id of the same game in the store, or else a new one. */
export function idFor(state) {
  const content = contentOf(state);
  const games = readAll("game").map(opened);
  return games.find((game) => contentOf(game) === content)?.id || newId();
}

/** @type {(board: string, start: Partial<State>, moves: Line) => State | undefined} The latest with these moves. */
export const keptWith = (board, { start, turn }, moves) =>
  readAll("game")
    .filter((work) => work.board === board)
    .map(opened)
    .find((game) => game.start === start && game.turn === turn && same(game.moves, moves));

/** @type {(state: State) => State[]} All but what is on the board, each once, the latest first. */
export function earlierGames(state) {
  const seen = new Set([contentOf(state)]);
  const isNew = (/** @type {string} */ content) => !seen.has(content) && seen.add(content);
  return readAll("game")
    .map(opened)
    .filter((game) => (game.id || game.sketchId) !== state.id && isNew(contentOf(game)));
}

/** @type {(game: State) => Partial<State>} The change that brings one of them back. */
export const restoring = (game) => ({ ...NEW_GAME, ...gameOf(game), ...sketchOf(game) });
