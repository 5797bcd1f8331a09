// The page's words in English. Every other language has the same entries.

import { learn } from "../learn/words/en.js";
import { isColumn, numbersIn, side } from "./grammar.js";

/** @import { MoveReview, Rules, Side } from "../types.js" */

const { count, several, signed } = numbersIn("en");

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
  signed,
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
  waiting: "One moment…",
  cancel: "Cancel",
  dismiss: "Dismiss",
  copyLink: "Copy link",
  copied: "The link is copied.",
  copyByHand: "Copy this link",

  position: "Position",
  /** @type {(rules: Rules) => string} */
  rules: ({ width, height, win }) => `${width}×${height}, ${win} in a row`,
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
  applySize: "Start with this size",
  editBoard: "Edit the board",
  putDown: "Put down",
  erase: "Remove",
  clearBoard: "Clear the board",
  usePosition: "Use this position",
  editorHelp: "Pressing a stone of the chosen colour removes it.",
  /** @type {Record<string, string | undefined>} What has replaced a game. */
  replaced: {
    new: "A new game has begun.",
    loaded: "Another game is loaded.",
    edited: "Your position is set up.",
    restored: "The earlier game is back.",
    promoted: "The variation is now the game.",
    deleted: "The variation is deleted.",
    continued: "The former game is now a variation.",
  },
  undoThat: "Undo that",
  earlierGames: "Earlier games",
  /** @type {(number: number) => string} */
  moveCount: (number) => several(number, "move", "moves"),

  yourTurn: "Your turn",
  thinking: "Thinking…",
  youWin: "You win!",
  engineWins: "The engine wins",
  /** @type {(who: Side) => string} */
  paused: (who) => `The engine plays ${side(who)}, and waits for your word.`,
  resume: "Let it move",
  /** @type {(who: Side) => string} */
  takeOver: (who) => `I play ${side(who)}`,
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

  learn,
};

/** @typedef {typeof en} Words */
