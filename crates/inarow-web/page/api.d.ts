// Generated from the crate inarow-api, by `UPDATE_EXPECT=1 cargo test -p inarow-api`.

export interface Requests {
  position: Setup & Reader;
  move: Setup & Reader & MoveRequest;
  solve: Setup & Reader & SolveRequest;
  analyze: Setup & Reader & AnalyzeRequest;
  review: Setup & Reader;
  tree: Setup & Reader & TreeRequest;
  svg: Setup & Reader & SvgRequest;
  compare: Setup & Reader & CompareRequest;
}

export interface Answers {
  position: View;
  move: Chosen;
  solve: SolveAnswer;
  analyze: Values & { done: boolean };
  review: Review & { done: boolean };
  tree: Traced;
  svg: Picture;
  compare: Comparison;
}

export type AnalyzeRequest = {
/**
 * By default 4.
 */
seconds?: number,
/**
 * Asks for all the time that the engine allows.
 */
long?: boolean, };

export type BoardCell = { move: string, stone: Side | null, legal: boolean, last: boolean, column: number, row: number, };

export type Chosen = {
/**
 * Null once the game is over.
 */
move: string | null, };

export type CompareRequest = TreeRequest;

export type Comparison = { rows: Array<Cost>, };

export type Cost = { algorithm: string, best: string | null, nodes: number, leaves: number, finished: boolean,
/**
 * The nodes of the whole of an unfinished search, as in `4e7`.
 */
estimate: string | null, };

export type MoveRequest = {
/**
 * From 1 to 5, the default.
 */
level?: number,
/**
 * Decides between equal moves; by default at random.
 */
seed?: number,
/**
 * By default 1.
 */
seconds?: number, };

