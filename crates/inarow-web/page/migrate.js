// Moves the four entries of version 1 into the store.

import { taskKey } from "./learn/requests.js";
import { queryOf, stateOf } from "./state.js";
import { attempt, isLasting, read, write } from "./store.js";

/** @import { Kinds } from "./store.js" */

/** @type {Record<string, string[]>} Version 1 could leave out these sizes and lengths. */
const USUAL = { connect4: ["7x6", "4"], tictactoe: ["3x3", "3"], gomoku: ["15x15", "5"] };

/** @type {(rules: { game: string, size?: string, win?: string, rule?: string }) => string} As `boardOf` in game/link.js. */
function boardOf({ game, size, win, rule }) {
  const [usualSize, usualWin] = USUAL[game] ?? [];
  const length = `${win || usualWin}`;
  const name = game === "connect4" ? game : length === "5" ? "gomoku" : "tictactoe";
  return [name, size || usualSize, length, rule || "freestyle"].join(" ");
}

/** @type {<Kind extends keyof Kinds>(kind: Kind, id: string, value: Kinds[Kind], place?: number) => void} */
const add = (kind, id, value, place = 0) => read(kind, id) ?? write(kind, id, value, -place);

/** @param {Record<string, Kinds["puzzles"]>} games One game may have several spellings. */
function addPuzzles(games) {
  /** @type {typeof games} */
  const sums = {};
  for (const [name, progress] of Object.entries(games).sort((a, b) => a[1].tried - b[1].tried)) {
    const [game, ...rest] = name.split(" ");
    const [size, win, rule] = [/^\d+x/, /^\d+$/, /^\D/].map((it) => rest.find((w) => it.test(w)));
    const board = boardOf({ game, size, win, rule });
    const { solved = 0, tried = 0 } = sums[board] ?? {};
    sums[board] = { ...progress, solved: progress.solved + solved, tried: progress.tried + tried };
  }
  for (const [board, progress] of Object.entries(sums)) add("puzzles", board, progress);
}

/** @type {(old: string, place: number) => void} */
function addGame(old, place) {
  const game = stateOf(old);
  const query = queryOf({ ...game, swap2: game.took !== "" });
  add("game", old, { query, id: old, sketchId: "", board: boardOf(game), draft: false }, place);
}

/** @type {(entry: [string, Record<string, string>], place: number) => void} */
function addExercise([request, answers], place) {
  const task = JSON.parse(request);
  add("exercise", taskKey(task, boardOf(task)), { answers }, place);
}

/** @type {Record<string, (value: any) => void>} */
const ENTRIES = {
  preferences(chosen) {
    for (const name of ["lang", "theme"]) if (chosen[name]) add("preference", name, chosen[name]);
  },
  games: (games) => games.forEach(addGame),
  puzzles: addPuzzles,
  exercises: (tasks) => tasks.forEach(addExercise),
};

/** An old entry goes only once the browser has taken all that it held. */
export function migrate() {
  for (const [name, move] of Object.entries(ENTRIES)) {
    attempt(() => {
      const { version, value } = JSON.parse(localStorage[`inarow.${name}`]);
      if (version !== 1) return;
      move(value);
      if (isLasting()) localStorage.removeItem(`inarow.${name}`);
    });
  }
}
