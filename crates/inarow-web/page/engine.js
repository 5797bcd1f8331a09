// The page's only way to the engine. docs/reference/server.md describes the requests and the answers.

import { send } from "./transport.js";
import { language } from "./words.js";

/** @import { Answers } from "./api.js" */

/** The waits in seconds before a busy server is asked again. */
const RETRIES = [1, 2, 4, 8, 15, 30];

/** A request that the engine refused, or that did not reach it. */
export class EngineError extends Error {
  /**
   * @param {string} code The kind of failure.
   * @param {string} cause The cause in words.
   * @param {string} [kind] The kind of that cause.
   */
  constructor(code, cause, kind) {
    super(cause);
    this.code = code;
    this.kind = kind;
  }
}

/**
 * Asks the engine and hands over each answer, of which a later one replaces an earlier one.
 * Sentences come in the language of the page. Aborting stops the search.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {(answer: Answers[Route]) => void} [onAnswer]
 * @returns {Promise<Answers[Route]>} The last answer.
 */
export async function ask(route, request, signal, onAnswer) {
  const reader = { lang: language(), front_end: "page" };
  const body = JSON.stringify({ ...reader, ...request });
  for (let attempt = 0; ; attempt++) {
    let answer = JSON.parse('{"code": "unreachable", "error": "the reply is empty"}');
    await send(route, body, signal, (line) => {
      answer = JSON.parse(line);
      if (!answer.error) onAnswer?.(answer);
    }).catch((error) => {
      throw new EngineError("unreachable", String(error));
    });
    if (!answer.error) return answer;
    if (answer.code !== "busy" || attempt === RETRIES.length) {
      throw new EngineError(answer.code, answer.error, answer.cause?.kind);
    }
    // The waits differ, so that a class does not come back all at once.
    await new Promise((wake) => setTimeout(wake, RETRIES[attempt] * (500 + 1000 * Math.random())));
  }
}
