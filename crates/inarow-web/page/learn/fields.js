// Learn's fields of a link, with their defaults. `state.js` reads and writes them.

/** What a change of the position or of the search makes meaningless. */
export const NEW_TREE = {
  /** The step of the search that is shown; null for its end. */
  step: /** @type {number | null} */ (null),
  fold: "auto",
  /** The nodes that are folded or unfolded against the rule that `fold` names. */
  flipped: /** @type {string[]} */ ([]),
  /** The nodes that show all their children, however many. */
  spread: /** @type {string[]} */ ([]),
};

/** @type {(numbers: string) => object} Shows a tree, which is then also the next task. */
export const showing = (numbers) => ({ numbers, subject: "numbers", seed: "", ...NEW_TREE });

/** The link with which the page was opened. */
export const ARRIVAL = globalThis.location?.search ?? "";

export const LEARN_FIELDS = {
  /** Empty until Learn has been opened. */
  lesson: "",
  /** That of the first lesson, from 1. */
  chapter: 1,
  /** `board` or `numbers`; empty to go by whether there are `numbers`. */
  subject: "",
  /** A tree of numbers, in any form that the engine reads. */
  numbers: "",
  from_right: false,
  /** Whether MIN is at its root. */
  min_root: false,
  /** The levels of a tree of numbers that is drawn at random. */
  levels: 3,
  algorithm: "alphabeta",
  /** A number or `end`; empty to go by the empty cells. */
  depth: "",
  scoring: "distance",
  eval: "checkpoints",
  /** As in `threats=20,forks=5`. */
  weights: "",
  width: 3,
  cut: "equal",
  /** Few enough to step through. */
  playouts: 30,
  exploration: "1.4",
  /** Whether the tree fills the screen. */
  full: false,
  /** The number of a task, or `any` for one at random; empty for the position or tree at hand. */
  seed: "",
  /** The cuts of a task that is drawn; empty for any number. */
  cuts: "",
  /** The greatest depth of an experiment, its positions, and the seed that chooses them and the playouts. */
  sweep: 5,
  positions: 200,
  sample: 0,
  ...NEW_TREE,
};

/** The values of the fields that only the page reads. The engine checks the others. */
export const LEARN_CHOICES = {
  lesson: ["intro", "search", "exercise", "experiment"],
  subject: ["board", "numbers"],
  fold: ["auto", "none"],
};
