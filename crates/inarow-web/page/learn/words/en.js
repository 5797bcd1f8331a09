// Learn's words in English, which components reach as `t.learn`.

import { numbersIn } from "../../words/grammar.js";

const { count, several } = numbersIn("en");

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

export const learn = {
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

/** @typedef {typeof learn} LearnWords */
