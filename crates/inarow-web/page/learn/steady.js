// Quick answers about one subject, such as the steps of one search.

import { ask } from "../engine.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { language } from "../words.js";

/** @import { EngineError } from "../engine.js" */
/** @import { Answers } from "../api.js" */

/**
 * Like `useEngine`, but only a new `subject` stops the engine, which then forgets its search.
 * A new `detail` waits for the answer before it, and of several that wait only the last is asked.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object | false} subject False asks nothing.
 * @param {object} detail
 */
export function useSteady(route, subject, detail) {
  /** @typedef {{ topic: string, key: string, latest?: Answers[Route], error?: EngineError }} Got */
  const [got, setGot] = useState(/** @type {Got} */ ({ topic: "", key: "" }));
  const [attempt, setAttempt] = useState(0);
  const topic = JSON.stringify([attempt, subject]);
  const key = JSON.stringify([topic, language(), detail]);
  const line = useRef({ asking: new AbortController(), done: Promise.resolve(), wanted: "" });
  useEffect(() => {
    const asking = new AbortController();
    line.current = { asking, done: Promise.resolve(), wanted: "" };
    return () => asking.abort();
  }, [topic]);
  useEffect(() => {
    const own = line.current;
    own.wanted = key;
    own.done = own.done.then(async () => {
      const { signal } = own.asking;
      if (!subject || own.wanted !== key || signal.aborted) return;
      const news = await ask(route, { ...subject, ...detail }, signal).then(
        (latest) => ({ latest }),
        (error) => ({ error }),
      );
      if (!signal.aborted) setGot(({ latest }) => ({ topic, key, latest, ...news }));
    });
  }, [key]);
  const error = got.topic === topic ? got.error : undefined;
  return {
    /** The newest answer, even if it is about an earlier subject. */
    latest: got.latest,
    onTopic: got.topic === topic && !error,
    fresh: got.key === key && !error,
    error,
    retry: () => setAttempt(attempt + 1),
  };
}
