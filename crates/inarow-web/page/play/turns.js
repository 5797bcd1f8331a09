// The turns of a game: the person's moves, and the engine's.

import { fieldsOf, requestFor } from "../game/link.js";
import * as Tree from "../game/tree.js";
import { usePage, useWish } from "../ui.js";
import { useTurn } from "./opponent.js";
import { across, useSeats } from "./seats.js";

/** @import { Side } from "../api.js" */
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
    const branches = !Tree.begins(next.game, tree.game);
    // A game that has had its choice of colour keeps it, so another choice makes another game.
    const rechosen = state.took && (more?.took ?? state.took) !== state.took;
    const change = { ...fieldsOf(next), ...more, live: true };
    if (rechosen || (branches && !state.live)) replace(change, branches ? "continued" : "rechosen");
    else show(next, { ...more, live: true }, { replace: by === "engine" });
  };
}

export function useTurns() {
  const { state, tree, blank, view, fresh } = usePage();
  const play = useMoves();
  const ply = tree.cursor.length;
  const seats = useSeats();
  const { colour, isYours, duty, seat, may_add } = seats.at(ply);
  const ready = fresh && seats.known;
  const engines = !view.over && !isYours;
  // The engine moves in a game that is being played, and never in one that is only looked at.
  const running = blank || (state.live ?? Tree.same(tree.cursor, tree.game));
  const request = ready && engines && running && { ...requestFor(state), level: state.level };
  const swaps = duty === "choose" || (duty === "place" && ply === 0);
  // Another stone of the opening voids a choice of colour that had followed.
  const unsettled = (/** @type {string} */ move) =>
    colour || Tree.begins(tree.game, [...tree.cursor, move]) ? {} : { took: "" };
  const moved = useTurn("move", !swaps && request, ({ move }) => {
    if (move) play([move], "engine", unsettled(move));
  });
  const swapped = useTurn("swap2", swaps && request, ({ moves, opener }) =>
    play(moves, "engine", { took: opener ? `${ply}${opener}` : "" }),
  );
  const [adding, addStones] = useWish(requestFor(state));
  const yours = !engines && !view.over;
  const choosing = yours && duty === "choose" && !adding;
  return {
    seats,
    seat,
    ready,
    colour,
    yours,
    choosing,
    take: (/** @type {Side} */ side) =>
      play([], "person", { took: `${ply}${across(state, side)}` }),
    addStones: may_add ? addStones : undefined,
    paused: engines && !running,
    opponent: swaps ? swapped : moved,
    play: (/** @type {string} */ move) => play([move], "person", unsettled(move)),
  };
}

/** @typedef {ReturnType<typeof useTurns>} Turns */
