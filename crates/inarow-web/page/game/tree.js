// A game is a tree with a cursor. Moving the cursor, adding moves and deleting them are separate
// operations, and each gives a new tree.

/** @typedef {string[]} Line Moves from the start. */

/**
 * The tree is kept as its lines from the root to each leaf.
 *
 * @typedef {object} GameTree
 * @property {Line} game The main line. Variations may go on past its end.
 * @property {Line[]} variations None is the beginning of another line.
 * @property {Line} cursor The moves on the board, which are the beginning of some line.
 * @property {Line} followed The line to step forward in, if the cursor has come back along one.
 * @property {boolean} draft Whether nobody has played the game here, so that a move at its end extends it.
 */

/** @type {(one: Line, other: Line) => number} How many moves they have in common. */
export function shared(one, other) {
  const first = one.findIndex((move, index) => move !== other[index]);
  return first < 0 ? one.length : first;
}

/** @type {(line: Line, beginning: Line) => boolean} */
export const begins = (line, beginning) => shared(beginning, line) === beginning.length;

/** @type {(one: Line, other: Line) => boolean} */
export const same = (one, other) => one.length === other.length && begins(one, other);

/** @type {(tree: GameTree) => Line[]} */
export const linesOf = (tree) => [tree.game, ...tree.variations];

/** @param {GameTree} tree */
export const inVariation = (tree) => !begins(tree.game, tree.cursor);

/** @type {(tree: GameTree) => Line} The line that stepping forward follows. */
export function currentLine(tree) {
  const { cursor, followed } = tree;
  const through = linesOf(tree).filter((line) => begins(line, cursor));
  return through.find((line) => followed.length > 0 && same(line, followed)) ?? through[0];
}

/** @type {(tree: GameTree, cursor: Line) => GameTree} */
export const lookAt = (tree, cursor) => ({ ...tree, cursor, followed: [] });

/**
 * Moves the cursor along its line. Forward undoes a step back, also out of a variation.
 * @type {(tree: GameTree, ply: number) => GameTree}
 */
export function stepTo(tree, ply) {
  const line = currentLine(tree);
  const cursor = line.slice(0, Math.max(ply, 0));
  return { ...tree, cursor, followed: cursor.length >= shared(line, tree.game) ? line : [] };
}

/** @param {GameTree} tree */
export const stepBack = (tree) => stepTo(tree, tree.cursor.length - 1);

/** @type {(tree: GameTree) => GameTree} To where the cursor's variation leaves the game. */
export const backToGame = (tree) =>
  lookAt(tree, tree.game.slice(0, shared(tree.game, tree.cursor)));

/** @type {(tree: GameTree, line: Line) => GameTree} Adds a variation, or extends one. */
export function withLine(tree, line) {
  if (linesOf(tree).some((known) => begins(known, line))) return tree;
  const { variations } = tree;
  const shorter = variations.findIndex((known) => begins(line, known));
  return {
    ...tree,
    variations: shorter < 0 ? [...variations, line] : variations.with(shorter, line),
  };
}

/** @type {(game: Line, variations: Line[]) => GameTree} With the cursor at the end of the game. */
export const treeOfLines = (game, variations) =>
  variations.reduce(withLine, { game, variations: [], cursor: game, followed: [], draft: true });

/** @type {(tree: GameTree, game: Line) => GameTree} The former game stays, as a variation. */
const withGame = (tree, game) => linesOf(tree).reduce(withLine, { ...tree, game, variations: [] });

/**
 * With the lines of another state of the same game. Where its game goes on from ours, it is the game.
 * @type {(tree: GameTree, other: GameTree) => GameTree}
 */
export function joined(tree, other) {
  const game = begins(other.game, tree.game) ? other.game : tree.game;
  const draft = tree.draft && other.draft;
  return linesOf(other).reduce(withLine, withGame({ ...tree, draft }, game));
}

/**
 * Plays moves at the cursor, in earnest: the game now goes through them.
 * @type {(tree: GameTree, ...moves: string[]) => GameTree}
 */
export function play(tree, ...moves) {
  const line = [...tree.cursor, ...moves];
  return { ...lookAt(begins(tree.game, line) ? tree : withGame(tree, line), line), draft: false };
}

/**
 * Tries a move at the cursor. That leaves the game as it is, but for extending a draft.
 * @type {(tree: GameTree, move: string) => GameTree}
 */
export function explore(tree, move) {
  if (tree.draft && same(tree.cursor, tree.game)) return { ...play(tree, move), draft: true };
  const line = [...tree.cursor, move];
  return lookAt(withLine(tree, line), line);
}

/**
 * Adds `moves` at the cursor as a variation, and shows the first of them.
 * @type {(tree: GameTree, moves: string[]) => GameTree}
 */
export function playOut(tree, moves) {
  const followed = [...tree.cursor, ...moves];
  const cursor = followed.slice(0, tree.cursor.length + 1);
  return { ...withLine(tree, followed), cursor, followed };
}

/** @type {(tree: GameTree) => GameTree} Makes the cursor's variation the game. */
export const promote = (tree) => withGame(tree, currentLine(tree));

/** @type {(tree: GameTree) => GameTree} Deletes the cursor's variation, with those inside it. */
export function removeVariation(tree) {
  const lines = linesOf(tree);
  const earlier = lines.slice(
    0,
    lines.findIndex((line) => begins(line, tree.cursor)),
  );
  const fork = Math.max(...earlier.map((line) => shared(line, tree.cursor)));
  const head = tree.cursor.slice(0, fork + 1);
  const variations = tree.variations.filter((line) => !begins(line, head));
  return lookAt({ ...tree, variations }, head.slice(0, -1));
}

/** @typedef {{ path: Line } | { variation: Entry[] }} Entry A move, or a variation of the last. */

/**
 * The moves of the first of `lines` from `ply` on, each followed by its alternatives in the others.
 * @type {(lines: Line[], ply?: number) => Entry[]}
 */
export function outline([first, ...others], ply = 0) {
  const forks = others.map((line) => shared(first, line));
  /** @type {Entry[]} */
  const entries = [];
  for (; ply <= first.length; ply++) {
    if (ply < first.length) entries.push({ path: first.slice(0, ply + 1) });
    const leaving = others.filter((_, index) => forks[index] === ply);
    for (const move of new Set(leaving.map((line) => line[ply]))) {
      const branch = leaving.filter((line) => line[ply] === move);
      entries.push({ variation: outline(branch, ply) });
    }
  }
  return entries;
}
