// An experiment for a paper: every algorithm at every depth, against the solver's answers.

import { rulesRequest } from "../game/link.js";
import { Button, NumberField, Problem, Working } from "../parts/controls.js";
import { Setup } from "../setup/setup.js";
import { download, html, useEngine, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { numeral, signed, t } from "../words.js";
import { useSize } from "./camera.js";
import { EvaluationFields } from "./evaluation.js";
import { evaluationRequest } from "./requests.js";

/** @import { Experiment as Result, Measure, Share } from "../api.js" */

/** Below this width in pixels the two charts stand one above the other. */
const NARROW = 620;
const COLUMNS = ["algorithm", "depth", "nodes", "perfect", "keeps", "gain"];

/** The newest result and what was asked for it. It outlasts a look at another lesson or mode. */
const kept = { key: "", result: /** @type {Result | undefined} */ (undefined) };

export function Experiment() {
  const { state, go } = usePage();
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
  if (asked.latest) kept.result = asked.latest;
  if (asked.answer) kept.key = asked.busy ? "" : key;
  const { result } = kept;
  const start = () => {
    setWished(key);
    asked.retry();
  };
  /** @type {(name: "sweep" | "positions" | "sample", min: number, max: number) => unknown} */
  const field = (
    name,
    min,
    max,
  ) => html`<${NumberField} label=${t(`page-extent-${name}`)} value=${state[name]}
    min=${min} max=${max} onChange=${(/** @type {number} */ value) => go({ [name]: value })} />`;
  return html`
    <section class="card lead" aria-label=${t("page-lesson-experiment")}>
      <p>${t("page-about-experiment")}</p>
      <div class="row fill ends wrap">
        ${field("sweep", 1, 12)}${field("positions", 10, 1000)}${field("sample", 0, 9999)}
        <${Button} kind="main" icon=${asked.busy ? "pause" : "run"} onClick=${asked.busy ? () => setWished("") : start}>
          ${asked.busy ? t("page-stop") : t("page-measure")}
        <//>
      </div>
      <${Problem} ...${asked} />
      <p role="status" class="finding">
        ${asked.busy ? html`<${Working} />${t("page-measuring")}` : result && (kept.key === key ? findingOf(result) : t("page-earlier-result"))}
      </p>
      ${!asked.busy && result?.note && html`<p class="aside" role="note">${result.note}</p>`}
      ${result && html`<${Results} result=${result} />`}
    </section>
    <div class="rest"><section class="card"><${EvaluationFields} open /></section><${Setup} /></div>`;
}

/** @type {(share: Share, spell?: typeof signed) => Record<string, string>} With its 95% interval. */
const factsOf = ({ percent, low, high }, spell = numeral) => ({
  share: spell(percent, 1),
  low: spell(low, 1),
  high: spell(high, 1),
});

/** @type {(result: Result) => string} What alpha-beta's deepest row says. */
function findingOf({ rows, positions }) {
  const row = rows.findLast(({ algorithm }) => algorithm === "alphabeta");
  if (!row) return "";
  const { depth, perfect, gain } = row;
  const first = t("page-finding", { depth, ...factsOf(perfect), positions });
  if (!gain) return `${first} ${t("page-try-weights")}`;
  const verdict = gain.low > 0 ? "better" : gain.high < 0 ? "worse" : "even";
  return `${first} ${t("page-gain", factsOf(gain, signed))} ${t(`page-weights-${verdict}`)}`;
}

/** @param {{ result: Result }} props */
function Results({ result: { rows, charts, csv, svg } }) {
  const room = useSize();
  const columns = COLUMNS.slice(0, rows.some(({ gain }) => gain) ? undefined : -1);
  /** @param {Measure} row */
  const line = ({ algorithm, depth, nodes, perfect, keeps, gain, playouts }) => html`<tr>
    <th scope="row">${algorithm}</th><td>${playouts ? t("page-playouts", { playouts }) : depth}</td><td>${numeral(nodes)}</td>
    <td>${t("page-share", factsOf(perfect))}</td><td>${t("page-share", factsOf(keeps))}</td>
    ${gain && html`<td>${t("page-share", factsOf(gain, signed))}</td>`}
  </tr>`;
  return html`
    <div class="chart" ref=${room.element} dangerouslySetInnerHTML=${{ __html: charts[Number(room.width < NARROW)] }} />
    <div class="row wrap">
      <${Button} icon="save" onClick=${() => download("inarow-sweep.csv", `${csv}\n`, "text/csv")}>${t("page-save-table")}<//>
      <${Button} icon="save" onClick=${() => download("inarow-sweep.svg", svg, "image/svg+xml")}>${t("page-save-chart")}<//>
    </div>
    <div class="measures" tabindex="0" role="group" aria-label=${t("page-save-table")}><table>
      <thead><tr>${columns.map((name) => html`<th scope="col">${t(`page-measure-${name}`)}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table></div>
    <p class="note">${t("page-about-measures")}</p>`;
}
