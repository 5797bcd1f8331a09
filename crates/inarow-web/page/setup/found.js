// The games that were read: another game to switch to, or several to choose from.

import { fieldsOf, rulesRequest, startOf } from "../game/link.js";
import { treeOfLines } from "../game/tree.js";
import { Button } from "../parts/controls.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, revealing, useEngine, usePage } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";

/** @import { FoundGame, Reading, Rules, Setup } from "../api.js" */
/** @typedef {Reading & { whole?: Partial<Setup> }} Finds `whole` is a pasted text as one position. */

/** The most errors that are spelt out. */
const FEW = 3;

/** @type {(read: FoundGame, rules: Rules) => boolean} */
export const isOfGame = (read, { game, width, height, win, rule }) =>
  `${[read.game, read.size, read.win, read.rule]}` === `${[game, `${width}x${height}`, win, rule]}`;

/** Puts a game that was read on the board. */
export function useTake() {
  const { view, replace } = usePage();
  /** @param {FoundGame} read */
  return (read) => {
    const { game, size, win, rule } = read;
    const other = { game, size, win: `${win}`, rule: rule === "freestyle" ? "" : rule };
    const moves = fieldsOf(treeOfLines(read.moves, read.variations));
    const rules = isOfGame(read, view.rules) ? {} : other;
    replace({ ...NEW_GAME, ...rules, ...startOf(read, read.composed), ...moves }, "loaded");
    revealBoard();
  };
}

/** @param {{ found: Finds, onClose: () => void }} props */
export function Found({ found, onClose }) {
  const { view, t } = usePage();
  const { games, errors, more } = found;
  const take = useTake();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [found]);
  /** @type {(read: FoundGame, index: number) => unknown} */
  const entry = (read, index) => html`<li><button type="button" onClick=${() => take(read)}>
    <span class="clipped">${index + 1}. ${read.title || read.moves.join(" ") || read.start}</span>
    <span class="note">${isOfGame(read, view.rules) ? t.moveCount(read.moves.length) : t.gameName(read)}</span>
  </button></li>`;
  const switchOver = () => {
    take(games[0]);
    onClose();
  };
  const isOther = games.length === 1 && !isOfGame(games[0], view.rules);
  const alone = games.length === 0 && errors.length === 1;
  return html`<div class="stack" ref=${box}>
    ${games.length + errors.length > 1 && found.whole && html`<${AsOneGame} whole=${found.whole} onTaken=${onClose} />`}
    ${
      (errors.length > 0 || games.length === 0) &&
      html`<div class="problem" role="alert">
        <p><strong>${games.length > 0 ? t.someUnread(errors.length) : t.problems.bad_request}</strong>${" "}
          ${alone ? errors[0].error : errors.length === 0 && t.nothingFound}</p>
        ${!alone && errors.slice(0, FEW).map(({ line, error }) => html`<p>${t.inLine(line, error)}</p>`)}
      </div>`
    }
    ${
      games.length > 0 &&
      html`<div class="aside stack" role="group" aria-label=${t.found}>
        <div class="row spread">
          <p aria-live="polite">${isOther ? t.otherGame(t.gameName(games[0])) : t.pickGame(games.length, more)}</p>
          <${Button} kind="quiet" icon="close" label=${t.dismiss} onClick=${onClose} />
        </div>
        ${
          isOther
            ? html`<${Button} kind="main" onClick=${switchOver}>${t.switchGame}<//>`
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
  const { state, replace, t } = usePage();
  const { answer } = useEngine("position", { ...rulesRequest(state), ...whole });
  if (!answer) return null;
  const take = revealing(() => {
    const start = startOf(answer, Boolean(whole.composed));
    replace({ ...NEW_GAME, ...start, moves: answer.moves }, "loaded");
    onTaken();
  });
  return html`<${Button} kind="main" onClick=${take}>${t.asOneGame(answer.moves.length)}<//>`;
}
