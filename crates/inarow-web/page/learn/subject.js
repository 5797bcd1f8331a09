// What is searched: the position on the board, or a tree of numbers.

import { explore, stepBack } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Choice, NumberField, Problem } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { html, useErrand, usePage } from "../ui.js";
import { NEW_TREE } from "./fields.js";
import { anySeed, isNumbers, numbersRequest } from "./requests.js";

export function SubjectChoice() {
  const { state, go, t } = usePage();
  return html`<div class="subjects">
    <${Choice} label=${t.learn.subject} value=${isNumbers(state) ? "numbers" : "board"}
      options=${t.learn.subjects} onChange=${(/** @type {string} */ subject) => go({ subject, ...NEW_TREE })} />
  </div>`;
}

export const Subject = () => html`<${isNumbers(usePage().state) ? NumbersForm : Position} />`;

function Position() {
  const { tree: game, show, view, t } = usePage();
  return html`<div>
    <${Board} onPlay=${(/** @type {string} */ move) => show(explore(game, move))} />
    <div class="row spread">
      <span class="note"><${Token} side=${view.winner ?? view.to_move} />${" "}
        ${view.winner ? t.hasWon(view.winner) : view.over ? t.drawn : t.toMove(view.to_move)}
      </span>
      <${Button} kind="quiet" icon="undo" disabled=${game.cursor.length === 0}
        onClick=${() => show(stepBack(game))}>${t.undo}<//>
    </div>
  </div>`;
}

function NumbersForm() {
  const { state, go, t } = usePage();
  const errand = useErrand();
  const request = numbersRequest(state);
  /** @param {string} numbers */
  const set = (numbers) => {
    errand.cancel();
    go({ numbers, subject: "numbers", ...NEW_TREE });
  };
  /** @param {object} change */
  const make = (change) =>
    errand.ask("numbers", { ...request, ...change }, ({ position }) => set(position));
  /** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    set(event.currentTarget.value);
  };
  return html`<div class="card stack">
    <label class="field">
      <span>${t.learn.numbers}</span>
      <textarea key=${request.position} rows="2" spellcheck=${false} defaultValue=${request.position} onKeyDown=${onKeyDown}
        onChange=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ event) => set(event.currentTarget.value)} />
    </label>
    <div class="row fill ends">
      <${Levels} min="1" max="6" />
      <${Button} onClick=${() => make({ seed: anySeed(), levels: state.levels })}>${t.learn.randomTree}<//>
    </div>
    <div class="row fill">
      <${Button} onClick=${() => make({ order: "best" })}>${t.learn.bestOrder}<//>
      <${Button} onClick=${() => make({ order: "worst" })}>${t.learn.worstOrder}<//>
    </div>
    <${Direction} />
    <${Problem} ...${errand} />
  </div>`;
}

/** @param {{ min: number, max: number }} range */
export function Levels(range) {
  const { state, go, t } = usePage();
  return html`<${NumberField} label=${t.learn.levels} value=${state.levels} ...${range}
    onChange=${(/** @type {number} */ levels) => go({ levels })} />`;
}

export function Direction() {
  const { state, go, t } = usePage();
  return html`<${Choice} label=${t.learn.direction} value=${state.from_right ? "right" : "left"} options=${t.learn.directions}
    onChange=${(/** @type {string} */ side) => go({ from_right: side === "right", ...NEW_TREE })} />`;
}
