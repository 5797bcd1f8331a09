// The course of a game as a chart.

import { plyOf } from "../game/link.js";
import { lookAt } from "../game/tree.js";
import { classes, html, revealBoard, usePage } from "../ui.js";
import { sideName, t } from "../words.js";

/** @import { MoveReview, Review, Side, Value } from "../api.js" */

const CHART = { width: 336, height: 104, left: 24, right: 8, middle: 52, reach: 42 };

/**
 * Who stood better after each move: x above the middle, o below. Estimates are dashed.
 * @param {{ review?: Review }} props
 */
export function Course({ review }) {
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
      ${judged.retry && html`<path class="slip" d="M${from.x} ${from.y}m0-5l5 5-5 5-5-5z" />`}`;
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
