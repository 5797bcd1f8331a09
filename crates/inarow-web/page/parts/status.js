// The line that says how the game stands.

import { html, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { moveName, standing, t } from "../words.js";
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
  const usual = view.over ? view.winner : view.to_move;
  const side = about === undefined ? usual : about;
  const last = view.cells.find((cell) => cell.last);
  const headline = useNoticeable(waiting)
    ? html`<${Working} />${t("page-waiting")}`
    : html`${side && html`<${Token} side=${side} />`}${text ?? standing(view)}`;
  return html`<div class="status" role="status">
    ${last?.stone && html`<span class="unseen">${t("page-played", { side: last.stone, move: moveName(last.move) })} </span>`}
    <p class="headline">${headline}</p>
    ${children}
  </div>`;
}
