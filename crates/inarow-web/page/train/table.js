// What the practices share: a board of their own beside the game, and the judgement of a move.

import { Board } from "../parts/board.js";
import { Choice, Loading, Problem, Working } from "../parts/controls.js";
import { cellsOf } from "../parts/picture.js";
import { Status } from "../parts/status.js";
import { html, useEngine, usePage } from "../ui.js";
import { named, t } from "../words.js";
import { TRAIN_CHOICES } from "./fields.js";

/** @import { Label } from "../analyse/labels.js" */
/** @import { Requests, View } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/** The time for the proof that a move keeps the outcome. */
const JUDGING_SECONDS = 3;

/**
 * @param {{ board: Asked<View>, asked: Asked<unknown>[], headline?: string, detail?: string,
 *   onPlay?: (move: string) => void, hint?: string, labels?: Map<string, Label>, drawing?: unknown,
 *   actions?: unknown, children?: unknown }} props
 *   `asked` is what else it waits for. The children are further cards.
 */
export function Table({ board, asked, headline, detail, drawing, actions, children, ...marks }) {
  const view = board.latest;
  const problem = [board, ...asked].find(({ error }) => error);
  const busy = asked.some(({ busy }) => busy);
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      ${view && html`<${Board} view=${view} ...${board.answer && marks}>${board.answer && drawing}<//>`}
      ${!view && !problem && html`<${Loading} />`}
    </section>
    <section class="card lead">
      ${
        view &&
        html`<${Status} view=${view} waiting=${board.busy} text=${headline}>
          <p class="detail">${busy && html`<${Working} />`}${detail}</p>
        <//>`
      }
      <${Problem} ...${problem} />
      ${actions}
    </section>
    <div class="rest">${children}</div>
  </div>`;
}

/**
 * Whether the move that has led to a position keeps its player's win, or else draw.
 * @param {Requests["solve"] | false} position
 * @returns {Asked<unknown> & { verdict?: "kept" | "spoilt" | "unproven" }}
 */
export function useJudgement(position, mustWin = true) {
  const asked = useEngine(
    "solve",
    position && { ...position, weak: true, seconds: JUDGING_SECONDS },
  );
  if (!asked.answer) return asked;
  // These are for the opponent.
  const { outcome, at_least = outcome, at_most = outcome } = asked.answer;
  const enough = mustWin ? ["loss"] : ["loss", "draw"];
  const open = enough.includes(at_least) ? "unproven" : "spoilt";
  return { ...asked, verdict: enough.includes(at_most) ? "kept" : open };
}

/** @type {(view: View) => string[]} The cells of the moves that have led to it from the empty board. */
export const cellsPlayed = (view) =>
  cellsOf({ ...view, cells: view.cells.map((cell) => ({ ...cell, stone: null })) }, view.moves);

/** The choice among the games that have a strategy. */
export function StrategyChoice() {
  const { state, go } = usePage();
  return html`<${Choice} label=${t("page-strategy-of")} value=${state.strategy}
    options=${named(TRAIN_CHOICES.strategy, (game) => t(`page-game-${game}`))}
    onChange=${(/** @type {string} */ strategy) => go({ strategy, opening: [] })} />`;
}
