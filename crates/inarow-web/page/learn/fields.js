// Learn's fields of a link, with their defaults. `state.js` reads and writes them.

/** What a change of the position or of the search makes meaningless. */
export const NEW_TREE = {
  /** The step of the search that is shown; null for its end. */
  step: /** @type {number | null} */ (null),
  fold: "auto",
  /** The nodes that are folded or unfolded against the rule that `fold` names. */
  flipped: /** @type {string[]} */ ([]),
};

export const LEARN_FIELDS = {
  algorithm: "alphabeta",
  depth: 2,
  scoring: "distance",
  eval: "checkpoints",
  width: 3,
  ...NEW_TREE,
};

/** The values of the fields that only the page reads. The engine checks the others. */
export const LEARN_CHOICES = { fold: ["auto", "none"] };
