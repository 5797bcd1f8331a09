// Reasons and threats, drawn over the stones.

import { centreOf, placeOf } from "../parts/picture.js";
import { Stone } from "../parts/stone.js";
import { classes, html } from "../ui.js";

/** @import { Rules, Side, Threat } from "../api.js" */
/** @import { Shown } from "./reasons.js" */

/** @type {(rules: Rules, cell: string, shape: unknown) => unknown} */
const at = (rules, cell, shape) =>
  html`<g transform="translate(${centreOf(rules, placeOf(cell))})">${shape}</g>`;

/** @type {(rules: Rules, cells: string[]) => string} The path through them. */
const through = (rules, cells) =>
  `M${cells.map((cell) => centreOf(rules, placeOf(cell))).join("L")}`;

/**
 * A line that a side is about to complete.
 * @param {{ rules: Rules, side: Side, cells: string[] }} props
 */
const Line = ({ rules, side, cells }) => html`<g class="line ${side}">
  ${["edge", "core"].map((part) => html`<path class=${part} d=${through(rules, cells)} />`)}
</g>`;

/**
 * A ring around a cell that matters to a side. The sides' rings differ in size, as they may share a cell.
 * @param {{ side: Side, waiting?: boolean }} props
 */
const Ring = ({ side, waiting }) => html`<g class=${classes("ring", side, waiting && "waiting")}>
  ${["edge", "core"].map((part) => html`<circle class=${part} r=${side === "x" ? 45 : 41} pathLength="24" />`)}
</g>`;

/**
 * The names of cells that a sentence mentions. With dropped stones the frame has only columns.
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
 * A stone that is not on the board yet.
 * @param {{ side: Side, text: string | number }} props
 */
const Numbered = ({ side, text }) =>
  html`<g class="numbered ${side}"><circle r="31" /><text>${text}</text></g>`;

/**
 * @param {{ rules: Rules, shown: Shown, mistake?: { side: Side, cell: string } }} props
 *   `mistake` is a move that is not on the board, though the reason is about what follows it.
 */
export function ReasonDrawing({ rules, shown: { reason, step }, mistake }) {
  if (!reason) return null;
  const { side, gets } = reason;
  const stones = reason.sequence.slice(0, step);
  /** @param {Side} owner */
  const share = (owner) =>
    gets[owner]
      .filter((cell) => !reason.cells.includes(cell))
      .map((cell) => at(rules, cell, html`<g class="share"><${Stone} side=${owner} /></g>`));
  const claim = html`
    ${reason.lines.map((cells) => html`<${Line} rules=${rules} side=${side} cells=${cells} />`)}
    ${reason.pairs.map((pair) => html`<path class="pair" d=${through(rules, pair)} />`)}
    ${share("x")}${share("o")}
    ${reason.cells.map((cell) => at(rules, cell, html`<${Ring} side=${side} />`))}
    <${Names} rules=${rules} cells=${[...reason.cells, ...reason.pairs.flat()]} />`;
  return html`<g class="reason">
    ${step >= reason.after.length && claim}
    ${mistake && at(rules, mistake.cell, html`<${Numbered} side=${mistake.side} text="?" />`)}
    ${stones.map(({ side, cell }, index) => at(rules, cell, html`<${Numbered} side=${side} text=${index + 1} />`))}
  </g>`;
}

/** @param {{ rules: Rules, threats?: Threat[] }} props */
export function ThreatsDrawing({ rules, threats = [] }) {
  /** @param {Threat} threat */
  const lines = ({ side, lines }) =>
    lines.map((cells) => html`<${Line} rules=${rules} side=${side} cells=${cells} />`);
  /** @param {Threat} threat */
  const ring = ({ side, cell, playable }) =>
    at(rules, cell, html`<${Ring} side=${side} waiting=${!playable} />`);
  return html`<g class="threats">
    ${threats.map(lines)}${threats.map(ring)}
    <${Names} rules=${rules} cells=${threats.map(({ cell }) => cell)} />
  </g>`;
}
