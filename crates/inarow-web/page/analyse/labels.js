// The words and the look of a value. Only a proof is called a win, a draw or a loss.

import { signed, t } from "../words.js";

/** @import { Rules, Value, Values } from "../api.js" */

/**
 * @typedef {object} Label
 * @property {string} words In full.
 * @property {string[]} lines In two short lines.
 * @property {string} short In a sign and a number.
 * @property {string} look Its classes.
 */

const SIGNS = { win: "▲", draw: "=", loss: "▼", at_least: "▲=", at_most: "=▼" };
/** The estimate from which a move looks good, or bad if it is negative. */
const CLEAR = 0.2;
/** More labels than this would drown the stones. */
const MOST_LABELS = { estimated: 25, proven: 49 };

/**
 * @param {Value} value
 * @returns {"good" | "even" | "bad"}
 */
export const leaning = ({ prospects }) =>
  prospects >= CLEAR ? "good" : prospects <= -CLEAR ? "bad" : "even";

/**
 * Where the outcome is open: which of "at least a draw" and "at most a draw" is proven, if any.
 * @type {(value: Value) => "at_least" | "at_most" | undefined}
 */
export const boundOf = ({ at_least, at_most }) =>
  at_least === "draw" ? "at_least" : at_most === "draw" ? "at_most" : undefined;

/** @param {Value} value */
export const isKnown = (value) =>
  value.outcome !== "unknown" || value.estimate !== null || Boolean(boundOf(value));

/**
 * @param {Value} value
 * @param {boolean} isBest However bad a position is, its best move does not look bad.
 * @returns {Label}
 */
export function labelOf(value, isBest = false) {
  const { outcome, plies, plies_at_most: limit, estimate } = value;
  if (outcome !== "unknown") {
    const length = `${plies ?? (limit ? `≤${limit}` : "")}`;
    const lines = [t(`page-outcome-${outcome}`), length && t("page-in-moves", { plies: length })];
    return { words: lines.join(" ").trim(), lines, short: SIGNS[outcome] + length, look: outcome };
  }
  const bound = boundOf(value);
  if (bound) {
    const lines = [t(`page-bound-${bound}`), t("page-outcome-draw")];
    return { words: t(`page-bounded-${bound}`), lines, short: SIGNS[bound], look: `draw ${bound}` };
  }
  if (estimate === null) return { words: t("page-open"), lines: ["…"], short: "…", look: "open" };
  const number = signed(estimate, 2);
  return {
    words: t(isBest ? "page-estimated-best" : "page-by-estimate", { number }),
    lines: [isBest ? t("page-best-guess") : "≈", number],
    // Rounded up to 1, it would read as a certain result.
    short: signed(Math.sign(estimate) * Math.min(Math.abs(estimate), 0.9), 1),
    look: `estimate ${isBest ? "" : leaning(value)}`,
  };
}

/** @type {(values: Values, rules: Rules) => boolean} Whether the board has only the best five. */
export function isCrowded({ moves }, { gravity }) {
  const isProven = moves.every(({ outcome }) => outcome !== "unknown");
  return !gravity && moves.length > MOST_LABELS[isProven ? "proven" : "estimated"];
}

/** @type {(rank: number, label: Label) => Label} The label with a place in place of its value. */
export const placed = (rank, label) => ({
  ...label,
  lines: [`${rank}`],
  short: `${rank}`,
  look: `${label.look} placed`,
});

/**
 * The label of each move. The best one stands out, unless all are alike.
 * @type {(values: Values | undefined, rules: Rules) => Map<string, Label>}
 */
export function labelsOf(values, rules) {
  if (!values) return new Map();
  if (isCrowded(values, rules)) {
    const known = values.candidates.filter(isKnown);
    const labels = known.map((value, index) => placed(index + 1, labelOf(value, index === 0)));
    if (labels[0]) labels[0].look += " best";
    return new Map(known.map(({ move }, index) => [move, labels[index]]));
  }
  const labels = new Map(values.moves.map((it) => [it.move, labelOf(it, it.move === values.best)]));
  const best = labels.get(values.best ?? "");
  const equals = [...labels.values()].filter(({ words }) => words === best?.words);
  if (equals.length < labels.size && best?.look !== "open") {
    for (const label of equals) label.look += " best";
  }
  return labels;
}
