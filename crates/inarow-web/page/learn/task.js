// Which exercise is set, the answers to it, its link and its sheets.

import { boardOf, rulesRequest } from "../game/link.js";
import { Button, Choice, Menu, NumberField, Problem } from "../parts/controls.js";
import { Setup } from "../setup/setup.js";
import { queryOf } from "../state.js";
import { read, write } from "../store.js";
import { html, useErrand, usePage, useStateOf } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { language, named, t } from "../words.js";
import { anySeed, isNumbers, numbersRequest, subjectRequest, taskKey } from "./requests.js";
import { Course, CutRule, Levels, Subject } from "./subject.js";

/** @import { State } from "../state.js" */
/** @import { Requests, Sheets as Pages } from "../api.js" */
/** @typedef {Record<string, string>} Answers By the id of their blanks. */

const CUTS = ["1", "2", "3", "4", "5", "any"];

/** @type {(state: State) => Requests["exercise"] | false} */
function taskRequest(state) {
  const { seed, levels } = state;
  const cut = state.cut === "equal" ? undefined : state.cut;
  if (!seed) return { ...subjectRequest(state), cut };
  const tree = { ...numbersRequest(state), position: undefined, levels };
  const cuts = /^\d{1,4}$/.test(state.cuts) ? Number(state.cuts) : undefined;
  const game = { ...(isNumbers(state) ? tree : rulesRequest(state)), cut, cuts };
  return /^\d{1,9}$/.test(seed) && { ...game, seed: Number(seed) };
}

/** Draws a task. A link with `seed=any` leads back to the one that was drawn last. */
function useDraw() {
  const { state, go, view } = usePage();
  const series = taskKey(taskRequest({ ...state, seed: "0" }) || { game: "" }, boardOf(view));
  /** @param {boolean} anew */
  return (anew) => {
    const seed = (!anew && read("seed", series)) || String(anySeed());
    write("seed", series, seed);
    go({ seed }, { replace: !anew });
  };
}

export function useTask() {
  const { state, view, fresh } = usePage();
  const task = fresh && taskRequest(state);
  const draw = useDraw();
  useEffect(() => {
    if (fresh && !task) draw(false);
  }, [fresh, task]);
  const key = task ? taskKey(task, boardOf(view)) : "";
  const { answers = {}, cleared } = read("exercise", key) ?? {};
  const [solution, showSolution] = useStateOf(key, /** @type {Answers | null} */ (null));
  return {
    task,
    answers,
    /** What is shown in place of the pupil's answers, which it leaves as they are. */
    solution,
    showSolution,
    /** The answers that starting again has put aside, until the next is given. */
    cleared,
    /** @type {(answers: Answers, cleared?: Answers) => void} */
    setAnswers: (answers, cleared) => write("exercise", key, { answers, cleared }),
  };
}

export function TaskFields() {
  const { state, go } = usePage();
  const draw = useDraw();
  const [forWhom, setForWhom] = useState("all");
  const seed = state.seed && forWhom === "each" ? "any" : state.seed;
  const link = `${location.origin}${location.pathname}?${queryOf({ ...state, seed, full: false })}`;
  const drawn = html`<div class="row fill ends">
      <${NumberField} label=${t("page-task-number")} value=${Number(state.seed) || 0} min="0" max="9999"
        onChange=${(/** @type {number} */ number) => go({ seed: String(number) })} />
      ${isNumbers(state) && html`<${Levels} min="2" max="4" />`}
      <${Menu} label=${t("option-label-cuts")} value=${state.cuts || "any"} onChange=${(/** @type {string} */ cuts) => go({ cuts: cuts === "any" ? "" : cuts })}
        options=${named(CUTS, (it) => (it === "any" ? t("page-any-cuts") : it))} />
    </div>
    <${Button} onClick=${() => draw(true)}>${t("page-new-task")}<//>
    ${isNumbers(state) && html`<${Course} />`}
    <${Choice} label=${t("page-link-for")} value=${forWhom} options=${named(["all", "each"], (whom) => t(`page-link-for-${whom}`))} onChange=${setForWhom} />`;
  return html`<section class="card">
      <${Choice} label=${t("page-task")} value=${state.seed ? "drawn" : "own"} options=${named(["drawn", "own"], (kind) => t(`page-task-${kind}`))}
        onChange=${(/** @type {string} */ kind) => go({ seed: kind === "own" ? "" : "any" })} />
      ${state.seed && drawn}
      <${CutRule} />
      <label class="field">
        <span>${t("page-class-link")}</span>
        <input readonly value=${link} onFocus=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => event.currentTarget.select()} />
      </label>
    </section>
    ${!state.seed && html`<${Subject} />`}
    ${!isNumbers(state) && html`<${Setup} />`}`;
}

/** @param {{ task?: Requests["exercise"], work: ReturnType<typeof useTask> }} props */
export function Sheets({ task, work: { answers, cleared, setAnswers, solution, showSolution } }) {
  const errand = useErrand();
  const [pages, setPages] = useState(/** @type {Pages | null} */ (null));
  useEffect(() => {
    errand.cancel();
    setPages(null);
  }, [JSON.stringify(task), language()]);
  useEffect(() => {
    if (pages) print();
  }, [pages]);
  /** @param {(pages: Pages) => void} then */
  const withPages = (then) =>
    task &&
    errand.ask("exercise", { ...task, sheets: true }, ({ sheets }) => sheets && then(sheets));
  const restart = () => (cleared ? setAnswers(cleared) : setAnswers({}, answers));
  const isEmpty = !cleared && Object.keys(answers).length === 0;
  const toggle = () =>
    solution
      ? showSolution(null)
      : withPages((it) => showSolution(/** @type {Answers} */ (it.answers)));
  return html`<div class="row fill wrap">
      <${Button} disabled=${!task || isEmpty || Boolean(solution)} onClick=${restart}>
        ${cleared ? t("page-undo-that") : t("page-start-again")}
      <//>
      <${Button} disabled=${!task} onClick=${toggle}>${solution ? t("page-my-answers") : t("page-solution")}<//>
      <${Button} disabled=${!task} icon="print" onClick=${() => withPages(setPages)}>${t("page-print")}<//>
    </div>
    <${Problem} ...${errand} />
    ${pages && html`<div class="sheets" dangerouslySetInnerHTML=${{ __html: pages.worksheet + pages.solution }} />`}`;
}
