// The words and the look of a value. Only a proof is called a win, a draw or a loss.

import { signed, t } from "../words.js";

/** @import { Value, Values } from "../api.js" */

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
 * @returns {Label}
 */
export function labelOf(value) {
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
  const lean = leaning(value);
  const facts = { leaning: t(`page-leaning-${lean}`), number: signed(estimate, 2) };
  return {
    words: t("page-estimated", facts),
    lines: [`${facts.leaning}?`, facts.number],
    // Rounded up to 1, it would read as a certain result.
    short: signed(Math.sign(estimate) * Math.min(Math.abs(estimate), 0.9), 1),
    look: `estimate ${lean}`,
  };
}

/**
 * The label of each move. The best one stands out, unless all are alike.
 * @type {(values: Values | undefined) => Map<string, Label>}
 */
export function labelsOf(values) {
  const labels = new Map(values?.moves.map((value) => [value.move, labelOf(value)]));
  const best = labels.get(values?.best ?? "");
  const equals = [...labels.values()].filter(({ words }) => words === best?.words);
  if (equals.length < labels.size && best?.look !== "open") {
    for (const label of equals) label.look += " best";
  }
  return labels;
}
