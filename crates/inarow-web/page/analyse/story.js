// The story of a game: the few moments that mattered, the deciding one first, and how it ended.

import { plyOf } from "../game/link.js";
import { lookAt } from "../game/tree.js";
import { Button, Working } from "../parts/controls.js";
import { sideAfter } from "../parts/stone.js";
import { html, revealBoard, usePage } from "../ui.js";
import { t } from "../words.js";

/** @import { Review } from "../api.js" */

/** @param {Review | undefined} review */
export function useStory(review) {
  const { state, tree, show } = usePage();
  const { moves = [], moments: numbers = [], turning_point } = review?.complete ? review : {};
  const moments = numbers.map((number) => {
    const ply = number - moves[0].number;
    return { ply, judged: moves[ply], decided: number === turning_point };
  });
  const inGame = state.variation.length === 0;
  return {
    moments,
    /** The place of the moment that is on the board, or -1. */
    at: moments.findIndex(({ ply }) => inGame && ply === plyOf(state)),
    /** @param {number} index Past the last moment lies the end of the game. */
    open(index) {
      show(lookAt(tree, tree.game.slice(0, moments[index]?.ply)));
      revealBoard();
    },
  };
}

/** @typedef {ReturnType<typeof useStory>} Story */

/**
 * Which moment this is, and the way to the next.
 * @param {{ story: Story }} props
 */
export function MomentBar({ story: { moments, at, open } }) {
  if (at < 0) return null;
  const place = { number: at + 1, total: moments.length };
  return html`<div class="row moment-bar" role="group" aria-label=${t("page-moments")}>
    <${Button} icon="back" label=${t("page-last-moment")} disabled=${at === 0} onClick=${() => open(at - 1)} />
    <span class="grow note">${t("page-moment-of", place)}</span>
    <${Button} kind="main" onClick=${() => open(at + 1)}>
      ${at + 1 < moments.length ? t("page-next-moment") : t("page-to-ending")}
    <//>
  </div>`;
}

/**
 * At the last position: how the game was lost, and the way to its first moment.
 * @param {{ review?: Review, busy: boolean, story: Story }} props
 */
export function Ending({ review, busy, story: { moments, open } }) {
  const { state, view } = usePage();
  const [first] = moments;
  const progress = { number: review?.moves.length ?? 0, total: state.moves.length };
  const title = view.winner
    ? t("page-how-lost", { side: sideAfter(view.winner, 1) })
    : t(view.over ? "page-how-drawn" : "page-how-far");
  const win = review?.complete && review.proven_win;
  const turn = first?.decided && first.judged;
  return html`<div class="aside stack ending">
    <h2>${title}</h2>
    ${view.foul && html`<p>${t("page-fouled", { foul: view.foul })}</p>`}
    ${review?.decided_by && html`<p>${review.decided_by.text}</p>`}
    ${win && win.number !== review?.turning_point && html`<p>${win.text}</p>`}
    ${review?.complete && html`<p class="sentence">${turn ? t("page-decided", { summary: review.summary }) : `${review.summary}.`}</p>`}
    ${busy && !review?.complete && html`<p class="note"><${Working} />${t("page-reviewed", progress)}</p>`}
    ${
      first &&
      html`<${Button} kind="main" onClick=${() => open(0)}>
        ${first.decided ? t("page-see-deciding") : t("page-see-moments")}
      <//>`
    }
  </div>`;
}
