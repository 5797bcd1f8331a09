// Train: learn to win from a strategy or a plan, and learn from one's own mistakes.

import { Choice } from "../parts/controls.js";
import { html, usePage } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { named, t } from "../words.js";
import { Drill } from "./drill.js";
import { ExamplePlans } from "./examples.js";
import { practising, TRAIN_CHOICES } from "./fields.js";
import { Mistakes } from "./mistakes.js";
import { Openings } from "./openings.js";
import { PlanPractice } from "./plan.js";
import { OwnPuzzles } from "./puzzles.js";

/** @type {Record<string, () => unknown>} */
const PRACTICES = {
  openings: Openings,
  drill: Drill,
  plans: ExamplePlans,
  mistakes: Mistakes,
  puzzles: OwnPuzzles,
};

export function Train() {
  const { state, go, dropped } = usePage();
  const open = (/** @type {string} */ practice) => go(practising(practice));
  // A file of games is for the list of mistakes.
  useEffect(() => {
    if (dropped.file) open("mistakes");
  }, [dropped.file]);
  const options = named(TRAIN_CHOICES.practice, (name) => t(`page-practice-${name}`));
  return html`
    <div class="practices">
      <${Choice} label=${t("page-practice")} value=${state.plan ? "plans" : state.practice} options=${options} onChange=${open} />
    </div>
    <${state.plan ? PlanPractice : PRACTICES[state.practice]} key=${state.strategy} />`;
}
