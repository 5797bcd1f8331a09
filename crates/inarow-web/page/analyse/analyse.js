// Analyse: the value of every move and its reasons, a game to step through, and its review.

import { plyOf, requestFor } from "../game/link.js";
import { GameStepper, MoveList, VariationBar } from "../game/moves.js";
import { explore } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem } from "../parts/controls.js";
import { MoveDrawing, ReasonDrawing, ThreatsDrawing } from "../reasons/drawing.js";
import { behind, Reasons, useReasons } from "../reasons/reasons.js";
import { ThreatSwitch, useThreats } from "../reasons/threats.js";
import { Setup } from "../setup/setup.js";
import { html, useEngine, usePage } from "../ui.js";
import { t } from "../words.js";
import { Summary, Thinking, useAnalysis } from "./analysis.js";
import { Certificate } from "./certificate.js";
import { labelsOf } from "./labels.js";
import { Comment, markedMoves, Retry, reasonsOf, useRetry } from "./mistake.js";
import { annotator, ReviewCard, reviewedAt, useReview } from "./review.js";
import { Ending, MomentBar, useStory } from "./story.js";
import { ValueList } from "./values.js";

/**
 * All that the engine says about the position on the board. While a move is tried again, it
 * says nothing that would give the answer away.
 */
function useFindings() {
  const { state, view, fresh } = usePage();
  const reviewing = state.review && state.moves.length > 0;
  const review = useReview(reviewing);
  const story = useStory(review.answer);
  const retrying = state.retry && plyOf(state) < state.moves.length;
  const judged = useRetry(retrying, reviewedAt(review.answer, state, plyOf(state)));
  const analysis = useAnalysis(!retrying && state.values && fresh && !view.over, !reviewing);
  const threats = useThreats(!retrying);
  const inGame = !retrying && fresh && state.variation.length === 0;
  const [last, next] = [-1, 0].map((by) =>
    inGame ? reviewedAt(review.answer, state, plyOf(state) + by) : undefined,
  );
  const mistake = next?.better ? next : undefined;
  const isProven = Boolean(analysis.answer && analysis.answer.outcome !== "unknown");
  const explained = useEngine("explain", isProven && !mistake && requestFor(state));
  const reasons = mistake ? reasonsOf(mistake) : behind([], explained.answer?.reasons);
  const shown = useReasons(judged.answer?.reasons ?? reasons, state.why && !retrying);
  const atEnd = reviewing && inGame && plyOf(state) === state.moves.length;
  const ofGame = { reviewing, review, story, atEnd, last, mistake };
  return { ...ofGame, retrying, judged, analysis, isProven, threats, explained, shown };
}

/** @typedef {ReturnType<typeof useFindings>} Findings */

export function Analyse() {
  const { state, go, tree, show, view, fresh } = usePage();
  const findings = useFindings();
  const { reviewing, review, story, retrying, analysis, threats, mistake, shown } = findings;
  const { rules } = view;
  // With placed stones, values and marks would be written on the same cells.
  const labelled = state.values && !retrying && (rules.gravity || !(shown.reason || mistake));
  const canPlay = !(retrying && state.variation.length > 0);
  const play = (/** @type {string} */ move) =>
    retrying ? go({ variation: [move] }) : show(explore(tree, move));
  const [played, better] = markedMoves(mistake, shown);
  const values =
    !retrying &&
    html`<${ValueList} analysis=${analysis.answer} onPlay=${fresh ? play : undefined} />`;
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      <${Board} onPlay=${canPlay ? play : undefined} hint=${better}
        labels=${labelled ? labelsOf(analysis.answer, rules) : undefined}>
        <${ThreatsDrawing} rules=${rules} ...${threats.answer} />
        <${ReasonDrawing} rules=${rules} shown=${shown} />
        <${MoveDrawing} view=${view} move=${played} text="?" />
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
      ${reviewing ? html`<${ReviewCard} review=${review} story=${story} />` : values}
      <${MoveList} annotate=${annotator(review.answer, state)}>
        <${Button} disabled=${tree.game.length === 0} onClick=${() => go({ review: !state.review, retry: false })}>
          ${state.review ? t("page-close-review") : t("page-review-game")}
        <//>
      <//>
      ${reviewing && values}
      ${findings.isProven && html`<${Certificate} key=${JSON.stringify(requestFor(state))} />`}
      <${Setup} />
    </div>
  </div>`;
}

/** @param {{ findings: Findings }} props */
function Lead({ findings }) {
  const { review, story, atEnd, analysis, threats, last, mistake, explained, shown } = findings;
  const { go } = usePage();
  const remember = (/** @type {boolean} */ why) => go({ why }, { replace: true });
  const decided = story.moments[story.at]?.decided;
  return html`
    <${Summary} analysis=${analysis} />
    <${Problem} ...${analysis.error ? analysis : explained} />
    <${MomentBar} story=${story} />
    ${atEnd && html`<${Ending} review=${review.answer} busy=${review.busy} story=${story} />`}
    ${story.at < 0 && html`<${GameStepper} />`}
    <${VariationBar} />
    ${last?.overlooked && !mistake && !atEnd && html`<p class="aside">${last.overlooked}</p>`}
    ${
      mistake
        ? html`<${Comment} mistake=${mistake} decided=${decided} shown=${shown} />`
        : html`<${Reasons} shown=${shown} onToggle=${remember} />`
    }
    ${story.at >= 0 && html`<${GameStepper} />`}
    <${Thinking} analysis=${analysis} />
    <${ThreatSwitch} threats=${threats} />`;
}
