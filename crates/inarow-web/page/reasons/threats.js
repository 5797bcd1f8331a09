// The switch that shows all threats.

import { requestFor } from "../game/link.js";
import { Problem, Switch } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { html, useEngine, usePage } from "../ui.js";
import { sideName, t } from "../words.js";

/** @import { Answers, Threat } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/** The threats on the board, while they are wanted. */
export function useThreats(allowed = true) {
  const { state, fresh } = usePage();
  return useEngine("threats", allowed && state.threats && fresh && requestFor(state));
}

/** @param {{ threats: Asked<Answers["threats"]> }} props */
export function ThreatSwitch({ threats: { latest, error, retry } }) {
  const { state, go } = usePage();
  /** @param {Threat} threat */
  const entry = ({ side, cell, parity }) => html`<li>
    <${Token} side=${side} /><span class="unseen">${sideName(side)}</span> ${cell}${parity && ` ${t(`page-parity-${parity}`)}`}
  </li>`;
  return html`<div class="row threat-list">
      <${Switch} label=${t("page-show-threats")} on=${state.threats}
        onChange=${(/** @type {boolean} */ threats) => go({ threats }, { replace: true })} />
      ${
        state.threats &&
        latest &&
        html`<ul class="note" aria-label=${t("page-threats")}>
          ${latest.threats.length > 0 ? latest.threats.map(entry) : html`<li>${t("page-no-threats")}</li>`}
        </ul>`
      }
    </div>
    <${Problem} error=${error} retry=${retry} />`;
}
