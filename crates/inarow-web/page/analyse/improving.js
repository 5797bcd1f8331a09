// An answer that gets better with time: the usual search, and then one long one after another.

import { useArrivals, useEngine, useStateOf } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { language } from "../words.js";

/** @import { Answers, Requests } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/**
 * @template Answer
 * @typedef {Asked<Answer> & { long: boolean, deepen: () => void, stop: () => void }} Improving
 */

/** An engine that others share may forget its work. So many searches in a row may bring nothing. */
const PATIENCE = 2;

/**
 * @template {"analyze" | "review"} Route
 * @param {Route} route
 * @param {Requests[Route] | false} request
 * @param {(answer: Answers[Route]) => number} worth How much an answer knows. The best one is kept.
 * @param {(answer: Answers[Route], wished: boolean) => boolean} goesOn Whether another search follows.
 * @returns {Improving<Answers[Route]>}
 */
export function useImproving(route, request, worth, goesOn) {
  const subject = JSON.stringify([request, language(), useArrivals()]);
  const start = { long: false, wished: false, stopped: false, idle: 0, reached: -Infinity };
  const [run, setRun] = useStateOf(subject, start);
  const asked = useEngine(route, request && !run.stopped && { ...request, long: run.long });

  const kept = useRef({ subject, answer: asked.answer });
  const earlier = kept.current.subject === subject ? kept.current.answer : undefined;
  const isWorse = !asked.answer || (earlier && worth(asked.answer) < worth(earlier));
  const answer = isWorse ? earlier : asked.answer;
  kept.current = { subject, answer };

  const idle = answer && worth(answer) > run.reached ? 0 : run.idle + 1;
  const isBetween = !asked.busy && asked.answer && answer && idle < PATIENCE;
  const continues = Boolean(isBetween && goesOn(answer, run.wished));
  useEffect(() => {
    if (!continues || !answer) return;
    // Nobody looks at a hidden tab.
    setRun({ ...run, long: true, stopped: document.hidden, idle, reached: worth(answer) });
    asked.retry();
  }, [continues]);
  const deepen = () => {
    setRun({ ...start, long: true, wished: true });
    asked.retry();
  };
  const stop = () => setRun({ ...run, stopped: true });
  return { ...asked, answer, busy: asked.busy || continues, long: run.long, deepen, stop };
}
