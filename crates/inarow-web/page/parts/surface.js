// A picture of the board, under a grid of buttons for the pointer, the keyboard and screen readers.

import { classes, html } from "../ui.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { frameOf, Picture } from "./picture.js";

/** @import { BoardCell, Side, View } from "../api.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * @typedef {object} Target A cell, or a whole column where stones drop.
 * @property {string} name
 * @property {() => void} [press] What pressing it does, if anything.
 * @property {BoardCell} [cell] Where that puts a stone.
 * @property {ComponentChildren} [tag] What is written on it.
 */

/** A finger misses a target that is narrower, in pixels. */
const SMALL = 36;
/** A touch that follows this soon and this near is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 30 };

/**
 * Where a key moves the focus from `[column, row]` on a grid that ends at `[right, bottom]`.
 * @type {(key: string, from: number[], last: number[]) => number[] | undefined}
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
 * Makes presses safe: on a small target the first touch only marks it, and a double tap or a double
 * click presses once.
 * @param {View} view A mark lasts as long as this does.
 */
function useTouch(view) {
  const [mark, setMark] = useState(/** @type {{ name: string, view: View } | null} */ (null));
  const marked = mark?.view === view ? mark.name : undefined;
  /** @type {{ current: { down?: PointerEvent, pressed?: PointerEvent } }} */
  const { current: touches } = useRef({});
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    touches.down = event.pointerType === "touch" ? event : undefined;
  };
  /** @type {(target: Target, event: MouseEvent & { currentTarget: HTMLElement }) => void} */
  const click = ({ name, press, cell }, { currentTarget, detail }) => {
    const { down, pressed } = touches;
    touches.down = undefined;
    // A click from the keyboard counts no presses.
    if (detail === 0) return press?.();
    if (!down) return detail % 2 === 1 && press?.();
    if (pressed && down.timeStamp - pressed.timeStamp < DOUBLE_TAP.ms) {
      if (Math.hypot(down.x - pressed.x, down.y - pressed.y) < DOUBLE_TAP.pixels) return;
    }
    const marks = cell && currentTarget.offsetWidth < SMALL && name !== marked;
    setMark(marks && press ? { name, view } : null);
    if (marks || !press) return;
    touches.pressed = down;
    press();
  };
  return { marked, onPointerDown, click };
}

/**
 * @param {{ view: View, targets: Target[][], stone?: Side, hint?: string, labelled?: boolean,
 *   note?: string, children?: ComponentChildren }} props
 *   The targets are in rows from the top. `stone` is what a press puts down, and `note` a remark
 *   on the last one. The children are drawn over the stones.
 */
export function Surface({ view, targets, stone, hint, labelled, note, children }) {
  const { width, gravity } = view.rules;
  const last = [width - 1, targets.length - 1];
  const [visited, setVisited] = useState(/** @type {number[] | null} */ (null));
  const [pointed, setPointed] = useState(/** @type {number[] | null} */ (null));
  useEffect(() => setVisited(null), last);
  const focus = last.map((most, axis) => Math.min(visited?.[axis] ?? most >> 1, most));
  const touch = useTouch(view);
  /** Whether the keyboard is in use here. After a click, ← and → step through the game. */
  const byKeys = useRef(true);

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onKeyDown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    byKeys.current ||= !["ArrowLeft", "ArrowRight"].includes(event.key);
    if (!byKeys.current) return;
    const byDigit = gravity && targets.length === 1 && width < 10;
    const digit = byDigit ? targets[0][Number(event.key) - 1] : undefined;
    const to = digit ? [Number(event.key) - 1, 0] : focusAfter(event.key, focus, last);
    if (!to) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[to[1] * width + to[0]].focus();
    digit?.press?.();
  };
  /** @param {MouseEvent | FocusEvent} event */
  const noteDevice = ({ type, detail }) => {
    byKeys.current = type !== "click" || detail === 0;
  };
  /** @type {(target: Target, column: number, row: number) => unknown} */
  const button = (target, column, row) => html`<div role="gridcell"><button type="button"
    aria-label=${target.name} title=${target.tag && target.name} aria-disabled=${!target.press}
    tabindex=${column === focus[0] && row === focus[1] ? 0 : -1}
    onFocus=${() => setVisited([column, row])} onClick=${touch.click.bind(null, target)}
    onPointerEnter=${(/** @type {PointerEvent} */ { pointerType }) => pointerType === "mouse" && setPointed([column, row])}>
    ${target.tag}
  </button></div>`;
  const marked = targets.flat().find(({ name, press }) => press && name === touch.marked);
  const hovered = pointed && (gravity || !labelled) ? targets[pointed[1]]?.[pointed[0]] : undefined;
  const aimed = marked ?? (hovered?.press ? hovered : undefined);
  const ghost = aimed?.cell && { cell: aimed.cell, stone, marked: Boolean(marked) };
  const size = { width, height: view.rules.height };
  const remark = marked ? t("page-touch-again") : note;
  return html`<div class=${classes("board", gravity ? "drops" : "places", labelled && "labelled")}
    style=${frameOf(view.rules).style}>
    <${Picture} view=${view} hint=${hint} ghost=${ghost}>${children}<//>
    <div class="targets" role="grid" aria-label=${gravity ? t("page-board-of-columns", size) : t("page-board", size)} onKeyDown=${onKeyDown}
      onClick=${noteDevice} onfocusout=${noteDevice} onPointerDown=${touch.onPointerDown} onPointerLeave=${() => setPointed(null)}>
      ${targets.map((line, row) => html`<div role="row">${line.map((target, column) => button(target, column, row))}</div>`)}
    </div>
    <p class="remark" aria-live="polite">${remark && html`<span>${remark}</span>`}</p>
  </div>`;
}

/** @type {(view: View) => BoardCell[][]} The cells in rows from the top. */
export const rowsOf = ({ rules: { width, height }, cells }) =>
  Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
