// Who has the turn, the person or the engine. Under swap2 that takes more than counting.
//
// In swap2 one player puts down three stones. The other takes a colour, or adds two stones and
// leaves the choice to the first. So `you` is a seat there: x opens, and o chooses.

import { sideAfter } from "../parts/stone.js";

/** @import { State } from "../state.js" */
/** @import { Side, View } from "../api.js" */

/** The numbers of stones after which a colour can be chosen. */
export const [FIRST_CHOICE, LAST_CHOICE] = [3, 5];

/** @type {(state: State) => boolean} */
export const offersSwap2 = ({ game, you }) => game === "gomoku" && you !== "both";

/** @type {(state: State) => boolean} */
export const isSwap2 = (state) => state.swap2 && offersSwap2(state) && !state.start;

/** @type {(seat: string, side: string) => Side} The same side from the other seat is the other. */
const seenFrom = (seat, side) => ((seat === "x") === (side === "x") ? "x" : "o");

/** @type {(state: State, ply: number, yours: Side) => string} The field `took` for a choice. */
export const taking = (state, ply, yours) => `${ply}${seenFrom(state.you, yours)}`;

/**
 * The person's colour after `ply` moves: a side, `both`, or none while swap2 has not settled it.
 * @type {(state: State, ply: number) => string | undefined}
 */
export function colourAt(state, ply) {
  if (!isSwap2(state)) return state.you;
  const [stones, openers] = state.took;
  if (openers && ply >= Number(stones)) return seenFrom(state.you, openers);
  return ply > LAST_CHOICE ? state.you : undefined;
}

/** @type {(state: State, view: View, ply: number) => boolean} */
export function isEnginesTurn(state, view, ply) {
  const colour = colourAt(state, ply);
  if (colour) return colour !== "both" && colour !== sideAfter(view.first, ply);
  const isOpeners = ply < FIRST_CHOICE || ply === LAST_CHOICE;
  return isOpeners !== (state.you === "x");
}
