// How a person fares with the puzzles of each game, from which the engine sets the length of the next.

import { ask } from "../engine.js";
import { boardOf, rulesRequest } from "../game/link.js";
import { read, write } from "../store.js";
import { usePage } from "../ui.js";

/** `last` has the moves of the puzzle that was counted last. Only its first result counts. */
const BEGINNER = { plies: 3, run: 0, solved: 0, tried: 0, last: "" };

export function useProgress() {
  const { state, go, view } = usePage();
  const stored = () => ({ ...BEGINNER, ...read("puzzles", boardOf(view)) });
  /** @param {Partial<typeof BEGINNER>} change */
  const keep = (change) => write("puzzles", boardOf(view), { ...stored(), ...change });
  return {
    ...stored(),
    setLength: (/** @type {number} */ plies) => keep({ plies, run: 0 }),
    /** @param {boolean} solved Whether the puzzle on the board was solved at the first try. */
    count(solved) {
      const { plies, run, ...before } = stored();
      const last = `${state.puzzle}`;
      if (state.counted || last === before.last) return;
      go({ counted: true }, { replace: true });
      const counted = { last, tried: before.tried + 1, solved: before.solved + Number(solved) };
      // Without an answer the result still counts, and the length stays.
      ask("ladder", { ...rulesRequest(state), plies, run, posed: state.plies, solved }).then(
        ({ plies, run }) => keep({ ...counted, plies, run }),
        () => keep(counted),
      );
    },
  };
}
