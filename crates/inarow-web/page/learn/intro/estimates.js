// Connect Four: too large to search, so positions are estimated.

import { Button, Working } from "../../parts/controls.js";
import { html, useEngine } from "../../ui.js";
import { useState } from "../../vendor/hooks.js";
import { numeral, t } from "../../words.js";
import { Terms } from "../search/terms.js";
import { Chapter, Figure, nodeOf, written } from "./chapter.js";

/** @import { Requests } from "../../api.js" */

const GAME = { game: "connect4", eval: "lines" };
const DEPTHS = /** @type {const} */ ([1, 2, 4, 6, "end"]);
/** Enough for minimax to look six moves ahead. */
const NODES = 150_000;
/** The logarithm of the positions in a year, at a billion in each second. */
const YEAR = Math.log10(1e9 * 365.25 * 86_400);

/** @type {(log10: number) => string} In full, with one significant digit. */
function roughly(log10) {
  const power = Math.floor(log10);
  return numeral(Number(`${Math.round(10 ** (log10 - power))}e${power}`));
}

/** @type {(depth: number | "end") => Requests["compare"]} */
const sizeRequest = (depth) => ({ ...GAME, eval: "none", depth, nodes: NODES, playouts: 1 });

export function Size() {
  const [counts, setCounts] = useState(
    /** @type {{ nodes: number, log10: number | null }[]} */ ([]),
  );
  const asked = useEngine(
    "compare",
    sizeRequest(DEPTHS[Math.min(counts.length, DEPTHS.length - 1)]),
  );
  const next = counts.length < DEPTHS.length ? asked.answer?.rows[0] : undefined;
  const whole = counts[DEPTHS.length - 1]?.log10;
  const deeper = () =>
    next && setCounts([...counts, { nodes: next.nodes, log10: next.log10_nodes }]);
  const controls = html`<${Button} kind=${!whole && "main"} disabled=${!next} onClick=${deeper}>${t("page-intro-deeper")}<//>
    ${asked.busy && html`<${Working} />`}`;
  /** @type {(depth: number | "end", index: number) => unknown} */
  const row = (depth, index) => {
    const { nodes, log10 } = counts[index] ?? {};
    const count = log10 ? `${t("page-about")} ${roughly(log10)}` : nodes ? numeral(nodes) : "?";
    return html`<tr><th scope="row">${depth === "end" ? t("page-to-the-end") : depth}</th><td>${count}</td></tr>`;
  };
  return html`<${Chapter} name="size" asked=${[asked]} state=${whole && "done"} controls=${controls}
    said=${whole && t("page-intro-size-done", { years: roughly(whole - YEAR) })}>
    <div class="measures sizes"><table>
      <thead><tr><th scope="col">${t("page-intro-ahead")}</th><th scope="col">${t("page-measure-nodes")}</th></tr></thead>
      <tbody>${DEPTHS.map(row)}</tbody>
    </table></div>
  <//>`;
}

/**
 * A search of the empty board, of which the first moves are drawn, and the one that is picked.
 * @param {Requests["svg"]} search
 * @param {boolean} explains Whether the picture is to bring the terms of the picked card.
 */
function useFirstMoves(search, explains) {
  const traced = useEngine("tree", search);
  const nodes = traced.latest?.tree ?? [];
  const [picked, pick] = useState(/** @type {number | undefined} */ (undefined));
  const flipped = nodes[0]?.children.map(Number);
  const view = { bare: true, flipped, picked: explains ? picked : undefined };
  const shown = useEngine("svg", nodes.length > 0 && { ...search, view });
  const figure = {
    picture: shown.latest,
    current: `node-${picked}`,
    buttons: nodes[0]?.children.map((id) => `node-${id}`),
    onPress: (/** @type {string} */ id) => pick(nodeOf(id) || picked),
  };
  return {
    asked: [traced, shown],
    node: nodes[picked ?? -1],
    details: shown.latest?.picked,
    figure,
  };
}

export function Evaluation() {
  const { asked, node, details, figure } = useFirstMoves(
    { ...GAME, algorithm: "minimax", depth: 1 },
    true,
  );
  const facts = node && { column: `${node.move}`, windows: Number(node.value?.number) };
  const verdict = node?.chosen ? t("page-intro-evaluation-done") : t("page-intro-look-on");
  return html`<${Chapter} name="evaluation" asked=${asked} state=${node?.chosen && "done"}
    said=${facts && `${t("page-intro-windows", facts)} ${verdict}`}>
    <${Figure} ...${figure}>
      ${details && html`<aside class="beside"><${Terms} key=${details.node} picked=${details} /></aside>`}
    <//>
  <//>`;
}

export function Cards() {
  const { asked, node, figure } = useFirstMoves({ ...GAME, depth: 2 }, false);
  const isCut = node?.bound === "at_most";
  const facts = node && {
    column: `${node.move}`,
    value: written(node.value?.text),
    alpha: written(node.alpha?.text),
  };
  return html`<${Chapter} name="cards" asked=${asked} state=${node && (isCut ? "done" : "wrong")}
    said=${facts && (isCut ? t("page-intro-bounded", facts) : t("page-intro-exact", facts))}>
    <${Figure} ...${figure} />
  <//>`;
}
