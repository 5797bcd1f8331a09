// What a link says about Train.

/** @import { State } from "../state.js" */

/** A plan that is played against. It begins on the game's board, after the moves of `after`. */
export const NO_PLAN = {
  plan: "",
  after: /** @type {string[]} */ ([]),
  /** The moves since. */
  played: /** @type {string[]} */ ([]),
  /** Whether the person has the plan's side. */
  leading: false,
};

export const TRAIN_FIELDS = {
  practice: "openings",
  /** The game whose strategy is explored or drilled. */
  strategy: "connect4",
  /** The moves that are explored. */
  opening: /** @type {string[]} */ ([]),
  ...NO_PLAN,
};

export const TRAIN_CHOICES = {
  practice: ["openings", "drill", "plans", "mistakes", "puzzles"],
  strategy: ["connect4", "gomoku"],
};

/** @type {(practice: string) => Partial<State>} The change that opens it. */
export const practising = (practice) => ({ ...NO_PLAN, mode: "train", practice, live: false });
