// The games that were read: another game to switch to, or several to choose from.

import { keptWith } from "../game/kept.js";
import { boardOf, fieldsOf, rulesRequest, startOf, treeOf } from "../game/link.js";
import { treeOfLines } from "../game/tree.js";
import { Button } from "../parts/controls.js";
import { NEW_GAME, seatsOf, stateOf } from "../state.js";
import { html, revealBoard, revealing, useEngine, usePage } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { gameName, t } from "../words.js";

/** @import { FoundGame, Reading, Setup, View } from "../api.js" */
/** @typedef {Reading & { whole?: Partial<Setup> }} Finds `whole` is a pasted text as one position. */

/** The most errors that are spelt out. */
const FEW = 3;

/** @type {(read: FoundGame) => string} */
const boardIn = ({ game, size, win, rule }) => [game, size, win, rule].join(" ");

/** @type {(read: FoundGame, view: View) => boolean} */
export const isOfGame = (read, view) => boardIn(read) === boardOf(view);

/** Puts a game that was read on the board, with what the store knows about the same moves. */
export function useTake() {
  const { view, replace } = usePage();
  /** @param {FoundGame} read */
  return (read) => {
    const { game, size, win, rule } = read;
    const other = { game, size, win: `${win}`, rule: rule === "freestyle" ? "" : rule };
    const rules = isOfGame(read, view) ? {} : other;
    const start = startOf(read, read.composed);
    const kept = keptWith(boardIn(read), start, read.moves);
    const variations = [...read.variations, ...(kept ? treeOf(kept).variations : [])];
    const moves = fieldsOf(treeOfLines(read.moves, variations));
    const seated = read.seats ? stateOf(read.seats) : kept;
    const seats = seated?.swap2 ? seatsOf(seated) : { swap2: false };
    replace({ ...NEW_GAME, ...rules, ...start, ...moves, ...seats }, "loaded");
    revealBoard();
  };
}

/** @param {{ found: Finds, onClose: () => void }} props */
export function Found({ found, onClose }) {
  const { view } = usePage();
  const { games, errors, more } = found;
  const take = useTake();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [found]);
  /** @type {(read: FoundGame, index: number) => unknown} */
  const entry = (read, index) => html`<li><button type="button" onClick=${() => take(read)}>
    <span class="clipped">${index + 1}. ${read.title || read.moves.join(" ") || read.start}</span>
    <span class="note">${isOfGame(read, view) ? t("page-move-count", { number: read.moves.length }) : gameName(read)}</span>
  </button></li>`;
  const switchOver = () => {
    take(games[0]);
    onClose();
  };
  const isOther = games.length === 1 && !isOfGame(games[0], view);
  const number = games.length;
  const offer = more ? t("page-pick-from-first", { number }) : t("page-pick-game", { number });
  const alone = games.length === 0 && errors.length === 1;
  return html`<div class="stack" ref=${box}>
    ${games.length + errors.length > 1 && found.whole && html`<${AsOneGame} whole=${found.whole} onTaken=${onClose} />`}
    ${
      (errors.length > 0 || games.length === 0) &&
      html`<div class="problem" role="alert">
        <p><strong>${games.length > 0 ? t("page-some-unread", { number: errors.length }) : t("page-problem-bad_request")}</strong>${" "}
          ${alone ? errors[0].error : errors.length === 0 && t("page-nothing-found")}</p>
        ${!alone && errors.slice(0, FEW).map(({ line, error }) => html`<p>${t("page-in-line", { line: `${line}`, cause: error })}</p>`)}
      </div>`
    }
    ${
      games.length > 0 &&
      html`<div class="aside stack" role="group" aria-label=${t("page-found")}>
        <div class="row spread">
          <p aria-live="polite">${isOther ? t("page-other-game", { name: gameName(games[0]) }) : offer}</p>
          <${Button} kind="quiet" icon="close" label=${t("page-dismiss")} onClick=${onClose} />
        </div>
        ${
          isOther
            ? html`<${Button} kind="main" onClick=${switchOver}>${t("page-switch-game")}<//>`
            : html`<ol class="ranking found">${games.map(entry)}</ol>`
        }
      </div>`
    }
  </div>`;
}

/**
 * Lines of moves may be several games, or one that was wrapped. Only a person can tell.
 * @param {{ whole: Partial<Setup>, onTaken: () => void }} props
 */
function AsOneGame({ whole, onTaken }) {
  const { state, replace } = usePage();
  const { answer } = useEngine("position", { ...rulesRequest(state), ...whole });
  if (!answer) return null;
  const take = revealing(() => {
    const start = startOf(answer, Boolean(whole.composed));
    replace({ ...NEW_GAME, ...start, moves: answer.moves, swap2: false }, "loaded");
    onTaken();
  });
  return html`<${Button} kind="main" onClick=${take}>${t("page-as-one-game", { number: answer.moves.length })}<//>`;
}
