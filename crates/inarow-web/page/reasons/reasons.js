// Reasons in words, and the choice of the one that the board shows.

import { Button } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { html, revealBoard, useStateOf } from "../ui.js";
import { cellIs, t } from "../words.js";

/** @import { Reason } from "../api.js" */

/**
 * @typedef {object} Shown
 * @property {Reason[]} reasons
 * @property {Reason} [reason] The one on the board.
 * @property {number} step How many of its numbered stones are there.
 * @property {(index: number, step?: number) => void} show An index of -1 shows none.
 */

/** @type {(reason: Reason) => number} A run of threats is seen as a whole, the rest where they hold. */
const clearestStep = ({ kind, sequence, after }) => (kind === "forcing" ? sequence : after).length;

/** @type {(reason: Reason) => boolean} */
const canBeDrawn = ({ sequence, cells, pairs, gets }) =>
  [sequence, cells, pairs, gets.x, gets.o].some((parts) => parts.length > 0);

/**
 * @param {Reason[] | undefined} reasons
 * @param {boolean} open Whether the board shows the first without being asked to.
 * @returns {Shown}
 */
export function useReasons(reasons = [], open = true) {
  /** @type {{ index: number, step?: number }} */
  const first = { index: open ? reasons.findIndex(canBeDrawn) : -1 };
  const subject = reasons.map(({ text, ...facts }) => facts);
  const [{ index, step }, choose] = useStateOf(subject, first);
  const reason = reasons[index];
  const show = (/** @type {number} */ index, /** @type {number=} */ step) =>
    choose({ index, step });
  return { reasons, reason, step: step ?? (reason ? clearestStep(reason) : 0), show };
}

/** @param {{ shown: Shown, onToggle?: (open: boolean) => void }} props */
export function Reasons({ shown, onToggle }) {
  /** @type {(reason: Reason, index: number) => unknown} */
  const entry = (reason, index) => {
    const open = reason === shown.reason;
    const toggle = () => {
      shown.show(open ? -1 : index);
      onToggle?.(!open);
      revealBoard(false);
    };
    return html`<li>
      <p><${Token} side=${reason.side} /><span>${reason.text}</span></p>
      ${
        canBeDrawn(reason) &&
        html`<div class="row spread">
          <${Button} kind="quiet" icon=${open ? "hide" : "show"} onClick=${toggle}>
            ${open ? t("page-hide-reason") : t("page-show-reason")}
          <//>
          ${open && html`<${Steps} shown=${shown} index=${index} />`}
        </div>`
      }
    </li>`;
  };
  if (shown.reasons.length === 0) return null;
  return html`<ul class="reasons aside" aria-label=${t("page-why")}>${shown.reasons.map(entry)}</ul>`;
}

/**
 * Puts the numbered stones down one by one. They are no moves of the game.
 * @param {{ shown: Shown, index: number }} props
 */
function Steps({ shown: { reasons, step, show }, index }) {
  const { sequence } = reasons[index];
  if (sequence.length === 0) return null;
  const last = sequence[step - 1];
  return html`<div class="row steps">
    <${Button} icon="back" label=${t("page-fewer-stones")} disabled=${step === 0} onClick=${() => show(index, step - 1)} />
    <span class="note" aria-live="polite">
      ${t("page-of-total", { number: step, total: sequence.length })}
      ${last && html`<span class="unseen">: ${cellIs(last.cell, last.side)}</span>`}
    </span>
    <${Button} icon="forward" label=${t("page-more-stones")} disabled=${step === sequence.length}
      onClick=${() => show(index, step + 1)} />
  </div>`;
}
