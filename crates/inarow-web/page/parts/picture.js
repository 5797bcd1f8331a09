// The drawing of the board. A cell is 100 units wide.

import { html, range } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { Stone } from "./stone.js";

/** @import { BoardCell, Place, Rules, Side, View } from "../api.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * The margins around the cells, and the style that lays the buttons over those.
 * @param {Rules} rules
 */
export function frameOf({ width, height, gravity }) {
  const longest = Math.max(width, height);
  const letter = Math.min(Math.max(longest, 4) * (gravity ? 3.2 : 2.4 + 3 / longest), 58);
  const edge = gravity ? 12 + letter * (height > 9 ? 1.3 : 0.85) : letter * 1.9;
  const foot = gravity ? 14 + letter * 1.5 : edge;
  const [across, down] = [width * 100 + 2 * edge, height * 100 + edge + foot];
  const style = {
    "--columns": width,
    "--edge": edge,
    "--ratio": across / down,
    "--side": `${(100 * edge) / across}%`,
    "--top": `${(100 * edge) / down}%`,
    "--foot": `${(100 * foot) / down}%`,
  };
  return { letter, edge, foot, across, down, style };
}

/** @type {(place: Place) => string} As in `c3`, for dropped stones too. */
export const cellName = ({ column, row }) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** @type {(name: string) => Place} */
export const placeOf = (name) => ({
  column: name.charCodeAt(0) - 97,
  row: Number(name.slice(1)) - 1,
});

/** @type {(view: View, move?: string) => BoardCell | undefined} Where a move puts its stone. */
export const landingOf = ({ cells }, move) =>
  cells.find((cell) => cell.legal && cell.move === move);

/** @type {(view: View, moves: string[]) => string[]} The cells on which a line of moves puts its stones. */
export function cellsOf({ rules, cells }, moves) {
  const free = cells.filter(({ stone }) => !stone).reverse();
  /** @param {string} move */
  const drop = (move) =>
    free
      .splice(
        free.findIndex((cell) => cell.move === move),
        1,
      )
      .map(cellName);
  return rules.gravity ? moves.flatMap(drop) : moves;
}

/** @type {(rules: Rules, place: Place) => string} */
export const centreOf = ({ height }, { column, row }) =>
  `${column * 100 + 50} ${(height - row) * 100 - 50}`;

/**
 * @param {{ view: View, hint?: string, ghost?: { cell: BoardCell, stone?: Side, marked: boolean },
 *   children?: ComponentChildren }} props
 *   `ghost` is where the pointer aims, or what a touch has marked.
 */
export function Picture({ view, hint, ghost, children }) {
  const { rules, cells } = view;
  const { edge, across, down } = frameOf(rules);
  /** @param {Place} place */
  const centre = (place) => centreOf(rules, place);
  /** @type {(cell: BoardCell | undefined, shape: unknown) => unknown} */
  const at = (cell, shape) => cell && html`<g transform="translate(${centre(cell)})">${shape}</g>`;
  const stone = (/** @type {BoardCell} */ cell) =>
    html`<g key=${`${centre(cell)} ${cell.stone}`} transform="translate(${centre(cell)})">
      <${Arriving} cell=${cell} rules=${rules} />
    </g>`;
  const stones = html`<g>${cells.filter((cell) => cell.stone).map(stone)}</g>`;
  const frame = roundedBox(-edge, -edge, across, down, Math.max(across, down) / 32);
  const holes = cells.map((cell) => `M${centre(cell)}m-41 0a41 41 0 1082 0a41 41 0 10-82 0z`);
  return html`<svg class=${rules.game} viewBox="${-edge} ${-edge} ${across} ${down}" aria-hidden="true">
    <path class="ground" d=${rules.gravity ? `M0 0h${rules.width * 100}v${rules.height * 100}H0z` : frame} />
    ${!rules.gravity && html`<path class="ruling" d=${ruling(rules)} />`}
    ${stones}
    ${rules.gravity && html`<path class="face" d=${frame + holes.join("")} />`}
    <${Coordinates} view=${view} />
    ${cells.map((cell) => cell.foul && at(cell, html`<g class="forbidden"><circle r="26" /><path d="M-18 18l36-36" /></g>`))}
    ${ghost?.marked && html`<${Crosshair} rules=${rules} cell=${ghost.cell} />`}
    ${ghost?.stone && at(ghost.cell, html`<g class="ghost"><${Stone} side=${ghost.stone} /></g>`)}
    ${at(landingOf(view, hint), html`<g class="hinted"><${Star} /></g>`)}
    ${at(
      cells.find((cell) => cell.last),
      html`<circle key=${view.moves.length} class="last" r="45" />`,
    )}
    ${view.lines.map(
      ([from, to]) => html`<g class="winning">
        ${["edge", "core"].map((part) => html`<path class=${part} pathLength="1" d="M${centre(from)}L${centre(to)}" />`)}
      </g>`,
    )}
    ${children}
    ${at(landingOf(view, hint), html`<circle class="advised" r="45" />`)}
  </svg>`;
}

