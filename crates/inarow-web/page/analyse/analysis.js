// The values of a position's moves: asking for them, and the line that sums them up.

import { requestFor } from "../game/link.js";
import { Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { html, useEngine, usePage, useWish } from "../ui.js";
import { useRef } from "../vendor/hooks.js";
import { goal, t } from "../words.js";
import { boundOf, isKnown, leaning } from "./labels.js";

/** @import { Side, Value, Values } from "../api.js" */
/** @import { Asked } from "../ui.js" */
/** @typedef {Asked<Values> & { long: boolean, deepen?: () => void }} Analysis */

/**
 * The values of the moves on the board: within a few seconds, or longer on request.
 * @param {boolean} wanted
 * @returns {Analysis}
 */
export function useAnalysis(wanted) {
  const { state } = usePage();
  const request = wanted && requestFor(state);
  const key = JSON.stringify(request);
  const [long, deepen] = useWish(request);
  const asked = useEngine("analyze", request && { ...request, long });
  // The longer search begins with nothing, and must not wipe out what the short one found.
  const short = useRef({ key, answer: asked.answer });
  if (!long) short.current = { key, answer: asked.answer };
  const earlier = long && short.current.key === key ? short.current.answer : undefined;
  const answer = earlier && asked.answer ? merge(earlier, asked.answer) : (asked.answer ?? earlier);
  const isOpen = (/** @type {Value} */ { outcome, plies }) => outcome !== "draw" && plies === null;
  const canDeepen = long || (!asked.busy && answer?.moves.some(isOpen));
  return { ...asked, answer, long, deepen: canDeepen ? deepen : undefined };
}

/** @type {(value: Value) => number} */
function knowledge(value) {
  const steps = [isKnown(value), boundOf(value), value.outcome !== "unknown", value.plies];
  return steps.findLastIndex(Boolean);
}

/** @type {(earlier: Values, later: Values) => Values} */
function merge(earlier, later) {
  /** @type {<T extends Value>(old: T, fresh: T) => T} */
  const surer = (old, fresh) => (knowledge(old) > knowledge(fresh) ? old : fresh);
  const moves = later.moves.map((value, index) => surer(earlier.moves[index], value));
  const keepsUp = moves.every((value, index) => value === later.moves[index]);
  return { ...(keepsUp ? later : surer(later, earlier)), moves };
}

/** @type {(values: Values, mover: Side) => { side: Side | null, text: string, sureness: string }} */
function verdictOf(values, mover) {
  const { outcome } = values;
  const [lean, bound] = [leaning(values), boundOf(values)];
  if (bound) {
    const side = sideAfter(mover, bound === "at_least" ? 0 : 1);
    return { side, text: t("page-cannot-lose", { side }), sureness: t("page-win-is-open") };
  }
  const side = lean === "even" ? null : sideAfter(mover, lean === "good" ? 0 : 1);
  if (outcome === "unknown") {
    const text = side ? t("page-seems-ahead", { side }) : t("page-seems-even");
    return { side, text, sureness: t("page-not-proven") };
  }
  const text = side ? winOf(side, values) : t("page-best-play-draws");
  return { side, text, sureness: t("page-proven") };
}

/** @type {(side: Side, value: Value) => string} */
function winOf(side, { plies, plies_at_most: limit }) {
  if (plies) return t("page-wins-in", { side, plies });
  return limit ? t("page-wins-within", { side, plies: limit }) : t("page-wins", { side });
}

/**
 * What the position is worth, and how sure that is.
 * @param {{ analysis: Analysis }} props
 */
export function Summary({ analysis: { answer, busy } }) {
  const { view } = usePage();
  if (!answer || !isKnown(answer)) {
    return html`<${Status}>
      <p class="detail">${busy ? html`<${Working} />${t("page-analysing")}` : goal(view)}</p>
    <//>`;
  }
  const { side, text, sureness } = verdictOf(answer, view.to_move);
  return html`<${Status} text=${text} side=${side}>
    <p class="detail">${busy && html`<${Working} />`}${sureness} · ${t("page-to-move", { side: view.to_move })}</p>
  <//>`;
}
