// The turns of a game: the person's moves, and the engine's.

import { fieldsOf, requestFor } from "../game/link.js";
import * as Tree from "../game/tree.js";
import { sideAfter } from "../parts/stone.js";
import { usePage, useWish } from "../ui.js";
import { useTurn } from "./opponent.js";
import { colourAt, FIRST_CHOICE, isEnginesTurn, LAST_CHOICE, taking } from "./seats.js";

/** @import { State } from "../state.js" */

/**
 * Makes moves of the game. The engine's replace the last step of the browser's history, so that
 * Back leads to the person's turn before.
 */
function useMoves() {
  const { state, tree, show, replace } = usePage();
  /** @type {(moves: string[], by: "person" | "engine", more?: Partial<State>) => void} */
  return (moves, by, more) => {
    const next = Tree.play(tree, ...moves);
    const displaces = !state.live && !Tree.begins(next.game, tree.game);
    if (displaces) replace({ ...fieldsOf(next), ...more, live: true }, "continued");
    else show(next, { ...more, live: true }, { replace: by === "engine" });
  };
}

export function useTurns() {
  const { state, tree, blank, view, fresh } = usePage();
  const play = useMoves();
  const ply = tree.cursor.length;
  const colour = colourAt(state, ply);
  const engines = !view.over && isEnginesTurn(state, view, ply);
  // The engine moves in a game that is being played, and never in one that is only looked at.
  const running = blank || (state.live ?? Tree.same(tree.cursor, tree.game));
  const request = fresh && engines && running && { ...requestFor(state), level: state.level };
  const swaps = !colour && [0, FIRST_CHOICE, LAST_CHOICE].includes(ply);
  // Another stone of the opening voids a choice of colour that had followed.
  const unsettled = colour ? {} : { took: "" };
  const moved = useTurn("move", !swaps && request, ({ move }) => {
    if (move) play([move], "engine", unsettled);
  });
  const swapped = useTurn("swap2", swaps && request, ({ moves, side }) =>
    play(moves, "engine", { took: side ? taking(state, ply, sideAfter(side, 1)) : "" }),
  );
  const [adding, addStones] = useWish(requestFor(state));
  const yours = !engines && !view.over;
  const choosing = yours && swaps && ply > 0 && !adding;
  return {
    colour,
    yours,
    choosing,
    addStones,
    paused: engines && !running,
    opponent: swaps ? swapped : moved,
    play: (/** @type {string} */ move) => play([move], "person", unsettled),
  };
}

/** @typedef {ReturnType<typeof useTurns>} Turns */
