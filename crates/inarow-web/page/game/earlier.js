// The ways back to a game that another has replaced.

import { Button } from "../parts/controls.js";
import { NEW_GAME } from "../state.js";
import { changes, isLasting } from "../store.js";
import { practising } from "../train/fields.js";
import { html, revealing, usePage } from "../ui.js";
import { useMemo, useState } from "../vendor/hooks.js";
import { gameName, language, t } from "../words.js";
import { earlierGames, restoring } from "./kept.js";
import { treeOf } from "./link.js";

/** @import { State } from "../state.js" */

/** Says what has just replaced the game and offers to undo it, or that nothing can be stored. */
export function Notice() {
  const { state, go, replace } = usePage();
  const [warned, setWarned] = useState(false);
  const { replaced } = state;
  const undo = revealing(() => replace({ ...NEW_GAME, ...replaced?.game }, "restored"));
  const dismiss = () => (replaced ? go({ replaced: null }, { replace: true }) : setWarned(true));
  return html`<div aria-live="polite">${
    (replaced || !(isLasting() || warned)) &&
    html`<div class="toast row">
      <p class="grow">${replaced ? t(`page-replaced-${replaced.by}`) : t("page-not-stored")}</p>
      ${replaced && html`<${Button} icon="undo" onClick=${undo}>${t("page-undo-that")}<//>`}
      <${Button} kind="quiet" icon="close" label=${t("page-dismiss")} onClick=${dismiss} />
    </div>`
  }</div>`;
}

/** @param {State} game */
function describe(game) {
  if (game.sketch) return t("page-sketch");
  const { start, moves } = game;
  const { length: number } = treeOf(game).variations;
  const counts = [
    moves.length > 0 && t("page-move-count", { number: moves.length }),
    number > 0 && t("page-variation-count", { number }),
  ];
  return [counts.filter(Boolean).join(", "), moves.join(" ") || start].filter(Boolean).join(": ");
}

export function EarlierGames() {
  const { state, go, replace } = usePage();
  /** @param {State} game */
  const entry = (game) => html`<li key=${game.id || game.sketchId}>
    <button type="button" onClick=${revealing(() => replace(restoring(game), "restored"))}>
      <span>${gameName(game)}</span><span class="note clipped">${describe(game)}</span>
    </button>
  </li>`;
  // There may be hundreds, and a move changes none of them.
  const games = useMemo(
    () => earlierGames(state).map(entry),
    [state.id, changes.foreign, language()],
  );
  if (games.length === 0) return null;
  return html`<details class="card">
    <summary><h2>${t("page-earlier-games")}</h2><span class="note">${games.length}</span></summary>
    <div class="stack">
      <ol class="ranking earlier">${games}</ol>
      <${Button} onClick=${revealing(() => go(practising("mistakes")))}>${t("page-find-recurring")}<//>
    </div>
  </details>`;
}
