// The choice of the search. The algorithms are the bars of a chart of what each one costs.

import { Choice, NumberField } from "../parts/controls.js";
import { classes, html, usePage } from "../ui.js";
import { NEW_TREE } from "./fields.js";

/** @import { State } from "../state.js" */
/** @import { Cost } from "../types.js" */

/** @type {(row: Cost) => number} */
const sizeOf = ({ nodes, estimate }) => Math.max(nodes, Number(estimate));

/** @param {{ rows?: Cost[], stale: boolean }} props */
export function SearchSettings({ rows = [], stale }) {
  const { state, go, t } = usePage();
  /** @type {(name: keyof State) => (value: string | number) => void} */
  const set = (name) => (value) => go({ [name]: value, ...NEW_TREE });
  const most = Math.max(
    1,
    ...rows.filter((row) => row.algorithm in t.learn.algorithms).map(sizeOf),
  );
  /** @param {[string, string[]]} entry */
  const bar = ([algorithm, [name, trait]]) => {
    const row = rows.find((row) => row.algorithm === algorithm);
    const [digit, power] = row?.estimate?.split("e") ?? [];
    const counted = row && (row.finished ? t.count(row.nodes) : t.learn.moreThan(row.nodes));
    const count = power ? html`${t.learn.about} ${digit}·10<sup>${power}</sup>` : counted;
    return html`<label>
      <input type="radio" name="algorithm" checked=${algorithm === state.algorithm}
        onChange=${() => set("algorithm")(algorithm)} />
      <span class="row spread">
        <span><b>${name}</b> <span class="note">${trait}</span></span> <span class="count">${stale ? "…" : count}</span>
      </span>
      <span class=${classes("bar", row && !row.finished && "unfinished")}
        style=${{ width: `${row ? (100 * sizeOf(row)) / most : 0}%` }}></span>
    </label>`;
  };
  return html`<section class="card">
    <fieldset class="field algorithms">
      <legend>${t.learn.algorithmChart}</legend>
      ${Object.entries(t.learn.algorithms).map(bar)}
    </fieldset>
    <div class="row fill">
      <${NumberField} label=${t.learn.depth} value=${state.depth} min="1" max="64" onChange=${set("depth")} />
      <${NumberField} label=${t.learn.beamWidth} value=${state.width} min="1" max="64" onChange=${set("width")} />
    </div>
    <${Choice} label=${t.learn.scoring} value=${state.scoring} options=${t.learn.scorings} onChange=${set("scoring")} />
    <${Choice} label=${t.learn.evaluation} value=${state.eval} options=${t.learn.evaluations} onChange=${set("eval")} />
  </section>`;
}
