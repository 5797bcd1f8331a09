// The review: the course of the game as a chart, and its mistakes.

import { plyOf } from "../game/link.js";
import { lookAt } from "../game/tree.js";
import { Problem, Working } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { classes, html, revealBoard, usePage } from "../ui.js";
import { sideName, t } from "../words.js";

/** @import { State } from "../state.js" */
/** @import { Answers, MoveReview, Review, Side, Value } from "../api.js" */
/** @import { Asked } from "../ui.js" */
/** @import { Annotate } from "../game/moves.js" */

/** @type {Record<string, string | undefined>} */
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {MoveReview} judged */
const isMistake = ({ retry }) => retry;

/** @type {(judged: MoveReview) => string} A good move is listed only if it was far from the best. */
function gradeOf({ grade, proven }) {
  const name = t(`page-grade-${grade === "good" ? "inaccuracy" : grade}`);
  return proven ? name : t("page-likely", { grade: name });
}

/**
 * The review of the game's move at `index`. A review arrives from the last move backwards.
 * @type {(review: Review | undefined, state: State, index: number) => MoveReview | undefined}
 */
export const reviewedAt = (review, state, index) =>
  review?.moves[index - state.moves.length + review.moves.length];

/** @type {(review: Review | undefined, state: State) => Annotate} */
export const annotator = (review, state) => (index) => {
  const judged = reviewedAt(review, state, index);
  const mark = judged && (MARKS[judged.grade] ?? (judged.retry && MARKS.inaccuracy));
  return mark ? { mark, words: gradeOf(judged) } : undefined;
};

/** @param {{ review: Asked<Answers["review"]> }} props */
export function ReviewCard({ review: { answer, busy, error, retry } }) {
  const { state, tree, show } = usePage();
  const [reviewed, total] = [answer?.moves ?? [], state.moves.length];
  /** @type {(judged: MoveReview, index: number) => unknown} */
  const entry = (judged, index) => {
    const ply = total - reviewed.length + index;
    if (!isMistake(judged)) return null;
    const open = () => {
      show(lookAt(tree, tree.game.slice(0, ply)), { retry: true });
      revealBoard();
    };
    return html`<li key=${ply}><button type="button" aria-current=${ply === plyOf(state) ? "step" : undefined}
      onClick=${open}>
      <span><${Token} side=${judged.player} /> ${t("page-move-number", { number: judged.number })}
        ${answer?.done && judged.number === answer.turning_point && html`<small> · ${t("page-turning-point")}</small>`}
      </span>${" "}
      <span class="value ${judged.proven ? "loss" : "estimate bad"}">${gradeOf(judged)}</span>
    </button></li>`;
  };
  const found = reviewed.some(isMistake);
  const allProven = reviewed.every(({ proven }) => proven);
  const clean = allProven ? t("page-no-mistakes") : t("page-no-mistakes-seen");
  const result = answer?.complete
    ? found
      ? t("page-pick-mistake")
      : clean
    : t("page-reviewed", { number: reviewed.length, total });
  return html`<section class="card">
    <h2>${t("page-review")}</h2>
    <${Problem} error=${error} retry=${retry} />
    <${Course} review=${answer} />
    ${answer?.proven_win && html`<p class="detail">${answer.proven_win.text}</p>`}
    ${answer?.decided_by && html`<p class="detail">${answer.decided_by.text}</p>`}
    <p class="note" aria-live=${busy ? "off" : "polite"}>${busy && html`<${Working} />`}${result} ${!allProven && t("page-dotted")}</p>
    ${found && html`<ol class="ranking mistakes">${reviewed.map(entry)}</ol>`}
  </section>`;
}

const CHART = { width: 336, height: 104, left: 24, right: 8, middle: 52, reach: 42 };

/**
 * Who stood better after each move: x above the middle, o below. Estimates are dashed.
 * @param {{ review?: Review }} props
 */
function Course({ review }) {
  const { state, tree, show } = usePage();
  const { width, height, left, right, middle, reach } = CHART;
  const [reviewed, total] = [review?.moves ?? [], state.moves.length];
  const step = (width - left - right) / total;
  /** @type {(ply: number, side: Side, value: Value) => { x: number, y: number, proven: boolean }} */
  const point = (ply, side, { prospects, outcome }) => ({
    x: left + ply * step,
    y: middle - reach * prospects * (side === "x" ? 1 : -1),
    proven: outcome !== "unknown",
  });
  /** @type {(judged: MoveReview, index: number) => unknown} */
  const segment = (judged, index) => {
    const ply = total - reviewed.length + index;
    const following = reviewed[index + 1];
    const from = point(ply, judged.player, judged.before);
    const to = point(ply + 1, (following ?? judged).player, following?.before ?? judged.after);
    const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    const share = (middle - from.y) / (to.y - from.y);
    const crossing = share > 0 && share < 1 ? `L${from.x + share * step} ${middle}` : "";
    const area = (/** @type {(a: number, b: number) => number} */ clamp) =>
      `M${from.x} ${middle}V${clamp(from.y, middle)}${crossing}L${to.x} ${clamp(to.y, middle)}V${middle}z`;
    return html`<path class="area x" d=${area(Math.min)} /><path class="area o" d=${area(Math.max)} />
      <path class=${classes("curve", !(from.proven && to.proven) && "estimated")} d=${line} />
      ${isMistake(judged) && html`<path class="slip" d="M${from.x} ${from.y}m0-5l5 5-5 5-5-5z" />`}`;
  };
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const jump = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    const ply = Math.round((((clientX - box.left) / box.width) * width - left) / step);
    show(lookAt(tree, tree.game.slice(0, Math.max(ply, 0))));
    revealBoard(false);
  };
  /** @type {(side: Side, y: number) => unknown} */
  const axis = (side, y) => html`<text x="8" y=${y + 4}>${sideName(side)}</text>`;
  return html`<svg class="course" viewBox="0 0 ${width} ${height}" role="img"
    aria-label=${t("page-course")} onClick=${jump}>
    ${axis("x", middle - reach)}${axis("o", middle + reach)}<text x="8" y=${middle + 4}>=</text>
    <path class="grid" d=${[-reach, 0, reach].map((y) => `M${left} ${middle + y}H${width - right}`).join("")} />
    <path class="now" d="M${left + plyOf(state) * step} 0V${height}" />
    ${reviewed.map(segment)}
  </svg>`;
}
