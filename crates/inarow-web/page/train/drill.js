// The drill: the first player's win, line by line. Any winning move counts as right.

import { Button } from "../parts/controls.js";
import { cellName, cellsOf } from "../parts/picture.js";
import { NEW_GAME, rulesOf, stateOf } from "../state.js";
import { html, revealing, useEngine, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { useDrilling } from "./drilling.js";
import { nextLine, tallyOf } from "./lines.js";
import { cellsPlayed, StrategyChoice, Table } from "./table.js";

/** @import { Drilling } from "./drilling.js" */
/** @import { Line } from "./lines.js" */

export function Drill() {
  const { state } = usePage();
  const [{ line, count }, setLine] = useState(() => ({ line: nextLine(state.strategy), count: 0 }));
  const next = () => setLine({ line: nextLine(state.strategy), count: count + 1 });
  return html`<${DrillLine} key=${count} line=${line} onNext=${next} />`;
}

/** @param {{ line: Line, onNext: () => void }} props */
function DrillLine({ line, onNext }) {
  const game = usePage().state.strategy;
  const drilling = useDrilling(game, line, onNext);
  const { board, strategy, judged, moves } = drilling;
  const before = useEngine("position", { game, moves }).answer;
  const move = strategy.answer?.move;
  const [cell = ""] = before && move ? cellsOf(before, [move]) : [];
  const [headline, detail] = wordsFor(drilling, line, cell);
  return html`<${Table} board=${board} asked=${[strategy, judged]} headline=${headline} detail=${detail}
    onPlay=${drilling.play} hint=${drilling.hint}
    actions=${html`<${Actions} drilling=${drilling} cell=${cell} onNext=${onNext} />`}>
    <section class="card">
      <h2>${t("page-drill-progress")}</h2>
      <p class="tally">${t("page-drill-tally", tallyOf(game))}</p>
      <p class="note">${t("page-drill-is")}</p>
    </section>
    <section class="card">
      <${StrategyChoice} />
      ${board.latest && html`<p class="note line">${cellsPlayed(board.latest).join(" ")}</p>`}
    </section>
  <//>`;
}

/** @type {(drilling: Drilling, line: Line, cell: string) => string[]} `cell` is the strategy's move. */
function wordsFor(
  { board, strategy, judged, tried, missed, isOver, isTaught, hint, play },
  line,
  cell,
) {
  if (isOver) {
    const result = missed ? "missed" : line.isNew ? "new" : "known";
    return [t("page-line-done"), t(`page-line-${result}`)];
  }
  if (strategy.answer?.winner === null) return [t("page-practice-drill"), t("page-no-strategy")];
  if (tried) {
    const last = board.answer?.cells.find(({ last }) => last);
    const facts = { tried: last ? cellName(last) : "", cell };
    const { verdict } = judged;
    return verdict
      ? [t(`page-move-${verdict}`), t(`page-drill-${verdict}`, facts)]
      : [t("page-checking")];
  }
  if (!play) return [strategy.latest ? t("page-move-kept") : t("page-waiting")];
  if (isTaught) return [t("page-line-is-new"), t("page-drill-play", { cell })];
  return [t("page-drill-find"), hint ? t("page-drill-play", { cell }) : t("page-drill-any")];
}

/** @param {{ drilling: Drilling, cell: string, onNext: () => void }} props */
function Actions({ drilling: { judged, isOver, moves, show, takeBack, goOn }, cell, onNext }) {
  const { state, replace } = usePage();
  const game = { ...NEW_GAME, ...rulesOf(stateOf("")), game: state.strategy, moves };
  const seats = { you: "x", level: 5, swap2: false };
  const playOn = () => replace({ ...game, ...seats, mode: "play", live: true }, "loaded");
  // One button stays in its place, so that the keyboard keeps its focus.
  const [label, action] = isOver
    ? [t("page-next-line"), onNext]
    : judged.verdict === "spoilt"
      ? [t("page-try-again"), takeBack]
      : judged.verdict
        ? [t("page-go-on-with", { cell }), goOn]
        : [t("page-show-move"), show];
  return html`<div class="row fill">
    <${Button} kind=${(isOver || judged.verdict) && "main"} disabled=${!action} onClick=${revealing(action)}>${label}<//>
    ${isOver && html`<${Button} onClick=${playOn}>${t("page-play-on")}<//>`}
  </div>`;
}
