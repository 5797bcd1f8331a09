// What every chapter has: a few sentences, one thing to do, a picture, and the way on.

import { Button, Problem } from "../../parts/controls.js";
import { write } from "../../store.js";
import { html, usePage } from "../../ui.js";
import { useContext, useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { createContext } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { useCamera } from "../camera.js";
import { Canvas, describe } from "../canvas.js";
import { Told } from "../told.js";

/** @import { EngineError } from "../../engine.js" */
/** @import { ComponentChildren } from "../../vendor/preact.js" */
/** @import { Area } from "../camera.js" */
/** @typedef {{ error?: EngineError, retry: () => void }} Asked */

export const Place = createContext({ number: 1, total: 1 });

/** Whether a chapter has been left in this visit, so that the next one takes the focus. */
let hasTurned = false;

/**
 * @param {{ name: string, asked: Asked[], said?: string, state?: "done" | "wrong" | false,
 *   controls?: ComponentChildren, children: ComponentChildren }} props
 *   `said` answers what the pupil did last. The children are the picture.
 */
export function Chapter({ name, asked, said, state, controls, children }) {
  const { go } = usePage();
  const { number, total } = useContext(Place);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (hasTurned) heading.current?.focus({ preventScroll: true });
  }, []);
  /** @param {number} chapter */
  const turnTo = (chapter) => {
    hasTurned = true;
    if (chapter <= total) return go({ chapter });
    write("preference", "intro", "done");
    go({ lesson: "search", chapter: 1 });
  };
  const paragraphs = t(`page-intro-${name}-text`).split("\n");
  return html`
    <section class="card pick">
      <p class="note">${t("page-step")} ${t("page-of-total", { number, total })}</p>
      <h2 tabindex="-1" ref=${heading}>${t(`page-intro-${name}`)}</h2>
      ${paragraphs.map((text) => html`<p>${text}</p>`)}
    </section>
    <section class="card lead" aria-label=${t("page-lesson-intro")}>
      <p class="task">${t(`page-intro-${name}-task`)}</p>
      <${Problem} still ...${asked.find(({ error }) => error)} />
      ${children}
      <div class="row wrap doing">${controls}</div>
      <${Told} look=${[state === "done" && "solved", state === "wrong" && "saving", !said && "silent"]}>
        <p role="status">${said}</p>
      <//>
      <div class="row spread">
        <${Button} icon="back" disabled=${number === 1} onClick=${() => turnTo(number - 1)}>${t("page-intro-back")}<//>
        <${Button} icon="forward" kind=${state === "done" && "main"} onClick=${() => turnTo(number + 1)}>
          ${number < total ? t("page-intro-on") : t("page-intro-end")}
        <//>
      </div>
    </section>`;
}

/** A phone shows a tree whole down to this zoom, and else a part of it. */
const LEAST_ZOOM = 0.55;

/** @type {() => [number, number]} The shape that a picture is to suit. A tall one gets narrow cards. */
export const frame = () => (innerWidth < innerHeight ? [360, 480] : [900, 500]);

/**
 * A picture of the engine's, in which some parts are `buttons`.
 *
 * @param {{ picture?: { svg: string, extent: [number, number] }, subject?: Area, current?: string,
 *   buttons?: string[], onPress?: (id: string) => void, children?: ComponentChildren }} props
 *   The part `current` is marked, and `subject` is kept in view.
 */
export function Figure({ picture, subject, current, buttons = [], onPress, children }) {
  const options = { scene: `${subject}`, series: `${picture?.extent}`, least: LEAST_ZOOM };
  const [wide, high] = picture?.extent ?? [1, 1];
  const camera = useCamera([wide, high], subject, options);
  const pressed = useRef("");
  useLayoutEffect(() => {
    for (const id of buttons) describe(id, { role: "button", tabindex: 0 });
    for (const part of camera.element.current?.querySelectorAll(".scene [id]") ?? []) {
      describe(part.id, { "aria-current": part.id === current });
    }
    // A new picture has replaced the element that had the focus.
    if (document.activeElement === document.body) {
      document.getElementById(pressed.current)?.focus({ preventScroll: true });
    }
  });
  /** @type {(key: string, id: string) => boolean} */
  const onKey = (key, id) => {
    const presses = key === "Enter" || key === " ";
    if (presses) onPress?.(id);
    pressed.current = presses ? id : "";
    return presses;
  };
  return html`<div class="viewport" style=${{ "--shape": `${wide} / ${high}`, "--least": `${high * LEAST_ZOOM + 4}px` }}>
    <${Canvas} svg=${picture?.svg} camera=${camera} role="group" aria-label=${t("page-intro-picture")}
      onPress=${(/** @type {string} */ id) => onPress?.(id)} onKey=${onKey} />
    ${children}
  </div>
  ${camera.part && html`<p class="note">${t("page-intro-drag")}</p>`}`;
}

/** @type {(id: string) => number | undefined} The node that a part of a picture belongs to. */
export function nodeOf(id) {
  const number = id.match(/^(?:node|value)-(\d+)/)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** @type {(text?: string) => string} A value of the engine's, as its pictures write it. */
export const written = (text = "") => text.replace("-", "−");
