// Choosing the game, and pasting a position.

import { NEW_GAME } from "../address.js";
import { ask } from "../engine.js";
import { requestFor } from "../line.js";
import { html, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { Choice, NumberField, Problem } from "./controls.js";

/** @import { State } from "../address.js" */
/** @import { EngineError } from "../engine.js" */

/** The game, its size and its winning length. A change clears the board. */
export function GameFields() {
  const { state, go, view, t } = usePage();
  const asked = /^(\d+)x(\d+)$/.exec(state.size)?.slice(1).map(Number);
  const [width, height] = asked ?? [view.rules.width, view.rules.height];
  /** @param {Partial<State>} change */
  const set = (change) => go({ ...NEW_GAME, ...change });
  /** @type {(label: string, value: number, min: number, change: (to: number) => Partial<State>) => unknown} */
  const field = (label, value, min, change) => html`<${NumberField} label=${label} value=${value}
    min=${min} max="26" onChange=${(/** @type {number} */ to) => set(change(to))} />`;
  return html`
    <${Choice} label=${t.game} value=${state.game} options=${t.games}
      onChange=${(/** @type {string} */ game) => set({ game, size: "", win: "" })} />
    <div class="row fill">
      ${field(t.width, width, 1, (to) => ({ size: `${to}x${height}` }))}
      ${field(t.height, height, 1, (to) => ({ size: `${width}x${to}` }))}
      ${field(t.inARow, Number(state.win) || view.rules.win, 2, (to) => ({ win: `${to}` }))}
    </div>`;
}

/** Reads a position in any notation, and leaves the board as it is if that fails. */
function PasteForm() {
  const { state, go, t } = usePage();
  const [error, setError] = useState(/** @type {EngineError | undefined} */ (undefined));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const load = (event) => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)].filter(([, text]) => text);
    const request = { ...requestFor({ ...state, ...NEW_GAME }), ...Object.fromEntries(fields) };
    ask("position", request).then(({ start, first, moves }) => {
      setError(undefined);
      go({ ...NEW_GAME, start: start ?? "", turn: first === "o" ? first : "", moves });
    }, setError);
  };
  /** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
  const option = (/** @type {string[]} */ [value, name]) =>
    html`<option value=${value}>${name}</option>`;
  return html`<form class="stack" onSubmit=${load}>
    <label class="field">
      <span>${t.paste}</span>
      <textarea name="position" rows="2" spellcheck=${false} autocapitalize="off"
        placeholder="4453   b2 a1   .x./.o./oxx   [0,0,1,…]" onKeyDown=${onKeyDown}></textarea>
    </label>
    <div class="row fill">
      <label class="field">
        <span>${t.notation}</span>
        <select name="notation">${Object.entries(t.notations).map(option)}</select>
      </label>
      <label class="field">
        <span>${t.turn}</span>
        <select name="to_move">${Object.entries(t.turns).map(option)}</select>
      </label>
    </div>
    <button class="button">${t.load}</button>
    <${Problem} error=${error} />
  </form>`;
}

/** Both, folded away behind a line that names the game. */
export function Setup() {
  const { view, t } = usePage();
  return html`<details class="card">
    <summary><h2>${t.setup}</h2><span class="note">${t.rules(view.rules)}</span></summary>
    <div class="stack"><${PasteForm} /><${GameFields} /></div>
  </details>`;
}
