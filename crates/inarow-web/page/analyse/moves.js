// The game's moves and its variation.

import { continueWith, jumpTo, movesOnBoard, plyOf, stepBack } from "../line.js";
import { Button, Stepper } from "../parts/controls.js";
import { sideAfter, Token } from "../parts/stone.js";
import { html, useArrowKeys, usePage } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { MARKS, reviewedAt } from "./review.js";

/** @import { Review } from "../types.js" */

export function GameStepper() {
  const { state, go, t } = usePage();
  const at = movesOnBoard(state).length;
  const end = state.variation.length > 0 ? at : state.moves.length;
  /** @param {number} to */
  const jump = (to) => {
    if (to >= 0 && to <= end) go(to === at - 1 ? stepBack(state) : jumpTo(state, to));
  };
  useArrowKeys((by) => jump(at + by));
  return html`<${Stepper} at=${at} end=${end} names=${t.gameSteps} onJump=${jump} />`;
}

/** @param {{ review?: Review }} props */
export function MoveList({ review }) {
  const { state, go, view, t } = usePage();
  const ply = plyOf(state);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const current = /** @type {HTMLElement | null} */ (list.current?.children[ply - 1]);
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [ply]);
  if (state.moves.length === 0 && state.variation.length === 0) return null;

  const before = view.cells.filter((cell) => cell.stone).length - view.moves.length;
  /** @type {(move: string, index: number) => unknown} */
  const entry = (move, index) => {
    const side = sideAfter(view.first, index);
    const judged = reviewedAt(review, state, index);
    const mark = judged && MARKS[judged.grade];
    const words = [t.numbered(before + index + 1, side, t.move(move)), mark && t.grade(judged)];
    return html`<li><button type="button" aria-label=${words.filter(Boolean).join(", ")}
      aria-current=${index + 1 === ply ? "step" : undefined}
      tabindex=${index + 1 === Math.max(ply, 1) ? 0 : -1} onClick=${() => go(jumpTo(state, index + 1))}>
      <${Token} side=${side} />${move}${mark && html`<b>${mark}</b>`}
    </button></li>`;
  };
  return html`<section class="card">
    <div class="row spread">
      <h2>${t.moves} <span class="note">${t.ofTotal(ply, state.moves.length)}</span></h2>
      <${Button} onClick=${() => go({ review: !state.review, retry: false })}>
        ${state.review ? t.closeReview : t.reviewGame}
      <//>
    </div>
    <ol class="moves" ref=${list}>${state.moves.map(entry)}</ol>
    ${state.variation.length > 0 && !state.retry && html`<${Variation} />`}
  </section>`;
}

function Variation() {
  const { state, go, view, t } = usePage();
  const ply = plyOf(state);
  /** @type {(move: string, index: number) => unknown} */
  const entry = (move, index) =>
    html`<li><span><${Token} side=${sideAfter(view.first, ply + index)} />${move}</span></li>`;
  return html`<div class="aside stack" role="group" aria-label=${t.variation}>
    <h2>${t.variation}</h2>
    <ol class="moves variation">${state.variation.map(entry)}</ol>
    <div class="row fill">
      <${Button} onClick=${() => go(jumpTo(state, ply))}>${t.backToGame}<//>
      <${Button} onClick=${() => go(continueWith(state))}>${t.keepVariation}<//>
    </div>
  </div>`;
}
