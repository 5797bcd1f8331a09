import type { Answers, Requests } from "./api.js";

export type { Answers, Requests };

export interface Options<Answer> {
  /** Stops the search. `ask` then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each answer of a route that reports as it goes, and the last. */
  onAnswer?: (answer: Answer) => void;
}

/** What `ask` rejects with for a request that it cannot answer. */
export interface Refusal extends Error {
  code: "bad_request" | "not_found" | "failed";
  /** The kind of fault, with its data. */
  cause?: { kind: string; [fact: string]: unknown };
}

/** Asks the engine, which works on other threads. The routes are those of `inarow serve`. */
export function ask<Route extends keyof Requests>(
  route: Route,
  request: Requests[Route],
  options?: Options<Answers[Route]>,
): Promise<Answers[Route]>;
