// One node of the tree: a card with its board, its value, and alpha and beta.

import { ruling } from "../parts/picture.js";
import { classes, html, usePage } from "../ui.js";
import { bounded, remarkOn, shortScore } from "./narration.js";

/** @import { TreeNode } from "../types.js" */
/** @import { Placed } from "./layout.js" */
/** @import { Moment } from "./replay.js" */

/** @param {TreeNode} node */
function sizeOf({ board }) {
  const rows = board.split("/");
  return { width: rows[0].length, height: rows.length };
}

/**
 * The measures of a card.
 * @param {TreeNode} node
 * @param {boolean} prunes Whether it needs a line for alpha and beta.
 */
export function cardOf(node, prunes) {
  const { width, height } = sizeOf(node);
  const longest = Math.max(width, height);
  const cell = Math.min(21, (longest > 9 ? 120 : 84) / longest);
  const foot = 22 + height * cell;
  return { cell, foot, width: Math.max(width * cell + 14, 98), height: foot + (prunes ? 40 : 26) };
}

/** @typedef {ReturnType<typeof cardOf>} Card */

/** @param {{ node: TreeNode, cell: number }} props */
function SmallBoard({ node, cell }) {
  const rows = node.board.split("/");
  const size = sizeOf(node);
  /** @type {(side: string, shape: string) => string} */
  const stones = (side, shape) =>
    rows
      .flatMap((row, y) =>
        [...row].map((stone, x) =>
          stone === side ? `M${x * 100 + 50} ${y * 100 + 50}${shape}` : "",
        ),
      )
      .join("");
  const column = (node.cell ?? "a").charCodeAt(0) - "a".charCodeAt(0);
  const row = size.height - Number(node.cell?.slice(1));
  return html`<g transform="translate(${(-size.width * cell) / 2} 21) scale(${cell / 100})">
    ${node.cell && html`<rect class="played" x=${column * 100} y=${row * 100} width="100" height="100" />`}
    <path class="ruling" d=${ruling(size)} />
    <path class="small x" d=${stones("x", "m-24-24l48 48m0-48l-48 48")} />
    <path class="small o" d=${stones("o", "m-27 0a27 27 0 1054 0a27 27 0 10-54 0")} />
  </g>`;
}

/** @param {{ placed: Placed, moment: Moment, card: Card, active: boolean, onPick: () => void }} props */
export function NodeCard({ placed: { node, x, y, open, hidden }, moment, card, active, onPick }) {
  const { t } = usePage();
  const { alpha, beta, soFar, left, dropped, rank } = moment.visits[node.id] ?? {};
  const value = left && node.value ? bounded(node, t, true) : soFar && `${shortScore(soFar, t)} …`;
  const window =
    alpha && beta && `α ${shortScore(alpha, t, true)}\u2002β ${shortScore(beta, t, true)}`;
  const remark = remarkOn(node, moment, t);
  const role = `${t.side(node.to_move)} ${node.ply % 2 === 0 ? "max" : "min"}`;
  const name = node.move ? t.moveTitle(node.move) : t.learn.root;
  const said = [name, role, left && node.value ? bounded(node, t) : value, window, remark];
  const half = card.width / 2;
  const look = classes(
    "node",
    moment.path.has(node.id) && "on-path",
    moment.step?.node === node.id && "current",
    active && "active",
    dropped && "dropped",
  );
  return html`<g id="node-${node.id}" class=${look} transform="translate(${x} ${y})" role="treeitem"
    aria-level=${node.ply + 1} aria-expanded=${open} onClick=${onPick}>
    <title>${said.filter(Boolean).join(", ")}</title>
    <rect class="plate" x=${-half} width=${card.width} height=${card.height} rx="9" />
    <text class="name" x=${7 - half} y="15">${node.move}</text>
    <text class="role" x=${half - 7} y="14.5">${role}</text>
    <${SmallBoard} node=${node} cell=${card.cell} />
    <text class="score ${left ? node.value?.kind : "so-far"}" y=${card.foot + 16}>${value}</text>
    <text class="window" y=${card.foot + 30}>${window}</text>
    ${remark && html`<${Pill} text=${remark} y=${-4} look=${rank && !dropped ? "kept" : "remark"} />`}
    ${open !== undefined && html`<${Pill} text=${hidden ? `+${hidden}` : "−"} y=${card.height + 3} look="fold" />`}
    ${left && node.omitted > 0 && open === undefined && html`<text class="window" y=${card.height + 14}>${t.learn.notDrawn(node.omitted)}</text>`}
  </g>`;
}

/** @param {{ text: string, y: number, look: string }} props */
function Pill({ text, y, look }) {
  const width = Math.max(22, text.length * 6 + 12);
  return html`<g class="pill ${look}" transform="translate(0 ${y})">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="8" /><text y="3.5">${text}</text>
  </g>`;
}

/**
 * The moves that were cut off.
 * @param {{ placed: Placed, moment: Moment, card: Card }} props
 */
export function Stump({ placed: { node, x, y }, moment: { step }, card }) {
  const { t } = usePage();
  const skipped = node.cut?.skipped ?? [];
  const shown =
    skipped.join(" ").length > 13 ? `${skipped.slice(0, 3).join(" ")} …` : skipped.join(" ");
  const current = step?.kind === "cut" && step.node === node.id;
  return html`<g id="cut-${node.id}" class=${classes("node stump", current && "current")}
    transform="translate(${x} ${y})" role="treeitem" aria-level=${node.ply + 2}>
    <title>${t.learn.cutOff(skipped.length)}: ${skipped.join(" ")}</title>
    <rect class="plate" x=${-card.width / 2} width=${card.width} height="62" rx="9" />
    <text class="score" y="19">α ≥ β</text>
    <text class="window" y="36">${t.learn.cutOff(skipped.length)}</text>
    <text class="window" y="51">${shown}</text>
  </g>`;
}
