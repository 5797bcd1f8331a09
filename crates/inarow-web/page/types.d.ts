// The engine's answers. Those of a traced search are written here, and the rest are generated.

import type { Outcome, Side } from "./api.js";

export type * from "./api.js";

export interface Score {
  kind: "win" | "loss" | "draw" | "estimate" | "infinity";
  number: number;
  plies: number | null;
}

export type Bound = "at_most" | "exact" | "at_least";

export interface TreeNode {
  id: number;
  parent: number | null;
  move: string | null;
  cell: string | null;
  board: string;
  to_move: Side;
  ply: number;
  children: number[];
  value: Score | null;
  bound: Bound | null;
  origin: "moves" | "end" | "evaluation" | "table";
  stored_by: number | null;
  best: string | null;
  cut: { alpha: Score; beta: Score; skipped: string[] } | null;
  beam: "passed_over" | "kept" | "dropped" | null;
  chosen: boolean;
  omitted: number;
}

export type Step = { node: number; alpha?: Score; beta?: Score } & (
  | { kind: "enter" | "cut" | "leave" | "extend" }
  | { kind: "choose"; move: string; value: Score }
  | { kind: "keep"; rank: number }
  | { kind: "drop"; last_kept: Score }
);

export interface Counts {
  algorithm: string;
  best: string | null;
  nodes: number;
  leaves: number;
  finished: boolean;
}

export interface Tree extends Counts {
  to_move: Side;
  outcome: Outcome;
  omitted: number;
  tree: TreeNode[];
  steps: Step[];
}
