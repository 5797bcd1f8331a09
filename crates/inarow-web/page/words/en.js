// The page's words in English. Every other language has the same entries.

/** @import { MoveReview, Rules, Side } from "../types.js" */

/** @type {(side: Side) => string} */
const side = (side) => side.toUpperCase();
/** @type {(number: number) => string} */
const count = (number) => number.toLocaleString("en");
/** @type {(number: number, one: string, many: string) => string} */
const several = (number, one, many) => `${count(number)} ${number === 1 ? one : many}`;
/** @type {(move: string) => boolean} A dropped stone's move is the number of its column. */
export const isColumn = (move) => /^\d/.test(move);
/** @type {(lang: string) => (number: number, digits: number) => string} */
export const signedIn = (lang) => (number, digits) => {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(lang, { ...places, signDisplay: "exceptZero" }).replace("-", "−");
};

/**
 * The sentences for the steps of a search. `max` and `min` name the sides.
 * @typedef {object} Steps
 * @property {(max: string, min: string) => string} start
 * @property {(side: string, move: string) => string} tries
 * @property {(side: string, move: string, value: string, maximises: boolean) => string} choose
 * @property {(max: string, min: string, alpha: string, beta: string) => string} cutAtMax
 * @property {(max: string, min: string, alpha: string, beta: string) => string} cutAtMin
 * @property {(number: number, moves: string) => string} skipped
 * @property {(value: string) => string} end
 * @property {(value: string) => string} evaluated
 * @property {(value: string, line: string) => string} table
 * @property {(value: string) => string} done
 * @property {(value: string, unseen: number) => string} doneUnseen
 * @property {(max: string, min: string) => string} firstRound
 * @property {(line: string) => string} extend
 * @property {(side: string, move: string, value: string) => string} reply
 * @property {(line: string, value: string, rank: number) => string} keep
 * @property {(line: string, value: string, last: string) => string} drop
 * @property {(side: string, move: string, value: string) => string} result
 * @property {(nodes: number) => string} unfinished
 * @property {string} nothingToDo
 */

/** @type {Steps} */
const steps = {
  start: (max, min) =>
    `The search begins. ${max} looks for the highest value, ${min} for the lowest.`,
  tries: (side, move) => `${side} tries ${move}.`,
  choose: (side, move, value, maximises) =>
    `For ${side}, ${move} is the best move so far: ${value} is the ${maximises ? "highest" : "lowest"} value yet.`,
  cutAtMax: (max, min, alpha, beta) =>
    `Cut: ${max} gets at least ${alpha} here, but an earlier choice lets ${min} hold the value to ${beta}. So ${min} has no reason to come here.`,
  cutAtMin: (max, min, alpha, beta) =>
    `Cut: ${min} holds the value to ${beta} or less here, but an earlier choice assures ${max} of ${alpha}. So ${max} has no reason to come here.`,
  skipped: (number, moves) => `${several(number, "move is", "moves are")} skipped: ${moves}.`,
  end: (value) => `The game is over here, so its result is the value: ${value}.`,
  evaluated: (value) =>
    `The search looks no deeper. The evaluation estimates this position at ${value}.`,
  table: (value, line) =>
    `The table knows this position, perhaps mirrored or turned${line && `, from the line ${line}`}. Its entry (${value}) settles the matter, so nothing is searched again.`,
  done: (value) => `This position is finished. Its value: ${value}.`,
  doneUnseen: (value, unseen) =>
    `After ${several(unseen, "position that is", "positions that are")} not drawn, this one is finished. Its value: ${value}.`,
  firstRound: (max, min) => `The first round tries each move of ${max}, and each reply of ${min}.`,
  extend: (line) => `The line ${line} is in the beam, so it grows by one move and one reply.`,
  reply: (side, move, value) =>
    `Only the reply that looks best for ${side} is kept: ${move}, with ${value}.`,
  keep: (line, value, rank) => `The line ${line} (${value}) stays in the beam, in place ${rank}.`,
  drop: (line, value, last) =>
    `The line ${line} (${value}) is dropped: the beam is full, and even its last line (${last}) is no worse.`,
  result: (side, move, value) => `${side} plays ${move}, with the value ${value}.`,
  unfinished: (nodes) =>
    `The search reached its limit after ${count(nodes)} positions, and has no result. Try a lower depth.`,
  nothingToDo: "The game is over, so there is nothing to search.",
};

const GRADES = {
  best: "best",
  good: "good",
  inaccuracy: "inaccuracy",
  mistake: "mistake",
  blunder: "blunder",
};

