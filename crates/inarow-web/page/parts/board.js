// The board: a picture, under a grid of buttons for the pointer, the keyboard and screen readers.

import { classes, html, range, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { frameOf, Picture } from "./picture.js";
import { Token } from "./stone.js";

/** @import { Label } from "../analyse/labels.js" */
/** @import { Side, View } from "../types.js" */
/** @import { Words } from "../words/en.js" */

/**
 * @typedef {object} Target A cell, or a whole column where stones drop.
 * @property {string} name
 * @property {string} [move] The move that it plays, if that is legal.
 */

/**
 * The targets in rows from the top.
 * @param {View} view
 * @param {Words} t
 * @returns {Target[][]}
 */
function targetsOf({ rules, cells }, t) {
  const rows = range(rules.height).map((row) =>
    cells.slice(row * rules.width, (row + 1) * rules.width),
  );
  if (!rules.gravity) {
    return rows.map((row) =>
      row.map(({ move, legal, stone }) => ({
        name: `${move}: ${stone ? t.side(stone) : t.empty}`,
        move: legal ? move : undefined,
      })),
    );
  }
  const column = (/** @type {number} */ index) => {
    const stack = rows.map((row) => row[index]).reverse();
    const stones = stack.flatMap(({ stone }) => (stone ? t.side(stone) : []));
    const name = `${t.moveTitle(stack[0].move)}: ${stones.join(" ") || t.empty}`;
    return { name, move: stack.find(({ legal }) => legal)?.move };
  };
  return [range(rules.width).map(column)];
}

/**
 * Where a key moves the focus from `[column, row]` on a grid that ends at `[right, bottom]`.
 * @param {string} key
 * @param {number[]} from
 * @param {number[]} last
 * @returns {number[] | undefined}
 */
function focusAfter(key, [column, row], [right, bottom]) {
  return {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, right), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, bottom)],
    Home: [0, row],
    End: [right, row],
  }[key];
}

/**
 * @param {{ onPlay?: (move: string) => void, labels?: Map<string, Label>, hint?: string }} props
 *   Without `onPlay`, no move can be made just now.
 */
export function Board({ onPlay, labels, hint }) {
  const { view, fresh, t } = usePage();
  const { width, gravity } = view.rules;
  const targets = targetsOf(view, t);
  const last = [width - 1, targets.length - 1];
  const [visited, setVisited] = useState(/** @type {number[] | null} */ (null));
  const [pointed, setPointed] = useState(/** @type {number[] | null} */ (null));
  useEffect(() => setVisited(null), last);
  const focus = last.map((most, axis) => Math.min(visited?.[axis] ?? most >> 1, most));
  const play = fresh ? onPlay : undefined;

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onKeyDown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const digit = gravity && width < 10 ? targets[0][Number(event.key) - 1] : undefined;
    const to = digit ? [Number(event.key) - 1, 0] : focusAfter(event.key, focus, last);
    if (!to) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[to[1] * width + to[0]].focus();
    if (digit?.move) play?.(digit.move);
  };
  /** @type {(target: Target, column: number, row: number) => unknown} */
  const button = ({ name, move }, column, row) => {
    const label = move ? labels?.get(move) : undefined;
    const words = [name, label?.words, move && move === hint && t.hint].filter(Boolean).join(", ");
    return html`<div role="gridcell"><button type="button" aria-label=${words}
      title=${label && words} aria-disabled=${!(move && play)}
      tabindex=${column === focus[0] && row === focus[1] ? 0 : -1}
      onFocus=${() => setVisited([column, row])} onClick=${() => move && play?.(move)}
      onPointerEnter=${(/** @type {PointerEvent} */ { pointerType }) => pointerType === "mouse" && setPointed([column, row])}>
      ${label && html`<${Tag} label=${label} />`}
    </button></div>`;
  };
  const ghost = play && pointed ? targets[pointed[1]]?.[pointed[0]]?.move : undefined;
  return html`<div class=${classes("board", gravity ? "drops" : "places", labels && "labelled")}
    style=${frameOf(view.rules).style}>
    <${Picture} view=${view} hint=${hint} ghost=${labels && !gravity ? undefined : ghost} />
    <div class="targets" role="grid" aria-label=${t.board(view.rules)} onKeyDown=${onKeyDown}
      onPointerLeave=${() => setPointed(null)}>
      ${targets.map((line, row) => html`<div role="row">${line.map((target, column) => button(target, column, row))}</div>`)}
    </div>
  </div>`;
}

/**
 * A move's value on the board: in words where they fit, else as a sign and a number.
 * @param {{ label: Label }} props
 */
const Tag = ({ label }) => html`<span class="tag value ${label.look}" aria-hidden="true">
  <span class="long"><b>${label.lines[0]}</b> ${label.lines[1]}</span>
  <span class="short" data-text=${label.short}></span>
</span>`;

/**
 * Whose turn it is or how the game ended, which screen readers announce with the last move.
 * @param {{ text?: string, side?: Side | null, children?: unknown }} props
 */
export function Status({ text, side: about, children }) {
  const { view, t } = usePage();
  const usual = view.over ? view.winner : view.to_move;
  const side = about === undefined ? usual : about;
  const ending = view.winner ? t.hasWon(view.winner) : t.drawn;
  const last = view.cells.find((cell) => cell.last);
  return html`<div class="status" role="status">
    ${last?.stone && html`<span class="unseen">${t.played(last.stone, t.move(last.move))} </span>`}
    <p class="headline">
      ${side && html`<${Token} side=${side} />`}${text ?? (view.over ? ending : t.toMove(view.to_move))}
    </p>
    ${children}
  </div>`;
}
