// The engine's answers. docs/web.md says what the fields mean.

export interface Answers {
  position: View;
  move: { move: string | null };
  analyze: Values;
  review: Review;
  tree: Tree;
  svg: { svg: string };
  compare: Comparison;
}

export type Side = "x" | "o";
export type Outcome = "win" | "draw" | "loss" | "unknown";

export interface Rules {
  game: string;
  width: number;
  height: number;
  win: number;
  gravity: boolean;
}

export interface Place {
  column: number;
  row: number;
}

export interface BoardCell extends Place {
  move: string;
  stone: Side | null;
  legal: boolean;
  last: boolean;
}

export interface View {
  rules: Rules;
  start: string | null;
  first: Side;
  moves: string[];
  to_move: Side;
  over: boolean;
  winner: Side | null;
  lines: [Place, Place][];
  cells: BoardCell[];
}

export interface Value {
  outcome: Outcome;
  plies: number | null;
  estimate: number | null;
  prospects: number;
}

export interface MoveValue extends Value {
  move: string;
}

export interface Values extends Value {
  to_move: Side;
  best: string | null;
  moves: MoveValue[];
  done: boolean;
}

export interface MoveReview {
  number: number;
  player: Side;
  move: string;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  proven: boolean;
  before: Value;
  after: Value;
  better: string | null;
  line: string[];
  line_proven: boolean;
}

export interface Review {
  turning_point: number | null;
  complete: boolean;
  moves: MoveReview[];
  done: boolean;
}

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

export interface Cost extends Counts {
  /** The nodes of the whole of an unfinished search, as in `4e7`. */
  estimate: string | null;
}

export interface Comparison {
  rows: Cost[];
}
