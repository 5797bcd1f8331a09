// The choice of the search. The algorithms are the bars of a chart of what each one costs.

import { Choice, NumberField, Switch } from "../../parts/controls.js";
import { classes, html, useEngine, usePage } from "../../ui.js";
import { named, numeral, t } from "../../words.js";
import { EvaluationFields } from "../evaluation.js";
import { NEW_TREE } from "../fields.js";
import { algorithmOf, comparisonRequest, depthOf, emptyCells, isNumbers } from "../requests.js";

/** @import { State } from "../../state.js" */
/** @import { Cost } from "../../api.js" */

const ALGORITHMS = ["minimax", "alphabeta", "table", "beam"];
const SCORINGS = ["simple", "distance"];

/** @type {(row: Cost) => number} */
const sizeOf = ({ nodes, estimate }) => Math.max(nodes, Number(estimate));

/** @type {() => (name: keyof State) => (value: string | number) => void} */
function useSetter() {
  const { go } = usePage();
  return (name) => (value) => go({ [name]: value, ...NEW_TREE });
}

/** @param {{ ready: boolean }} props The chart waits until the tree is there. */
export function Algorithms({ ready }) {
  const { state, view } = usePage();
  const set = useSetter();
  const request = comparisonRequest(state, view);
  const { answer, latest } = useEngine("compare", ready && request);
  const names = ALGORITHMS.slice(0, isNumbers(state) ? 2 : undefined);
  const isOdd = state.algorithm !== "beam" && Number(depthOf(state, view)) % 2 === 1;
  const isLike = (/** @type {string} */ name) => name !== "beam" || !isOdd;
  const rows = latest?.rows.filter((it) => names.includes(it.algorithm) && isLike(it.algorithm));
  const most = Math.max(1, ...(rows ?? []).map(sizeOf));
  /** @param {string} algorithm */
  const bar = (algorithm) => {
    const [name, trait] = [
      t(`page-algorithm-${algorithm}`),
      t(`page-about-algorithm-${algorithm}`),
    ];
    const row = rows?.find((row) => row.algorithm === algorithm);
    const [digit, power] = row?.estimate?.split("e") ?? [];
    const counted =
      row && (row.finished ? numeral(row.nodes) : t("page-more-than", { number: row.nodes }));
    const count = power ? html`${t("page-about")} ${digit}·10<sup>${power}</sup>` : counted;
    return html`<label>
      <input type="radio" name="algorithm" checked=${algorithm === algorithmOf(state)}
        onChange=${() => set("algorithm")(algorithm)} />
      <span class="row spread">
        <span><b>${name}</b> <span class="note">${isLike(algorithm) ? trait : t("page-even-only")}</span></span>${" "}
        <span class="count">${answer ? (count ?? "–") : "…"}</span>
      </span>
      <span class=${classes("bar", row && !row.finished && "unfinished")}
        style=${{ width: `${row ? (100 * sizeOf(row)) / most : 0}%` }}></span>
    </label>`;
  };
  return html`<fieldset class="field algorithms">
    <legend>${t("page-algorithm-chart")}</legend>
    <div>${names.map(bar)}</div>
  </fieldset>`;
}

export function Depth() {
  const { state, view } = usePage();
  const set = useSetter()("depth");
  const [depth, cells] = [depthOf(state, view), Math.max(emptyCells(view), 1)];
  const isRounded = state.algorithm === "beam" && Number(depth) % 2 === 1;
  return html`<div class="row spread depth">
      <${NumberField} label=${t("page-depth")} value=${depth === "end" ? cells : depth} min="1" max="64"
        onChange=${(/** @type {number} */ plies) => set(String(plies))} />
      <${Switch} label=${t("page-to-the-end")} on=${depth === "end"}
        onChange=${(/** @type {boolean} */ on) => set(on ? "end" : "2")} />
    </div>
    ${isRounded && html`<p class="note">${t("page-rounded", { depth: Number(depth) + 1 })}</p>`}`;
}

export function Scoring() {
  const { state } = usePage();
  const set = useSetter();
  return html`<section class="card">
    ${state.algorithm === "beam" && html`<${NumberField} label=${t("page-beam-width")} value=${state.width} min="1" max="64" onChange=${set("width")} />`}
    <${Choice} label=${t("page-scoring")} value=${state.scoring} options=${named(SCORINGS, (name) => t(`page-scoring-${name}`))} onChange=${set("scoring")} />
    <p class="note">${SCORINGS.includes(state.scoring) && t(`page-about-scoring-${state.scoring}`)}</p>
    <${EvaluationFields} />
  </section>`;
}
