// Analyse: the value of every move and its reasons, a game to step through, and its review.

import { plyOf, requestFor } from "../game/link.js";
import { GameStepper, MoveList, VariationBar } from "../game/moves.js";
import { explore } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem } from "../parts/controls.js";
import { cellName, landingOf } from "../parts/picture.js";
import { ReasonDrawing, ThreatsDrawing } from "../reasons/drawing.js";
import { Reasons, useReasons } from "../reasons/reasons.js";
import { ThreatSwitch, useThreats } from "../reasons/threats.js";
import { Setup } from "../setup/setup.js";
import { html, useEngine, usePage } from "../ui.js";
import { t } from "../words.js";
import { Summary, useAnalysis } from "./analysis.js";
import { labelsOf } from "./labels.js";
import { Comment, Retry, useRetry } from "./mistake.js";
import { annotator, ReviewCard, reviewedAt } from "./review.js";
import { ValueList } from "./values.js";

/** @import { Review } from "../api.js" */

/**
 * All that the engine says about the position on the board. While a move is tried again, it
 * says nothing that would give the answer away.
 *
 * @param {Review | undefined} review
 */
function useFindings(review) {
  const { state, view, fresh } = usePage();
  const retrying = state.retry && plyOf(state) < state.moves.length;
  const judged = useRetry(retrying, reviewedAt(review, state, plyOf(state)));
  const analysis = useAnalysis(!retrying && state.values && fresh && !view.over);
  const threats = useThreats(!retrying);
  const inGame = !retrying && fresh && state.variation.length === 0;
  const [last, next] = [-1, 0].map((by) =>
    inGame ? reviewedAt(review, state, plyOf(state) + by) : undefined,
  );
  const mistake = next?.better ? next : undefined;
  const isProven = analysis.answer && analysis.answer.outcome !== "unknown";
  const explained = useEngine("explain", Boolean(isProven) && !mistake && requestFor(state));
  const { reasons } = judged.answer ?? mistake ?? explained.answer ?? {};
  const shown = useReasons(reasons, retrying || Boolean(mistake) || state.why);
  return { retrying, judged, analysis, threats, last, mistake, explained, shown };
}

/** @typedef {ReturnType<typeof useFindings>} Findings */

export function Analyse() {
  const { state, go, tree, show, view, fresh } = usePage();
  const wantsReview = state.review && state.moves.length > 0;
  const review = useEngine("review", wantsReview && requestFor(state, state.moves));
  const findings = useFindings(review.answer);
  const { retrying, analysis, threats, mistake, shown } = findings;
  const { rules } = view;
  // With placed stones, values and a reason would be written on the same cells.
  const labelled = state.values && !retrying && (rules.gravity || !shown.reason);
  const canPlay = !(retrying && state.variation.length > 0);
  const play = (/** @type {string} */ move) =>
    retrying ? go({ variation: [move] }) : show(explore(tree, move));
  const slip = landingOf(view, mistake?.move);
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      <${Board} onPlay=${canPlay ? play : undefined} labels=${labelled ? labelsOf(analysis.answer) : undefined}
        hint=${rules.gravity || !labelled ? mistake?.better : undefined}>
        <${ThreatsDrawing} rules=${rules} ...${threats.answer} />
        <${ReasonDrawing} rules=${rules} shown=${shown} mistake=${slip && { side: view.to_move, cell: cellName(slip) }} />
      <//>
    </section>
    <section class="card lead">
      ${
        retrying
          ? html`<${Retry} judged=${findings.judged}><${Reasons} shown=${shown} /><//><${GameStepper} />`
          : html`<${Lead} findings=${findings} />`
      }
    </section>
    <div class="rest">
      ${wantsReview && html`<${ReviewCard} review=${review} />`}
      <${MoveList} annotate=${annotator(review.answer, state)}>
        <${Button} disabled=${tree.game.length === 0} onClick=${() => go({ review: !state.review, retry: false })}>
          ${state.review ? t("page-close-review") : t("page-review-game")}
        <//>
      <//>
      ${!retrying && html`<${ValueList} analysis=${analysis.answer} onPlay=${fresh ? play : undefined} />`}
      <${Setup} />
    </div>
  </div>`;
}

/** @param {{ findings: Findings }} props */
function Lead({ findings: { analysis, threats, last, mistake, explained, shown } }) {
  const { go } = usePage();
  const remember = (/** @type {boolean} */ why) => go({ why }, { replace: true });
  const why = html`<${Reasons} shown=${shown} onToggle=${mistake ? undefined : remember} />`;
  return html`
    <${Summary} analysis=${analysis} />
    <${Problem} ...${analysis.error ? analysis : explained} />
    <${GameStepper} />
    <${VariationBar} />
    ${analysis.deepen && html`<${Button} disabled=${analysis.long} onClick=${analysis.deepen}>${t("page-think-longer")}<//>`}
    ${last?.overlooked && !mistake && html`<p class="aside">${last.overlooked}</p>`}
    ${mistake ? html`<${Comment} mistake=${mistake}>${why}<//>` : why}
    <${ThreatSwitch} threats=${threats} />`;
}
