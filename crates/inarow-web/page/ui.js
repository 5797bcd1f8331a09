// What every component uses: markup, the page's context, and answers from the engine.

import { ask } from "./engine.js";
import { useContext, useEffect, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { createContext, h } from "./vendor/preact.js";

/** @import { Go, State } from "./address.js" */
/** @import { EngineError } from "./engine.js" */
/** @import { Answers, View } from "./types.js" */
/** @import { Words } from "./words/en.js" */

/** Builds elements. What is put into the template stays text, and is never read as markup. */
export const html = htm.bind(h);

/**
 * @typedef {object} Page
 * @property {State} state
 * @property {Go} go
 * @property {Words} t
 * @property {View} view The position that was last received.
 * @property {boolean} fresh Whether that is the position of the state.
 */

export const PageContext = createContext(/** @type {Page} */ ({}));
export const usePage = () => useContext(PageContext);

/**
 * @template Answer
 * @typedef {object} Asked
 * @property {Answer} [answer] The newest answer to this request.
 * @property {Answer} [latest] The same, or else the answer to an earlier request.
 * @property {EngineError} [error]
 * @property {boolean} busy
 * @property {() => void} retry
 */

/**
 * Asks the engine whenever the request changes, and stops the search for the one before.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object | false} request False asks nothing.
 * @returns {Asked<Answers[Route]>}
 */
export function useEngine(route, request) {
  /** @typedef {{ key: string, answer?: Answers[Route], error?: EngineError, done?: boolean }} Got */
  const [got, setGot] = useState(/** @type {Got & { latest?: Answers[Route] }} */ ({ key: "" }));
  const [attempt, setAttempt] = useState(0);
  const key = request ? `${attempt} ${JSON.stringify(request)}` : "";
  useEffect(() => {
    setGot(({ latest }) => ({ key, latest }));
    if (!request) return;
    const asking = new AbortController();
    /** @param {Omit<Got, "key">} news */
    const note = (news) => {
      if (asking.signal.aborted) return;
      setGot(({ latest }) => ({ key, ...news, latest: news.answer ?? latest }));
    };
    ask(route, request, asking.signal, (answer) => note({ answer })).then(
      (answer) => note({ answer, done: true }),
      (error) => note({ error, done: true }),
    );
    return () => asking.abort();
  }, [key]);
  const { answer, error, done } = got.key === key ? got : /** @type {Got} */ ({ key });
  const retry = () => setAttempt(attempt + 1);
  return { answer, latest: got.latest, error, busy: Boolean(request) && !done, retry };
}

/**
 * Lets the left and right arrow keys step, unless the focus is on something that needs them.
 * @param {(by: 1 | -1) => void} step
 */
export function useArrowKeys(step) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const typing = /** @type {Element} */ (event.target).closest("input, select, textarea");
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (typing || modified || event.defaultPrevented) return;
      if (event.key === "ArrowLeft") step(-1);
      if (event.key === "ArrowRight") step(1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/**
 * The class attribute for those names that are not false.
 * @param {unknown[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * The numbers from 0 to `count` - 1.
 * @param {number} count
 */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
