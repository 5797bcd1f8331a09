// Minimax: an ending is played, seen as a tree, and valued by hand.

import { Board } from "../../parts/board.js";
import { Button } from "../../parts/controls.js";
import { html, useEngine } from "../../ui.js";
import { useState } from "../../vendor/hooks.js";
import { numeral, t } from "../../words.js";
import { Chapter, Figure, frame, nodeOf } from "./chapter.js";

/** @import { TreeNode } from "../../api.js" */

/** X is to move, has three cells to choose from, and only the first holds the draw. */
export const ENDING = { game: "tictactoe", position: "xox/.oo/.x." };
export const TO_THE_END = { ...ENDING, scoring: "simple", depth: /** @type {const} */ ("end") };
export const VALUES = [-1, 0, 1];

const BY_HAND = { ...ENDING, algorithm: "minimax" };

/** Every node of the ending, as minimax finds them. */
export function useEnding() {
  const asked = useEngine("tree", { ...TO_THE_END, algorithm: "minimax" });
  return { ...asked, nodes: asked.latest?.tree ?? [] };
}

export function Play() {
  const ending = useEnding();
  const [line, setLine] = useState(/** @type {TreeNode[]} */ ([]));
  const moves = line.map(({ move }) => `${move}`);
  const board = useEngine("position", { ...ENDING, moves });
  /** @type {(node: TreeNode | undefined, move: string | null | undefined) => TreeNode[]} */
  const after = (node, move) =>
    ending.nodes.filter((it) => it.parent === node?.id && it.move === move);
  /** @param {string} move */
  const play = (move) => {
    const own = after(line.at(-1) ?? ending.nodes[0], move);
    setLine([...line, ...own, ...after(own[0], own[0]?.best)]);
  };
  const last = line.at(-1);
  const isOver = last?.origin === "end";
  const isLost = isOver && Number(last.value?.number) < 0;
  const outcome = isOver ? (isLost ? "lost" : "drawn") : "open";
  return html`<${Chapter} name="play" asked=${[ending, board]} state=${isOver && (isLost ? "wrong" : "done")}
    said=${last && t("page-intro-played", { outcome, reply: moves[1] })}
    controls=${html`<${Button} icon="undo" disabled=${!last} onClick=${() => setLine([])}>${t("page-start-again")}<//>`}>
    <div class="viewport for-board">
      ${board.latest && html`<${Board} view=${board.latest} onPlay=${board.answer && ending.latest && !isOver ? play : undefined} />`}
    </div>
  <//>`;
}

export function Tree() {
  const ending = useEnding();
  const sheet = useEngine("exercise", { ...BY_HAND, frame: frame() });
  const [picked, pick] = useState(/** @type {number | undefined} */ (undefined));
  const node = ending.nodes[picked ?? -1];
  const kind = node?.origin === "end" ? node.value?.kind : "open";
  const state = node && (kind === "loss" ? "done" : "wrong");
  return html`<${Chapter} name="tree" asked=${[ending, sheet]} state=${state} said=${node && t("page-intro-picked", { kind: `${kind}` })}>
    <${Figure} picture=${sheet.latest} current=${`node-${picked}`} buttons=${ending.nodes.map(({ id }) => `node-${id}`)}
      onPress=${(/** @type {string} */ id) => pick(nodeOf(id) ?? picked)} />
  <//>`;
}

export function Values() {
  const [{ answers, last }, setWork] = useState({ answers: {}, last: "" });
  const sheet = useEngine("exercise", { ...BY_HAND, frame: frame(), answers });
  const marks = sheet.latest?.marks ?? [];
  const [blank, area] = marks.find(([{ status }]) => status !== "right") ?? [];
  const mark = sheet.latest?.marks.find(([{ id }]) => id === last)?.[0];
  const isDone = marks.length > 0 && !blank;
  /** @param {number} value */
  const give = (value) =>
    blank &&
    sheet.answer &&
    setWork({ answers: { ...answers, [blank.id]: `${value}` }, last: blank.id });
  const praise = isDone ? t("page-intro-values-done") : mark?.status === "right" && t("page-right");
  const controls = html`<span>${blank?.question}</span>
    ${VALUES.map((it) => html`<${Button} disabled=${!blank || !sheet.answer} onClick=${() => give(it)}>${numeral(it)}<//>`)}`;
  return html`<${Chapter} name="values" asked=${[sheet]} state=${isDone ? "done" : mark?.reason && "wrong"}
    said=${mark?.reason ? `${t("page-intro-not-quite")} ${mark.reason}` : praise} controls=${controls}>
    <${Figure} picture=${sheet.latest} subject=${area} current=${blank?.id} />
  <//>`;
}
