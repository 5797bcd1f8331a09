// Reasons, plans and threats, drawn over the stones.

import { cellName, centreOf, landingOf, placeOf } from "../parts/picture.js";
import { html } from "../ui.js";
import { Avoided, at, Condition, Line, Numbered, Ring, Share, through, Wanted } from "./marks.js";

/** @import { Plan, Rules, Side, Threat, View } from "../api.js" */
/** @import { Shown } from "./reasons.js" */

/**
 * The names of cells that a sentence mentions. Small cells with placed stones have no room for them.
 * @param {{ rules: Rules, cells: string[] }} props
 */
const Names = ({ rules, cells }) =>
  rules.gravity &&
  [...new Set(cells)].map((cell) =>
    at(
      rules,
      cell,
      html`<g class="name"><rect x="-23" y="-15" width="46" height="30" rx="15" /><text>${cell}</text></g>`,
    ),
  );

/**
 * A move that is talked about, and is not on the board.
 * @param {{ view: View, move?: string, text: string }} props
 */
export function MoveDrawing({ view, move, text }) {
  const cell = landingOf(view, move);
  const stone = html`<${Numbered} side=${view.to_move} text=${text} />`;
  return cell && html`<g class="talked">${at(view.rules, cellName(cell), stone)}</g>`;
}

/** @param {{ rules: Rules, shown: Shown }} props */
export function ReasonDrawing({ rules, shown: { reason, step } }) {
  if (!reason) return null;
  const { side, gets, plan } = reason;
  const stones = reason.sequence.slice(0, step);
  /** @param {Side} owner */
  const share = (owner) =>
    gets[owner]
      .filter((cell) => !reason.cells.includes(cell))
      .map((cell) => at(rules, cell, html`<${Share} side=${owner} />`));
  const claim = plan
    ? html`<${PlanDrawing} rules=${rules} plan=${plan} taken=${stones.map(({ cell }) => cell)} />`
    : html`
      ${reason.lines.map((cells) => html`<${Line} side=${side} path=${through(rules, cells)} />`)}
      ${reason.pairs.map((pair) => html`<path class="pair" d=${through(rules, pair)} />`)}
      ${share("x")}${share("o")}
      ${reason.cells.map((cell) => at(rules, cell, html`<${Ring} side=${side} />`))}
      <${Names} rules=${rules} cells=${[...reason.cells, ...reason.pairs.flat()]} />`;
  return html`<g class="reason">
    ${step >= reason.after.length && claim}
    ${stones.map(({ side, cell }, index) => at(rules, cell, html`<${Numbered} side=${side} text=${index + 1} />`))}
  </g>`;
}

/** @param {{ rules: Rules, plan: Plan, taken: string[] }} props The `taken` cells are full by now. */
export function PlanDrawing({ rules, plan: { side, marks }, taken }) {
  const ordered = marks.filter(({ kind }) => kind !== "claim" && kind !== "avoid");
  const point = (/** @type {string} */ cell) =>
    centreOf(rules, placeOf(cell)).split(" ").map(Number);
  const open = marks.filter(({ cell }) => !taken.includes(cell));
  const conditions = open.map(
    ({ kind, cell, other }) =>
      other && html`<${Condition} kind=${kind} from=${point(other)} to=${point(cell)} />`,
  );
  // A cell may come up in several rules, and shows the first.
  const firsts = open.filter((mark) => open.find(({ cell }) => cell === mark.cell) === mark);
  /** @param {Plan["marks"][0]} mark */
  const shape = (mark) => {
    if (mark.kind === "claim") return html`<${Share} side=${side} />`;
    if (mark.kind === "avoid") return html`<${Avoided} />`;
    return html`<${Wanted} side=${side} text=${ordered.indexOf(mark) + 1} />`;
  };
  return html`<g class="plan">${firsts.map((mark) => at(rules, mark.cell, shape(mark)))}${conditions}</g>`;
}

/** @param {{ rules: Rules, threats?: Threat[] }} props */
export function ThreatsDrawing({ rules, threats = [] }) {
  /** @param {Threat} threat */
  const lines = ({ side, lines }) =>
    lines.map((cells) => html`<${Line} side=${side} path=${through(rules, cells)} />`);
  /** @param {Threat} threat */
  const ring = ({ side, cell, playable }) =>
    at(rules, cell, html`<${Ring} side=${side} waiting=${!playable} />`);
  return html`<g class="threats">
    ${threats.map(lines)}${threats.map(ring)}
    <${Names} rules=${rules} cells=${threats.map(({ cell }) => cell)} />
  </g>`;
}
