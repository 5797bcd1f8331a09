// The cards that put another game on the board.

import { EarlierGames } from "../game/earlier.js";
import { Button } from "../parts/controls.js";
import { html, revealing, usePage } from "../ui.js";
import { t } from "../words.js";
import { editing } from "./editor.js";
import { GameFields } from "./fields.js";
import { PasteForm } from "./paste.js";

/** @param {{ fields?: boolean }} props `fields` is false where the mode has the game's fields. */
export function Setup({ fields = true }) {
  const { state, go, view, fresh } = usePage();
  const { width, height, win, rule } = view.rules;
  const edit = revealing(() => go(editing(state, view)));
  return html`
    <details class="card">
      <summary><h2>${t("page-setup")}</h2><span class="note">${t("page-rules", { width, height, win, rule })}</span></summary>
      <div class="stack">
        <${Button} icon="edit" disabled=${!fresh} onClick=${edit}>${t("page-edit-board")}<//>
        <${PasteForm} />
        ${fields && html`<${GameFields} />`}
      </div>
    </details>
    <${EarlierGames} />`;
}
