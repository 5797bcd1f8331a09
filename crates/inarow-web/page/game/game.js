// The game that all modes share: its position, and the ways to change it.

import { currentState, go } from "../address.js";
import { elsewhere, gameOf, queryOf } from "../state.js";
import { useEngine } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { idFor } from "./kept.js";
import { boardOf, fieldsOf, isBlank, plyOf, requestFor, treeOf } from "./link.js";

/** @import { State } from "../state.js" */
/** @import { View } from "../api.js" */
/** @import { Game } from "../ui.js" */

/** @type {Game["replace"]} */
function replace(change, by) {
  // A game may be replaced when an answer arrives, and moves may have been made while it took.
  const state = currentState();
  const replaced = isBlank(state) ? null : { game: gameOf(state), by };
  // Not every game has every theme of puzzles.
  const motif = (change.game ?? state.game) === state.game ? state.motif : "";
  go({ ...elsewhere(state), id: "", motif, ...change, replaced });
}

/** @param {State} state */
export function useGame(state) {
  const here = useEngine("position", requestFor(state));
  const whole = useEngine("position", requestFor(state, state.moves));
  const accepted = useAcceptance(state, here.answer, whole.answer);
  /** @type {Game} */
  const game = {
    tree: treeOf(state),
    blank: isBlank(state),
    // No mode is shown until there is one.
    view: /** @type {View} */ (here.latest),
    fresh: Boolean(here.answer) && accepted,
    show: (tree, more, options) => go({ ...fieldsOf(tree), ...elsewhere(state), ...more }, options),
    replace,
  };
  return { game, here, whole };
}

/**
 * A link may give moves in any notation, such as `moves=4453`. This respells them as the engine
 * does, then gives the game its id in the store, and tells whether that is done.
 *
 * @param {State} state
 * @param {View | undefined} here The position on the board.
 * @param {View | undefined} whole The position at the end of the game.
 */
function useAcceptance(state, here, whole) {
  const game = whole && { start: whole.start ?? "", moves: whole.moves };
  const variation = here && { variation: here.moves.slice(plyOf(state)) };
  const differs = (/** @type {Partial<State> | undefined} */ fields) =>
    fields && queryOf({ ...state, ...fields }) !== queryOf(state);
  const respelt = game && [game, variation].find(differs);
  useEffect(() => {
    if (!whole || state !== currentState()) return;
    if (respelt) go({ ...respelt, id: "" }, { replace: true });
    else if (here && !state.id) go({ id: idFor(state), board: boardOf(whole) }, { replace: true });
  });
  return Boolean(game && state.id) && !respelt;
}
