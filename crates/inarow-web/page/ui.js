// What every component uses: markup, the page's context, and answers from the engine.

import { ask } from "./engine.js";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { createContext, h } from "./vendor/preact.js";
import { language } from "./words.js";

/** @import { Go } from "./address.js" */
/** @import { GameTree } from "./game/tree.js" */
/** @import { State } from "./state.js" */
/** @import { EngineError } from "./engine.js" */
/** @import { Answers, Requests, View } from "./api.js" */

/** Builds elements. What is put into the template stays text, and is never read as markup. */
export const html = htm.bind(h);

/**
 * @typedef {object} Game
 * @property {GameTree} tree
 * @property {View} view The position that was last received.
 * @property {boolean} fresh Whether that is the position at the tree's cursor.
 * @property {boolean} blank Whether there is nothing to lose: no stone and no move.
 * @property {(tree: GameTree, more?: Partial<State>, options?: { replace?: boolean }) => void} show
 *   Goes to a tree in which no move is lost.
 * @property {(change: Partial<State>, by: string) => void} replace
 *   Makes any other change of the game, and offers to undo it.
 */

/** @typedef {{ file?: File, taken: () => void }} Dropped */
/** @typedef {Game & { state: State, go: Go, dropped: Dropped }} Page */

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

/** The routes whose estimates a book or a network improves. */
const ESTIMATING = ["analyze", "review", "hint", "retry", "explain"];

/** Counts the files that the site's engine has got after a search had to do without them. */
export function useArrivals() {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const note = () => setCount((count) => count + 1);
    addEventListener("enginedata", note);
    return () => removeEventListener("enginedata", note);
  }, []);
  return count;
}

/**
 * Asks the engine whenever the request or the language changes, and stops the search before.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Requests[Route] | false} request False asks nothing.
 * @returns {Asked<Answers[Route]>}
 */
export function useEngine(route, request) {
  /** @typedef {{ key: string, answer?: Answers[Route], error?: EngineError, done?: boolean }} Got */
  const [got, setGot] = useState(/** @type {Got & { latest?: Answers[Route] }} */ ({ key: "" }));
  const [attempt, setAttempt] = useState(0);
  const arrivals = useArrivals() * Number(ESTIMATING.includes(route));
  const key = request ? JSON.stringify([attempt, arrivals, language(), request]) : "";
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

/** Asks the engine when a person says so. A later request, or leaving, stops the one before. */
export function useErrand() {
  const [outcome, setOutcome] = useState(/** @type {{ busy?: true, error?: EngineError }} */ ({}));
  const last = useRef({ asking: new AbortController(), again: () => {} });
  useEffect(() => () => last.current.asking.abort(), []);
  useEffect(() => {
    if (outcome.error) last.current.again();
  }, [language()]);
  const cancel = () => {
    last.current.asking.abort();
    setOutcome({});
  };
  /** @type {<Route extends keyof Answers>(route: Route, request: Requests[Route], then: (answer: Answers[Route]) => void) => void} */
  const send = (route, request, then) => {
    cancel();
    const asking = new AbortController();
    last.current = { asking, again: () => send(route, request, then) };
    setOutcome({ busy: true });
    ask(route, request, asking.signal).then(
      (answer) => {
        if (asking.signal.aborted) return;
        setOutcome({});
        then(answer);
      },
      (error) => asking.signal.aborted || setOutcome({ error }),
    );
  };
  return { ...outcome, ask: send, cancel, retry: () => last.current.again() };
}

/**
 * A state that begins anew whenever its `subject` changes.
 * @type {<Value>(subject: unknown, initial: Value) => [Value, (value: Value) => void]}
 */
export function useStateOf(subject, initial) {
  const key = JSON.stringify(subject);
  const [held, hold] = useState({ key: "", value: initial });
  useEffect(() => hold((held) => (held.key === key ? held : { ...held, key: "" })), [key]);
  return [held.key === key ? held.value : initial, (value) => hold({ key, value })];
}

/**
 * Whether something is wished for, and the function that wishes it. The wish ends with `subject`.
 * @type {(subject: unknown) => [boolean, () => void]}
 */
export function useWish(subject) {
  const [wished, setWished] = useStateOf(subject, false);
  return [wished, () => setWished(true)];
}

/**
 * Scrolls no further than it takes to show the board and, unless told not to, the line that says
 * how the game stands. On a phone, both are far from most buttons.
 */
export function revealBoard(withStatus = true) {
  requestAnimationFrame(() => {
    const parts = withStatus ? [".lead .status", ".stage"] : [".stage"];
    for (const part of parts) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  });
}

/** @type {(action?: () => void) => () => void} The action, after which the board comes into view. */
export const revealing = (action) => () => {
  action?.();
  revealBoard();
};

/** @type {(name: string, text: string | Blob, type?: string) => void} */
export function download(name, text, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Lets the left and right arrow keys step, unless the focus is on something that needs them.
 * @param {(by: 1 | -1) => void} step
 */
export function useArrowKeys(step) {
  // An ordinary effect runs after the paint, and a key in between would be lost.
  useLayoutEffect(() => {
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
