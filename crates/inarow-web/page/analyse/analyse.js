// Analyse: the value of every move, a game to step through, and its review.

import { plyOf, requestFor } from "../game/link.js";
import { GameStepper, MoveList, VariationBar } from "../game/moves.js";
import { explore } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { Setup } from "../setup/setup.js";
import { html, useEngine, usePage, useWish } from "../ui.js";
import { useRef } from "../vendor/hooks.js";
import { isKnown, labelsOf, leaning } from "./labels.js";
import { Comment, Retry } from "./mistake.js";
import { annotator, ReviewCard, reviewedAt } from "./review.js";
import { ValueList } from "./values.js";

/** @import { Value, Values } from "../types.js" */
/** @import { Asked } from "../ui.js" */
/** @typedef {Asked<Values> & { long: boolean, deepen?: () => void }} Analysis */

/**
 * The values of the moves after `moves`: within a few seconds, or longer on request.
 * @param {string[] | false} moves
 * @returns {Analysis}
 */
function useAnalysis(moves) {
  const { state } = usePage();
  const request = moves && requestFor(state, moves);
  const key = JSON.stringify(request);
  const [long, deepen] = useWish(request);
  const asked = useEngine("analyze", request && { ...request, long });
  // The longer search begins with nothing, and must not wipe out what the short one found.
  const short = useRef({ key, answer: asked.answer });
  if (!long) short.current = { key, answer: asked.answer };
  const earlier = long && short.current.key === key ? short.current.answer : undefined;
  const answer = earlier && asked.answer ? merge(earlier, asked.answer) : (asked.answer ?? earlier);
  const isOpen = (/** @type {Value} */ { outcome, plies }) => outcome !== "draw" && plies === null;
  const canDeepen = long || (!asked.busy && answer?.moves.some(isOpen));
  return { ...asked, answer, long, deepen: canDeepen ? deepen : undefined };
}

/** @type {(earlier: Values, later: Values) => Values} */
function merge(earlier, later) {
  /** @type {(value: Value) => number} */
  const knowledge = (value) =>
    Number(isKnown(value)) + Number(value.outcome !== "unknown") + Number(value.plies !== null);
  /** @type {<T extends Value>(old: T, fresh: T) => T} */
  const surer = (old, fresh) => (knowledge(old) > knowledge(fresh) ? old : fresh);
  const moves = later.moves.map((value, index) => surer(earlier.moves[index], value));
  const keepsUp = moves.every((value, index) => value === later.moves[index]);
  return { ...(keepsUp ? later : surer(later, earlier)), moves };
}

export function Analyse() {
  const { state, go, tree, show, view, fresh, t } = usePage();
  const wantsReview = state.review && state.moves.length > 0;
  const review = useEngine("review", wantsReview && requestFor(state, state.moves));
  const next = reviewedAt(review.answer, state, plyOf(state));
  const retrying = state.retry && wantsReview;
  const asking = state.values && fresh && !view.over && tree.cursor;
  const analysis = useAnalysis(retrying ? state.moves.slice(0, plyOf(state)) : asking);
  const labels = state.values && !retrying ? labelsOf(analysis.answer, t) : undefined;
  const comment = !retrying && state.variation.length === 0 && next?.better ? next : undefined;
  const canPlay = !(retrying && state.variation.length > 0);
  const play = (/** @type {string} */ move) =>
    retrying ? go({ variation: [move] }) : show(explore(tree, move));
  return html`<div class="layout">
    <section class="stage" aria-label=${t.position}>
      <${Board} onPlay=${canPlay ? play : undefined} labels=${labels}
        hint=${view.rules.gravity || !labels ? comment?.better : undefined} />
    </section>
    <section class="card lead">
      ${retrying ? html`<${Retry} mistake=${next} analysis=${analysis} />` : html`<${Summary} analysis=${analysis} />`}
      <${Problem} ...${analysis} />
      <${GameStepper} />
      ${!retrying && html`<${VariationBar} />`}
      ${analysis.deepen && !retrying && html`<${Button} disabled=${analysis.long} onClick=${analysis.deepen}>${t.thinkLonger}<//>`}
      ${comment && html`<${Comment} mistake=${comment} />`}
    </section>
    <div class="rest">
      ${wantsReview && html`<${ReviewCard} review=${review} />`}
      <${MoveList} annotate=${annotator(review.answer, state, t)}>
        <${Button} disabled=${tree.game.length === 0} onClick=${() => go({ review: !state.review, retry: false })}>
          ${state.review ? t.closeReview : t.reviewGame}
        <//>
      <//>
      ${!retrying && html`<${ValueList} analysis=${analysis.answer} onPlay=${fresh ? play : undefined} />`}
      <${Setup} />
    </div>
  </div>`;
}

/**
 * What the position is worth, and how sure that is.
 * @param {{ analysis: Analysis }} props
 */
function Summary({ analysis: { answer, busy } }) {
  const { view, t } = usePage();
  if (!answer || !isKnown(answer)) {
    return html`<${Status}>
      <p class="detail">${busy ? html`<${Working} />${t.analysing}` : t.goal(view.rules.win)}</p>
    <//>`;
  }
  const { outcome, plies, to_move: mover } = answer;
  const lean = leaning(answer);
  const side = lean === "even" ? null : sideAfter(mover, lean === "good" ? 0 : 1);
  const proven = outcome !== "unknown";
  const verdict = proven ? t.provenResult(side, plies) : t.estimatedResult(side);
  return html`<${Status} text=${verdict} side=${side}>
    <p class="detail">
      ${busy && html`<${Working} />`}${proven ? t.proven : t.notProven} · ${t.toMove(mover)}
    </p>
  <//>`;
}
