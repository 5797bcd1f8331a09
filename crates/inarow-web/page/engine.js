// The page's only way to the engine. To run the engine elsewhere, such as in a WebAssembly
// worker, replace `ask`; docs/web.md describes the requests and the answers.

/** @import { Answers } from "./types.js" */

/** A request that the engine refused, or that did not reach it. */
export class EngineError extends Error {
  /**
   * @param {string} code The kind of failure.
   * @param {string} cause The cause in words.
   */
  constructor(code, cause) {
    super(cause);
    this.code = code;
  }
}

/**
 * Asks the engine and hands over each answer, of which a later one replaces an earlier one.
 * Aborting stops the search.
 *
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {(answer: Answers[Route]) => void} [onAnswer]
 * @returns {Promise<Answers[Route]>} The last answer.
 */
export async function ask(route, request, signal, onAnswer) {
  let answer;
  try {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(request);
    const response = await fetch(`api/${route}`, { method: "POST", headers, body, signal });
    for await (const line of lines(response)) {
      answer = JSON.parse(line);
      if (answer.error) throw new EngineError(answer.code, answer.error);
      onAnswer?.(answer);
    }
  } catch (error) {
    throw error instanceof EngineError ? error : new EngineError("unreachable", String(error));
  }
  if (!answer) throw new EngineError("unreachable", "the reply is empty");
  return answer;
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
  if (rest) yield rest;
}
