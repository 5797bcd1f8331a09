// The ways back to a game that another has replaced.

import { Button } from "../parts/controls.js";
import { gameOf, NEW_GAME, stateOf } from "../state.js";
import { html, revealBoard, usePage } from "../ui.js";

/** Brings back the game of a link's query. That replaces a game too, and so can be undone. */
function useRestore() {
  const { replace } = usePage();
  return (/** @type {string} */ query) => {
    replace({ ...NEW_GAME, ...gameOf(stateOf(query)) }, "restored");
    revealBoard();
  };
}

/** Says what has just replaced the game, and offers to undo it. */
export function Replaced() {
  const { state, go, t } = usePage();
  const restore = useRestore();
  const { replaced } = state;
  return html`<div aria-live="polite">${
    replaced &&
    html`<div class="toast row">
      <p class="grow">${t.replaced[replaced.by]}</p>
      <${Button} icon="undo" onClick=${() => restore(replaced.query)}>${t.undoThat}<//>
      <${Button} kind="quiet" icon="close" label=${t.dismiss}
        onClick=${() => go({ replaced: null }, { replace: true })} />
    </div>`
  }</div>`;
}

export function EarlierGames() {
  const { earlier, t } = usePage();
  const restore = useRestore();
  /** @param {string} query */
  const entry = (query) => {
    const { start, moves, ...rules } = stateOf(query);
    return html`<li key=${query}><button type="button" onClick=${() => restore(query)}>
      <span>${t.gameName(rules)}</span>
      <span class="note clipped">${moves.length > 0 && `${t.moveCount(moves.length)}: `}${moves.join(" ") || start}</span>
    </button></li>`;
  };
  if (earlier.length === 0) return null;
  return html`<details class="card">
    <summary><h2>${t.earlierGames}</h2><span class="note">${earlier.length}</span></summary>
    <ol class="ranking earlier">${earlier.map(entry)}</ol>
  </details>`;
}
