// The switch that shows all threats.

import { requestFor } from "../game/link.js";
import { Problem, Switch } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { html, useEngine, usePage } from "../ui.js";

/** @import { Answers, Threat } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/** The threats on the board, while they are wanted. */
export function useThreats(allowed = true) {
  const { state, fresh } = usePage();
  return useEngine("threats", allowed && state.threats && fresh && requestFor(state));
}

/** @param {{ threats: Asked<Answers["threats"]> }} props */
export function ThreatSwitch({ threats: { latest, error, retry } }) {
  const { state, go, t } = usePage();
  /** @param {Threat} threat */
  const entry = ({ side, cell, parity }) => html`<li>
    <${Token} side=${side} /><span class="unseen">${t.side(side)}</span> ${cell}${parity && ` ${t.parities[parity]}`}
  </li>`;
  return html`<div class="row threat-list">
      <${Switch} label=${t.showThreats} on=${state.threats}
        onChange=${(/** @type {boolean} */ threats) => go({ threats }, { replace: true })} />
      ${
        state.threats &&
        latest &&
        html`<ul class="note" aria-label=${t.threats}>
          ${latest.threats.length > 0 ? latest.threats.map(entry) : html`<li>${t.noThreats}</li>`}
        </ul>`
      }
    </div>
    <${Problem} error=${error} retry=${retry} />`;
}
