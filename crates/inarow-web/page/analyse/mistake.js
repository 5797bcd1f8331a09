// One mistake of the review: a chance to try again, and then the answer. The engine judges both.

import { plyOf, requestFor } from "../game/link.js";
import { playOut } from "../game/tree.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { Legend } from "../reasons/legend.js";
import { behind, Reasons } from "../reasons/reasons.js";
import { html, revealing, useEngine, usePage } from "../ui.js";
import { t } from "../words.js";

/** @import { Answers, MoveReview } from "../api.js" */
/** @import { PlacedReason, Shown } from "../reasons/reasons.js" */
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

/** @type {(mistake: MoveReview) => PlacedReason[]} Those after it, and then one for the better move. */
export function reasonsOf({ move, reasons, better, better_reasons, why_better }) {
  const first = better_reasons.slice(0, 1).map((it) => ({ ...it, text: why_better ?? it.text }));
  return [...behind([move], reasons), ...behind([better ?? ""], first)];
}

/**
 * The move that was played and the better one, where the board shows them. A reason is about the
 * position after one of the two, and the other would mislead.
 * @type {(mistake: MoveReview | undefined, shown: Shown) => (string | undefined)[]}
 */
export function markedMoves(mistake, shown) {
  const [about] = shown.reason?.path ?? [];
  const moves = [mistake?.move, mistake?.better];
  return moves.map((move) => (move && (about ?? move) === move ? move : undefined));
}

/**
 * What the game's next move did wrong, why, what was better, and what to look for next time.
 * @param {{ mistake: MoveReview, decided?: boolean, shown: Shown }} props
 */
export function Comment({ mistake, decided, shown }) {
  const { tree, show } = usePage();
  const { move, line, reasons, kind_text, lesson } = mistake;
  const play = revealing(() => show(playOut(tree, [move, ...line])));
  const deciding = t(mistake.proven ? "page-deciding" : "page-likely-deciding");
  const marked = markedMoves(mistake, shown);
  const isPlain = reasons.some(({ conclusive }) => conclusive) || mistake.overlooked;
  return html`<div class="aside stack comment" role="note">
    ${kind_text && html`<h2>${kind_text}${decided && html` <span class="value loss">${deciding}</span>`}</h2>`}
    <p class="sentence"><strong>${mistake.text}.</strong> ${mistake.overlooked}</p>
    <${Legend} side=${mistake.player} marks=${["played", "better"].filter((_, index) => marked[index])} />
    ${(shown.reasons.length > 0 || line.length > 0) && html`<h3>${t("page-why")}</h3>`}
    ${!isPlain && mistake.line_text && html`<p class="sentence">${mistake.line_text}.</p>`}
    <${Reasons} shown=${shown} />
    ${
      line.length > 0 &&
      html`<${Button} icon="run" onClick=${play}>${mistake.line_proven ? t("page-play-out") : t("page-play-out-likely")}<//>`
    }
    ${lesson && html`<h3>${t("page-next-time")}</h3><p>${lesson}</p>`}
  </div>`;
}
