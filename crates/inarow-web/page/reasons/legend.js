// What the marks on the board mean. A legend has only those that are there.

import { Star } from "../parts/picture.js";
import { sideAfter } from "../parts/stone.js";
import { html } from "../ui.js";
import { t } from "../words.js";
import { Avoided, Condition, Line, Numbered, Ring, Share, Wanted } from "./marks.js";

/** @import { Plan, Reason, Side } from "../api.js" */
/** @typedef {keyof ReturnType<typeof shapesOf>} Mark */

/** @param {Side} side */
function shapesOf(side) {
  const condition = (/** @type {string} */ kind) =>
    html`<${Condition} kind=${kind} from=${[-34, 0]} to=${[78, 0]} />`;
  return {
    played: html`<${Numbered} side=${side} text="?" />`,
    better: html`<${Star} />`,
    numbered: html`<${Numbered} side=${side} text="1" />`,
    ring: html`<${Ring} side=${side} />`,
    keeps: html`<${Ring} side=${side} />`,
    line: html`<${Line} side=${side} path="M-40 0h80" />`,
    share: html`<${Share} side=${side} />`,
    pair: html`<path class="pair" d="M-35 0h70" />`,
    take: html`<${Wanted} side=${side} text="1" />`,
    if_theirs: condition("if_theirs"),
    if_empty: condition("if_empty"),
    claim: html`<${Share} side=${side} />`,
    avoid: html`<${Avoided} />`,
  };
}

/** @type {(plan: Plan) => Mark[]} */
export const marksOfPlan = ({ marks }) => [
  ...new Set(
    marks.flatMap(({ kind, other }) => (other ? /** @type {Mark[]} */ (["take", kind]) : kind)),
  ),
];

/** @type {(reason: Reason, step: number) => Mark[]} With so many of its stones on the board. */
export function marksOfReason({ kind, after, cells, lines, gets, pairs, plan }, step) {
  const counts = {
    [kind === "search" ? "keeps" : "ring"]: cells.length,
    line: lines.length,
    share: gets.x.length + gets.o.length,
    pair: pairs.length,
  };
  const drawn = /** @type {Mark[]} */ (Object.keys(counts).filter((mark) => counts[mark] > 0));
  const claim = step < after.length ? [] : plan ? marksOfPlan(plan) : drawn;
  return step > 0 ? ["numbered", ...claim] : claim;
}

/** @param {{ side: Side, marks: Mark[] }} props */
export function Legend({ side, marks }) {
  const shapes = shapesOf(side);
  const other = sideAfter(side, 1).toUpperCase();
  /** @param {Mark} mark */
  const entry = (mark) => html`<li>
    <svg class="key" viewBox="-52 -52 104 104" aria-hidden="true">${shapes[mark]}</svg>
    ${t(`page-mark-${mark}`, { side, other })}
  </li>`;
  return (
    marks.length > 0 &&
    html`<ul class="mark-list note" aria-label=${t("page-marks")}>${marks.map(entry)}</ul>`
  );
}
