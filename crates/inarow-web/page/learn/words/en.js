// Learn's words in English, which components reach as `t.learn`. The engine tells the steps.

import { numbersIn } from "../../words/grammar.js";

const { count, several } = numbersIn("en");

const settings = {
  lesson: "Lesson",
  lessons: { search: "Search", exercise: "Exercise", experiment: "Experiment" },
  subject: "Search on",
  subjects: { board: "The board", numbers: "Numbers" },
  numbers: "The tree. Pick a card to change it",
  levels: "Levels",
  randomTree: "Random tree",
  bestOrder: "Best case",
  worstOrder: "Worst case",
  direction: "Search from",
  directions: { left: "The left", right: "The right" },
  algorithmChart: "Algorithm and positions visited",
  /** @type {Record<string, string[]>} */
  algorithms: {
    minimax: ["Minimax", "no pruning"],
    alphabeta: ["Alpha-beta", "pruning"],
    table: ["Table", "pruning and a table"],
    beam: ["Beam", "the best few lines"],
  },
  evenOnly: "even depths only",
  /** @type {(depth: number) => string} */
  rounded: (depth) => `A beam plays rounds of two moves, so all four search to depth ${depth}.`,
  /** @type {(number: number) => string} */
  moreThan: (number) => `over ${count(number)}`,
  about: "about",
  depth: "Depth",
  toTheEnd: "To the end",
  beamWidth: "Beam width",
  scoring: "Scoring",
  scorings: { simple: "Simple", distance: "By distance" },
  /** @type {Record<string, string | undefined>} */
  aboutScoring: {
    simple: "All wins are equal, and each outranks every estimate.",
    distance: "A quicker win is better, and each outranks every estimate.",
  },
};

const evaluation = {
  evaluation: "Evaluation",
  evaluations: { none: "None", lines: "Lines", checkpoints: "Checkpoints" },
  /** @type {(name: string, win: number) => string | undefined} */
  aboutEvaluation: (name, win) =>
    ({
      none: "Where the search stops early, every position counts 0.",
      lines: `Counts windows: ${win} cells in a row with stones of one side only. Each is worth the square of its stones.`,
      checkpoints: `Counts windows (${win} cells in a row with stones of one side only), and the steps from there to a win: crossings, forks and threats.`,
    })[name],
  weights: "Weights",
  changed: "changed",
  usualWeights: "Default weights",
  /** @type {Record<string, string[]>} The name and the meaning of each weight. */
  terms: {
    windows: ["All windows, times", "Cells in a row with stones of one side only"],
    windows1: ["Window with 1 stone", "Points for each"],
    windows2: ["Window with 2 stones", "Points for each"],
    windows3: ["Window with 3 stones", "Points for each"],
    windows4: ["Window with 4 stones", "Points for each"],
    crossings: ["Crossings", "Empty cells where two promising windows cross"],
    forks: ["Forks", "Cells where one stone makes two threats"],
    threats: ["Threats", "Empty cells that complete a line"],
    timely_threats: ["Timely threats", "Threats in a row that falls to their owner in the end"],
    stacked_threats: ["Stacked threats", "A threat directly below another"],
    winning_fork: ["Winning fork", "The side to move has a fork, and nothing to block first"],
    double_threat: ["Double threat", "The side to move cannot stop every threat"],
    winning_move: ["Winning move", "The side to move can complete a line now"],
  },
  windows: "Windows",
  /** @type {(group: [number, number]) => string} */
  windowsWith: ([number, stones]) => `${number} with ${several(stones, "stone", "stones")}`,
  sum: "Sum",
};

const tree = {
  searching: "Searching…",
  searchSteps: ["To the first step", "One step back", "One step forward", "To the result"],
  run: "Run",
  pause: "Pause",
  /** @type {(factor: number) => string} */
  speed: (factor) => `Speed: ${factor}×`,
  step: "Step",
  /** @type {Record<string, string | undefined>} */
  nextSaving: {
    alphabeta: "Next cut",
    table: "Next cut or hit",
    deepening: "Next cut or hit",
    beam: "Next drop",
  },
  /** @type {(nodes: number, leaves: number) => string} */
  counts: (nodes, leaves) =>
    `${several(nodes, "position", "positions")}, ${several(leaves, "leaf", "leaves")}`,
  /** @type {(omitted: number) => string} */
  cutDown: (omitted) => `The tree is cut down: ${count(omitted)} positions are not drawn.`,
  byMouse: "Click a card for its details, drag to pan, Ctrl and the wheel to zoom.",
  byTouch: "Tap a card for its details, drag to pan, pinch to zoom.",
  treeName: "Search tree. Arrow keys move, Enter shows details, Space folds, plus and minus zoom.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show the whole tree",
  unfoldAll: "Unfold all",
  foldUp: "Fold up",
  exportSvg: "Export as SVG",
  full: "Full screen",
  leaveFull: "Leave full screen",
  details: "Details",
  /** @type {(node: number) => string} */
  goTo: (node) => `Go to #${node}`,
  neverVisited: "The search never comes here.",
  foldThis: "Fold",
  unfoldThis: "Unfold",
  leafValue: "Value",
  branchOut: "Branch out",
  addBranch: "Add a branch",
  makeLeaf: "Make it a leaf",
  removeBranch: "Remove",
};

const exercise = {
  taskName: "The tree to fill in",
  check: "Check",
  noBlank: "No box is empty",
  howToAnswer: "Fill in the marked box, or pick another. To cut a branch, press its circle.",
  cutsLeft: "All numbers are right. Now mark each cut, by the circle on its branch.",
  right: "Right.",
  wrong: "not right.",
  solved: "Solved: every value, every bound and every cut is right.",
  /** @type {(done: number, all: number) => string} */
  progress: (done, all) => `${done} of ${all} right`,
  task: "Task",
  tasks: { drawn: "At random", own: "My own" },
  taskNumber: "Number",
  newTask: "Another task",
  linkFor: "The link gives",
  linksFor: { all: "All this task", each: "Each another" },
  classLink: "Link for the class",
  startAgain: "Start again",
  showSolution: "Solution",
  print: "Print",
};

const experiment = {
  aboutExperiment:
    "Each search moves in many positions from random games, and the solver marks its moves.",
  extent: { sweep: "Up to depth", positions: "Positions", sample: "Seed" },
  measure: "Measure",
  stop: "Stop",
  measuring: "Measuring…",
  earlierResult: "This is the result of the last run.",
  /** @type {(depth: number, share: string, positions: number) => string} */
  finding: (depth, share, positions) =>
    `At depth ${depth}, alpha-beta picks a perfect move in ${share}% of ${count(positions)} positions.`,
  tryWeights: "Change a weight to compare it with the default.",
  /** @type {(gain: string) => string} */
  gain: (gain) => `That is ${gain} points against the default weights.`,
  judgements: [
    "Your weights are worse.",
    "The difference is within the error.",
    "Your weights are better.",
  ],
  columns: [
    "Algorithm",
    "Depth",
    "Positions visited",
    "Perfect, %",
    "Keeps the outcome, %",
    "Gain",
  ],
  aboutMeasures:
    "A perfect move is the quickest win, a draw, or the slowest loss. ± is a 95% interval. The gain is over the default weights, on the same positions. An algorithm drops out once a move takes it 100,000 positions, or when the time is up.",
  saveTable: "Table (CSV)",
  saveChart: "Chart (SVG)",
};

export const learn = { ...settings, ...evaluation, ...tree, ...exercise, ...experiment };

/** @typedef {typeof learn} LearnWords */
