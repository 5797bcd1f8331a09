// The cards that put another game on the board.

import { EarlierGames } from "../game/earlier.js";
import { Button } from "../parts/controls.js";
import { html, revealing, usePage } from "../ui.js";
import { GameFields } from "./fields.js";
import { PasteForm } from "./paste.js";

/** @param {{ fields?: boolean }} props `fields` is false where the mode has the game's fields. */
export function Setup({ fields = true }) {
  const { go, view, fresh, t } = usePage();
  const edit = revealing(() => go({ editing: true, live: false }));
  return html`
    <details class="card">
      <summary><h2>${t.setup}</h2><span class="note">${t.rules(view.rules)}</span></summary>
      <div class="stack">
        <${Button} icon="edit" disabled=${!fresh} onClick=${edit}>${t.editBoard}<//>
        <${PasteForm} />
        ${fields && html`<${GameFields} />`}
      </div>
    </details>
    <${EarlierGames} />`;
}
