// What is searched: the position on the board, or a tree of numbers.

import { explore, stepBack } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Choice, NumberField, Problem, Switch } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { readAll, write } from "../store.js";
import { html, useErrand, usePage } from "../ui.js";
import { named, standing, t } from "../words.js";
import { NEW_TREE, showing } from "./fields.js";
import { anySeed, isNumbers, numbersRequest } from "./requests.js";

/** An example of each way to write a tree. */
const FORMS = {
  lists: "[[0.5, inf], [-1, x]]",
  formula: "max(min(3, 5), min(2, 9))",
  names: "['R', ['S', ('T', 3), ('U', 5)], ('V', 2)]",
  dictionary: "{R: [S, T], S: [3, 5], T: [2, 9]}",
  chance: "max(chance(1/2: 6, 1/2: 1), 3)",
  leaves: "3 5 6 9 1 2 0 -1",
};

export function SubjectChoice() {
  const { state, go } = usePage();
  return html`<div class="subjects">
    <${Choice} label=${t("page-subject")} value=${isNumbers(state) ? "numbers" : "board"}
      options=${named(["board", "numbers"], (name) => t(`page-subject-${name}`))} onChange=${(/** @type {string} */ subject) => go({ subject, ...NEW_TREE })} />
  </div>`;
}

export const Subject = () => html`<${isNumbers(usePage().state) ? NumbersForm : Position} />`;

function Position() {
  const { tree: game, show, view } = usePage();
  return html`<div>
    <${Board} onPlay=${(/** @type {string} */ move) => show(explore(game, move))} />
    <div class="row spread">
      <span class="note"><${Token} side=${view.winner ?? view.to_move} />${" "}
        ${standing(view)}
      </span>
      <${Button} kind="quiet" icon="undo" disabled=${game.cursor.length === 0}
        onClick=${() => show(stepBack(game))}>${t("page-undo")}<//>
    </div>
  </div>`;
}

function NumbersForm() {
  const { state, go } = usePage();
  const errand = useErrand();
  const request = numbersRequest(state);
  const isFlat = !/.[[({]/s.test(request.position.trim());
  /** @param {string} numbers */
  const set = (numbers) => {
    errand.cancel();
    go(showing(numbers));
  };
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onChange = ({ currentTarget: { value } }) => {
    if (value.trim()) write("tree", value, value);
    set(value);
  };
  /** @param {object} change */
  const make = (change) =>
    errand.ask("numbers", { ...request, ...change }, ({ position }) => set(position));
  /** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    onChange(event);
  };
  return html`<div class="card stack">
    <label class="field">
      <span>${t("page-numbers")}</span>
      <textarea key=${request.position} rows="2" spellcheck=${false} defaultValue=${request.position} onKeyDown=${onKeyDown}
        onChange=${onChange} />
    </label>
    <${Forms} onPick=${set} />
    <div class="row fill ends">
      <${Levels} min="1" max="6" />
      <${Button} onClick=${() => make({ position: undefined, seed: anySeed(), levels: state.levels })}>${t("page-random-tree")}<//>
    </div>
    ${isFlat && html`<${Button} onClick=${() => make({ levels: state.levels })}>${t("page-shape-leaves", { levels: state.levels })}<//>`}
    <div class="row fill">
      <${Button} onClick=${() => make({ order: "best" })}>${t("page-best-order")}<//>
      <${Button} onClick=${() => make({ order: "worst" })}>${t("page-worst-order")}<//>
    </div>
    <${Course} />
    <${Problem} ...${errand} />
  </div>
  <${EarlierTrees} onPick=${set} />`;
}

/** @param {{ onPick: (numbers: string) => void }} props */
function Forms({ onPick }) {
  /** @param {[string, string]} form */
  const entry = ([name, tree]) => html`<li>
    <button type="button" onClick=${() => onPick(tree)}>${t(`page-form-${name}`)} <code>${tree}</code></button>
  </li>`;
  return html`<details class="forms">
    <summary>${t("page-forms")}</summary>
    <ul>${Object.entries(FORMS).map(entry)}</ul>
  </details>`;
}

/** @param {{ onPick: (numbers: string) => void }} props */
function EarlierTrees({ onPick }) {
  const { state } = usePage();
  const trees = readAll("tree").filter((tree) => tree !== state.numbers);
  /** @param {string} tree */
  const entry = (tree) => html`<li key=${tree}>
    <button type="button" onClick=${() => onPick(tree)}><span class="clipped">${tree}</span></button>
  </li>`;
  if (trees.length === 0) return null;
  return html`<details class="card">
    <summary><h2>${t("page-earlier-trees")}</h2><span class="note">${trees.length}</span></summary>
    <ol class="ranking">${trees.map(entry)}</ol>
  </details>`;
}

/** @param {{ min: number, max: number }} range */
export function Levels(range) {
  const { state, go } = usePage();
  return html`<${NumberField} label=${t("page-levels")} value=${state.levels} ...${range}
    onChange=${(/** @type {number} */ levels) => go({ levels })} />`;
}

export function Course() {
  const { state, go } = usePage();
  return html`<${Choice} label=${t("page-direction")} value=${state.from_right ? "right" : "left"} options=${named(["left", "right"], (side) => t(`page-direction-${side}`))}
    onChange=${(/** @type {string} */ side) => go({ from_right: side === "right", ...NEW_TREE })} />
    <${Switch} label=${t("page-min-root")} on=${state.min_root} onChange=${(/** @type {boolean} */ min_root) => go({ min_root, ...NEW_TREE })} />`;
}

export function CutRule() {
  const { state, go } = usePage();
  return html`<${Choice} label=${t("page-cut-rule")} value=${state.cut} options=${{ equal: "α ≥ β", strict: "α > β" }}
    onChange=${(/** @type {string} */ cut) => go({ cut, ...NEW_TREE })} />`;
}
