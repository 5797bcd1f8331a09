// Reading a game or a board from text.

import { rulesRequest, startOf } from "../game/link.js";
import { Problem, Working } from "../parts/controls.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, useErrand, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";

/** The board stays as it is if the text cannot be read. */
export function PasteForm() {
  const { state, replace, t } = usePage();
  const [text, setText] = useState("");
  const errand = useErrand();
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const load = (event) => {
    event.preventDefault();
    if (!text.trim()) return;
    const fields = [...new FormData(event.currentTarget)].filter(([, text]) => text);
    errand.ask("position", { ...rulesRequest(state), ...Object.fromEntries(fields) }, (view) => {
      replace({ ...NEW_GAME, ...startOf(view), moves: view.moves }, "loaded");
      revealBoard();
    });
  };
  /** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  const onKeyDown = ({ key, ctrlKey, metaKey, currentTarget }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
  };
  const option = (/** @type {string[]} */ [value, name]) =>
    html`<option value=${value}>${name}</option>`;
  return html`<form class="stack" onSubmit=${load}>
    <label class="field">
      <span>${t.paste}</span>
      <textarea name="position" rows="3" spellcheck=${false} autocapitalize="off"
        placeholder="4453   b2 a1   .x./.o./oxx   [0,0,1,…]" onKeyDown=${onKeyDown}
        onInput=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ event) => setText(event.currentTarget.value)}></textarea>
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
    <button class="button" aria-disabled=${!text.trim()}>${errand.busy && html`<${Working} />`}${t.load}</button>
    <${Problem} error=${errand.error} />
  </form>`;
}
