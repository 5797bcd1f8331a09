// The game that all modes share: its position, and the ways to change it.

import { ELSEWHERE, gameOf, queryOf, stateOf } from "../state.js";
import { useStored } from "../store.js";
import { useEngine } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { fieldsOf, plyOf, requestFor, treeOf } from "./link.js";

/** @import { Go } from "../address.js" */
/** @import { State } from "../state.js" */
/** @import { View } from "../api.js" */
/** @import { Game } from "../ui.js" */

/** The games that others have replaced, as the queries of their links, the latest first. */
const EARLIER = { name: "games", version: 1, fallback: /** @type {string[]} */ ([]) };
const MOST_EARLIER = 12;

/** @type {(state: State) => string} What tells games apart. */
const identity = (state) => queryOf({ ...gameOf(state), ply: null, variation: [], lines: [] });

/**
 * @param {State} state
 * @param {Go} go
 */
export function useGame(state, go) {
  const [earlier, store] = useStored(EARLIER);
  const here = useEngine("position", requestFor(state));
  const whole = useEngine("position", requestFor(state, state.moves));
  const spelt = useSpelling(state, go, here.answer, whole.answer);
  const tree = treeOf(state);
  const blank = !state.start && tree.game.length === 0 && tree.variations.length === 0;
  // A game may be replaced when an answer arrives, and moves may have been made while it took.
  const now = useRef({ state, blank, earlier });
  now.current = { state, blank, earlier };
  /** @type {Game["replace"]} */
  const replace = (change, by) => {
    const { state, blank, earlier } = now.current;
    const query = queryOf(gameOf(state));
    const known = [state, { ...state, ...change }].map(identity);
    const others = earlier.filter((other) => !known.includes(identity(stateOf(other))));
    if (!blank) store([query, ...others].slice(0, MOST_EARLIER));
    go({ ...ELSEWHERE, ...change, replaced: blank ? null : { query, by } });
  };
  /** @type {Game} */
  const game = {
    tree,
    blank,
    earlier,
    // No mode is shown until there is one.
    view: /** @type {View} */ (here.latest),
    fresh: Boolean(here.answer) && spelt,
    show: (tree, more, options) => go({ ...fieldsOf(tree), ...ELSEWHERE, ...more }, options),
    replace,
  };
  return { game, here, whole };
}

/**
 * A link may give moves in any notation, such as `moves=4453`. This respells them as the engine
 * does, a move at a time, and tells whether that is done.
 *
 * @param {State} state
 * @param {Go} go
 * @param {View | undefined} here The position on the board.
 * @param {View | undefined} whole The position at the end of the game.
 */
function useSpelling(state, go, here, whole) {
  const game = whole && { start: whole.start ?? "", moves: whole.moves };
  const variation = here && { variation: here.moves.slice(plyOf(state)) };
  const differs = (/** @type {Partial<State> | undefined} */ fields) =>
    fields && queryOf({ ...state, ...fields }) !== queryOf(state);
  const change = game && [game, variation].find(differs);
  useEffect(() => {
    if (change) go(change, { replace: true });
  }, [JSON.stringify(change)]);
  return Boolean(game) && !change;
}
