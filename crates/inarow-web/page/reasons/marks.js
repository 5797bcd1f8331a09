// The marks that reasons are drawn with. Each lies around the origin, for a cell of 100 by 100.

import { centreOf, placeOf } from "../parts/picture.js";
import { Stone } from "../parts/stone.js";
import { classes, html } from "../ui.js";

/** @import { Rules, Side } from "../api.js" */

/** @type {(rules: Rules, cell: string, shape: unknown) => unknown} */
export const at = (rules, cell, shape) =>
  html`<g transform="translate(${centreOf(rules, placeOf(cell))})">${shape}</g>`;

/** @type {(rules: Rules, cells: string[]) => string} The path through them. */
export const through = (rules, cells) =>
  `M${cells.map((cell) => centreOf(rules, placeOf(cell))).join("L")}`;

/**
 * A line that a side is about to complete.
 * @param {{ side: Side, path: string }} props
 */
export const Line = ({ side, path }) => html`<g class="line ${side}">
  ${["edge", "core"].map((part) => html`<path class=${part} d=${path} />`)}
</g>`;

/**
 * A ring around a cell that matters to a side. The sides' rings differ in size, as they may share a cell.
 * @param {{ side: Side, waiting?: boolean }} props
 */
export const Ring = ({
  side,
  waiting,
}) => html`<g class=${classes("ring", side, waiting && "waiting")}>
  ${["edge", "core"].map((part) => html`<circle class=${part} r=${side === "x" ? 45 : 41} pathLength="24" />`)}
</g>`;

/**
 * A stone that is not on the board yet.
 * @param {{ side: Side, text: string | number }} props
 */
export const Numbered = ({ side, text }) =>
  html`<g class="numbered ${side}"><circle r="31" /><text>${text}</text></g>`;

/**
 * A cell that a side gets, or likes to take.
 * @param {{ side: Side }} props
 */
export const Share = ({ side }) => html`<g class="share"><${Stone} side=${side} /></g>`;

/**
 * A cell that a plan takes, with its place in the order in which they are tried.
 * @param {{ side: Side, text: string | number }} props
 */
export const Wanted = ({ side, text }) =>
  html`<g class="wanted ${side}"><path d="M0-36L36 0 0 36-36 0z" /><text>${text}</text></g>`;

/** A cell that a plan takes last. */
export const Avoided = () => html`<g class="avoided"><circle r="24" /><path d="M-13 0h26" /></g>`;

/**
 * From the cell of a plan's condition to the one that it then takes.
 * @param {{ kind: string, from: number[], to: number[] }} props
 */
export function Condition({ kind, from: [x, y], to }) {
  const [across, down] = [to[0] - x, to[1] - y];
  const [tip, turn] = [Math.hypot(across, down) - 34, (Math.atan2(down, across) * 180) / Math.PI];
  const path = `M12 0H${tip}m-15-11l15 11-15 11`;
  return html`<g class="condition ${kind}" transform="translate(${x} ${y}) rotate(${turn})">
    <path class="halo" d=${path} /><path d=${path} /><circle r="12" />
  </g>`;
}
