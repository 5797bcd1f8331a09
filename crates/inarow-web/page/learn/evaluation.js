// The choice of the evaluation, and a slider for each of its weights.

import { Button, Choice } from "../parts/controls.js";
import { html, useEngine, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { named, t } from "../words.js";
import { NEW_TREE } from "./fields.js";
import { evaluationRequest } from "./requests.js";

/** @import { Rules, Weight } from "../api.js" */
/** @import { FieldEvent } from "../parts/controls.js" */

const EVALUATIONS = ["none", "lines", "checkpoints"];

/** A slider reaches this many times the default, and at least the other number. */
const REACH = { factor: 5, least: 20 };

/** @type {(name: string, rules: Rules) => boolean} Whether a game has such a term. */
const occurs = (name, { gravity, win }) =>
  /^(timely|stacked)/.test(name) ? gravity : Number(name.match(/\d/) ?? 0) < win;

/** @param {{ open?: boolean }} props Whether the weights are in sight from the start. */
export function EvaluationFields({ open }) {
  const { state, go, view } = usePage();
  const { latest } = useEngine("weights", { game: state.game, ...evaluationRequest(state) });
  const weights = (latest?.weights ?? []).filter(({ name }) => occurs(name, view.rules));
  /** @type {(weight: Weight, value: number) => void} */
  const set = ({ name, default: usual }, value) => {
    const others = state.weights.split(",").filter((it) => it && it.split("=")[0] !== name);
    const own = value === usual ? [] : [`${name}=${value}`];
    go({ weights: [...others, ...own].join(","), ...NEW_TREE }, { replace: true });
  };
  return html`
    <${Choice} label=${t("page-evaluation")} value=${state.eval} options=${named(EVALUATIONS, (name) => t(`page-evaluation-${name}`))}
      onChange=${(/** @type {string} */ name) => go({ eval: name, ...NEW_TREE })} />
    <p class="note">${EVALUATIONS.includes(state.eval) && t(`page-about-evaluation-${state.eval}`, { win: view.rules.win })}</p>
    <details class="weights" open=${open} hidden=${state.eval === "none"}>
      <summary><h2>${t("page-weights")}</h2><span class="note">${state.weights && t("page-changed")}</span></summary>
      ${weights.map((it) => html`<${Slider} key=${it.name} weight=${it} onChange=${set} />`)}
      <${Button} disabled=${!state.weights} onClick=${() => go({ weights: "", ...NEW_TREE })}>${t("page-usual-weights")}<//>
    </details>`;
}

/** @param {{ weight: Weight, onChange: (weight: Weight, value: number) => void }} props */
function Slider({ weight, onChange }) {
  const [dragged, setDragged] = useState({ from: weight, to: weight.value });
  const value = dragged.from === weight ? dragged.to : weight.value;
  const most = Math.max(REACH.factor * weight.default, REACH.least, weight.value);
  return html`<label class="slider" title=${t(`page-about-term-${weight.name}`)}>
    <span class="row spread"><span>${t(`page-term-${weight.name}`)}</span> <b>${value}</b></span>
    <input type="range" min=${Math.min(0, weight.value)} max=${most} step=${most > 1000 && weight.value % 100 === 0 ? 100 : 1} value=${value}
      onInput=${(/** @type {FieldEvent} */ event) => setDragged({ from: weight, to: event.currentTarget.valueAsNumber })}
      onChange=${(/** @type {FieldEvent} */ event) => onChange(weight, event.currentTarget.valueAsNumber)} />
  </label>`;
}
