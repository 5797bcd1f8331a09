// Generated from the crate inarow-api, by `UPDATE_EXPECT=1 cargo test -p inarow-api`.

export interface Requests {
  position: Setup & Reader & Partial<PositionRequest>;
  read: Setup & Reader & Partial<ReadRequest>;
  save: Setup & Reader & Partial<SaveRequest>;
  move: Setup & Reader & Partial<MoveRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes">;
  swap2: Setup & Reader & Partial<Swap2Request> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes">;
  solve: Setup & Reader & Partial<SolveRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  certificate: Setup & Reader & Pick<LimitOptions, "time" | "seconds" | "nodes"> & Resources;
  strategy: Setup & Reader;
  analyze: Setup & Reader & Partial<AnalyzeRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  review: Setup & Reader & Partial<ReviewRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  explain: Setup & Reader & Partial<ExplainRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  mistakes: Setup & Reader & Partial<MistakesRequest>;
  plan: Setup & Reader & PlanRequest & Pick<LimitOptions, "time" | "seconds" | "nodes">;
  threats: Setup & Reader;
  hint: Setup & Reader & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  retry: Setup & Reader & RetryRequest & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  puzzle: Setup & Reader & Partial<PuzzleRequest> & Pick<LimitOptions, "time" | "seconds">;
  attempt: Setup & Reader & AttemptRequest & Pick<LimitOptions, "time" | "seconds" | "nodes"> & Resources;
  ladder: Setup & Reader & LadderRequest;
  tree: Setup & Reader & Partial<TreeRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes">;
  svg: Setup & Reader & Partial<SvgRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes">;
  compare: Setup & Reader & Partial<CompareRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  sweep: Setup & Reader & Partial<SweepRequest> & Pick<LimitOptions, "time" | "seconds" | "depth" | "nodes"> & Resources;
  weights: Setup & Reader & Partial<WeightsRequest>;
  numbers: Setup & Reader & Partial<NumbersRequest>;
  exercise: Setup & Reader & Partial<ExerciseRequest>;
}

export interface Answers {
  position: About & View;
  read: About & Reading;
  save: About & Saved;
  move: About & Chosen;
  swap2: About & Swap2Step;
  solve: About & Solved;
  certificate: About & CertificateText;
  strategy: About & Strategy;
  analyze: About & Values & { done: boolean };
  review: About & Review & { done: boolean };
  explain: About & Explanation;
  mistakes: About & Recurring;
  plan: About & Planned;
  threats: About & Threats;
  hint: About & Hint;
  retry: About & Retried;
  puzzle: About & Puzzle;
  attempt: About & Attempt;
  ladder: About & Rung;
  tree: About & Traced;
  svg: About & TreePicture;
  compare: About & Compared;
  sweep: About & Experiment & { done: boolean };
  weights: About & WeightList;
  numbers: About & ShapedTree;
  exercise: About & Marked;
}

/**
 * The position that an answer is about, and its game as the options spell it.
 */
export type About = {
/**
 * The moves, or a diagram where they are not known.
 */
position?: string,
/**
 * Whose turn it is there.
 */
to_move?: Side,
/**
 * True for a board that no game reaches.
 */
composed?: boolean,
/**
 * `connect4`, `tictactoe` or `gomoku`.
 */
game: string,
/**
 * Such as `7x6`.
 */
size: string,
/**
 * The stones in a row that win.
 */
win: number,
/**
 * Which lines win.
 */
rule: Rule, };

/**
 * Proves or estimates the value of every move, and reports as it goes.
 */
export type AnalyzeRequest = {
/**
 * Asks for all the time that the engine allows. It goes on from the last analysis of this
 * position, if the engine has searched nothing since.
 */
long: boolean, };

/**
 * What has come of a try.
 */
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

/**
 * Judges a move in a puzzle, and defends against it.
 */
export type AttemptRequest = {
/**
 * The moves of both sides that are left for the win.
 */
plies: number,
/**
 * The try. Without it the answer shows the solution and explains it.
 */
move?: string, };

/**
 * Why a line or a record holds no game.
 */
export type BadLine = { line: number, error: string, };

export type BoardCell = { move: string, stone: Side | null, legal: boolean,
/**
 * Why x may not play it now.
 */
foul: Foul | null, last: boolean, column: number, row: number, };

/**
 * One of the best moves, which is an estimate unless it has an outcome.
 */
