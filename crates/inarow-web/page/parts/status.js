// The line that says how the game stands.

import { html, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Working } from "./controls.js";
import { Token } from "./stone.js";

/** @import { Side, View } from "../api.js" */

/** A wait that is shorter would only flicker. */
const NOTICEABLE_MS = 150;

/** @type {(waiting: boolean) => boolean} Whether a wait has become noticeable. */
function useNoticeable(waiting) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = waiting ? setTimeout(() => setLong(true), NOTICEABLE_MS) : 0;
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && long;
}

/**
 * Whose turn it is or how the game ended, which screen readers announce with the last move.
 *
 * @param {{ text?: string, side?: Side | null, view?: View, waiting?: boolean, children?: unknown }} props
 *   `view` and `waiting` are those of the page's game, unless the board shows another.
 */
export function Status({ text, side: about, children, ...board }) {
  const page = usePage();
  const { view = page.view, waiting = !page.fresh } = board;
  const { t } = page;
  const usual = view.over ? view.winner : view.to_move;
  const side = about === undefined ? usual : about;
  const ending = view.winner ? t.hasWon(view.winner) : t.drawn;
  const last = view.cells.find((cell) => cell.last);
  const headline = useNoticeable(waiting)
    ? html`<${Working} />${t.waiting}`
    : html`${side && html`<${Token} side=${side} />`}${text ?? (view.over ? ending : t.toMove(view.to_move))}`;
  return html`<div class="status" role="status">
    ${last?.stone && html`<span class="unseen">${t.played(last.stone, t.move(last.move))} </span>`}
    <p class="headline">${headline}</p>
    ${children}
  </div>`;
}