export type MoveReview = { number: number, player: Side, move: string, grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder", proven: boolean, before: Value, after: Value, better: string | null, line: Array<string>, line_proven: boolean, text: string, };

export type MoveValue = { move: string,
/**
 * Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
 */
estimate: number | null,
/**
 * 1, 0 or -1 if proven, else the estimate.
 */
prospects: number,
/**
 * `unknown` unless it is proven.
 */
outcome: Outcome,
/**
 * The moves of both sides to the end; null for a draw, and unless the number is proven.
 */
plies: number | null,
/**
 * Where the outcome is unknown: the worst that is not ruled out.
 */
at_least?: Outcome,
/**
 * Where the outcome is unknown: the best that is not ruled out.
 */
at_most?: Outcome,
/**
 * Where the exact length of a win or loss is open: a limit on it.
 */
plies_at_most?: number, };

/**
 * An outcome, or that none is proven.
 */
export type Outcome = "win" | "draw" | "loss" | "unknown";

export type Picture = { svg: string, };

/**
 * A cell, counted from 0 at the bottom left.
 */
export type Place = { column: number, row: number, };

export type PositionRequest = Record<symbol, never>;

/**
 * Whom the sentences of an answer or a refusal are for.
 */
export type Reader = {
/**
 * The language of sentences; by default English.
 */
lang?: "en" | "de",
/**
 * `page` names options by the labels of the web page, in place of their fields.
 */
front_end?: "page", };

/**
 * A game's moves as far as they are judged, and the value of its last position.
 */
export type Review = { to_move: Side,
/**
 * The number of the move that decided the game.
 */
turning_point: number | null, summary: string, complete: boolean, moves: Array<MoveReview>,
/**
 * Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
 */
estimate: number | null,
/**
 * 1, 0 or -1 if proven, else the estimate.
 */
prospects: number,
/**
 * `unknown` unless it is proven.
 */
outcome: Outcome,
/**
 * The moves of both sides to the end; null for a draw, and unless the number is proven.
 */
plies: number | null,
/**
 * Where the outcome is unknown: the worst that is not ruled out.
 */
at_least?: Outcome,
/**
 * Where the outcome is unknown: the best that is not ruled out.
 */
at_most?: Outcome,
/**
 * Where the exact length of a win or loss is open: a limit on it.
 */
plies_at_most?: number, };

export type ReviewRequest = Record<symbol, never>;

export type Rules = { game: string, width: number, height: number, win: number, gravity: boolean, };

/**
 * The game and the position that a request is about.
 */
export type Setup = {
/**
 * `connect4`, `tictactoe` or `gomoku`.
 */
game: string,
/**
 * Another board, such as `9x7`.
 */
size?: string,
/**
 * Another number of stones in a row that wins.
 */
win?: number,
/**
 * A position in any notation; by default the empty board.
 */
position?: string,
/**
 * How the position is written; by default whichever notation fits.
 */
notation?: string,
/**
 * Whose turn it is on a board with as many stones of each side.
 */
to_move?: Side,
/**
 * Further moves, such as `["4", "5"]`.
 */
moves?: Array<string>, };

/**
 * One of the two players. `!side` is the other.
 */
export type Side = "x" | "o";

export type SolveAnswer = {
/**
 * The moves, or a diagram where they are not known.
 */
position: string, to_move: Side,
/**
 * A move that achieves it; null if the game is over or its outcome is not proven.
 */
best: string | null,
/**
 * Best play from here, if it was asked for.
 */
line?: Array<string>,
/**
 * `unknown` unless it is proven.
 */
outcome: Outcome,
/**
 * The moves of both sides to the end; null for a draw, and unless the number is proven.
 */
plies: number | null,
/**
 * Where the outcome is unknown: the worst that is not ruled out.
 */
at_least?: Outcome,
/**
 * Where the outcome is unknown: the best that is not ruled out.
 */
at_most?: Outcome,
/**
 * Where the exact length of a win or loss is open: a limit on it.
 */
plies_at_most?: number,
/**
 * The positions visited.
 */
nodes: number,
/**
 * The time taken.
 */
seconds: number,
/**
 * The limit that ended it early, such as `time limit`.
 */
stopped: string | null, };

export type SolveRequest = {
/**
 * Whether the outcome is enough, without its distance.
 */
weak?: boolean,
/**
 * Whether to give the best play to the end of the game.
 */
line?: boolean,
/**
 * False searches even where the opening book knows the answer.
 */
book?: boolean,
/**
 * When to stop and report what is proven; by default at the engine's limit.
 */
seconds?: number,
/**
 * The same with a unit, as in `500ms`.
 */
time?: string,
/**
 * The most plies to look ahead.
 */
depth?: number,
/**
 * The most positions to visit.
 */
nodes?: number,
/**
 * The most threads to use.
 */
threads?: number,
/**
 * The most memory for the table, as in `16M`.
 */
memory?: string, };

export type SvgRequest = TreeRequest;

export type Traced = import("./types.js").Tree;

/**
 * A classic search.
 */
export type TreeRequest = {
/**
 * By default `alphabeta`.
 */
algorithm?: string,
/**
 * By default 2.
 */
depth?: number,
/**
 * `distance`, the default, or `simple`.
 */
scoring?: string,
/**
 * `checkpoints`, the default, `lines` or `none`.
 */
eval?: string,
/**
 * The lines that a beam keeps; by default 3.
 */
width?: number, };

/**
 * The worth of a move or position for the player who moves.
 */
export type Value = {
/**
 * Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
 */
estimate: number | null,
/**
 * 1, 0 or -1 if proven, else the estimate.
 */
prospects: number,
/**
 * `unknown` unless it is proven.
 */
outcome: Outcome,
/**
 * The moves of both sides to the end; null for a draw, and unless the number is proven.
 */
plies: number | null,
/**
 * Where the outcome is unknown: the worst that is not ruled out.
 */
at_least?: Outcome,
/**
 * Where the outcome is unknown: the best that is not ruled out.
 */
at_most?: Outcome,
/**
 * Where the exact length of a win or loss is open: a limit on it.
 */
plies_at_most?: number, };

/**
 * The value of a position, and of each of its moves.
 */
export type Values = { to_move: Side, best: string | null, moves: Array<MoveValue>,
/**
 * Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
 */
estimate: number | null,
/**
 * 1, 0 or -1 if proven, else the estimate.
 */
prospects: number,
/**
 * `unknown` unless it is proven.
 */
outcome: Outcome,
/**
 * The moves of both sides to the end; null for a draw, and unless the number is proven.
 */
plies: number | null,
/**
 * Where the outcome is unknown: the worst that is not ruled out.
 */
at_least?: Outcome,
/**
 * Where the outcome is unknown: the best that is not ruled out.
 */
at_most?: Outcome,
/**
 * Where the exact length of a win or loss is open: a limit on it.
 */
plies_at_most?: number, };

/**
 * A game as it stands.
 */
export type View = { rules: Rules,
/**
 * A diagram of where the game began; null for the empty board.
 */
start: string | null, first: Side, moves: Array<string>, to_move: Side, over: boolean, winner: Side | null,
/**
 * The two ends of each winning line.
 */
lines: Array<[Place, Place]>,
/**
 * In reading order.
 */
cells: Array<BoardCell>, };
