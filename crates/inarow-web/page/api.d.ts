// Generated from the crate inarow-api, by `UPDATE_EXPECT=1 cargo test -p inarow-api`.

export interface Requests {
  position: Setup & Reader;
  read: Setup & Reader & ReadRequest;
  save: Setup & Reader & SaveRequest;
  move: Setup & Reader & MoveRequest;
  swap2: Setup & Reader & Swap2Request;
  solve: Setup & Reader & SolveRequest;
  analyze: Setup & Reader & AnalyzeRequest;
  review: Setup & Reader;
  explain: Setup & Reader & ExplainRequest;
  threats: Setup & Reader;
  hint: Setup & Reader & HintRequest;
  retry: Setup & Reader & RetryRequest;
  puzzle: Setup & Reader & PuzzleRequest;
  attempt: Setup & Reader & AttemptRequest;
  tree: Setup & Reader & TreeRequest;
  svg: Setup & Reader & SvgRequest;
  compare: Setup & Reader & CompareRequest;
  sweep: Setup & Reader & SweepRequest;
  weights: Setup & Reader & WeightsRequest;
  numbers: Setup & Reader & NumbersRequest;
  exercise: Setup & Reader & ExerciseRequest;
}

export interface Answers {
  position: View;
  read: Reading;
  save: Saved;
  move: Chosen;
  swap2: Swap2Step;
  solve: SolveAnswer;
  analyze: Values & { done: boolean };
  review: Review & { done: boolean };
  explain: Explanation;
  threats: Threats;
  hint: Hint;
  retry: Retried;
  puzzle: Puzzle;
  attempt: Attempt;
  tree: FinishedTree;
  svg: TreePicture;
  compare: Comparison;
  sweep: Experiment & { done: boolean };
  weights: WeightList;
  numbers: NumbersTree;
  exercise: Marked;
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

export type Attempt = { progress: PuzzleProgress,
/**
 * The defence, the refutation or the solution; null if the game is over.
 */
reply: string | null,
/**
 * The plies that are left after a right try and its reply; else those that were asked for.
 */
plies: number, text: string,
/**
 * About the position after a wrong try, or about the win that is shown.
 */
reasons: Array<Reason>, };

export type AttemptRequest = {
/**
 * The moves of both sides that are left for the win.
 */
plies: number,
/**
 * The try. Without it the answer shows the solution and explains it.
 */
move?: string,
/**
 * When to give up; by default 4.
 */
seconds?: number, };

export type BadLine = { line: number, error: string, };

export type BoardCell = { move: string, stone: Side | null, legal: boolean,
/**
 * Why x may not play it now.
 */
foul: Foul | null, last: boolean, column: number, row: number, };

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
estimate: string | null,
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
 * The answer of `eval`.
 */
export type Evaluated = {
/**
 * The evaluation.
 */
eval: string,
/**
 * Its estimate for the side to move.
 */
score: number,
/**
 * The parts of that.
 */
terms: Array<EvaluatedTerm>, };

/**
 * An empty cell that shows a feature, or none for a window itself, and the windows behind it.
 */
export type EvaluatedPlace = { cell: string | null, windows: Array<Array<string>>, };

/**
 * The points that one side gets for one feature.
 */
export type EvaluatedTerm = {
/**
 * The feature.
 */
name: string,
/**
 * Whose it is.
 */
side: Side,
/**
 * Its part of the score.
 */
score: number, findings: Array<EvaluatedPlace>, };

export type ExerciseRequest = {
/**
 * Draws a task in place of `position`.
 */
seed?: number,
/**
 * The levels below the root of a tree of numbers that is drawn; by default 3.
 */
levels?: number,
/**
 * Whether a tree of numbers is searched from the right.
 */
from_right?: boolean,
/**
 * What the pupil has entered, by the id of its blank. Any text marks a cut.
 */
answers?: { [key in string]: string },
/**
 * The width and height in pixels that the picture should suit.
 */
frame?: [number, number],
/**
 * Whether to add the worksheet and the solution.
 */
sheets?: boolean, };

export type Experiment = { csv: string,
/**
 * The chart as a file.
 */
svg: string,
/**
 * The same with CSS variables for colours: for a wide screen, and for a narrow one.
 */
charts: [string, string],
/**
 * The evaluation.
 */
eval: string,
/**
 * Its weights, where they are not the default.
 */
weights: string,
/**
 * The size of the sample.
 */
positions: number,
/**
 * What chose it.
 */
seed: number,
/**
 * By depth, and then by algorithm. One that has reached a limit has no deeper rows.
 */
rows: Array<Measure>, };

export type ExplainRequest = {
/**
 * For the proof and the reasons together; by default 4.
 */
seconds?: number, };

export type Explanation = {
/**
 * The moves, or a diagram where they are not known.
 */
position: string, to_move: Side,
/**
 * The reasons, the most telling first.
 */
reasons: Array<Reason>,
/**
 * A move that achieves it; null if the game is over or its outcome is not proven.
 */
best: string | null,
/**
 * Best play from here, if it was asked for.
 */
line?: Array<string>,
/**
 * The cells that Renju forbids to x, if x is to move.
 */
forbidden: Array<string>,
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

export type FinishedTree = {
/**
 * Whether only its depth limited the search.
 */
finished: boolean, algorithm: string, eval: string, scoring: string, to_move: string, best: string | null, score: number, line: Array<string>, depth: number, nodes: number, leaves: number, seconds: number, stopped: string | null, max_nodes: number, omitted: number, tree: Array<TreeNode>, steps: Array<TreeStep>,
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
 * Why Renju forbids a cell to x.
 */
export type Foul = "overline" | "double_four" | "double_three";

export type FoundGame = {
/**
 * Where it begins, from 1.
 */
line: number,
/**
 * Its players or its name; empty if it has none.
 */
title: string, game: string, size: string, win: number, rule: Rule,
/**
 * Whether these rules differ from the request's.
 */
other: boolean,
/**
 * A diagram of where the game began; null for the empty board.
 */
start: string | null, first: Side,
/**
 * Whether no game reaches `start`.
 */
composed: boolean, moves: Array<string>,
/**
 * The other lines of the record, each from the start.
 */
variations: Array<Array<string>>, };

export type Gets = { x: Array<string>, o: Array<string>, };

/**
 * The best move that was found, and what it is worth.
 */
export type Hint = {
/**
 * Null once the game is over.
 */
move: string | null, text: string,
/**
 * About the position that was asked: a threat on the board, or what holds after the move.
 */
reasons: Array<Reason>,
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

export type HintRequest = {
/**
 * By default 1.5.
 */
seconds?: number, };

/**
 * How a try compares with the move that was played.
 */
export type Judgement = "found" | "better" | "same" | "worse";

/**
 * One blank of an exercise, and how it was answered.
 */
export type Mark = {
/**
 * `alpha-N`, `beta-N`, `value-N`, or `cut-N` for the edge to node N. It is also the id of its element.
 */
id: string,
/**
 * What it asks.
 */
question: string,
/**
 * How it stands.
 */
status: MarkStatus,
/**
 * Why the answer is wrong, if it is.
 */
reason: string | null,
/**
 * Whether the solution has an answer here.
 */
is_needed: boolean, };

/**
 * How a blank stands.
 */
export type MarkStatus = "open" | "off" | "right" | "wrong";

export type Marked = {
/**
 * The diagram, or the nested lists.
 */
position: string, instructions: string,
/**
 * The tree with the answers, with CSS variables for colours.
 */
svg: string, size: [number, number],
/**
 * Each blank in the order of the search, with the left, top, width and height of its card.
 */
marks: Array<[Mark, [number, number, number, number]]>, sheets: Sheets | null, };

/**
 * One algorithm at one depth.
 */
export type Measure = {
/**
 * The search.
 */
algorithm: string,
/**
 * Its depth limit.
 */
depth: number,
/**
 * The mean for one position.
 */
nodes: number,
/**
 * How often it picks the quickest win, a draw, or the slowest loss.
 */
perfect: Share,
/**
 * How often its move keeps the outcome.
 */
keeps: Share,
/**
 * With other weights or an own evaluation: `perfect`, less that of the default on the same positions.
 */
gain: Share | null, };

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

export type MoveReview = { number: number, player: Side, move: string, grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder", proven: boolean, before: Value, after: Value, better: string | null, line: Array<string>, line_proven: boolean, text: string,
/**
 * The better move and what it achieves, in words.
 */
advice: string | null,
/**
 * About the position after the move.
 */
reasons: Array<Reason>,
/**
 * The win or the loss in one that the move has overlooked, in words.
 */
overlooked: string | null,
/**
 * Whether there is something to find in its place.
 */
retry: boolean, };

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

export type Numbered = { side: Side, cell: string, move: string, };

export type NumbersRequest = {
/**
 * Draws a random tree in place of `position`.
 */
seed?: number,
/**
 * The levels below the root of that tree; by default 3.
 */
levels?: number,
/**
 * Sorts the branches into the `best` or the `worst` order for alpha-beta.
 */
order?: string,
/**
 * Whether that search is from the right.
 */
from_right?: boolean, };

export type NumbersTree = {
/**
 * The nested lists, as JSON.
 */
position: string, };

/**
 * An outcome, or that none is proven.
 */
export type Outcome = "win" | "draw" | "loss" | "unknown";

/**
 * Whether a row is odd or even, counted from 1 at the bottom.
 */
export type Parity = "odd" | "even";

export type PickedNode = { node: number,
/**
 * Its diagram, or its name in a tree of numbers.
 */
board: string,
/**
 * Whether the player at the root is to move.
 */
maximises: boolean,
/**
 * Where its value comes from.
 */
sentence: string,
/**
 * The terms of that value, if it is an estimate at the depth limit.
 */
evaluated: Evaluated | null, };

/**
 * A cell, counted from 0 at the bottom left.
 */
export type Place = { column: number, row: number, };

export type PositionRequest = Record<symbol, never>;

/**
 * The move after which the win is proven and never let go; 0 if it is so from the start.
 */
export type ProvenWin = { side: Side, number: number, text: string, };

export type Puzzle = { moves: Array<string>, seed: number,
/**
 * The length up to which the puzzles of this game turn up quickly.
 */
most_plies: number,
/**
 * The themes that the puzzles of this game can have.
 */
all_themes: Array<ReasonKind>,
/**
 * The moves that lead there.
 */
position: string,
/**
 * Who wins.
 */
to_move: Side,
/**
 * The solution.
 */
best: string,
/**
 * The moves of both sides, against the longest defence.
 */
plies: number,
/**
 * The kinds of reasons that the solution shows.
 */
themes: Array<ReasonKind>,
/**
 * The task in words.
 */
text: string, };

/**
 * What has come of a try.
 */
export type PuzzleProgress = "right" | "solved" | "wrong" | "shown";

export type PuzzleRequest = {
/**
 * The moves of both sides to the win: an odd number, by default 3.
 */
plies?: number,
/**
 * A kind of reason that the solution has to show.
 */
theme?: ReasonKind,
/**
 * By default at random.
 */
seed?: number,
/**
 * Makes do with another length or theme, where none like this turns up within a second.
 */
nearest?: boolean,
/**
 * When to give up; by default 5.
 */
seconds?: number, };

export type ReadRequest = {
/**
 * What was pasted.
 */
text?: string,
/**
 * The bytes of a file, in place of `text`.
 */
base64?: string, };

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
 * What a text holds.
 */
export type Reading = { games: Array<FoundGame>, errors: Array<BadLine>,
/**
 * Whether the text goes on beyond these.
 */
more: boolean, };

/**
 * A checked claim, with all that it takes to draw it.
 */
export type Reason = { kind: ReasonKind,
/**
 * Whom it favours.
 */
side: Side,
/**
 * The moves of best play that lead to the position where it holds.
 */
after: Array<string>,
/**
 * The cells that it is about.
 */
cells: Array<string>, text: string,
/**
 * Whether the claim alone proves the result, and does not merely point to it.
 */
conclusive: boolean,
/**
 * The lines that the cells complete, each from one end to the other.
 */
lines: Array<Array<string>>,
/**
 * The stones to number: those of `after`, and then a fork or a run played to the win.
 */
sequence: Array<Numbered>,
/**
 * The cells that each side gets if `side` answers in the same column.
 */
gets: Gets,
/**
 * `side` answers a stone on one cell of a pair with the other.
 */
pairs: Array<[string, string]>,
/**
 * The kind of row that decides.
 */
parity: Parity | null, };

/**
 * What a [`Reason`] claims.
 */
export type ReasonKind = "threat" | "under" | "fork" | "forcing" | "zugzwang" | "blocked" | "search";

export type Retried = {
/**
 * How the try compares with the move of the game; null without a try.
 */
judgement: Judgement | null,
/**
 * Whether some move is better than the game's.
 */
worth: boolean,
/**
 * Whether the outcomes of all these moves are proven.
 */
proven: boolean, best: MoveValue, played: MoveValue, tried: MoveValue | null,
/**
 * The judgement or the task. It never gives the best move away.
 */
text: string,
/**
 * About the position after the try.
 */
reasons: Array<Reason>, };

/**
 * The position is the one before the move.
 */
export type RetryRequest = {
/**
 * The move of the game.
 */
played: string,
/**
 * The move in its place. Without it the answer sets the task.
 */
tried?: string,
/**
 * By default 1.5.
 */
seconds?: number, };

/**
 * A game's moves as far as they are judged, and the value of its last position.
 */
export type Review = { to_move: Side,
/**
 * The number of the move that decided the game.
 */
turning_point: number | null, summary: string, proven_win: ProvenWin | null, complete: boolean, moves: Array<MoveReview>,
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

/**
 * The variant of a game with placed stones. Dropped stones are always `Freestyle`.
 *
 * ```
 * use inarow_core::{Record, Rule, Rules};
 *
 * let standard = Rules::GOMOKU.with_rule(Rule::Standard)?;
 * let six_in_a_row = Record::parse(standard, "c8c2d8e2e8g2g8i2h8k2f8")?;
 * assert!(!six_in_a_row.position().is_over());
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
export type Rule = "freestyle" | "standard" | "renju";

export type Rules = { game: string, width: number, height: number, win: number, gravity: boolean, rule: Rule, };

export type SaveRequest = {
/**
 * Other lines, each from where the game began.
 */
variations?: Array<Array<string>>, };

/**
 * A file with the game.
 */
export type Saved = { name: string, text: string, };

/**
 * The JSON of a value.
 */
export type Score = { kind: "win" | "loss" | "draw" | "estimate" | "infinity", number: number, plies: number | null, text: string, };

/**
 * The game and the position that a request is about.
 */
export type Setup = {
/**
 * `connect4`, `tictactoe` or `gomoku`; for the classic searches also `numbers`.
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
 * Which lines win, and whether x has forbidden cells; by default `freestyle`.
 */
rule?: Rule,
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
 * Whether the board may have any stone counts and any order of stacking.
 */
composed?: boolean,
/**
 * Further moves, such as `["4", "5"]`.
 */
moves?: Array<string>, };

/**
 * A mean over a sample, in percent.
 */
export type Share = {
/**
 * The mean.
 */
percent: number,
/**
 * The true value lies within so many points of it, 95 times in 100.
 */
error: number, };

/**
 * An exercise on paper.
 */
export type Sheets = {
/**
 * What belongs in each blank, by its id.
 */
answers: { [key in string]: string },
/**
 * The task on a page of A4, as SVG.
 */
worksheet: string,
/**
 * The same page, filled in.
 */
solution: string, };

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
 * The cells that Renju forbids to x, if x is to move.
 */
forbidden: Array<string>,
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

/**
 * A card of a picture, for a program that lets people point at it.
 */
export type Spot = {
/**
 * The id of its element.
 */
id: string,
/**
 * What it stands for.
 */
kind: SpotKind,
/**
 * Its node, or the node whose moves it stands in for.
 */
node: number | null,
/**
 * The index of the spot above it.
 */
parent: number | null,
/**
 * The label of the move that leads to it.
 */
mv: string | null,
/**
 * Whether it is unfolded, if it has anything to fold.
 */
is_open: boolean | null,
/**
 * Its left, top, width and height in the bare tree.
 */
area: [number, number, number, number], };

/**
 * What a card stands for.
 */
export type SpotKind = "node" | "cut" | "more" | "skipped";

export type SvgRequest = {
/**
 * By default all of the finished tree, with a heading.
 */
view?: TreeView,
/**
 * By default `alphabeta`.
 */
algorithm?: string,
/**
 * `checkpoints`, the default, `lines` or `none`.
 */
eval?: string,
/**
 * Other points for the terms of the evaluation, as in `threats=20,forks=5`.
 */
weights?: string,
/**
 * `distance`, the default, or `simple`.
 */
scoring?: string,
/**
 * The lines that a beam keeps; by default 3.
 */
width?: number,
/**
 * The plies to look ahead, or `end`. By default 2, and `end` for a tree of numbers.
 */
depth?: number | "end",
/**
 * Whether a tree of numbers is searched from the right.
 */
from_right?: boolean, };

export type Swap2Request = MoveRequest;

export type Swap2Step = {
/**
 * The stones that it adds: 3 to the empty board, up to 2 after 3 stones, up to 1 after 5.
 */
moves: Array<string>,
/**
 * The side that it takes; null where the other player now chooses.
 */
side: Side | null, };

/**
 * Every algorithm at every depth, on positions that random play reaches from this one.
 */
export type SweepRequest = {
/**
 * The greatest depth; by default 6.
 */
depth?: number,
/**
 * By default 200.
 */
positions?: number,
/**
 * Chooses the positions; by default 0.
 */
seed?: number,
/**
 * By default `alphabeta`.
 */
algorithm?: string,
/**
 * `checkpoints`, the default, `lines` or `none`.
 */
eval?: string,
/**
 * Other points for the terms of the evaluation, as in `threats=20,forks=5`.
 */
weights?: string,
/**
 * `distance`, the default, or `simple`.
 */
scoring?: string,
/**
 * The lines that a beam keeps; by default 3.
 */
width?: number, };

/**
 * An empty cell on which a stone of `side` would complete `lines`.
 */
export type Threat = { side: Side, cell: string,
/**
 * Null with placed stones.
 */
parity: Parity | null,
/**
 * Whether the next stone can come to rest there.
 */
playable: boolean, lines: Array<Array<string>>, };

export type Threats = { threats: Array<Threat>, };

export type ThreatsRequest = Record<symbol, never>;

export type TreeCut = { alpha: Score, beta: Score, skipped: Array<string>, };

export type TreeNode = { id: number, parent: number | null, move: string | null, cell: string | null, board: string, to_move: string, ply: number, children: Array<number>, alpha: Score | null, beta: Score | null, value: Score | null, bound: "at_most" | "exact" | "at_least" | null, origin: "moves" | "end" | "evaluation" | "table", stored_by: number | null, first_visit: number | null, best: string | null, cut: TreeCut | null, beam: "passed_over" | "kept" | "dropped" | null, chosen: boolean, omitted: number, };

export type TreePicture = { svg: string,
/**
 * The width and height of the bare tree.
 */
size: [number, number], spots: Array<Spot>, legend: string,
/**
 * The number of steps, the one that is shown (null for the end), and its node.
 */
steps: number, step: number | null, node: number, narration: string,
/**
 * The steps that leave something out: a cut, a table hit or a dropped line.
 */
savings: Array<number>, nodes: number, leaves: number,
/**
 * The visited positions that are not in the tree.
 */
omitted: number,
/**
 * Where the picked node, or else that of the step, is a table hit: its first visit.
 */
first_visit: number | null, picked: PickedNode | null, };

/**
 * A classic search.
 */
export type TreeRequest = {
/**
 * By default `alphabeta`.
 */
algorithm?: string,
/**
 * `checkpoints`, the default, `lines` or `none`.
 */
eval?: string,
/**
 * Other points for the terms of the evaluation, as in `threats=20,forks=5`.
 */
weights?: string,
/**
 * `distance`, the default, or `simple`.
 */
scoring?: string,
/**
 * The lines that a beam keeps; by default 3.
 */
width?: number,
/**
 * The plies to look ahead, or `end`. By default 2, and `end` for a tree of numbers.
 */
depth?: number | "end",
/**
 * Whether a tree of numbers is searched from the right.
 */
from_right?: boolean, };

export type TreeStep = { node: number, alpha?: Score, beta?: Score, } & ({ "kind": "enter" } | { "kind": "choose", move: string, value: Score, } | { "kind": "cut" } | { "kind": "leave" } | { "kind": "extend" } | { "kind": "keep", rank: number, } | { "kind": "drop", last_kept: Score, });

/**
 * What a picture shows of a search.
 */
export type TreeView = {
/**
 * The step, from 0; by default the end.
 */
step?: number,
/**
 * The width and height in pixels that decide what is folded away.
 */
frame?: [number, number],
/**
 * The width and height in millimetres that the picture has to fit.
 */
paper?: [number, number],
/**
 * Whether nothing is folded away.
 */
unfolded?: boolean,
/**
 * The nodes that are unfolded where they would be folded, or the reverse.
 */
flipped?: Array<number>,
/**
 * The nodes that show all their children.
 */
spread?: Array<number>,
/**
 * A node to explain.
 */
picked?: number,
/**
 * A node to mark; by default the first visit of a table hit.
 */
marked?: number,
/**
 * The left, top, width and height of the part to show.
 */
part?: [number, number, number, number],
/**
 * The tree alone, with CSS variables for colours.
 */
bare?: boolean, };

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
 * The cells that x may not play now.
 */
forbidden: Array<string>,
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
 * Why the last move was forbidden, if the game ended in such a move.
 */
foul: Foul | null,
/**
 * The cells that x may not play now.
 */
forbidden: Array<string>,
/**
 * The two ends of each winning line.
 */
lines: Array<[Place, Place]>,
/**
 * In reading order.
 */
cells: Array<BoardCell>, };

export type Weight = { name: string, value: number, default: number, };

export type WeightList = {
/**
 * Those that the evaluation uses.
 */
weights: Array<Weight>, };

export type WeightsRequest = {
/**
 * By default `alphabeta`.
 */
algorithm?: string,
/**
 * `checkpoints`, the default, `lines` or `none`.
 */
eval?: string,
/**
 * Other points for the terms of the evaluation, as in `threats=20,forks=5`.
 */
weights?: string,
/**
 * `distance`, the default, or `simple`.
 */
scoring?: string,
/**
 * The lines that a beam keeps; by default 3.
 */
width?: number, };
