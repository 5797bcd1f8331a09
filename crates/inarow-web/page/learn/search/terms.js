// A position with the windows and threats that add up to its estimate.

import { ruling } from "../../parts/picture.js";
import { html } from "../../ui.js";
import { useState } from "../../vendor/hooks.js";
import { sideName, signed, t } from "../../words.js";

/** @import { EvaluatedTerm, PickedNode } from "../../api.js" */

const CELL = 20;

/** @param {{ picked: PickedNode }} props */
export function Terms({ picked: { board, evaluated, maximises } }) {
  const terms = evaluated?.terms ?? [];
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const rows = board.split("/");
  // The engine scores for the side to move, and the tree for the player at its root.
  const points = (/** @type {number} */ score) => signed(maximises ? score : 0 - score);
  /** @type {(term: EvaluatedTerm, index: number) => unknown} */
  const entry = ({ name, side, score, findings }, index) => {
    const term = name.replace(" ", "_");
    const cells = findings.flatMap(({ cell }) => cell ?? []).join(" ");
    return html`<li><button type="button" aria-pressed=${index === chosen} title=${t(`page-about-term-${term}`)}
      onClick=${() => choose(index === chosen ? null : index)}>
      <span>${sideName(side)}: ${name === "windows" ? t("page-windows") : t(`page-term-${term}`)}
        <span class="note">${
          cells ||
          byStones(rows, findings)
            .map(([number, stones]) => t("page-windows-with", { number, stones }))
            .join(", ")
        }</span>
      </span><b>${points(score)}</b>
    </button></li>`;
  };
  const shown = chosen === null ? terms : terms.slice(chosen, chosen + 1);
  return html`<${SmallBoard} rows=${rows} terms=${shown} />
    ${
      evaluated &&
      html`<ul class="terms">
        ${terms.map(entry)}
        <li class="sum"><span>${t("page-sum")}</span><b>${points(evaluated.score)}</b></li>
      </ul>`
    }`;
}

/** @type {(rows: string[], cell: string) => [number, number]} The column, and the row from the top. */
const placeOf = (rows, cell) => [
  cell.charCodeAt(0) - "a".charCodeAt(0),
  rows.length - Number(cell.slice(1)),
];

/** @type {(rows: string[], findings: EvaluatedTerm["findings"]) => [number, number][]} How many windows have so many stones. */
function byStones(rows, findings) {
  const isTaken = (/** @type {[number, number]} */ [x, y]) => rows[y][x] !== ".";
  const counts = findings.map(
    ({ windows }) => windows[0].map((it) => placeOf(rows, it)).filter(isTaken).length,
  );
  return [...new Set(counts)].map((stones) => [
    counts.filter((it) => it === stones).length,
    stones,
  ]);
}

/** @param {{ rows: string[], terms: EvaluatedTerm[] }} props */
function SmallBoard({ rows, terms }) {
  const [width, height] = [rows[0].length, rows.length];
  /** @type {(x: number, y: number) => string} */
  const centre = (x, y) => `${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`;
  const at = (/** @type {string} */ cell) => centre(...placeOf(rows, cell));
  /** @type {(side: string, shape: string) => string} */
  const stones = (side, shape) =>
    rows
      .flatMap((row, y) => [...row].map((it, x) => (it === side ? `M${centre(x, y)}${shape}` : "")))
      .join("");
  /** @param {EvaluatedTerm} term */
  const marks = ({ side, findings }) =>
    findings.map(
      ({ cell, windows }) => html`
        ${windows.map((cells) => html`<path class="window ${side}" d="M${cells.map(at).join("L")}" />`)}
        ${cell && html`<path class="place ${side}" d="M${at(cell)}m0-6l6 6l-6 6l-6-6z" />`}`,
    );
  return html`<svg class="small-board" viewBox="-1 -1 ${width * CELL + 2} ${height * CELL + 2}" role="img" aria-label=${rows.join(" / ")}>
    <path class="grid" d=${ruling({ width, height }, CELL)} />
    ${terms.map(marks)}
    <path class="x" d=${stones("x", "m-5-5l10 10m0-10l-10 10")} />
    <path class="o" d=${stones("o", "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0")} />
  </svg>`;
}
