// The page's words in English. Every other language has the same entries.

import { learn } from "../learn/words/en.js";
import { gameNames, isColumn, numbersIn, side } from "./grammar.js";

/** @import { Foul, Judgement, MoveReview, Rules, Side, View } from "../api.js" */

const { count, several, signed } = numbersIn("en");
/** @type {(number: number) => string} */
const moves = (number) => several(number, "move", "moves");

/** @type {Record<string, string | undefined>} */
const GAMES = { tictactoe: "Tic-tac-toe", connect4: "Connect Four", gomoku: "Gomoku" };

const FOULS = {
  overline: "six or more in a row",
  double_four: "two fours at once",
  double_three: "two open threes at once",
};

const JUDGEMENTS = {
  found: ["That is the best move", "That looks best"],
  better: ["Better, but not the best", "That looks better"],
  same: ["That is no better", "That looks no better"],
  worse: ["That is worse", "That looks worse"],
};

// A good move is named only where it was far from the quickest win or the longest defence.
const GRADES = {
  best: "best",
  good: "inaccuracy",
  inaccuracy: "inaccuracy",
  mistake: "mistake",
  blunder: "blunder",
};

export const en = {
  lang: "en",
  language: "English",
  light: "Light colours",
  dark: "Dark colours",
  modes: { play: "Play", analyse: "Analyse", puzzles: "Puzzles", learn: "Learn" },
  side,
  count,
  signed,
  /** @type {(number: number, total: number) => string} */
  ofTotal: (number, total) => `${count(number)} of ${count(total)}`,
  /** @type {Record<string, string | undefined>} */
  problems: {
    bad_request: "That does not work:",
    too_large: "That is too much:",
    busy: "The engine is busy:",
    failed: "Something went wrong:",
    unreachable: "The engine does not answer. Is the connection there, and its server running?",
  },
  askAgain: "Ask again",
  waiting: "One moment…",
  cancel: "Cancel",
  dismiss: "Dismiss",
  copyLink: "Copy link",
  copied: "The link is copied.",
  copyByHand: "Copy this link",

  position: "Position",
  /** @type {(rules: Rules) => string} */
  rules: ({ width, height, win, rule }) =>
    `${width}×${height}, ${rule === "renju" ? "Renju" : `${rule === "standard" ? "exactly " : ""}${win} in a row`}`,
  /** @type {(rules: Rules) => string} */
  board: ({ width, height, gravity }) =>
    `Board, ${width} by ${height}${gravity ? ", each column from the bottom up" : ""}`,
  empty: "empty",
  /** @type {(cell: string, stone: Side | null) => string} */
  cellIs: (cell, stone) => `${cell}: ${stone ? side(stone) : "empty"}`,
  touchAgain: "Touch it again to confirm",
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
  /** @type {(view: View) => string} */
  goal: ({ rules: { rule, win }, foul }) =>
    foul
      ? `The last move was forbidden: it makes ${FOULS[foul]}.`
      : {
          freestyle: `${win} in a row wins.`,
          standard: `Exactly ${win} in a row wins.`,
          renju: "5 in a row wins. X may not make two open threes, two fours or six in a row.",
        }[rule],
  /** @type {(cell: string, foul: Foul) => string} */
  forbidden: (cell, foul) => `${cell}: forbidden, ${FOULS[foul]}`,

  setup: "Set up",
  game: "Game",
  games: GAMES,
  gameName: gameNames(GAMES, "standard rule"),
  rule: "Rule",
  /** @param {number} win */
  ruleNames: (win) => ({ freestyle: "Freestyle", standard: `Exactly ${win}`, renju: "Renju" }),
  startWithRule: "Start anew with this rule",
  width: "Width",
  height: "Height",
  inARow: "In a row",
  paste: "Paste moves or a board",
  pasteExamples: "4453, h8 i9, x.o/.x./..., a record or a link. Or drop a file on the page.",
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
  openFile: "Open a file",
  save: "Save",
  /** @type {(name: string) => string} */
  unreadable: (name) => `The browser cannot read ${name} as a file.`,
  /** @type {(name: string, megabytes: number) => string} */
  tooLarge: (name, megabytes) =>
    `${name} is over ${megabytes} MB. The command line reads larger files.`,
  /** @type {(number: number) => string} */
  asOneGame: (number) => `Load as one game of ${moves(number)}`,
  found: "What was read",
  nothingFound: "it holds no game and no board",
  /** @type {(name: string) => string} */
  otherGame: (name) => `That is another game: ${name}.`,
  switchGame: "Switch to it",
  /** @type {(number: number, more: boolean) => string} */
  pickGame: (number, more) =>
    `Pick from ${more ? "the first " : ""}${several(number, "game", "games")}.`,
  /** @type {(number: number) => string} */
  someUnread: (number) => `${several(number, "entry", "entries")} could not be read.`,
  /** @type {(line: number, cause: string) => string} */
  inLine: (line, cause) => `Line ${line}: ${cause}`,
  applySize: "Start with this size",
  editBoard: "Edit the board",
  putDown: "Put down",
  erase: "Remove",
  clearBoard: "Clear the board",
  usePosition: "Use this position",
  composedPosition: "Composed position",
  composed: "No game reaches this position, so it counts as composed.",
  editorHelp: "Pressing a stone of the chosen colour removes it.",
  /** @type {Record<string, string | undefined>} What has replaced a game. */
  replaced: {
    new: "A new game has begun.",
    loaded: "Another game is loaded.",
    edited: "Your position is set up.",
    ruled: "The game has another rule now.",
    restored: "The earlier game is back.",
    promoted: "The variation is now the game.",
    deleted: "The variation is deleted.",
    continued: "The former game is now a variation.",
  },
  undoThat: "Undo that",
  earlierGames: "Earlier games",
  moveCount: moves,

  yourTurn: "Your turn",
  thinking: "Thinking…",
  youWin: "You win!",
  engineWins: "The engine wins",
  /** @type {(who: Side | null) => string} */
  paused: (who) =>
    `The engine ${who ? `plays ${side(who)}` : "has the turn"}, and waits for your word.`,
  resume: "Let it move",
  /** @type {(who: Side) => string} */
  takeOver: (who) => `I play ${side(who)}`,
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  newGame: "New game",
  reviewGame: "Review",
  youPlay: "You play",
  first: "First",
  second: "Second",
  twoPeople: "Two people",
  opening: "Opening",
  openings: { free: "Free", swap2: "Swap2" },
  seats: { x: "I open", o: "I choose" },
  takeSeat: "Change seats",
  swap2: "In swap2 one player sets up the opening, and the other chooses a colour.",
  /** @type {(number: number, total: number) => string} */
  putStone: (number, total) => `Put down stone ${number} of ${total}`,
  keepItEven: "Keep it even: the engine may then take either colour.",
  chooseColour: "Choose your colour",
  /** @type {(who: Side) => string} */
  movesNext: (who) => `${side(who)} moves next.`,
  addStones: "Add two stones instead",
  /** @type {(who: string) => string} */
  youAre: (who) => `You play ${side(who)}.`,
  level: "Level",
  levels: ["beginner", "casual", "keen", "strong", "full strength"],

  outcomes: { win: "wins", draw: "draw", loss: "loses" },
  /** @type {(plies: number | string) => string} */
  inMoves: (plies) => `in ${plies}`,
  bounds: { at_least: "at least", at_most: "at most" },
  bounded: { at_least: "at least a draw", at_most: "at most a draw" },
  open: "not known yet",
  leanings: { good: "good", even: "even", bad: "bad" },
  /** @type {(leaning: string, number: string) => string} */
  estimated: (leaning, number) => `looks ${leaning}, ${number} by estimate`,
  /** @type {(winner: Side | null, plies: number | null, limit?: number) => string} */
  provenResult(winner, plies, limit) {
    const length = plies ? ` in ${moves(plies)}` : limit ? ` within ${moves(limit)}` : "";
    return winner ? `${side(winner)} wins${length}` : "Best play draws";
  },
  /** @type {(who: Side) => string} */
  cannotLose: (who) => `${side(who)} has at least a draw`,
  winIsOpen: "Proven; a win is open",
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
  variation: "Variation",
  backToGame: "Back to the game",
  promote: "Make this variation the game",
  removeVariation: "Delete this variation",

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
  /** @type {(number: number) => string} */
  retrying: (number) => `Try move ${number} again`,
  /** @type {(judgement: Judgement, proven: boolean) => string} */
  judgement: (judgement, proven) => JUDGEMENTS[judgement][proven ? 0 : 1],
  tryAgain: "Try again",
  showAnswer: "Show the answer",
  /** @type {(proven: boolean) => string} */
  showLine: (proven) => (proven ? "Play it out" : "Play out a likely line"),

  why: "Why",
  showReason: "Show on the board",
  hideReason: "Hide",
  fewerStones: "One stone back",
  moreStones: "One stone forward",
  showThreats: "Show threats",
  threats: "Threats",
  noThreats: "none",
  parities: { odd: "odd", even: "even" },

  /** @type {(who: Side, plies: number) => string} */
  puzzleTask: (who, plies) => `${side(who)} wins in ${moves(plies)}`,
  puzzleHelp: "Find the move. The moves of both sides count.",
  /** @type {Record<string, string | undefined>} */
  puzzleResults: { solved: "Solved!", wrong: "That is not it" },
  solution: "Solution",
  nextPuzzle: "Next puzzle",
  yourPuzzles: "Your puzzles",
  /** @type {(solved: number, tried: number) => string} */
  solvedOf: (solved, tried) => `${count(solved)} of ${count(tried)} at the first try`,
  length: "Length",
  lengthFollows: "Two solved in a row make them longer, and a miss makes them shorter.",
  motif: "Theme",
  /** @type {Record<string, string | undefined>} */
  motifs: {
    "": "Any",
    threat: "Threat",
    under: "Under a threat",
    fork: "Fork",
    forcing: "Run of threats",
    zugzwang: "Zugzwang",
  },

  learn,
};

/** @typedef {typeof en} Words */
