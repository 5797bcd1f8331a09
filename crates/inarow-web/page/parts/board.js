// The board on which moves are played.

import { html, range, usePage, useStateOf } from "../ui.js";
import { cellIs, language, moveTitle, sideName, t } from "../words.js";
import { rowsOf, Surface } from "./surface.js";

/** @import { Label } from "../analyse/labels.js" */
/** @import { BoardCell, View } from "../api.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Target } from "./surface.js" */

/**
 * What can be pressed, in rows from the top: its name, and the cell that it stands for.
 * @type {(view: View) => { name: string, cell?: BoardCell }[][]}
 */
function placesOf(view) {
  const rows = rowsOf(view);
  if (!view.rules.gravity) {
    /** @param {BoardCell} cell */
    const place = (cell) => ({ name: cellIs(cell.move, cell.stone), cell });
    return rows.map((row) => row.map(place));
  }
  const column = (/** @type {number} */ index) => {
    const stack = rows.map((row) => row[index]).reverse();
    const stones = stack.flatMap(({ stone }) => (stone ? sideName(stone) : []));
    const name = `${moveTitle(stack[0].move)}: ${stones.join(" ") || t("page-empty")}`;
    return { name, cell: stack.find(({ legal }) => legal) };
  };
  return [range(view.rules.width).map(column)];
}

/**
 * @param {{ onPlay?: (move: string) => void, labels?: Map<string, Label>, hint?: string,
 *   view?: View, children?: ComponentChildren }} props
 *   Without `onPlay`, no move can be made just now. Without `view`, it shows the page's game.
 *   The children are drawn over the stones.
 */
export function Board({ onPlay, labels, hint, view: other, children }) {
  const { view: usual, fresh } = usePage();
  const view = other ?? usual;
  const play = other || fresh ? onPlay : undefined;
  const [objection, setObjection] = useStateOf([view.moves, language()], "");
  /** @type {(place: { name: string, cell?: BoardCell }) => Target} */
  const target = ({ name, cell }) => {
    if (cell?.foul) {
      const objection = t("page-forbidden", { cell: cell.move, foul: cell.foul });
      return { name: objection, press: play && (() => setObjection(objection)) };
    }
    if (!cell?.legal) return { name };
    const label = labels?.get(cell.move);
    return {
      name: [name, label?.words, cell.move === hint && t("page-hint")].filter(Boolean).join(", "),
      cell,
      press: play && (() => play(cell.move)),
      tag: label && html`<${Tag} label=${label} />`,
    };
  };
  return html`<${Surface} view=${view} targets=${placesOf(view).map((row) => row.map(target))}
    stone=${view.to_move} hint=${hint} labelled=${Boolean(labels)} note=${objection}>${children}<//>`;
}

/**
 * A move's value on the board: in words where they fit, else as a sign and a number.
 * @param {{ label: Label }} props
 */
const Tag = ({ label }) => html`<span class="tag value ${label.look}" aria-hidden="true">
  <span class="long"><b>${label.lines[0]}</b> ${label.lines[1]}</span>
  <span class="short" data-text=${label.short}></span>
</span>`;
