// Learn: take a first lesson, watch a classic search, do one by hand, or measure them all.

import { Choice } from "../parts/controls.js";
import { queryOf, stateOf } from "../state.js";
import { read } from "../store.js";
import { classes, html, usePage } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { named, t } from "../words.js";
import { Exercise } from "./exercise.js";
import { Experiment } from "./experiment.js";
import { ARRIVAL } from "./fields.js";
import { Intro } from "./intro/intro.js";
import { emptyCells, isNumbers } from "./requests.js";
import { Search } from "./search/search.js";

const LESSONS = { intro: Intro, search: Search, exercise: Exercise, experiment: Experiment };
/** A position with more empty cells is too much to search by hand. */
const BY_HAND = 4;

/** A newcomer gets the first lesson, unless a link has led to something else in Learn. */
function usualLesson() {
  const isLinked = queryOf(stateOf(ARRIVAL)).startsWith("mode=learn&");
  return isLinked || read("preference", "intro") ? "search" : "intro";
}

export function Learn() {
  const { state, go, view } = usePage();
  const lesson = /** @type {keyof typeof LESSONS} */ (state.lesson || usualLesson());
  useEffect(() => go({ lesson }, { replace: true }), [state.lesson]);
  /** @param {string} next */
  const open = (next) => {
    const isSmall = !view.over && emptyCells(view) <= BY_HAND;
    const hasOwn = isNumbers(state) ? state.numbers : isSmall;
    const needsTask = next === "exercise" && !state.seed && !hasOwn;
    // A big board makes a crowded task, so a tree of numbers comes first.
    const subject = view.cells.length > 16 ? "numbers" : state.subject;
    go({ lesson: next, ...(needsTask && { seed: "any", subject }) });
  };
  const full = state.full && ["search", "exercise"].includes(lesson);
  return html`<div class=${classes("layout learn", `${lesson}-lesson`, full && "full")}>
    <div class="lessons">
      <${Choice} label=${t("page-lesson")} value=${lesson} options=${named(Object.keys(LESSONS), (name) => t(`page-lesson-${name}`))} onChange=${open} />
    </div>
    <${LESSONS[lesson]} />
  </div>`;
}
