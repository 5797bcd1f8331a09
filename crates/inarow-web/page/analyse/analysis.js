// The values of a position's moves: asking for them, and the line that sums them up.

import { requestFor } from "../game/link.js";
import { Button, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { html, usePage } from "../ui.js";
import { goal, t } from "../words.js";
import { useImproving } from "./improving.js";
import { boundOf, isKnown, leaning } from "./labels.js";

/** @import { Side, Value, Values } from "../api.js" */
/** @typedef {import("./improving.js").Improving<Values>} Analysis */

/** A search that ends sooner needs no button to stop it. */
const NOTICEABLE_SECONDS = 0.5;

/** @type {(values: Values) => boolean} Whether the outcome or the length of some move is open. */
const isOpen = ({ moves }) => moves.some(({ outcome, plies }) => outcome !== "draw" && !plies);

/** @type {(value: Value) => number} */
function knowledge(value) {
  const steps = [true, isKnown(value), boundOf(value), value.outcome !== "unknown", value.plies];
  return steps.findLastIndex(Boolean);
}

/** @type {(values: Values) => number} What is proven counts first, and then the time for the rest. */
const worth = ({ moves, seconds }) =>
  moves.reduce((sum, value) => sum + 1e6 * knowledge(value), Math.floor(seconds));

/**
 * The values of the moves on the board.
 * @param {boolean} wanted
 * @param {boolean} untilStopped Whether they improve unasked while the outcome is open.
 * @returns {Analysis}
 */
export function useAnalysis(wanted, untilStopped) {
  const { state } = usePage();
  return useImproving("analyze", wanted && requestFor(state), worth, (values, wished) =>
    wished ? isOpen(values) : untilStopped && values.outcome === "unknown",
  );
}

/**
 * Stops the analysis, or lets it go on.
 * @param {{ analysis: Analysis }} props
 */
export function Thinking({ analysis: { answer, busy, long, deepen, stop } }) {
  if (!answer || !isOpen(answer) || (busy && !long && answer.seconds < NOTICEABLE_SECONDS)) return;
  return html`<${Button} icon=${busy ? "pause" : "run"} onClick=${busy ? stop : deepen}>
    ${busy ? t("page-stop-thinking") : t("page-think-longer")}
  <//>`;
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
