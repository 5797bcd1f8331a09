// How a person fares with the puzzles of each game, which sets the length of the next.

import { boardOf } from "../game/link.js";
import { read, write } from "../store.js";
import { usePage } from "../ui.js";

/** So many puzzles in a row, solved at the first try, lead to longer ones. */
const RUN = 2;

const BEGINNER = {
  /** The length to ask for. */
  plies: 3,
  run: 0,
  solved: 0,
  tried: 0,
  /** The moves of the puzzle that was counted last. Only its first result counts. */
  last: "",
};

/** @typedef {typeof BEGINNER} Progress */

/**
 * An easy puzzle from a link earns no longer ones, and a hard one leads to no shorter ones.
 * @type {(progress: Progress, plies: number, solved: boolean, most: number) => Progress}
 */
function after(progress, plies, solved, most) {
  const counted = { ...progress, tried: progress.tried + 1, solved: progress.solved + +solved };
  if (solved ? plies < progress.plies : plies > progress.plies) return counted;
  if (!solved) return { ...counted, run: 0, plies: Math.max(progress.plies - 2, 1) };
  if (progress.run + 1 < RUN) return { ...counted, run: progress.run + 1 };
  return { ...counted, run: 0, plies: Math.min(progress.plies + 2, most) };
}

export function useProgress() {
  const { state, go, view } = usePage();
  const progress = { ...BEGINNER, ...read("puzzles", boardOf(view)) };
  const keep = (/** @type {Progress} */ progress) => write("puzzles", boardOf(view), progress);
  return {
    ...progress,
    setLength: (/** @type {number} */ plies) => keep({ ...progress, plies, run: 0 }),
    /** @type {(solved: boolean, most?: number) => void} Counts the puzzle on the board. */
    count(solved, most = Infinity) {
      const last = `${state.puzzle}`;
      if (state.counted || last === progress.last) return;
      go({ counted: true }, { replace: true });
      keep({ ...after(progress, state.plies, solved, most), last });
    },
  };
}