export const en = {
  lang: "en",
  language: "English",
  light: "Light colours",
  dark: "Dark colours",
  modes: { play: "Play", analyse: "Analyse", learn: "Learn" },
  side,
  count,
  signed: signedIn("en"),
  /** @type {(number: number, total: number) => string} */
  ofTotal: (number, total) => `${count(number)} of ${count(total)}`,
  /** @type {Record<string, string | undefined>} */
  problems: {
    bad_request: "That does not work:",
    too_large: "That is too much:",
    busy: "The engine is busy:",
    failed: "Something went wrong:",
    unreachable: "The engine does not answer. Is inarow serve still running?",
  },
  askAgain: "Ask again",

  position: "Position",
  /** @type {(rules: Rules) => string} */
  rules: ({ width, height, win }) => `${width}×${height}, ${win} in a row`,
  /** @type {(rules: Rules) => string} */
  board: ({ width, height, gravity }) =>
    `Board, ${width} by ${height}${gravity ? ", each column from the bottom up" : ""}`,
  empty: "empty",
  /** @type {(move: string) => string} */
  move: (move) => (isColumn(move) ? `column ${move}` : move),
  /** @type {(move: string) => string} At the start of a sentence. */
  moveTitle: (move) => (isColumn(move) ? `Column ${move}` : move),
  /** @type {(who: Side, move: string) => string} */
  played: (who, move) => `${side(who)} played ${move}.`,
  /** @type {(who: Side) => string} */
  toMove: (who) => `${side(who)} to move`,
  /** @type {(who: Side) => string} */
  hasWon: (who) => `${side(who)} has won`,
  drawn: "A draw",
  /** @type {(win: number) => string} */
  goal: (win) => `${win} in a row wins.`,

  setup: "Set up",
  game: "Game",
  games: { tictactoe: "Tic-tac-toe", connect4: "Connect Four", gomoku: "Gomoku" },
  width: "Width",
  height: "Height",
  inARow: "In a row",
  paste: "Paste moves or a board",
  notation: "Notation",
  notations: {
    auto: "Automatic",
    moves: "Moves",
    moves0: "Moves from 0",
    diagram: "Diagram",
    kaggle: "Kaggle",
    uci: "UCI",
  },
  turn: "To move",
  turns: { "": "Automatic", x: "X", o: "O" },
  load: "Load",

  yourTurn: "Your turn",
  thinking: "Thinking…",
  youWin: "You win!",
  engineWins: "The engine wins",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  /** @type {(move: string) => string} */
  hinted: (move) => `The engine would play ${move}.`,
  newGame: "New game",
  reviewGame: "Review",
  youPlay: "You play",
  first: "First",
  second: "Second",
  twoPeople: "Two people",
  level: "Level",
  levels: ["beginner", "casual", "keen", "strong", "full strength"],

  outcomes: { win: "wins", draw: "draw", loss: "loses" },
  /** @type {(plies: number) => string} */
  inMoves: (plies) => `in ${plies}`,
  open: "not known yet",
  leanings: { good: "good", even: "even", bad: "bad" },
  /** @type {(leaning: string, number: string) => string} */
  estimated: (leaning, number) => `looks ${leaning}, ${number} by estimate`,
  /** @type {(winner: Side | null, plies: number | null) => string} */
  provenResult: (winner, plies) =>
    winner
      ? `${side(winner)} wins${plies ? ` in ${several(plies, "move", "moves")}` : ""}`
      : "Best play draws",
  /** @type {(ahead: Side | null) => string} */
  estimatedResult: (ahead) => (ahead ? `${side(ahead)} seems to be ahead` : "It looks even"),
  proven: "Proven",
  notProven: "An estimate, not a proof",
  analysing: "Analysing…",
  thinkLonger: "Think longer",
  bestMoves: "Best moves",
  showValues: "Show values",
  showFewer: "Show fewer",
  /** @type {(number: number) => string} */
  showAll: (number) => `Show all ${number}`,
  legend:
    "Wins (▲), draws (=) and losses (▼) are proven, and count the moves of both sides. Slanted numbers are estimates from −1 to +1. The best moves are framed.",
  moves: "Moves",
  gameSteps: ["To the start", "One move back", "One move forward", "To the end"],
  /** @type {(number: number, who: Side, move: string) => string} */
  numbered: (number, who, move) => `Move ${number}: ${side(who)}, ${move}`,
  variation: "Variation",
  backToGame: "Back to the game",
  keepVariation: "Keep it",

  review: "Course of the game",
  closeReview: "Close review",
  course: "A chart of who stood better after each move. The mistakes are listed below it.",
  /** @type {(number: number, total: number) => string} */
  reviewed: (number, total) => `The last ${number} of ${total} moves are reviewed.`,
  pickMistake: "Pick a mistake to try it again.",
  dotted: "Dotted parts are estimates.",
  noMistakes: "No move changed the outcome.",
  noMistakesSeen: "No move seems to have changed the outcome.",
  /** @type {(number: number) => string} */
  moveNumber: (number) => `Move ${number}`,
  turningPoint: "turning point",
  /** @type {(judged: MoveReview) => string} */
  grade: ({ grade, proven }) => `${proven ? "" : "likely "}${GRADES[grade]}`,
  standings: {
    win: "a win",
    draw: "a draw",
    loss: "a loss",
    good: "a good position",
    even: "an even position",
    bad: "a bad position",
  },
  /** @type {(from: string, to: string, proven: boolean) => string} */
  turned: (from, to, proven) => `${proven ? "turned" : "seems to have turned"} ${from} into ${to}`,
  winsLater: "still wins, but more slowly",
  losesSooner: "loses sooner than it had to",
  lostGround: "seems to have lost ground",
  /** @type {(number: number, move: string, effect: string) => string} */
  inTheGame: (number, move, effect) => `Move ${number}, ${move}, ${effect}.`,
  findBetter: "Find a better move",
  found: "Well found!",
  notFound: "There is a better one",
  /** @type {(move: string, value: string) => string} */
  moveIs: (move, value) => `${move}: ${value}.`,
  tryAgain: "Try again",
  showAnswer: "Show the answer",
  /** @type {(move: string, value: string) => string} */
  betterWas: (move, value) => `Better is ${move}: ${value}.`,
  /** @type {(proven: boolean) => string} */
  punishment: (proven) => `${proven ? "Best" : "Likely"} play after the mistake:`,
  showLine: "Play it out",

  search: "Search",
  searching: "Searching…",
  algorithmChart: "Algorithm, and the positions that it visits",
  algorithms: {
    minimax: ["Minimax", "no pruning"],
    alphabeta: ["Alpha-beta", "pruning"],
    table: ["Table", "pruning and a table"],
    beam: ["Beam", "the best few lines"],
  },
  /** @type {(number: number) => string} */
  moreThan: (number) => `over ${count(number)}`,
  about: "about",
  depth: "Depth",
  beamWidth: "Beam width",
  scoring: "Scoring",
  scorings: { simple: "Simple", distance: "By distance" },
  evaluation: "Evaluation",
  evaluations: { none: "None", lines: "Lines", checkpoints: "Checkpoints" },
  searchSteps: ["To the first step", "One step back", "One step forward", "To the result"],
  run: "Run",
  pause: "Pause",
  /** @type {(factor: number) => string} */
  speed: (factor) => `Speed: ${factor}×`,
  step: "Step",
  /** @type {Record<string, string | undefined>} */
  nextSaving: { alphabeta: "Next cut", table: "Next cut or hit", beam: "Next drop" },
  /** @type {(nodes: number, leaves: number) => string} */
  counts: (nodes, leaves) =>
    `${several(nodes, "position", "positions")}, ${several(leaves, "leaf", "leaves")}`,
  steps,
  scores: { win: "win", loss: "loss" },
  bounds: { at_most: "at most ", exact: "", at_least: "at least " },
  remarks: {
    table: "from the table",
    dropped: "dropped",
    passedOver: "passed over",
    /** @type {(rank: number) => string} */
    kept: (rank) => `kept: no. ${rank}`,
  },
  root: "Start",
  /** @type {(number: number) => string} */
  cutOff: (number) => `${several(number, "move", "moves")} cut`,
  /** @type {(number: number) => string} */
  notDrawn: (number) => `${count(number)} more`,
  /** @type {(shown: number, omitted: number) => string} */
  cutDown: (shown, omitted) =>
    `The tree is cut down to ${count(shown)} positions; ${count(omitted)} are not drawn.`,
  /** @type {(max: string) => string} */
  treeLegend: (max) =>
    `Values are for ${max}: ▲ wins, ▼ loses, ≈ is an estimate. Click a position to fold it, drag to pan, Ctrl and the wheel to zoom.`,
  treeName: "Search tree. Arrow keys move, Enter folds, plus and minus zoom.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show the whole tree",
  unfoldAll: "Unfold all",
  foldUp: "Fold up",
  exportSvg: "Export as SVG",
};

/** @typedef {typeof en} Words */
