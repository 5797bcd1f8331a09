// A plan to play against, and then to play: it is drawn on the board, and each reply names its rule.

import { Button, Choice, Switch } from "../parts/controls.js";
import { cellName } from "../parts/picture.js";
import { sideAfter } from "../parts/stone.js";
import { PlanDrawing } from "../reasons/drawing.js";
import { Legend, marksOfPlan } from "../reasons/legend.js";
import { html, revealing, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { NO_PLAN, practising } from "./fields.js";
import { usePlanning } from "./planning.js";
import { Table } from "./table.js";

/** @import { Answers } from "../api.js" */
/** @import { Planning } from "./planning.js" */

export function PlanPractice() {
  const { state } = usePage();
  const planning = usePlanning();
  const { board, planned, reply } = planning;
  const [drawn, setDrawn] = useState(true);
  const [view, plan] = [board.latest, planned.latest?.plan];
  const taken = view?.cells.filter(({ stone }) => stone).map(cellName);
  const drawing =
    drawn &&
    view?.over === false &&
    plan &&
    html`<${PlanDrawing} rules=${view.rules} plan=${plan} taken=${taken} />`;
  const [headline, detail] = wordsFor(planning, state.leading);
  return html`<${Table} board=${board} asked=${planning.asked} headline=${headline} detail=${detail}
    onPlay=${planning.play} hint=${state.leading ? reply?.move : undefined} drawing=${drawing}
    actions=${html`<${Actions} planning=${planning} />`}>
    ${planned.answer && html`<${Rules} planned=${planned.answer} rule=${reply?.rule} drawn=${drawn} onDrawn=${setDrawn} />`}
  <//>`;
}

/** @type {(planning: Planning, leading: boolean) => (string | undefined)[]} */
function wordsFor({ board, planned, isYours, hasLeft, isSpoilt, reply }, leading) {
  const [view, plan] = [board.latest, planned.answer?.plan];
  if (!view || !plan) return [];
  const facts = { side: plan.side, aim: plan.wins ? "win" : "draw" };
  if (!leading) {
    if (view.over) return [undefined, `${reply?.text ?? ""} ${t("page-plan-has-held", facts)}`];
    return [
      isYours ? t("page-beat-plan") : t("page-plan-moves"),
      reply?.text ?? (isYours ? t("page-plan-against", facts) : ""),
    ];
  }
  const hasHeld = view.winner === plan.side || (!view.winner && !plan.wins);
  if (view.over)
    return hasHeld ? [t("page-plan-done", facts)] : [undefined, t("page-plan-missed", facts)];
  if (isSpoilt) return [t("page-plan-spoilt", facts), t("page-plan-take-back")];
  if (!isYours) return [t("page-thinking")];
  return [
    t("page-your-turn"),
    reply?.text ?? t(hasLeft ? "page-plan-left" : "page-plan-with", facts),
  ];
}

/** @param {{ planning: Planning }} props */
function Actions({ planning: { board, planned, isSpoilt, wantHint, back } }) {
  const { state, go } = usePage();
  const { played, leading } = state;
  const side = planned.answer?.plan.side;
  const seat = (/** @type {boolean} */ leading) => go({ leading, played: [] });
  const undo = revealing(() => go({ played: played.slice(0, -back) }));
  const seats = side && {
    against: t("page-seat-against", { side: sideAfter(side, 1) }),
    with: t("page-seat-with", { side }),
  };
  return html`
    ${side && board.answer?.over && !leading && html`<${Button} kind="main" onClick=${revealing(() => seat(true))}>${t("page-take-plan", { side })}<//>`}
    <div class="row fill">
      <${Button} kind=${isSpoilt && "main"} icon="undo" disabled=${played.length < back} onClick=${undo}>${t("page-undo")}<//>
      <${Button} icon="first" label=${t("page-walk-first")} disabled=${played.length === 0} onClick=${() => seat(leading)} />
      ${leading && html`<${Button} icon="hint" disabled=${!wantHint} onClick=${revealing(wantHint)}>${t("page-hint")}<//>`}
    </div>
    ${
      seats &&
      html`<${Choice} label=${t("page-plan-seat")} value=${leading ? "with" : "against"} options=${seats}
        onChange=${(/** @type {string} */ name) => seat(name === "with")} />`
    }
    <div class="row fill">
      <${Button} kind="quiet" onClick=${() => go({ ...NO_PLAN, mode: "analyse" })}>${t("page-back-to-game")}<//>
      <${Button} kind="quiet" onClick=${() => go(practising("plans"))}>${t("page-other-plans")}<//>
    </div>`;
}

/** @param {{ planned: Answers["plan"], rule?: number, drawn: boolean, onDrawn: (drawn: boolean) => void }} props */
function Rules({ planned: { plan, rules }, rule, drawn, onDrawn }) {
  /** @type {(text: string, index: number) => unknown} */
  const entry = (text, index) =>
    html`<li aria-current=${index === rule ? "step" : undefined}>${text}</li>`;
  return html`<section class="card">
    <div class="row spread">
      <h2>${t("page-plan-of", { side: plan.side })}</h2>
      <${Switch} label=${t("page-show-reason")} on=${drawn} onChange=${onDrawn} />
    </div>
    <ol class="rules">${rules.map(entry)}</ol>
    <p class="note">${t("page-plan-order", { side: plan.side })}</p>
    ${drawn && html`<${Legend} side=${plan.side} marks=${marksOfPlan(plan)} />`}
  </section>`;
}
