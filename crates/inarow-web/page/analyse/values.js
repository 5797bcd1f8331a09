// The moves from best to worst, in words, however small the board's cells are.

import { playOut } from "../game/tree.js";
import { Button, Switch } from "../parts/controls.js";
import { cellsOf } from "../parts/picture.js";
import { html, revealing, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { isCrowded, labelOf } from "./labels.js";

/** @import { Answers, Candidate, MoveValue, Value, Values } from "../api.js" */

const FEW = 5;
/** @type {Value} */
const UNKNOWN = { outcome: "unknown", plies: null, estimate: null, prospects: 0 };

/** @type {(values: Values) => (MoveValue & Partial<Candidate>)[]} */
function ranked({ candidates, moves }) {
  /** @type {(value: MoveValue) => number} Among equal outcomes, a quick win and a slow loss come first. */
  const pace = ({ prospects, plies, plies_at_most }) =>
    -prospects * (plies ?? plies_at_most ?? 1000);
  const others = moves.filter(({ move }) => !candidates.some((it) => it.move === move));
  return [...candidates, ...others.sort((a, b) => b.prospects - a.prospects || pace(b) - pace(a))];
}

/** @type {(values: Answers["analyze"]) => string} For a board that has only the best five. */
function legendOf({ candidates, to_move }) {
  const kinds = new Set(
    candidates.map(({ outcome }) => (outcome === "unknown" ? "estimates" : "proven")),
  );
  return ["numbered", ...kinds]
    .map((part) => t(`page-legend-${part}`, { side: `${to_move}` }))
    .join(" ");
}

/** @param {{ analysis?: Answers["analyze"], onPlay?: (move: string) => void }} props */
export function ValueList({ analysis, onPlay }) {
  const { state, go, tree, show, view } = usePage();
  const [all, setAll] = useState(false);
  // Until the answer comes the list keeps its length, so that nothing jumps or loses the focus.
  const awaited = view.cells.filter(({ legal }) => legal && state.values);
  const sorted = analysis ? ranked(analysis) : awaited.map(({ move }) => ({ move, ...UNKNOWN }));
  const numbered = analysis && isCrowded(analysis, view.rules);
  /** @type {(value: MoveValue & Partial<Candidate>, index: number) => unknown} */
  const entry = (value, index) => {
    const { move, line = [move], depth } = value;
    const { words, look } = labelOf(value, index === 0);
    const [cell, ...replies] = cellsOf(view, line);
    const follow = revealing(() => show(playOut(tree, line)));
    return html`<li class="candidate"><button type="button" onClick=${revealing(() => onPlay?.(move))}>
      <span>${numbered && html`<small>${index + 1}.</small> `}${cell}</span>${" "}
      <span class="value ${look}">${words}</span>${" "}
      ${depth && html`<span class="note clipped expected">${[t("page-at-depth", { depth }), replies.join(" ")].filter(Boolean).join(": ")}</span>`}
    </button>
    ${depth && html`<${Button} kind="quiet" icon="run" label=${t("page-follow-line", { cell })} onClick=${follow} />`}</li>`;
  };
  return html`<section class="card">
    <div class="row spread">
      <h2>${t("page-best-moves")}</h2>
      <${Switch} label=${t("page-show-values")} on=${state.values}
        onChange=${(/** @type {boolean} */ values) => go({ values })} />
    </div>
    ${sorted.length > 0 && html`<ol class="ranking candidates">${sorted.slice(0, all ? undefined : FEW).map(entry)}</ol>`}
    ${
      sorted.length > FEW &&
      html`<${Button} kind="quiet" onClick=${() => setAll(!all)}>
        ${all ? t("page-show-fewer") : t("page-show-all", { number: sorted.length })}
      <//>`
    }
    ${state.values && html`<p class="note">${numbered ? legendOf(analysis) : t("page-legend")}</p>`}
  </section>`;
}
