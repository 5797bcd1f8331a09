// Alpha-beta by hand: the pupil fills in the tree, and each mistake gets its reason.

import { Button, Problem } from "../parts/controls.js";
import { classes, html } from "../ui.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { frameOf, useCamera, useSize } from "./camera.js";
import { Canvas, describe, Zoom } from "./canvas.js";
import { FullScreen } from "./full.js";
import { useSteady } from "./steady.js";
import { SubjectChoice } from "./subject.js";
import { Sheets, TaskFields, useTask } from "./task.js";
import { Told } from "./told.js";

/** @import { Mark } from "../api.js" */

/** A finger has to hit the boxes. */
const LEAST_ZOOM = 0.7;

/** @type {(mark: { id: string }) => boolean} */
const isCut = ({ id }) => id.startsWith("cut-");

export function Exercise() {
  const own = useTask();
  const { task, solution, setAnswers } = own;
  const answers = solution ?? own.answers;
  const room = useSize();
  const asked = useSteady("exercise", room.width > 0 && task, { answers, frame: frameOf(room) });
  const marked = asked.onTopic ? asked.latest : undefined;
  const marks = marked?.marks.map(([mark]) => mark) ?? [];
  // The solution's marks stay until the pupil's own are back.
  const isSolution = useRef(false);
  if (solution || asked.fresh) isSolution.current = Boolean(solution);
  const work = useWork(JSON.stringify(task), marks, asked.fresh);
  const area = marked?.marks.find(([{ id }]) => id === (work.pointed || work.blank?.id))?.[1];
  const options = { scene: `${area}`, series: `${marked?.position}`, least: LEAST_ZOOM };
  const camera = useCamera(asked.latest?.extent ?? [1, 1], area, options);
  /** @type {(id: string, answer: string) => void} */
  const give = (id, answer) => {
    setAnswers({ ...answers, [id]: answer });
    work.gave(id);
  };
  /** @param {string} id */
  const press = (id) => {
    if (solution) return;
    if (isCut({ id })) give(id, answers[id] ? "" : "cut");
    else if (marks.some((mark) => mark.id === id)) work.turnTo(id);
  };
  /** @type {(key: string, id: string) => boolean} */
  const onKey = (key, id) => {
    const presses = key === "Enter" || key === " ";
    if (presses) press(id);
    return presses;
  };
  return html`
    <${SubjectChoice} />
    <section class="card lead" aria-label=${t("page-lesson-exercise")}>
      <div class="bar-of-tools">
        <${AnswerForm} work=${solution ? { ...work, blank: undefined } : work} answers=${answers} onGive=${give} />
        <div class="row tools"><${Zoom} camera=${camera} /><${FullScreen} /></div>
      </div>
      <${Problem} still ...${asked} />
      ${
        isSolution.current
          ? html`<${Told}><p role="status">${t("page-solution-shown")}</p><//>`
          : html`<${Verdict} marks=${marks} last=${asked.fresh ? work.last : undefined} />`
      }
      <div class=${classes("viewport", !marked && "stale")} ref=${room.element}>
        <${Canvas} svg=${asked.latest?.svg} camera=${camera} role="group" aria-label=${t("page-task-name")}
          onPress=${press} onKey=${onKey} onFocusIn=${work.follow} />
      </div>
    </section>
    <div class="rest">
      ${marked && html`<p class="card">${marked.instructions}</p>`}
      <${Sheets} task=${marked && task} work=${own} />
      <${TaskFields} />
    </div>`;
}

/**
 * Where the pupil is: the box to fill in, and the answer that was given last.
 * After a right answer it moves on to the next empty box, in the order of the search.
 *
 * @param {string} task
 * @param {Mark[]} marks
 * @param {boolean} fresh Whether they have the last answer.
 */
function useWork(task, marks, fresh) {
  const [at, setAt] = useState({ id: "", given: "", pointed: "" });
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => setAt({ id: "", given: "", pointed: "" }), [task]);
  const boxes = marks.filter((mark) => !isCut(mark));
  const index = boxes.findIndex(({ id }) => id === at.id);
  const [own, last] = [boxes[index], marks.find(({ id }) => id === at.given)];
  const isDone = !own || own.status === "off" || (fresh && own === last && own.status === "right");
  const isOpen = (/** @type {Mark} */ { status }) => status === "open" || status === "wrong";
  const blank = isDone ? [...boxes.slice(index + 1), ...boxes].find(isOpen) : own;
  useLayoutEffect(() => {
    if (blank && blank !== own) setAt({ ...at, id: blank.id });
    for (const { id, status } of marks) {
      const pressed = isCut({ id }) ? status !== "open" : null;
      describe(id, {
        role: "button",
        tabindex: 0,
        "aria-pressed": pressed,
        "aria-current": id === blank?.id,
      });
    }
    // A new picture has replaced the element that had the focus.
    if (at.pointed && document.activeElement === document.body) {
      document.getElementById(at.pointed)?.focus({ preventScroll: true });
    }
  });
  return {
    blank,
    last,
    field,
    pointed: at.pointed,
    gave: (/** @type {string} */ given) =>
      setAt({ ...at, given, pointed: isCut({ id: given }) ? given : "" }),
    turnTo: (/** @type {string} */ id) => {
      setAt({ id, given: marks.find((it) => it.id === id)?.reason ? id : "", pointed: "" });
      field.current?.focus({ preventScroll: true });
    },
    /** @param {{ target: Element }} event The camera follows the keyboard, but not a finger. */
    follow: ({ target }) =>
      target.matches(":focus-visible") && setAt({ ...at, pointed: target.id }),
  };
}

/** @param {{ work: ReturnType<typeof useWork>, answers: Record<string, string>, onGive: (id: string, answer: string) => void }} props */
function AnswerForm({ work: { blank, field }, answers, onGive }) {
  const given = answers[blank?.id ?? ""] ?? "";
  useLayoutEffect(() => {
    if (field.current) field.current.value = given;
    if (document.activeElement === field.current) field.current?.select();
  }, [blank?.id, given]);
  const give = (/** @type {string} */ answer) => blank && onGive(blank.id, answer);
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    give(field.current?.value ?? "");
  };
  return html`<form class="answer" onSubmit=${onSubmit}>
    <label for="answer">${blank?.question ?? t("page-no-blank")}</label>
    <input id="answer" ref=${field} autocomplete="off" autocapitalize="off" maxlength="12" enterkeyhint="go" readonly=${!blank} />
    <button class="button main" aria-disabled=${!blank}>${t("page-check")}</button>
    ${["−∞", "+∞"].map((it) => html`<${Button} disabled=${!blank} onClick=${() => give(it)}>${it}<//>`)}
  </form>`;
}

/** @param {{ marks: Mark[], last?: Mark }} props */
function Verdict({ marks, last }) {
  const needed = marks.filter((mark) => mark.is_needed);
  const missing = needed.filter(({ status }) => status !== "right");
  const wrong = marks.filter(({ status }) => status === "wrong");
  const mistake = last?.reason ? last : missing.length === 0 && wrong[0];
  const isSolved = needed.length > 0 && missing.length + wrong.length === 0;
  const advice =
    missing.length > 0 && missing.every(isCut) ? t("page-cuts-left") : t("page-how-to-answer");
  const praise = last?.status === "right" ? `${t("page-right")} ` : "";
  const sentence = mistake
    ? `${mistake.question}: ${t("page-wrong")} ${mistake.reason}`
    : isSolved
      ? t("page-all-right")
      : praise + advice;
  return html`<${Told} look=${[mistake && "saving", isSolved && "solved"]}>
    <p role="status">${sentence}</p>
    <p class="note">${t("page-progress", { done: needed.length - missing.length, all: needed.length })}</p>
  <//>`;
}
