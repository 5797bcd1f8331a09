// Reasons in words, and the choice of the one that the board shows.

import { Button } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { NO_PLAN } from "../train/fields.js";
import { html, revealBoard, revealing, usePage, useStateOf } from "../ui.js";
import { cellIs, t } from "../words.js";
import { Legend, marksOfReason } from "./legend.js";

/** @import { Reason } from "../api.js" */

/** @typedef {Reason & { path?: string[] }} PlacedReason `path` leads from the game's cursor to its position. */

/**
 * @typedef {object} Shown
 * @property {PlacedReason[]} reasons
 * @property {PlacedReason} [reason] The one on the board.
 * @property {number} step How many of its numbered stones are there.
 * @property {(index: number, step?: number) => void} show An index of -1 shows none.
 */

/** @type {(reason: Reason) => number} A run of threats is seen as a whole, the rest where they hold. */
const clearestStep = ({ kind, sequence, after }) => (kind === "forcing" ? sequence : after).length;

/** @type {(reason: Reason) => boolean} */
const canBeDrawn = ({ sequence, cells, pairs, gets, plan }) =>
  [sequence, cells, pairs, gets.x, gets.o, plan?.marks ?? []].some((parts) => parts.length > 0);

/** @type {(path: string[], reasons?: Reason[]) => PlacedReason[]} Reasons about the position after `path`. */
export const behind = (path, reasons = []) => reasons.map((reason) => ({ ...reason, path }));

/**
 * @param {PlacedReason[] | undefined} reasons
 * @param {boolean} open Whether the board shows the first without being asked to.
 * @returns {Shown}
 */
export function useReasons(reasons = [], open = false) {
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
  const { go } = usePage();
  /** @type {(reason: PlacedReason, index: number) => unknown} */
  const entry = (reason, index) => {
    const open = reason === shown.reason;
    const toggle = () => {
      shown.show(open ? -1 : index);
      onToggle?.(!open);
      revealBoard(false);
    };
    const { plan, path, after, side } = reason;
    const practise = revealing(() =>
      go({
        ...NO_PLAN,
        mode: "train",
        live: false,
        plan: plan?.code,
        after: [...(path ?? []), ...after],
      }),
    );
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
      ${open && html`<${Legend} side=${side} marks=${marksOfReason(reason, shown.step)} />`}
      ${plan && path && html`<${Button} kind="quiet" icon="run" onClick=${practise}>${t("page-play-plan")}<//>`}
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