export type Candidate = { move: string,
/**
 * The play that the search expects, beginning with this move. It is never proven.
 */
line: Array<string>,
/**
 * The plies that an estimate has looked ahead; null for a proof.
 */
depth: number | null,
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
 * Gives the strategy behind the outcome of a position.
 */
export type CertificateRequest = Record<symbol, never>;

/**
 * A certificate that no checker has seen yet.
 */
export type CertificateText = {
/**
 * Packed with gzip, this is its file. Null if a limit came first.
 */
text: string | null,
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

/**
 * The move of a level.
 */
export type Chosen = {
/**
 * Null once the game is over.
 */
move: string | null, };

/**
 * Runs every classic search within the limits. On a board, an engine that is not shared adds `best`.
 */
export type CompareRequest = {
/**
 * Chooses the positions of a sweep, a random tree of numbers, the playouts of mcts, or among best's equal moves; by default 0
 */
seed?: number,
/**
 * Whether to add the command's `text`.
 */
text: boolean,
/**
 * How positions at the depth limit are scored; by default checkpoints
 */
eval?: string,
/**
 * Other points for its terms, such as threats=20,forks=5. The names are windows,
 * windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
 * winning_fork, double_threat and winning_move
 */
weights?: string,
/**
 * Whether all wins are equal, or the quickest is best; by default distance
 */
scoring?: string,
/**
 * The number of lines that a beam keeps; by default 3
 */
width?: number,
/**
 * Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
 */
cut?: string,
/**
 * The random games that mcts plays; by default 1000, or for one search as many as --time or --nodes allow
 */
playouts?: number,
/**
 * How much mcts favours moves that it has seldom tried; by default 1.4
 */
exploration?: number,
/**
 * Try the branches from the right
 */
from_right?: boolean,
/**
 * First sort the branches into this case for alpha-beta
 */
order?: string,
/**
 * The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
 */
levels?: number, };

/**
 * The answer of `compare`.
 */
export type Compared = {
/**
 * A row for each algorithm, minimax first.
 */
algorithms: Array<Cost>,
/**
 * The same, under the name that the server's manual gives them.
 */
rows: Array<Cost>,
/**
 * The algorithms that have no row, since they cannot search this tree of numbers.
 */
unfit: Array<Unfit>,
/**
 * The table for people.
 */
text?: string, };

/**
 * What one algorithm found and what that cost. Without a finished search it has no move or value.
 */
export type Cost = {
/**
 * The nodes of the whole of an unfinished search, as in `4e7`.
 */
estimate: string | null,
/**
 * The logarithms of those nodes, and of their time at the speed that it had.
 */
log10_nodes: number | null, log10_seconds: number | null,
/**
 * That of minimax's nodes divided by its own, which is an estimate if either of them is.
 */
log10_saving: number | null,
/**
 * The search.
 */
algorithm: string,
/**
 * The move to play; null if the game is over.
 */
best: string | null,
/**
 * The search's own number for the position, which proves nothing. In a tree of numbers it is for
 * MAX, and may be `"inf"` or `"-inf"`.
 */
score: number | "inf" | "-inf" | null,
/**
 * That with its kind.
 */
value: Scored | null,
/**
 * The play that it expects.
 */
line: Array<string>,
/**
 * The plies that it looked ahead.
 */
depth: number,
/**
 * The positions where it stopped looking.
 */
leaves: number,
/**
 * Whether nothing but its depth limited it.
 */
finished: boolean,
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

/**
 * The threat on which the game was won.
 */
export type DecisiveThreat = { side: Side, cell: string,
/**
 * The move that made it a threat; 0 if it was one from the start.
 */
since: number,
/**
 * Why the loser's last move did not stop it.
 */
kind: Ending, text: string, };

/**
 * An algorithm, the depth that it could not finish, and the limit that it reached there.
 */
export type Dropout = { algorithm: string, depth: number, stopped: string, };

/**
 * Why the loser's last move did not stop a threat.
 */
export type Ending = "zugzwang" | "fork" | "under" | "unblocked";

/**
 * The answer of `eval`.
 */
export type Evaluated = { eval: string,
/**
 * The estimate for the side to move.
 */
score: number,
/**
 * The parts of that.
 */
terms: Array<EvaluatedTerm>,
/**
 * The same for people.
 */
text?: string, };

/**
 * An empty cell that shows a feature, or none for a window itself, and the windows behind it.
 */
export type EvaluatedPlace = { cell: string | null, windows: Array<Array<string>>, };

/**
 * The points that one side gets for one feature.
 */
export type EvaluatedTerm = { name: string, side: Side, score: number,
/**
 * Each cell that shows it, or the two ends of each window.
 */
places: Array<string>, findings: Array<EvaluatedPlace>, };

/**
 * Alpha-beta by hand, on a position or a tree of numbers that is given or drawn.
 */
export type ExerciseRequest = {
/**
 * The number of a random task, which is the same in Learn
 */
seed?: number,
/**
 * Give a random task exactly N branches to strike through
 */
cuts?: number,
/**
 * The search to do by hand; by default alphabeta. For minimax only the values are asked
 */
algorithm?: string,
/**
 * Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
 */
cut?: string,
/**
 * What the pupil has entered, by the id of its blank. Any text marks a cut.
 */
answers: { [key in string]: string },
/**
 * The width and height in pixels that the picture should suit.
 */
frame?: [number, number],
/**
 * Whether to add the worksheet and the solution.
 */
sheets: boolean,
/**
 * Try the branches from the right
 */
from_right?: boolean,
/**
 * First sort the branches into this case for alpha-beta
 */
order?: string,
/**
 * The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
 */
levels?: number, };

/**
 * The answer of `sweep`.
 */
export type Experiment = { eval: string,
/**
 * Its weights, where they are not the default.
 */
weights: string,
/**
 * The size of the sample, and what chose it.
 */
positions: number, seed: number,
/**
 * The greatest depth that was to be measured.
 */
depth: number,
/**
 * By depth, and then by algorithm.
 */
rows: Array<Measure>,
/**
 * Whether every algorithm has reached that depth.
 */
finished: boolean,
/**
 * The last limit that was reached, if any.
 */
stopped: string | null, stops: Array<Dropout>,
/**
 * Where it stopped and why, in sentences; empty if it is finished.
 */
note: string,
/**
 * The table for people.
 */
text?: string,
/**
 * The table as a file, without its last line break.
 */
csv: string,
/**
 * The chart as a file.
 */
svg: string,
/**
 * The same with CSS variables for colours: for a wide screen, and for a narrow one.
 */
charts: Array<string>, };

/**
 * Proves who wins, and says why. The limits hold for the proof and the reasons together.
 */
export type ExplainRequest = {
/**
 * Prove only win, draw or loss, which is quicker
 */
weak: boolean,
/**
 * Also give the best play to the end of the game
 */
line: boolean, };

/**
 * What the solver has proven about a position, and why it is so.
 */
export type Explanation = {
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
 * The result of each legal move, if it was asked for.
 */
moves?: Array<SolvedMove>,
/**
 * With those, where an outcome stays open: the best five moves by estimate.
 */
candidates?: Array<Candidate>,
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

/**
 * Why Renju forbids a cell to x.
 */
export type Foul = "overline" | "double_four" | "double_three";

/**
 * A game or a board in a text.
 */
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
variations: Array<Array<string>>,
/**
 * The note that it was saved with.
 */
seats: string | null, };

/**
 * These fields of a reviewed move.
 */
export type FoundMistake = { number: number, kind: MistakeKind, better: string, proven: boolean, };

export type Gets = { x: Array<string>, o: Array<string>, };

/**
 * How a move compares with the best one, from best to worst.
 *
 * ```
 * use inarow::review::Grade;
 *
 * assert!(Grade::Blunder > Grade::Mistake);
 * assert_eq!(Grade::Blunder.to_string(), "blunder");
 * ```
 */
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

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

/**
 * Finds the move to play, and says why.
 */
export type HintRequest = Record<symbol, never>;

/**
 * How a try compares with the move that was played.
 */
export type Judgement = "found" | "better" | "same" | "worse";

/**
 * Gives the length of a person's next puzzle.
 */
export type LadderRequest = {
/**
 * That of the last answer; by default 3.
 */
plies?: number,
/**
 * That of the last answer; by default 0.
 */
run?: number,
/**
 * The plies of the puzzle that is finished.
 */
posed: number,
/**
 * Whether it was solved at the first try.
 */
solved: boolean, };

/**
 * When a search has to stop. The limits combine.
 */
export type LimitOptions = {
/**
 * Stop after this time, such as 500ms or 2min
 */
time?: string,
/**
 * The same as a number
 */
seconds?: number,
/**
 * Look no further than N moves of both sides
 */
depth?: number | "end",
/**
 * Stop after N positions
 */
nodes?: number, };

/**
 * One blank, and how it was answered.
 */
export type Mark = {
/**
 * `alpha-N`, `beta-N`, `value-N`, or `cut-N` for the edge to node N. It is also the id of its element.
 */
id: string, question: string,
/**
 * `off` lies below a cut that is rightly marked, and needs no answer.
 */
status: "open" | "off" | "right" | "wrong",
/**
 * Why the answer is wrong, if it is.
 */
reason: string | null,
/**
 * Whether the solution has an answer here.
 */
is_needed: boolean, };

/**
 * A task with the answers so far.
 */
export type Marked = { instructions: string,
/**
 * The tree with the answers, with CSS variables for colours.
 */
svg: string,
/**
 * Its width and height.
 */
extent: [number, number],
/**
 * Each blank in the order of the search, with the left, top, width and height of its card.
 */
marks: Array<[Mark, [number, number, number, number]]>,
/**
 * The task on paper, if that was asked for.
 */
sheets: Sheets | null,
/**
 * The diagram, or the tree.
 */
position: string,
/**
 * What drew it, if it is random.
 */
seed: number | null, };

/**
 * One algorithm at one depth.
 */
export type Measure = { algorithm: string, depth: number,
/**
 * What `mcts` is given in place of that depth.
 */
playouts: number | null,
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

export type MistakeGroup = { text: string,
/**
 * Its most frequent kind.
 */
kind: MistakeKind,
/**
 * What to look for next time.
 */
lesson: string,
/**
 * For each mistake, the place of its game from 0, and the number of its move.
 */
mistakes: Array<[number, number]>, };

/**
 * What a bad move has done wrong. [`Say`] gives its name.
 */
export type MistakeKind = "missed_win" | "missed_block" | "under" | "wasted_threat" | "fork" | "forcing" | "missed_attack" | "endgame" | "opening" | "positional";

/**
 * Groups the mistakes that reviews have found, by kind and by opening.
 */
export type MistakesRequest = { games: Array<ReviewedGame>, };

/**
 * Asks one of the levels for its move.
 */
export type MoveRequest = {
/**
 * From 1 to 5, the default.
 */
level?: number,
/**
 * Decides between equal moves; by default at random.
 */
seed?: number, };

export type MoveReview = { number: number, player: Side, move: string, grade: Grade, proven: boolean, before: Value, after: Value, better: string | null,
/**
 * What that move itself is worth.
 */
better_value: Value | null, line: Array<string>, line_proven: boolean, text: string,
/**
 * The better move and what it achieves, in words.
 */
advice: string | null,
/**
 * About the position after the move.
 */
reasons: Array<Reason>,
/**
 * For a mistake or blunder: about the position after the better move.
 */
better_reasons: Array<Reason>,
/**
 * The better move with the first of those, in words.
 */
why_better: string | null,
/**
 * The win or the loss in one that the move has overlooked, in words.
 */
overlooked: string | null,
/**
 * Whether there is something to find in its place.
 */
retry: boolean,
/**
 * If so: what it has done wrong.
 */
kind: MistakeKind | null,
/**
 * The name of that kind.
 */
kind_text: string | null,
/**
 * What to look for next time.
 */
lesson: string | null,
/**
 * How `line` begins, in words.
 */
line_text: string | null, };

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

export type NodeEdit = { "leaf": string } | "grow" | "remove";

export type Numbered = { side: Side, cell: string, move: string, };

/**
 * Reads, draws, shapes, reorders and edits a tree of numbers.
 */
export type NumbersRequest = {
/**
 * Draws a random tree, where there is no `position`.
 */
seed?: number,
/**
 * The way to a node: on each level the place of a branch in the order of the search, from 0.
 */
path?: Array<number>,
/**
 * What to do with that node, by default the root.
 */
edit?: NodeEdit,
/**
 * Try the branches from the right
 */
from_right?: boolean,
/**
 * First sort the branches into this case for alpha-beta
 */
order?: string,
/**
 * The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
 */
levels?: number, };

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
 * Whether MAX is to move.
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

/**
 * What it takes to draw a plan and to ask for its moves.
 */
export type Plan = {
/**
 * Its side, its aim and its rules in one word.
 */
code: string, side: Side,
/**
 * Whether it wins, and does not merely hold the draw.
 */
wins: boolean,
/**
 * In the order in which they are tried.
 */
marks: Array<PlanMark>, };

export type PlanMark = { kind: PlanMarkKind, cell: string,
/**
 * The cell of a condition.
 */
other: string | null, };

/**
 * What a plan says about a cell.
 */
export type PlanMarkKind = "take" | "if_theirs" | "if_empty" | "claim" | "avoid";

export type PlanReply = { move: string,
/**
 * The place among `rules`, from 0, of the one that chose it.
 */
rule: number,
/**
 * The move with that rule, in words.
 */
text: string, };

/**
 * Checks a plan against every defence, and gives its next move. The position is where it begins.
 */
export type PlanRequest = {
/**
 * The `code` of a reason's plan.
 */
plan: string,
/**
 * The moves of both sides since it began.
 */
played?: Array<string>, };

/**
 * It applies if `cell` is playable and not directly under a threat of the other side, that side
 * holds all of `theirs`, and all of `empty` are empty.
 */
export type PlanStep = { cell: string, theirs: Array<string>, empty: Array<string>, };

/**
 * A plan, and what it does next.
 */
export type Planned = { plan: Plan,
/**
 * A sentence for each of its rules. The first that applies gives the move.
 */
rules: Array<string>,
/**
 * Whether its side has followed it so far.
 */
followed: boolean,
/**
 * Its move, if it has been followed and has the turn.
 */
reply: PlanReply | null, };

/**
 * Reads a position, and describes its board.
 */
export type PositionRequest = {
/**
 * For a game that opens with Swap2, whose `turns` are then given.
 */
swap2?: Swap2Choice, };

/**
 * The move after which the win is proven and never let go; 0 if it is so from the start.
 */
export type ProvenWin = { side: Side, number: number,
/**
 * Whether the position before that move is proven not to be won. Else the win may be older.
 */
exact: boolean, text: string, };

/**
 * A position in which exactly one move wins within `plies`, and needs that many.
 */
export type Puzzle = {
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
text: string, moves: Array<string>, seed: number,
/**
 * The length up to which the puzzles of this game turn up quickly.
 */
most_plies: number,
/**
 * The themes that the puzzles of this game can have.
 */
all_themes: Array<ReasonKind>, };

/**
 * What has come of a try.
 */
export type PuzzleProgress = "right" | "solved" | "wrong" | "shown";

/**
 * Finds a position in which exactly one move wins within so many plies.
 */
export type PuzzleRequest = {
/**
 * The moves of both sides to the win, an odd number; by default 3
 */
plies?: number,
/**
 * What the solution shows: threat, fork or forcing; with dropped stones also under or zugzwang
 */
theme?: ReasonKind,
/**
 * Repeat the same puzzles; by default at random
 */
seed?: number,
/**
 * Make do with another length or theme, where none like this turns up within half a second
 */
nearest: boolean, };

/**
 * Reads the games in a text or a file. Each has its own rules, where it names any.
 */
export type ReadRequest = {
/**
 * What was pasted.
 */
text?: string,
/**
 * The bytes of a file, in place of `text`.
 */
base64?: string,
/**
 * A table's column with the positions, by name or by number from 1.
 */
column?: string, };

/**
 * Whom the sentences of an answer or a refusal are for.
 */
export type Reader = {
/**
 * The language of sentences, such as `de`; by default English.
 */
lang?: string,
/**
 * `page` names options by the labels of the web page, in place of their fields.
 */
front_end?: "page", };

/**
 * What a text holds.
 */
export type Reading = {
/**
 * Its games and boards.
 */
games: Array<FoundGame>,
/**
 * Its lines and records that hold none.
 */
errors: Array<BadLine>,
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
 * The moves that lead to the position where it holds. Each keeps the outcome.
 */
after: Array<string>,
/**
 * The cells that it is about.
 */
cells: Array<string>,
/**
 * The sentence.
 */
text: string,
/**
 * Whether the claim alone proves that `side` wins or, if `blocked` or in a draw, does not lose.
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
parity: Parity | null,
/**
 * For a plan: `side` completes a line if it can, else blocks one, and else takes the cell of
 * the first step that applies.
 */
steps: Array<PlanStep>,
/**
 * The same plan, to draw and to play against. It begins after the moves of `after`.
 */
plan: Plan | null, };

/**
 * What a [`Reason`] claims.
 */
export type ReasonKind = "threat" | "under" | "fork" | "forcing" | "zugzwang" | "blocked" | "plan" | "search";

/**
 * What recurs, the most frequent first.
 */
export type Recurring = {
/**
 * How many games and mistakes there are, in words.
 */
text: string,
/**
 * The kinds that came up more than once.
 */
by_kind: Array<MistakeGroup>,
/**
 * The openings after which more than one game had a mistake.
 */
by_opening: Array<MistakeGroup>,
/**
 * The same move in the same position.
 */
repeated: Array<MistakeGroup>, };

/**
 * What a solver may use. A request gets no more than its engine has.
 */
export type Resources = {
/**
 * The number of threads; by default one for each core
 */
threads?: number,
/**
 * The most memory for the table, such as 64M; by default what suits the board and the machine
 */
memory?: string,
/**
 * Whether the opening book may answer
 */
book?: boolean, };

/**
 * The judgement on a second try, or its task.
 */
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
 * Whether the outcomes of these moves are proven, and how they compare too.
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
 * Compares a move of a game with another. The position is the one before the move.
 */
export type RetryRequest = {
/**
 * The move of the game.
 */
played: string,
/**
 * The better move that a review has named. It counts as better unless a proof says otherwise.
 */
better?: string,
/**
 * The move in its place. Without it the answer sets the task.
 */
tried?: string, };

/**
 * A game's moves as far as they are judged, and the value of its last position.
 */
export type Review = {
/**
 * The number of the move that decided the game.
 */
turning_point: number | null,
/**
 * Whether the turning point, or that there is none, rests on no estimate.
 */
turning_point_proven: boolean, summary: string,
/**
 * The numbers of up to four moves that tell the story of the game, the deciding one first.
 */
moments: Array<number>,
/**
 * The number of estimated grades that have had no longer look.
 */
doubtful: number, proven_win: ProvenWin | null, decided_by: DecisiveThreat | null, complete: boolean, moves: Array<MoveReview>,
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
 * Grades every move of a game. The limits hold for each of its positions.
 */
export type ReviewRequest = {
/**
 * Then takes a longer look at each estimated grade. If the engine's time ends while some are
 * still `doubtful`, the same request goes on with those.
 */
long: boolean, };

/**
 * A game, and those of its mistakes that are to count.
 */
export type ReviewedGame = { position?: string, to_move?: Side, composed?: boolean, moves: Array<string>, mistakes: Array<FoundMistake>, };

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

export type Rules = { game: string, width: number, height: number, win: number, gravity: boolean, rule: Rule,
/**
 * Whether a winning line fits on the board.
 */
winnable: boolean,
/**
 * Whether a game can open with Swap2.
 */
swap2: boolean, };

export type Rung = {
/**
 * The length to ask for.
 */
plies: number,
/**
 * The puzzles of that length that were solved in a row.
 */
run: number, };

/**
 * Writes the game as a file from which `read` gets all of it back.
 */
export type SaveRequest = {
/**
 * Other lines, each from where the game began.
 */
variations?: Array<Array<string>>,
/**
 * A note on who played what: up to 200 letters, digits and `=&.,:_-`.
 */
seats?: string, };

/**
 * A file with the game.
 */
export type Saved = {
/**
 * A name for it.
 */
name: string,
/**
 * What it holds.
 */
text: string, };

/**
 * A proven or estimated score.
 */
export type Scored = { kind: "win" | "loss" | "draw" | "estimate" | "infinity", number: number, plies: number | null, text: string, };

/**
 * The game and the position that a request is about.
 */
export type Setup = {
/**
 * A position in any notation; by default the empty board.
 */
position?: string,
/**
 * Further moves, such as `["4", "5"]`.
 */
moves?: Array<string>,
/**
 * The game
 */
game: string,
/**
 * Another board: its width and height, 1 to 26 each
 */
size?: string,
/**
 * Another number of stones in a row that wins, 2 to 26
 */
win?: number,
/**
 * For placed stones: standard wants exactly K in a row, and renju also holds x back; by default freestyle
 */
rule?: Rule,
/**
 * How positions are written; by default whichever notation fits
 */
notation?: string,
/**
 * Whose turn it is on a board whose stones do not tell; by default x
 */
to_move?: Side,
/**
 * Take a board that no game reaches, as in a puzzle; the side to move has to be given
 */
composed?: boolean, };

export type ShapedNode = {
/**
 * Its value or letter, if it is a leaf.
 */
leaf: string | null,
/**
 * Whether it has no sibling, and so cannot be removed.
 */
is_only: boolean, };

export type ShapedTree = {
/**
 * The node at the end of `path`, if there is one.
 */
node: ShapedNode | null, game: string,
/**
 * The tree in a form that is read back: nested lists, wherever they suffice.
 */
position: string, };

/**
 * A mean over a sample, in percent.
 */
export type Share = { percent: number,
/**
 * The ends of its 95% interval.
 */
low: number, high: number,
/**
 * 1.96 standard errors, but no more than there is room for on either side.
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
solution: string,
/**
 * The diagram, or the tree.
 */
position: string,
/**
 * What drew it, if it is random.
 */
seed: number | null, };

/**
 * One of the two players. `!side` is the other.
 */
export type Side = "x" | "o";

/**
 * Proves who wins, in how many moves, and with which move.
 */
export type SolveRequest = {
/**
 * Prove only win, draw or loss, which is quicker
 */
weak: boolean,
/**
 * Also give the best play to the end of the game
 */
line: boolean,
/**
 * Also prove the result of every move, as `inarow analyze` does
 */
every_move: boolean, };

/**
 * What the solver has proven about a position.
 */
export type Solved = {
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
 * The result of each legal move, if it was asked for.
 */
moves?: Array<SolvedMove>,
/**
 * With those, where an outcome stays open: the best five moves by estimate.
 */
candidates?: Array<Candidate>,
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

/**
 * A move, and what is proven about it for its player, that move counted.
 */
export type SolvedMove = {
/**
 * The move.
 */
move: string,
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
 * A card of the picture, for a page that lets people point at it.
 */
export type Spot = {
/**
 * The id of its element.
 */
id: string, kind: "node" | "cut" | "more" | "skipped",
/**
 * Its node, or the node whose moves it stands in for.
 */
node: number | null,
/**
 * The index of the spot above it.
 */
parent: number | null,
/**
 * The move that leads to it.
 */
mv: string | null,
/**
 * The place of that move in the order of the search, from 0.
 */
place: number | null,
/**
 * Whether it is unfolded, if it has anything to fold.
 */
is_open: boolean | null,
/**
 * Its left, top, width and height in the bare tree.
 */
area: [number, number, number, number], };

/**
 * What a shipped strategy says. It covers any defence, as long as the winner has followed it.
 */
export type Strategy = {
/**
 * Null where no shipped strategy covers the position.
 */
winner: Side | null,
/**
 * The winner's move, if it is to move.
 */
move: string | null,
/**
 * Else the loser's moves that are treated one by one, the hardest first.
 */
defences: Array<StrategyDefence>,
/**
 * Whether the loser has other moves, which lose in a common way.
 */
wide: boolean, };

export type StrategyDefence = { move: string,
/**
 * The stored moves and leaves that follow. A part that several lines share counts for each.
 */
entries: number, };

/**
 * Looks a position up in the strategy that ships for its game.
 */
export type StrategyRequest = Record<symbol, never>;

/**
 * A search as for `tree`, and what to show of it.
 */
export type SvgRequest = { algorithm?: string,
/**
 * Chooses a random tree, and the playouts of `mcts`.
 */
seed?: number,
/**
 * By default all of the finished tree, with a heading.
 */
view?: TreeView,
/**
 * How positions at the depth limit are scored; by default checkpoints
 */
eval?: string,
/**
 * Other points for its terms, such as threats=20,forks=5. The names are windows,
 * windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
 * winning_fork, double_threat and winning_move
 */
weights?: string,
/**
 * Whether all wins are equal, or the quickest is best; by default distance
 */
scoring?: string,
/**
 * The number of lines that a beam keeps; by default 3
 */
width?: number,
/**
 * Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
 */
cut?: string,
/**
 * The random games that mcts plays; by default 1000, or for one search as many as --time or --nodes allow
 */
playouts?: number,
/**
 * How much mcts favours moves that it has seldom tried; by default 1.4
 */
exploration?: number,
/**
 * Try the branches from the right
 */
from_right?: boolean,
/**
 * First sort the branches into this case for alpha-beta
 */
order?: string,
/**
 * The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
 */
levels?: number, };

/**
 * The choice of sides in a game that opens with Swap2. It is empty while nobody has chosen.
 */
export type Swap2Choice = {
/**
 * The stones on the board at the time: 3 or 5.
 */
stones?: number,
/**
 * The side that the player who opened has got.
 */
opener?: Side, };

/**
 * Asks one of the levels for its step in Swap2.
 */
export type Swap2Request = MoveRequest;

/**
 * A level's step in Swap2.
 */
export type Swap2Step = {
/**
 * The stones that it adds: 3 to the empty board, up to 2 after 3 stones, up to 1 after 5.
 */
moves: Array<string>,
/**
 * The side that it takes; null where the other player now chooses.
 */
side: Side | null,
/**
 * The side that this gives the player who opened.
 */
opener: Side | null, };

/**
 * Measures each depth up to `depth` (6), on positions that random play reaches from this one.
 * The limits on time and nodes hold for each search.
 */
export type SweepRequest = {
/**
 * By default 200.
 */
positions?: number,
/**
 * Chooses the positions; by default 0.
 */
seed?: number,
/**
 * Whether to add the table as `csv`, and the charts; by default true.
 */
exports?: boolean,
/**
 * Whether to add the command's `text`.
 */
text: boolean,
/**
 * How positions at the depth limit are scored; by default checkpoints
 */
eval?: string,
/**
 * Other points for its terms, such as threats=20,forks=5. The names are windows,
 * windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
 * winning_fork, double_threat and winning_move
 */
weights?: string,
/**
 * Whether all wins are equal, or the quickest is best; by default distance
 */
scoring?: string,
/**
 * The number of lines that a beam keeps; by default 3
 */
width?: number,
/**
 * Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
 */
cut?: string,
/**
 * The random games that mcts plays; by default 1000, or for one search as many as --time or --nodes allow
 */
playouts?: number,
/**
 * How much mcts favours moves that it has seldom tried; by default 1.4
 */
exploration?: number, };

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

/**
 * All threats on the board, x's first.
 */
export type Threats = { threats: Array<Threat>, };

/**
 * Lists the empty cells that would complete a line.
 */
export type ThreatsRequest = Record<symbol, never>;

/**
 * A search with its tree and its steps.
 */
export type Traced = { eval: string, scoring: string, max_nodes: number,
/**
 * The visited positions that are left out to keep within `max_nodes`.
 */
omitted: number, tree: Array<TreeNode>, steps: Array<TreeStep>,
/**
 * A line for each node.
 */
text?: string,
/**
 * The picture.
 */
svg?: string,
/**
 * The same for Graphviz.
 */
dot?: string,
/**
 * The search.
 */
algorithm: string,
/**
 * The move to play; null if the game is over.
 */
best: string | null,
/**
 * The search's own number for the position, which proves nothing. In a tree of numbers it is for
 * MAX, and may be `"inf"` or `"-inf"`.
 */
score: number | "inf" | "-inf" | null,
/**
 * That with its kind.
 */
value: Scored | null,
/**
 * The play that it expects.
 */
line: Array<string>,
/**
 * The plies that it looked ahead.
 */
depth: number,
/**
 * The positions where it stopped looking.
 */
leaves: number,
/**
 * Whether nothing but its depth limited it.
 */
finished: boolean,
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

export type TreeCut = { alpha: Scored, beta: Scored, skipped: Array<string>, };

export type TreeNode = { id: number, parent: number | null, move: string | null, cell: string | null, board: string, to_move: string, ply: number, children: Array<number>, alpha: Scored | null, beta: Scored | null, value: Scored | null, bound: "at_most" | "exact" | "at_least" | null, origin: "moves" | "end" | "evaluation" | "table", stored_by: number | null, first_visit: number | null, best: string | null, cut: TreeCut | null, beam: "passed_over" | "kept" | "dropped" | null,
/**
 * The playouts of `mcts` through it, whose mean is its value.
 */
visits: number | null,
/**
 * Whether chance moves here, and below such a node how likely this one is.
 */
chance: boolean, probability: number | null, chosen: boolean, omitted: number, };

export type TreePicture = { svg: string,
/**
 * The width and height of the bare tree.
 */
extent: [number, number], spots: Array<Spot>, legend: string,
/**
 * The number of steps, the one that is shown (null for the end), and its node.
 */
steps: number, step: number | null, node: number, narration: string,
/**
 * The steps that leave something out: a cut, a table hit or a dropped line. Where that
 * happens in a part that is not drawn, it is the next step, whose sentence says so.
 */
savings: Array<number>,
/**
 * Which of the three this algorithm has, if any.
 */
saving: "cut" | "hit" | "drop" | null, nodes: number, leaves: number,
/**
 * The visited positions that are not in the tree.
 */
omitted: number,
/**
 * Where the picked node, or else that of the step, is a table hit: its first visit.
 */
first_visit: number | null, picked: PickedNode | null, };

/**
 * Runs a classic search once, and records it.
 */
export type TreeRequest = {
/**
 * The search; by default alphabeta
 */
algorithm?: string,
/**
 * Show at most N nodes, those nearest the root; by default 1000, and in a picture without --fit 60, or 150 for beam
 */
max_nodes?: number,
/**
 * Fit the picture to a4, a4-landscape, millimetres such as 160x100mm or pixels such as 1280x720, and fold what would not be legible
 */
fit?: string,
/**
 * Picture the search just after its Nth step
 */
step?: number,
/**
 * Draw the picture in black and grey
 */
grey: boolean,
/**
 * Chooses a random tree, and the playouts of mcts; by default 0
 */
seed?: number,
/**
 * Whether to add the command's `text`.
 */
text: boolean,
/**
 * Whether to add the picture as `svg`.
 */
svg: boolean,
/**
 * Whether to add it as `dot`, for Graphviz.
 */
dot: boolean,
/**
 * How positions at the depth limit are scored; by default checkpoints
 */
eval?: string,
/**
 * Other points for its terms, such as threats=20,forks=5. The names are windows,
 * windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
 * winning_fork, double_threat and winning_move
 */
weights?: string,
/**
 * Whether all wins are equal, or the quickest is best; by default distance
 */
scoring?: string,
/**
 * The number of lines that a beam keeps; by default 3
 */
width?: number,
/**
 * Whether alpha-beta cuts once alpha equals beta, as by default, or only where it is greater
 */
cut?: string,
/**
 * The random games that mcts plays; by default 1000, or for one search as many as --time or --nodes allow
 */
playouts?: number,
/**
 * How much mcts favours moves that it has seldom tried; by default 1.4
 */
exploration?: number,
/**
 * Try the branches from the right
 */
from_right?: boolean,
/**
 * First sort the branches into this case for alpha-beta
 */
order?: string,
/**
 * The levels below the root: of a random tree, by default 3, or to shape a flat list of leaves
 */
levels?: number, };

export type TreeStep = { node: number, alpha?: Scored, beta?: Scored, } & ({ "kind": "enter" } | { "kind": "choose", move: string, value: Scored, } | { "kind": "cut" } | { "kind": "leave" } | { "kind": "extend" } | { "kind": "keep", rank: number, } | { "kind": "drop", last_kept: Scored, } | { "kind": "select", mean: number | null, bonus: number | null, } | { "kind": "expand" } | { "kind": "simulate", plies: number, result: number | null, } | { "kind": "backpropagate", result: number | null, });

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
 * Whose turn it is in a game that opens with Swap2, and to do what.
 */
export type Turn = {
/**
 * The player who places the first three stones, or the other.
 */
seat: "opener" | "chooser",
/**
 * To place a stone of the opening, to take a side, or to move for its side.
 */
duty: "place" | "choose" | "move",
/**
 * Whether it may place two more stones in place of taking a side.
 */
may_add: boolean,
/**
 * The opener's side, once that is settled.
 */
opener: Side | null, };

export type Unfit = { algorithm: string, cause: string, };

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
export type Values = { best: string | null, moves: Array<MoveValue>,
/**
 * The best five of them.
 */
candidates: Array<Candidate>,
/**
 * The cells that x may not play now.
 */
forbidden: Array<string>,
/**
 * The time behind these values, that of earlier requests included.
 */
seconds: number,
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
cells: Array<BoardCell>,
/**
 * With `swap2`: the turn at the start, and after each move.
 */
turns: Array<Turn> | null, };

export type Weight = { name: string, value: number, default: number, };

export type WeightList = { weights: Array<Weight>, };

/**
 * Lists the weights that an evaluation uses, for sliders.
 */
export type WeightsRequest = {
/**
 * How positions at the depth limit are scored; by default checkpoints
 */
eval?: string,
/**
 * Other points for its terms, such as threats=20,forks=5. The names are windows,
 * windows1 to windows4, crossings, forks, threats, timely_threats, stacked_threats,
 * winning_fork, double_threat and winning_move
 */
weights?: string, };
