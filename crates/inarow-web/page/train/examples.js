// Where to find a plan, and a few to begin with. The engine checks each when it is opened.

import { Button } from "../parts/controls.js";
import { NEW_GAME, rulesOf, stateOf } from "../state.js";
import { html, usePage } from "../ui.js";
import { t } from "../words.js";

/** As `explain` has found them: the moves of a game of Connect Four, and the plan's code. */
const EXAMPLES = {
  short: ["444446666643332", "x-wins_b4_g3_c5_b6"],
  longer: ["44444666664333356", "x-wins_g3_c6_e5_e3-if-e2_not-a2_not-a6_not-e4_not-g2"],
  draw: ["44444555552133366", "o-holds_a2_a3_g6_c4_a5_c6_c5-if-a5"],
};

export function ExamplePlans() {
  const { replace } = usePage();
  /** @param {[string, string[]]} example */
  const entry = ([name, [moves, plan]]) => {
    const game = { ...NEW_GAME, ...rulesOf(stateOf("")), moves: [...moves], swap2: false };
    return html`<${Button} onClick=${() => replace({ ...game, plan }, "loaded")}>${t(`page-example-${name}`)}<//>`;
  };
  return html`<section class="card report">
    <h2>${t("page-practice-plans")}</h2>
    <p>${t("page-plans-are")}</p>
    ${Object.entries(EXAMPLES).map(entry)}
    <p class="note">${t("page-plans-elsewhere")}</p>
  </section>`;
}
