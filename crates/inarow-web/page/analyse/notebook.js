// What the browser keeps of reviews: each game's mistakes, and one's own as puzzles.

import { across, isSwap2 } from "../play/seats.js";
import { queryOf, rulesOf } from "../state.js";
import { forget, read, write } from "../store.js";

/** @import { MistakeKind, MoveReview, Review, Side } from "../api.js" */
/** @import { State } from "../state.js" */

/**
 * @typedef {object} Noted A mistake of a game.
 * @property {number} ply The moves of the game before it.
 * @property {number} number
 * @property {Side} player
 * @property {MistakeKind} kind
 * @property {string} better
 * @property {boolean} proven
 * @property {boolean} hopeless Whether the better move only loses later, which makes a poor puzzle.
 */

/** @type {(game: State, plies?: number) => string} Names the game up to so many moves. */
const idOf = ({ board, start, turn, moves }, plies = moves.length) =>
  [board, start, turn, moves.slice(0, plies)].join(" ");

/** @type {(game: State) => Noted[] | undefined} Its mistakes, if it has been reviewed. */
export const notedIn = (game) => read("review", idOf(game));

/** @type {(game: State) => void} */
export const forgetReview = (game) => forget("review", idOf(game));

/** @type {(game: State) => string} `x`, `o` or `both`, which it is too for a game that was loaded. */
export function ownSide(game) {
  if (game.draft) return "both";
  const opener = /** @type {Side | undefined} */ (game.took[1]);
  return isSwap2(game) && opener ? across(game, opener) : game.you;
}

/** @type {(mistakes: Noted[], side: string) => Noted[]} */
export const madeBy = (mistakes, side) =>
  mistakes.filter(({ player }) => [player, "both"].includes(side));

/** @type {(judged: MoveReview, ply: number) => Noted[]} */
function noted({ number, player, kind, better, proven, before, overlooked }, ply) {
  const hopeless = before.outcome === "loss" && !overlooked;
  return kind && better ? [{ ply, number, player, kind, better, proven, hopeless }] : [];
}

/** @type {(game: State, review: Review) => void} Keeps a complete review. */
export function noteReview(game, review) {
  const mistakes = review.moves.flatMap(noted);
  // A longer look may have cleared a move.
  for (const { ply } of notedIn(game) ?? []) {
    if (!mistakes.some((it) => it.ply === ply)) forget("mistake", idOf(game, ply + 1));
  }
  write("review", idOf(game), mistakes);
  if (!game.draft) addPuzzles(game, madeBy(mistakes, ownSide(game)));
}

/** @type {(game: State, mistakes: Noted[]) => void} Those that are puzzles already keep their progress. */
export function addPuzzles(game, mistakes) {
  const { start, turn, composed } = game;
  for (const { ply, kind, better } of mistakes.filter(({ hopeless }) => !hopeless)) {
    const [id, moves] = [idOf(game, ply + 1), game.moves.slice(0, ply + 1)];
    const query = queryOf({ ...rulesOf(game), start, turn, composed, moves });
    write("mistake", id, { tries: 0, ...read("mistake", id), id, query, kind, better });
  }
}
