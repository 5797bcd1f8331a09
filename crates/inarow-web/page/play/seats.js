// Who has each turn, the person or the engine. Under Swap2 the engine tells, and `you` is a seat
// there: x opens, and o chooses.

import { requestFor } from "../game/link.js";
import { currentLine } from "../game/tree.js";
import { sideAfter } from "../parts/stone.js";
import { useEngine, usePage } from "../ui.js";

/** @import { State } from "../state.js" */
/** @import { Side, Turn } from "../api.js" */
/** @typedef {Partial<Turn> & { isYours: boolean, colour?: string }} Seat `colour` is the person's, once settled. */

/** @type {(state: State) => boolean} */
export const offersSwap2 = ({ game, you }) => game === "gomoku" && you !== "both";

/** @type {(state: State) => boolean} */
export const isSwap2 = (state) => state.swap2 && offersSwap2(state) && !state.start;

/** @type {(state: State, side: Side) => Side} Turns the opener's colour into the person's, and back. */
export const across = ({ you }, side) => sideAfter(side, you === "x" ? 0 : 1);

export function useSeats() {
  const { state, tree, view } = usePage();
  const [stones, opener] = state.took;
  const swap2 = opener ? { stones: Number(stones), opener: /** @type {Side} */ (opener) } : {};
  const request = isSwap2(state) && { ...requestFor(state, currentLine(tree)), swap2 };
  const asked = useEngine("position", request);
  /** @type {(ply: number) => Seat} */
  const at = (ply) => {
    const { you } = state;
    const turns = request && asked.latest?.turns;
    if (!turns) return { colour: you, isYours: ["both", sideAfter(view.first, ply)].includes(you) };
    const turn = turns[Math.min(ply, turns.length - 1)];
    const colour = turn.opener ? across(state, turn.opener) : undefined;
    return { ...turn, colour, isYours: (turn.seat === "opener") === (you === "x") };
  };
  return { ...asked, at, known: !request || Boolean(asked.answer) };
}
