// The words for scores and for each step of a search. All scores are for the player at the root.

import { sideAfter } from "../parts/stone.js";
import { lineTo } from "./replay.js";

/** @import { Score, Tree, TreeNode } from "../types.js" */
/** @import { Words } from "../words/en.js" */
/** @import { Moment } from "./replay.js" */

const SIGNS = { at_most: "≤ ", exact: "", at_least: "≥ " };
/** The most skipped moves that a sentence lists. */
const LISTED = 8;

/**
 * A score in few letters, or with `tight` in as few as can be.
 * @type {(score: Score, t: Words, tight?: boolean) => string}
 */
export function shortScore({ kind, number, plies }, t, tight = false) {
  const sign = number < 0 ? "−" : "+";
  if (kind === "infinity") return `${sign}∞`;
  if (kind === "draw") return "0";
  const roughly = kind === "estimate" ? `≈${tight ? "" : "\u202f"}` : "";
  if (plies === null) return roughly ? `${roughly}${number}`.replace("-", sign) : `${sign}1`;
  // A beam only guesses even where its line ends the game.
  const [arrow, word] = number > 0 ? ["▲", t.learn.scores.win] : ["▼", t.learn.scores.loss];
  return roughly + (tight ? `${arrow}${plies}` : `${word} ${t.inMoves(plies)}`);
}

/** @type {(name: string, score: Score, t: Words) => string} */
export const equation = (name, score, t) =>
  `${name}\u00a0=\u00a0${shortScore(score, t)}`.replace("=\u00a0≈", "≈");

/**
 * A node's value with its bound, as a sign or in words.
 * @type {(node: TreeNode, t: Words, asSign?: boolean) => string}
 */
export function bounded({ value, bound }, t, asSign = false) {
  return value && bound ? (asSign ? SIGNS : t.learn.bounds)[bound] + shortScore(value, t) : "";
}

/**
 * What has become of a node, if that is anything special.
 * @type {(node: TreeNode, moment: Moment, t: Words) => string | undefined}
 */
export function remarkOn(node, { visits }, t) {
  const visit = visits[node.id];
  if (visit?.dropped) return t.learn.remarks.dropped;
  if (visit?.rank) return t.learn.remarks.kept(visit.rank);
  if (node.beam === "passed_over" && visits[node.parent ?? 0]?.left)
    return t.learn.remarks.passedOver;
  return visit?.left && node.origin === "table" ? t.learn.remarks.table : undefined;
}

/**
 * The sentence for the current step.
 * @type {(tree: Tree, moment: Moment, t: Words) => string}
 */
export function narrate(tree, { step, current: node, nodes }, t) {
  const say = t.learn.steps;
  const [max, min] = [tree.to_move, sideAfter(tree.to_move, 1)].map(t.side);
  const [mover, other] = node.ply % 2 === 0 ? [max, min] : [min, max];
  const score = (/** @type {Score} */ it) => shortScore(it, t);
  const line = movesTo(nodes, node);
  switch (step?.kind) {
    case "enter":
      return node.move ? say.tries(other, t.move(node.move)) : say.start(max, min);
    case "choose":
      return say.choose(mover, t.move(step.move), score(step.value), mover === max);
    case "cut":
      return explainCut(node, max, min, t);
    case "leave":
      return explainValue(node, nodes, mover, tree.algorithm === "beam", t);
    case "extend":
      return node.move ? say.extend(line) : say.firstRound(max, min);
    case "keep":
      return say.keep(line, bounded(node, t), step.rank);
    case "drop":
      return say.drop(line, bounded(node, t), score(step.last_kept));
    default:
      return explainResult(tree, t);
  }
}

/** @type {(tree: Tree, t: Words) => string} */
function explainResult({ finished, best, outcome, to_move: mover, nodes, tree: [root] }, t) {
  if (!finished) return t.learn.steps.unfinished(nodes);
  if (!best) return t.learn.steps.nothingToDo;
  const winner = outcome === "draw" ? null : sideAfter(mover, outcome === "win" ? 0 : 1);
  const proof =
    outcome === "unknown" ? t.notProven : `${t.proven}: ${t.provenResult(winner, null)}`;
  return `${t.learn.steps.result(t.side(mover), t.move(best), bounded(root, t))} ${proof}.`;
}

/** @type {(nodes: TreeNode[], node: TreeNode) => string} */
const movesTo = (nodes, node) =>
  lineTo(nodes, node)
    .flatMap(({ move }) => move ?? [])
    .join("\u00a0");

/** @type {(node: TreeNode, max: string, min: string, t: Words) => string} */
function explainCut({ cut, ply }, max, min, t) {
  if (!cut) return "";
  const [alpha, beta] = [equation("α", cut.alpha, t), equation("β", cut.beta, t)];
  const reason = ply % 2 === 0 ? t.learn.steps.cutAtMax : t.learn.steps.cutAtMin;
  const listed = cut.skipped.length > LISTED ? [...cut.skipped.slice(0, LISTED), "…"] : cut.skipped;
  return `${reason(max, min, alpha, beta)} ${t.learn.steps.skipped(cut.skipped.length, listed.join(", "))}`;
}

/** @type {(node: TreeNode, nodes: TreeNode[], mover: string, isBeam: boolean, t: Words) => string} */
function explainValue(node, nodes, mover, isBeam, t) {
  const value = bounded(node, t);
  if (node.origin === "end") return t.learn.steps.end(value);
  if (node.origin === "evaluation") return t.learn.steps.evaluated(value);
  if (node.origin === "table") {
    return t.learn.steps.table(
      value,
      node.stored_by === null ? "" : movesTo(nodes, nodes[node.stored_by]),
    );
  }
  if (isBeam && node.best) return t.learn.steps.reply(mover, t.move(node.best), value);
  return node.omitted > 0
    ? t.learn.steps.doneUnseen(value, node.omitted)
    : t.learn.steps.done(value);
}
