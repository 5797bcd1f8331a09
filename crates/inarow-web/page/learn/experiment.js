// An experiment for a paper: every algorithm at every depth, against the solver's answers.

import { rulesRequest } from "../game/link.js";
import { Button, NumberField, Problem, Working } from "../parts/controls.js";
import { Setup } from "../setup/setup.js";
import { download, html, useEngine, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { useSize } from "./camera.js";
import { EvaluationFields } from "./evaluation.js";
import { evaluationRequest } from "./requests.js";

/** @import { Experiment as Result, Measure, Share } from "../api.js" */

/** Below this width in pixels the two charts stand one above the other. */
const NARROW = 620;

export function Experiment() {
  const { state, go, t } = usePage();
  const { sweep: depth, positions, sample: seed, scoring, width } = state;
  const request = {
    ...rulesRequest(state),
    ...evaluationRequest(state),
    depth,
    positions,
    seed,
    scoring,
    width,
  };
  const key = JSON.stringify(request);
  const [wished, setWished] = useState("");
  const asked = useEngine("sweep", wished === key && request);
  const start = () => {
    setWished(key);
    asked.retry();
  };
  /** @type {(name: "sweep" | "positions" | "sample", min: number, max: number) => unknown} */
  const field = (
    name,
    min,
    max,
  ) => html`<${NumberField} label=${t.learn.extent[name]} value=${state[name]}
    min=${min} max=${max} onChange=${(/** @type {number} */ value) => go({ [name]: value })} />`;
  return html`
    <section class="card lead" aria-label=${t.learn.lessons.experiment}>
      <p>${t.learn.aboutExperiment}</p>
      <div class="row fill ends wrap">
        ${field("sweep", 1, 12)}${field("positions", 10, 1000)}${field("sample", 0, 9999)}
        <${Button} kind="main" icon=${asked.busy ? "pause" : "run"} onClick=${asked.busy ? () => setWished("") : start}>
          ${asked.busy ? t.learn.stop : t.learn.measure}
        <//>
      </div>
      <${Problem} ...${asked} />
      <p role="status" class="finding">
        ${asked.busy ? html`<${Working} />${t.learn.measuring}` : asked.answer ? findingOf(asked.answer, t) : asked.latest && t.learn.earlierResult}
      </p>
      ${asked.latest && html`<${Results} result=${asked.latest} />`}
    </section>
    <div class="rest"><section class="card"><${EvaluationFields} open /></section><${Setup} /></div>`;
}

/** @type {(share: Share, lang: string, sign?: "always") => string} */
function spelt({ percent, error }, lang, signDisplay) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const mean = percent.toLocaleString(lang, { ...digits, signDisplay }).replace("-", "−");
  return `${mean}\u00a0±\u00a0${error.toLocaleString(lang, digits)}`;
}

/** @type {(result: Result, t: import("../words/en.js").Words) => string} What alpha-beta's deepest row says. */
function findingOf({ rows, positions }, t) {
  const row = rows.filter(({ algorithm }) => algorithm === "alphabeta").at(-1);
  if (!row) return "";
  const { depth, perfect, gain } = row;
  const first = t.learn.finding(depth, spelt(perfect, t.lang), positions);
  if (!gain) return `${first} ${t.learn.tryWeights}`;
  const sign = Math.abs(gain.percent) > gain.error ? Math.sign(gain.percent) : 0;
  return `${first} ${t.learn.gain(spelt(gain, t.lang, "always"))} ${t.learn.judgements[sign + 1]}`;
}

/** @param {{ result: Result }} props */
function Results({ result: { rows, charts, csv, svg } }) {
  const { t } = usePage();
  const room = useSize();
  const columns = t.learn.columns.slice(0, rows.some(({ gain }) => gain) ? undefined : -1);
  /** @param {Measure} row */
  const line = ({ algorithm, depth, nodes, perfect, keeps, gain }) => html`<tr>
    <th scope="row">${algorithm}</th><td>${depth}</td><td>${t.count(Math.round(nodes))}</td>
    <td>${spelt(perfect, t.lang)}</td><td>${spelt(keeps, t.lang)}</td>
    ${gain && html`<td>${spelt(gain, t.lang, "always")}</td>`}
  </tr>`;
  return html`
    <div class="chart" ref=${room.element} dangerouslySetInnerHTML=${{ __html: charts[Number(room.width < NARROW)] }} />
    <div class="row wrap">
      <${Button} icon="save" onClick=${() => download("inarow-sweep.csv", `${csv}\n`, "text/csv")}>${t.learn.saveTable}<//>
      <${Button} icon="save" onClick=${() => download("inarow-sweep.svg", svg, "image/svg+xml")}>${t.learn.saveChart}<//>
    </div>
    <div class="measures" tabindex="0" role="group" aria-label=${t.learn.saveTable}><table>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table></div>
    <p class="note">${t.learn.aboutMeasures}</p>`;
}
