// Buttons, fields and messages.

import { classes, html } from "../ui.js";
import { useEffect, useId, useRef } from "../vendor/hooks.js";
import { t } from "../words.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { EngineError } from "../engine.js" */
/** @typedef {{ currentTarget: HTMLInputElement }} FieldEvent */

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  run: "M8 5l11 7-11 7z",
  pause: "M9 6v12M15 6v12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M10 21h4M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  promote: "M12 20V9M7 14l5-5 5 5M5 4h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  full: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  show: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M9 12a3 3 0 106 0 3 3 0 10-6 0",
  hide: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M4 4l16 16",
  open: "M3 19V5h6l2 3h10v11z",
  moon: "M20 14a8 8 0 11-10-10 7 7 0 0010 10z",
  sun: "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
};

/**
 * A button that keeps the focus when it is disabled, so that the keyboard never loses its place.
 *
 * @param {{ onClick?: () => void, kind?: "main" | "quiet", icon?: keyof typeof ICONS,
 *   label?: string, lang?: string, disabled?: boolean, children?: ComponentChildren }} props
 */
export function Button({ onClick, kind, icon, label, lang, disabled = false, children }) {
  return html`<button type="button" class=${classes("button", kind, !children && "square")}
    lang=${lang} aria-label=${label} title=${label} aria-disabled=${disabled}
    onClick=${() => disabled || onClick?.()}>
    ${icon && html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`}
    ${children}
  </button>`;
}

/**
 * One of a few options, side by side.
 *
 * @param {{ label: string, value: string | number, options: Record<string, ComponentChildren>,
 *   onChange: (value: string) => void, note?: string }} props
 */
export function Choice({ label, value, options, onChange, note }) {
  const name = useId();
  return html`<fieldset class="field">
    <legend>${label}${note && html`<span class="note"> · ${note}</span>`}</legend>
    <div class="choice">
      ${Object.entries(options).map(
        ([option, text]) => html`<label>
          <input type="radio" name=${name} checked=${option === String(value)}
            onChange=${() => onChange(option)} />
          <span>${text}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * One of many options.
 *
 * @param {{ label: string, value: string | number, options: Record<string, string>,
 *   onChange: (value: string) => void }} props
 */
export function Menu({ label, value, options, onChange }) {
  return html`<label class="field">
    <span>${label}</span>
    <select value=${value} onChange=${(/** @type {FieldEvent} */ event) => onChange(event.currentTarget.value)}>
      ${Object.entries(options).map(([option, text]) => html`<option value=${option}>${text}</option>`)}
    </select>
  </label>`;
}

/**
 * A whole number. The engine judges its range, so that the page can show the cause.
 *
 * @param {{ label: string, value: number, min: number, max: number,
 *   onChange: (value: number) => void }} props
 */
export function NumberField({ label, value, min, max, onChange }) {
  /** @param {FieldEvent} event */
  const change = ({ currentTarget: field }) => {
    if (/^\d{1,4}$/.test(field.value)) onChange(Number(field.value));
    else field.value = String(value);
  };
  // The default value, unlike the value, leaves half-typed digits alone when the page is redrawn.
  /** @param {HTMLInputElement | null} field */
  const follow = (field) => {
    if (field && field.defaultValue !== String(value))
      field.value = field.defaultValue = `${value}`;
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" ref=${follow} min=${min} max=${max} onChange=${change} />
  </label>`;
}

/** @param {{ label: string, on: boolean, onChange: (on: boolean) => void }} props */
export function Switch({ label, on, onChange }) {
  return html`<label class="switch">
    <input type="checkbox" role="switch" checked=${on} onChange=${() => onChange(!on)} />${label}
  </label>`;
}

/**
 * The buttons to the first, previous, next and last of `end` steps.
 *
 * @param {{ at: number, end: number, name: (step: string) => string, onJump: (to: number) => void,
 *   children?: ComponentChildren }} props
 */
export function Stepper({ at, end, name, onJump, children }) {
  /** @type {(icon: string, to: number) => ComponentChildren} */
  const button = (icon, to) => html`<${Button} icon=${icon} label=${name(icon)}
    disabled=${to === at || to < 0 || to > end} onClick=${() => onJump(to)} />`;
  return html`<div class="row stepper">
    ${button("first", 0)}${button("back", at - 1)}${children}
    ${button("forward", at + 1)}${button("last", end)}
  </div>`;
}

/** The problems whose technical cause would tell a reader nothing. */
const PLAIN_PROBLEMS = ["unreachable", "unloaded", "unfit", "unsound"];

/**
 * What went wrong, if anything did. It comes into view, unless the page has to keep `still`.
 * @param {{ error?: EngineError, retry?: () => void, still?: boolean, children?: ComponentChildren }} props
 */
export function Problem({ error, retry, still, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!still) box.current?.scrollIntoView({ block: "nearest" });
  }, [error]);
  if (!error) return null;
  const isPlain = PLAIN_PROBLEMS.includes(error.code);
  const kind = isPlain || ["too_large", "busy", "failed"].includes(error.code) ? error.code : null;
  const again = retry && html`<${Button} onClick=${retry}>${t("page-ask-again")}<//>`;
  // A browser does not try a failed script again.
  const reload = html`<a class="button reload" href="">${t("page-reload")}</a>`;
  /** @type {Record<string, unknown>} */
  const waysOut = {
    bad_request: children,
    too_large: children,
    unloaded: reload,
    unfit: null,
    unsound: null,
  };
  return html`<div class="problem" role="alert" ref=${box}>
    <p>
      <strong>${t(`page-problem-${kind ?? "bad_request"}`)}</strong>${" "}
      ${!isPlain && error.message}
    </p>
    ${error.code in waysOut ? waysOut[error.code] : again}
  </div>`;
}

/** A sign that the engine is at work. The text beside it says so too. */
export const Working = () => html`<span class="working" aria-hidden="true"></span>`;

export const Loading = () => html`<p class="loading"><${Working} />${t("page-waiting")}</p>`;
