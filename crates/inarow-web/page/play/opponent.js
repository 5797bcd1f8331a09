// The engine as the other player.

import { useEngine } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Answers } from "../types.js" */

/** How long a person's stone has the board to itself before the engine's follows. */
const PAUSE_MS = 450;

/**
 * Asks the engine for its turn, and hands the answer to `take`, but not in the same instant.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object | false} request False while it is not the engine's turn.
 * @param {(answer: Answers[Route]) => void} take
 */
export function useTurn(route, request, take) {
  const key = JSON.stringify(request);
  const asked = useEngine(route, request);
  const [paused, setPaused] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setPaused(key), request ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [key]);
  const answer = paused === key && asked.answer;
  useEffect(() => {
    if (answer) take(answer);
  }, [answer]);
  return asked;
}
