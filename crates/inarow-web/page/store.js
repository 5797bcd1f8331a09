// The one store of people's work. Each piece is an entry of its own in `localStorage`, so that
// two tabs do not overwrite each other. docs/reference/web.md has the format.

/**
 * @typedef {object} Kinds
 * @property {string} preference
 * @property {Work} game Or a board in the editor.
 * @property {Work} resume What the start address goes on with.
 * @property {{ plies: number, run: number, solved: number, tried: number, last: string }} puzzles
 * @property {{ answers: Record<string, string>, cleared?: Record<string, string> }} exercise
 * @property {import("./analyse/notebook.js").Noted[]} review The mistakes of a game.
 * @property {import("./train/puzzles.js").OwnPuzzle} mistake
 * @property {import("./train/lines.js").Progress} drill
 * @property {string} seed The task that was drawn for this pupil.
 * @property {string} tree A tree of numbers that was typed.
 */

/** @typedef {{ query: string, id: string, sketchId: string, board: string, draft: boolean }} Work */

/** The version is part of each key, so no release reads or overwrites the entries of another. */
const PREFIX = "inarow.2.";

/** @type {Map<string, string>} What the browser has refused. It lasts while the page is open. */
const refused = new Map();

/** Tells of each change, and counts those that other tabs have made. */
export const changes = { onChange: () => {}, foreign: 0 };

/** @type {<T>(action: () => T) => T | undefined} A storage may be off, full or damaged. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @type {(key: string) => { time: number, value: never } | undefined} */
const entryAt = (key) => attempt(() => JSON.parse(refused.get(key) ?? localStorage[key]));

/** @type {<Kind extends keyof Kinds>(kind: Kind, id: string) => Kinds[Kind] | undefined} */
export const read = (kind, id) => entryAt(`${PREFIX}${kind}.${id}`)?.value;

/** @type {<Kind extends keyof Kinds>(kind: Kind) => Kinds[Kind][]} The latest first. */
export function readAll(kind) {
  const keys = new Set([...refused.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  return [...keys]
    .filter((key) => key.startsWith(`${PREFIX}${kind}.`))
    .flatMap((key) => entryAt(key) ?? [])
    .filter((entry) => entry.value)
    .sort((one, other) => other.time - one.time)
    .map(({ value }) => value);
}

/** @type {<Kind extends keyof Kinds>(kind: Kind, id: string, value: Kinds[Kind], time?: number) => void} */
export function write(kind, id, value, time = Date.now()) {
  if (JSON.stringify(read(kind, id)) === JSON.stringify(value)) return;
  refused.set(`${PREFIX}${kind}.${id}`, JSON.stringify({ time, value }));
  // What was refused before may fit now.
  for (const [key, text] of refused) {
    attempt(() => {
      localStorage.setItem(key, text);
      refused.delete(key);
    });
  }
  changes.onChange();
}

/** @type {(kind: keyof Kinds, id: string) => void} */
export function forget(kind, id) {
  refused.delete(`${PREFIX}${kind}.${id}`);
  attempt(() => localStorage.removeItem(`${PREFIX}${kind}.${id}`));
}

/** Whether all that was written will outlast the page. */
export const isLasting = () => refused.size === 0;
