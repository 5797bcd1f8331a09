// The lines of a drill, and how well each is known. A line is named by its moves up to the defence
// with which it branches off. From there it follows the strategy against the hardest defence.

import { read, write } from "../store.js";
import { isKnown, nextOf, rated } from "./schedule.js";

/** @import { Card } from "./schedule.js" */

/**
 * @typedef {object} Progress
 * @property {number} round The lines that have been played to their end.
 * @property {Record<string, Card>} lines Those that have been begun.
 * @property {Record<string, number>} ahead Those that branch off from them, each with its size.
 */

/** @typedef {{ name: string, branch: string[], length: number, isNew: boolean }} Line */

/** The plies of a line: so many in all, and so many after its branch. */
const LEAST = { inAll: 11, afterBranch: 5 };
const MOST_AHEAD = 300;

/** @type {(game: string) => Progress} */
const stored = (game) => read("drill", game) ?? { round: 0, lines: {}, ahead: {} };

/** @type {(moves: string[]) => string} */
export const nameOf = (moves) => moves.join(".");

/** @type {(game: string) => Line} A line that is due, or else the largest that is new. */
export function nextLine(game) {
  const { round, lines, ahead } = stored(game);
  const fresh = Object.keys(ahead).sort((a, b) => ahead[b] - ahead[a]);
  const name = nextOf([...Object.keys(lines), ...fresh], (name) => lines[name], round) ?? "";
  const branch = name ? name.split(".") : [];
  const length = Math.max(LEAST.inAll, branch.length + LEAST.afterBranch);
  return { name, branch, length, isNew: !lines[name] };
}

/** @type {(game: string, line: Line) => void} A miss counts at once, even if the line is left. */
export function noteMiss(game, { name }) {
  const { round, lines, ahead } = stored(game);
  delete ahead[name];
  write("drill", game, {
    round,
    lines: { ...lines, [name]: rated(lines[name], false, round) },
    ahead,
  });
}

/** @type {(game: string, line: Line, known: boolean, branches: Progress["ahead"]) => void} */
export function noteEnd(game, { name }, known, branches) {
  const progress = stored(game);
  const lines = { ...progress.lines, [name]: rated(progress.lines[name], known, progress.round) };
  const ahead = Object.entries({ ...progress.ahead, ...branches }).filter(([name]) => !lines[name]);
  const largest = ahead.sort((a, b) => b[1] - a[1]).slice(0, MOST_AHEAD);
  write("drill", game, { round: progress.round + 1, lines, ahead: Object.fromEntries(largest) });
}

/** @type {(game: string, line: Line) => void} For a line that a later release's strategy has not. */
export function dropLine(game, { name }) {
  const progress = stored(game);
  delete progress.lines[name];
  delete progress.ahead[name];
  write("drill", game, progress);
}

/** @param {string} game */
export function tallyOf(game) {
  const { round, lines } = stored(game);
  const cards = Object.values(lines);
  const missed = cards.filter(({ box }) => box === 0).length;
  return { round, begun: cards.length, known: cards.filter(isKnown).length, missed };
}
