// The engine as the other player.

import { useEngine, useStateOf } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";

/** @import { Answers, Requests } from "../api.js" */
/** @import { Asked } from "../ui.js" */

/** How long a person's stone has the board to itself before the engine's follows. */
const PAUSE_MS = 450;

/**
 * Asks the engine for its reply to a move, which does not come in the same instant.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Requests[Route] | false} request False while it is not the engine's turn.
 * @returns {Asked<Answers[Route]>}
 */
export function useReply(route, request) {
  const asked = useEngine(route, request);
  const [due, setDue] = useStateOf(request, !request);
  useEffect(() => {
    const timer = request ? setTimeout(() => setDue(true), PAUSE_MS) : 0;
    return () => clearTimeout(timer);
  }, [JSON.stringify(request)]);
  return due ? asked : { ...asked, answer: undefined, busy: true };
}

/**
 * The same, and hands the answer to `take`.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Requests[Route] | false} request
 * @param {(answer: Answers[Route]) => void} take
 */
export function useTurn(route, request, take) {
  const asked = useReply(route, request);
  useEffect(() => {
    if (asked.answer) take(asked.answer);
  }, [asked.answer]);
  return asked;
}
