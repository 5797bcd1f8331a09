// One mistake of the review: a chance to try again, and then the answer. The engine judges both.

import { plyOf, requestFor } from "../game/link.js";
import { playOut } from "../game/tree.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { html, useEngine, usePage } from "../ui.js";
import { t } from "../words.js";

/** @import { Answers, MoveReview } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/**
 * The task of trying the game's next move again, or the judgement on a try.
 * @param {boolean} wanted
 * @param {MoveReview} [reviewed] The review of that move, with which the judgement has to agree.
 */
export function useRetry(wanted, reviewed) {
  const { state, fresh } = usePage();
  const ply = plyOf(state);
  const moves = {
    played: state.moves[ply],
    tried: state.variation[0],
    better: reviewed?.better ?? undefined,
  };
  const request = { ...requestFor(state, state.moves.slice(0, ply)), ...moves };
  return useEngine("retry", wanted && fresh && request);
}

/** @param {{ judged: Asked<Answers["retry"]>, children?: unknown }} props */
export function Retry({ judged, children }) {
  const { state, go, view } = usePage();
  const { answer, busy } = judged;
  const ply = plyOf(state);
  const number = view.cells.filter(({ stone }) => stone).length - view.moves.length + ply + 1;
  const headline = !answer?.judgement
    ? t("page-retrying", { number })
    : t(`page-try-${answer.proven ? "is" : "looks"}-${answer.judgement}`);
  const again = () => go({ variation: [] });
  return html`
    <${Status} text=${headline} side=${sideAfter(view.first, ply)}>
      <p class="detail">${busy ? html`<${Working} />${t("page-analysing")}` : answer?.text}</p>
    <//>
    <${Problem} ...${judged} />
    <div class="row fill">
      <${Button} icon="undo" disabled=${state.variation.length === 0} onClick=${again}>${t("page-try-again")}<//>
      <${Button} onClick=${() => go({ variation: [], retry: false, review: true })}>${t("page-show-answer")}<//>
    </div>
    ${children}`;
}

/**
 * What the game's next move did wrong, what was better, and how it is punished.
 * @param {{ mistake: MoveReview, children?: unknown }} props The children say why.
 */
export function Comment({ mistake, children }) {
  const { tree, show } = usePage();
  const play = () => show(playOut(tree, [mistake.move, ...mistake.line]));
  return html`<div class="aside stack" role="note">
    <p class="sentence"><strong>${mistake.text}.</strong> ${mistake.overlooked}</p>
    ${children}
    ${mistake.why_better && html`<p>${mistake.why_better}</p>`}
    ${
      mistake.line.length > 0 &&
      html`<${Button} icon="run" onClick=${play}>${mistake.line_proven ? t("page-play-out") : t("page-play-out-likely")}<//>`
    }
  </div>`;
}