/** The mark of the move that is advised. */
export const Star = () => html`<path class="star" d="M0-30l8 22 22 8-22 8-8 22-8-22-22-8 22-8z" />`;

/**
 * The row and the column of a marked cell, which show beside the finger that hides it.
 * @param {{ rules: Rules, cell: Place }} props
 */
function Crosshair({ rules, cell }) {
  const column = `M${cell.column * 100} 0h100v${rules.height * 100}h-100z`;
  const row = `M0 ${(rules.height - cell.row - 1) * 100}h${rules.width * 100}v100H0z`;
  return html`<g class="crosshair">
    <path d=${rules.gravity ? column : column + row} />
    <circle r="56" transform="translate(${centreOf(rules, cell)})" />
  </g>`;
}

/**
 * A stone that drops or pops into place, if it appears as the last move.
 * @param {{ cell: BoardCell, rules: Rules }} props
 */
function Arriving({ cell, rules }) {
  const [played] = useState(cell.last);
  const style = { "--fall": rules.height - cell.row };
  return html`<g class=${played ? "arriving" : undefined} style=${style}>
    <${Stone} side=${cell.stone} />
  </g>`;
}

/**
 * The letters and rows by which sentences name a cell. A dropped stone's move is the number on top.
 * @param {{ view: View }} props
 */
function Coordinates({ view: { rules } }) {
  const { letter, edge, foot } = frameOf(rules);
  const { width, height, gravity } = rules;
  const aside = -edge * (gravity ? 0.42 : 0.5);
  /** @type {(y: number, name: (column: number) => unknown) => unknown} */
  const columns = (y, name) =>
    range(width).map((column) => html`<text x=${column * 100 + 50} y=${y}>${name(column)}</text>`);
  return html`<g class="coordinates" font-size=${letter}>
    <g class="letters" font-size=${gravity ? letter * 1.3 : letter}>
      ${columns(height * 100 + foot * (gravity ? 0.38 : 0.5), (column) => cellName({ column, row: 0 })[0])}
    </g>
    <g class="rows">${range(height).map((row) => html`<text x=${aside} y=${row * 100 + 50}>${height - row}</text>`)}</g>
    ${gravity && html`<g class="keys" font-size=${letter * 0.8}>${columns(aside, (column) => column + 1)}</g>`}
  </g>`;
}

/**
 * The lines around the cells, each of which is `cell` units wide.
 * @param {{ width: number, height: number }} size
 */
export function ruling({ width, height }, cell = 100) {
  const columns = range(width + 1).map((column) => `M${column * cell} 0V${height * cell}`);
  const rows = range(height + 1).map((row) => `M0 ${row * cell}H${width * cell}`);
  return [...columns, ...rows].join("");
}

/** @type {(x: number, y: number, width: number, height: number, radius: number) => string} */
function roundedBox(x, y, width, height, radius) {
  const r = Math.min(radius, width / 4, height / 4);
  const [across, down] = [width - 2 * r, height - 2 * r];
  /** @type {(dx: number, dy: number) => string} */
  const turn = (dx, dy) => `a${r} ${r} 0 01${dx * r} ${dy * r}`;
  const top = `M${x + r} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}`;
  return `${top}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}
