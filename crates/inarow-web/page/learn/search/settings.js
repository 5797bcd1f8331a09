// The choice of the search. The algorithms are the bars of a chart of what each one costs.

import { Button, Choice, NumberField, Switch } from "../../parts/controls.js";
import { classes, html, useEngine, usePage } from "../../ui.js";
import { named, numeral, t } from "../../words.js";
import { ALGORITHMS, traitsOf } from "../algorithms.js";
import { EvaluationFields } from "../evaluation.js";
import { NEW_TREE } from "../fields.js";
import {
  algorithmOf,
  anySeed,
  comparisonRequest,
  depthOf,
  emptyCells,
  isNumbers,
} from "../requests.js";
import { CutRule } from "../subject.js";

/** @import { State } from "../../state.js" */
/** @import { Cost } from "../../api.js" */

const EXPLORATIONS = ["0.0", "0.7", "1.4", "3.0"];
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
  const names = Object.keys(ALGORITHMS).filter((it) => !isNumbers(state) || traitsOf(it).numbers);
  const isOdd = !traitsOf(state.algorithm).rounds && Number(depthOf(state, view)) % 2 === 1;
  const isLike = (/** @type {string} */ name) => !traitsOf(name).rounds || !isOdd;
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

/** How far the search goes. */
export function Extent() {
  const { state } = usePage();
  const set = useSetter();
  if (!traitsOf(algorithmOf(state)).takes.includes("playouts")) {
    return !isNumbers(state) && html`<${Depth} />`;
  }
  return html`<div class="row spread depth">
    <${NumberField} label=${t("option-label-playouts")} value=${state.playouts} min="1" max="9999" onChange=${set("playouts")} />
    <${Button} icon="redo" label=${t("page-other-playouts")} onClick=${() => set("sample")(anySeed())} />
  </div>`;
}

function Depth() {
  const { state, view } = usePage();
  const set = useSetter()("depth");
  const [depth, cells] = [depthOf(state, view), Math.max(emptyCells(view), 1)];
  const isRounded = traitsOf(state.algorithm).rounds && Number(depth) % 2 === 1;
  return html`<div class="row spread depth">
      <${NumberField} label=${t("page-depth")} value=${depth === "end" ? cells : depth} min="1" max="64"
        onChange=${(/** @type {number} */ plies) => set(String(plies))} />
      <${Switch} label=${t("page-to-the-end")} on=${depth === "end"}
        onChange=${(/** @type {boolean} */ on) => set(on ? "end" : "2")} />
    </div>
    ${isRounded && html`<p class="note">${t("page-rounded", { depth: Number(depth) + 1 })}</p>`}`;
}

/** The other settings that the algorithm takes. */
export function Tuning() {
  const { state } = usePage();
  const set = useSetter();
  /** @param {string} field */
  const takes = (field) => traitsOf(algorithmOf(state)).takes.includes(field);
  const isScored = takes("scoring") && !isNumbers(state);
  const scoring = html`
    <${Choice} label=${t("page-scoring")} value=${state.scoring} options=${named(SCORINGS, (name) => t(`page-scoring-${name}`))} onChange=${set("scoring")} />
    <p class="note">${SCORINGS.includes(state.scoring) && t(`page-about-scoring-${state.scoring}`)}</p>
    <${EvaluationFields} />`;
  const exploration = html`
    <${Choice} label=${t("page-exploration")} value=${state.exploration} onChange=${set("exploration")}
      options=${named(EXPLORATIONS, (it) => numeral(Number(it), 1))} />
    <p class="note">${t("page-about-exploration")}</p>`;
  if (!isScored && !takes("cut") && !takes("exploration")) return null;
  return html`<section class="card">
    ${takes("width") && html`<${NumberField} label=${t("page-beam-width")} value=${state.width} min="1" max="64" onChange=${set("width")} />`}
    ${takes("exploration") && exploration}
    ${isScored && scoring}
    ${takes("cut") && html`<${CutRule} />`}
  </section>`;
}
