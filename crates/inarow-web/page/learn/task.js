// Which exercise is set, the answers to it, its link and its sheets.

import { rulesRequest } from "../game/link.js";
import { Button, Choice, NumberField, Problem } from "../parts/controls.js";
import { Setup } from "../setup/setup.js";
import { queryOf } from "../state.js";
import { useStored } from "../store.js";
import { html, useErrand, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { anySeed, isNumbers, subjectRequest } from "./requests.js";
import { Direction, Levels, Subject } from "./subject.js";

/** @import { State } from "../state.js" */
/** @import { Requests, Sheets as Pages } from "../api.js" */
/** @typedef {Record<string, string>} Answers By the id of their blanks. */

/** The answers to the last tasks, each under its request, the latest first. */
const WORK = { name: "exercises", version: 1, fallback: /** @type {[string, Answers][]} */ ([]) };
const MOST_TASKS = 12;

/** @type {(state: State) => Requests["exercise"] | false} */
function taskRequest(state) {
  const { seed, levels, from_right } = state;
  if (!seed) return subjectRequest(state);
  const game = isNumbers(state) ? { game: "numbers", levels, from_right } : rulesRequest(state);
  return /^\d{1,9}$/.test(seed) && { ...game, seed: Number(seed) };
}

export function useTask() {
  const { state, go } = usePage();
  const task = taskRequest(state);
  useEffect(() => {
    if (!task) go({ seed: String(anySeed()) }, { replace: true });
  }, [task]);
  const [work, store] = useStored(WORK);
  const key = JSON.stringify(task);
  /** @param {Answers} answers */
  const setAnswers = (answers) => {
    const others = work.filter(([other]) => other !== key).slice(0, MOST_TASKS - 1);
    store([[key, answers], ...others]);
  };
  return { task, answers: work.find(([other]) => other === key)?.[1] ?? {}, setAnswers };
}

export function TaskFields() {
  const { state, go, t } = usePage();
  const [forWhom, setForWhom] = useState("all");
  const seed = state.seed && forWhom === "each" ? "any" : state.seed;
  const link = `${location.origin}${location.pathname}?${queryOf({ ...state, seed, full: false })}`;
  const drawn = html`<div class="row fill ends">
      <${NumberField} label=${t.learn.taskNumber} value=${Number(state.seed) || 0} min="0" max="9999"
        onChange=${(/** @type {number} */ number) => go({ seed: String(number) })} />
      ${isNumbers(state) && html`<${Levels} min="2" max="4" />`}
    </div>
    <${Button} onClick=${() => go({ seed: String(anySeed()) })}>${t.learn.newTask}<//>
    ${isNumbers(state) && html`<${Direction} />`}
    <${Choice} label=${t.learn.linkFor} value=${forWhom} options=${t.learn.linksFor} onChange=${setForWhom} />`;
  return html`<section class="card">
      <${Choice} label=${t.learn.task} value=${state.seed ? "drawn" : "own"} options=${t.learn.tasks}
        onChange=${(/** @type {string} */ kind) => go({ seed: kind === "own" ? "" : "any" })} />
      ${state.seed && drawn}
      <label class="field">
        <span>${t.learn.classLink}</span>
        <input readonly value=${link} onFocus=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => event.currentTarget.select()} />
      </label>
    </section>
    ${!state.seed && html`<${Subject} />`}
    ${!isNumbers(state) && html`<${Setup} />`}`;
}

/** @param {{ task?: Requests["exercise"], onAnswers: (answers: Answers) => void }} props */
export function Sheets({ task, onAnswers }) {
  const { t } = usePage();
  const errand = useErrand();
  const [pages, setPages] = useState(/** @type {Pages | null} */ (null));
  useEffect(() => {
    errand.cancel();
    setPages(null);
  }, [JSON.stringify(task), t]);
  useEffect(() => {
    if (pages) print();
  }, [pages]);
  /** @param {(pages: Pages) => void} then */
  const withPages = (then) =>
    task &&
    errand.ask("exercise", { ...task, sheets: true }, ({ sheets }) => sheets && then(sheets));
  return html`<div class="row fill wrap">
      <${Button} disabled=${!task} onClick=${() => onAnswers({})}>${t.learn.startAgain}<//>
      <${Button} disabled=${!task} onClick=${() => withPages(({ answers }) => onAnswers(/** @type {Answers} */ (answers)))}>${t.learn.showSolution}<//>
      <${Button} disabled=${!task} icon="print" onClick=${() => withPages(setPages)}>${t.learn.print}<//>
    </div>
    <${Problem} ...${errand} />
    ${pages && html`<div class="sheets" dangerouslySetInnerHTML=${{ __html: pages.worksheet + pages.solution }} />`}`;
}
