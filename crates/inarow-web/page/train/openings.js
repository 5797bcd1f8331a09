// A shipped strategy as an opening book: the person chooses the defence, and the strategy answers.

import { placed } from "../analyse/labels.js";
import { earlierGames } from "../game/kept.js";
import { boardOf } from "../game/link.js";
import { begins } from "../game/tree.js";
import { Button } from "../parts/controls.js";
import { cellsOf } from "../parts/picture.js";
import { useReply } from "../play/opponent.js";
import { NEW_GAME, rulesOf, stateOf } from "../state.js";
import { html, revealing, useEngine, usePage } from "../ui.js";
import { useEffect, useMemo } from "../vendor/hooks.js";
import { numeral, t } from "../words.js";
import { cellsPlayed, StrategyChoice, Table } from "./table.js";

/** @import { Answers, View } from "../api.js" */
/** @typedef {Answers["strategy"]["defences"][0] & { met: number }} Defence */

/** So many defences have their place written on the board, where it is not taken for a column's number. */
const LABELLED = 7;

/**
 * The likeliest first: those that were met in one's own games, and then those that resist most.
 * @type {(view: View | undefined, strategy: Answers["strategy"] | undefined) => Defence[]}
 */
function useDefences(view, strategy) {
  const { state } = usePage();
  const games = useMemo(() => [state, ...earlierGames(state)], [state.id]);
  if (!view || !strategy) return [];
  const own = games.filter(
    ({ board, start, draft }) => board === boardOf(view) && !start && !draft,
  );
  const met = (/** @type {string} */ move) =>
    own.filter(({ moves }) => begins(moves, [...view.moves, move])).length;
  return strategy.defences
    .map((it) => ({ ...it, met: met(it.move) }))
    .sort((a, b) => b.met - a.met);
}

export function Openings() {
  const { state, go } = usePage();
  const request = { game: state.strategy, moves: state.opening };
  const board = useEngine("position", request);
  const view = board.answer;
  const strategy = useEngine("strategy", request);
  const { winner, move, wide } = strategy.answer ?? {};
  // The defence has the board to itself for a moment.
  const due = useReply("position", Boolean(move) && request).answer;
  useEffect(() => {
    if (due && move) go({ opening: [...due.moves, move] }, { replace: true });
  }, [due]);
  const defences = useDefences(view, strategy.answer);
  const defends = view && winner && !move && !view.over;
  const play = (/** @type {string} */ move) => go({ opening: [...(view?.moves ?? []), move] });
  const labels = defences.slice(0, LABELLED).map(({ move }, index) => {
    const words = t("page-defence-place", { number: index + 1 });
    return /** @type {const} */ ([
      move,
      placed(index + 1, { words, lines: [], short: "", look: "" }),
    ]);
  });
  const isUnknown = strategy.answer && !winner && !view?.over;
  const detail = isUnknown
    ? t(state.opening.length > 0 ? "page-off-strategy" : "page-no-strategy")
    : defends &&
      t("page-choose-defence", { side: view.to_move, cell: cellsPlayed(view).at(-1) ?? "" });
  return html`<${Table} board=${board} asked=${[strategy]} detail=${detail}
    onPlay=${defends ? play : undefined} labels=${board.latest?.rules.gravity ? undefined : new Map(labels)} actions=${html`<${Actions} view=${view} isLost=${Boolean(isUnknown || board.error)} />`}>
    ${defends && html`<${Defences} view=${view} defences=${defences} wide=${wide} onPlay=${play} />`}
    <section class="card">
      <${StrategyChoice} />
      ${board.latest && html`<p class="note line">${cellsPlayed(board.latest).join(" ")}</p>`}
    </section>
  <//>`;
}

/** @param {{ view?: View, isLost: boolean }} props */
function Actions({ view, isLost }) {
  const { state, go, replace } = usePage();
  const { opening, strategy: game } = state;
  const isFirst = opening.length < (isLost ? 1 : 2);
  // To the defender's last turn, since the strategy would answer again at once.
  const back = () => go({ opening: opening.slice(0, opening.length % 2 ? -2 : -1) });
  const rules = { ...rulesOf(stateOf("")), game, swap2: false };
  const analyse = () =>
    replace({ ...NEW_GAME, ...rules, moves: opening, mode: "analyse" }, "loaded");
  return html`<div class="row fill">
    <${Button} icon="first" label=${t("page-walk-first")} disabled=${isFirst} onClick=${() => go({ opening: [] })} />
    <${Button} icon="undo" disabled=${isFirst} onClick=${back}>${t("page-other-defence")}<//>
    <${Button} disabled=${!view} onClick=${analyse}>${t("page-mode-analyse")}<//>
  </div>`;
}

/** @param {{ view: View, defences: Defence[], wide: boolean, onPlay: (move: string) => void }} props */
function Defences({ view, defences, wide, onPlay }) {
  const total = defences.reduce((sum, { entries }) => sum + entries, 0) || 1;
  /** @type {(defence: Defence, index: number) => unknown} */
  const entry = ({ move, entries, met }, index) => html`<li>
    <button type="button" onClick=${revealing(() => onPlay(move))}>
      <span><small>${index + 1}.</small> ${cellsOf(view, [move])}</span>${" "}
      <span class="note">${met > 0 && `${t("page-defence-met", { number: met })} · `}${t("page-defence-size", { percent: numeral((100 * entries) / total) })}</span>
    </button>
  </li>`;
  const others = defences.length > 0 ? wide && t("page-other-defences") : t("page-no-defences");
  return html`<section class="card">
    <h2>${t("page-defences")}</h2>
    ${defences.length > 0 && html`<ol class="ranking defences">${defences.map(entry)}</ol>`}
    <p class="note">${defences.length > 0 && t("page-defences-order")} ${others}</p>
  </section>`;
}
