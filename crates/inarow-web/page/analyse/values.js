// The moves from best to worst, in words, however small the board's cells are.

import { Button, Switch } from "../parts/controls.js";
import { html, revealing, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { moveTitle, t } from "../words.js";
import { labelOf } from "./labels.js";

/** @import { MoveValue, Value, Values } from "../api.js" */

const FEW = 4;
/** @type {Value} */
const UNKNOWN = { outcome: "unknown", plies: null, estimate: null, prospects: 0 };

/** @param {{ analysis?: Values, onPlay?: (move: string) => void }} props */
export function ValueList({ analysis, onPlay }) {
  const { state, go, view } = usePage();
  const [all, setAll] = useState(false);
  /** @type {(value: MoveValue) => number} Among equal outcomes, a quick win and a slow loss come first. */
  const pace = ({ prospects, plies, plies_at_most }) =>
    -prospects * (plies ?? plies_at_most ?? 1000);
  /** @type {(value: MoveValue) => number} */
  const chosen = ({ move }) => Number(move === analysis?.best);
  // Until the answer comes the list keeps its length, so that nothing jumps or loses the focus.
  const awaited = view.cells.filter(({ legal }) => legal && state.values);
  const sorted = (analysis?.moves ?? awaited.map(({ move }) => ({ move, ...UNKNOWN }))).toSorted(
    (a, b) => b.prospects - a.prospects || chosen(b) - chosen(a) || pace(b) - pace(a),
  );
  /** @param {MoveValue} value */
  const entry = (value) => {
    const { words, look } = labelOf(value);
    return html`<li><button type="button" onClick=${revealing(() => onPlay?.(value.move))}>
      <span>${moveTitle(value.move)}</span> <span class="value ${look}">${words}</span>
    </button></li>`;
  };
  return html`<section class="card">
    <div class="row spread">
      <h2>${t("page-best-moves")}</h2>
      <${Switch} label=${t("page-show-values")} on=${state.values}
        onChange=${(/** @type {boolean} */ values) => go({ values })} />
    </div>
    ${sorted.length > 0 && html`<ol class="ranking">${sorted.slice(0, all ? undefined : FEW).map(entry)}</ol>`}
    ${
      sorted.length > FEW &&
      html`<${Button} kind="quiet" onClick=${() => setAll(!all)}>
        ${all ? t("page-show-fewer") : t("page-show-all", { number: sorted.length })}
      <//>`
    }
    ${state.values && html`<p class="note">${t("page-legend")}</p>`}
  </section>`;
}
