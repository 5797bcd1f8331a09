// The algorithms that Search offers, and what each of them takes.

/**
 * @typedef {object} Traits
 * @property {string[]} takes The fields of a request that it heeds.
 * @property {boolean} [numbers] Whether it has something to show on a tree of numbers.
 * @property {boolean} [rounds] Whether it goes two plies at a time.
 */

const SCORED = ["depth", "eval", "weights", "scoring"];

/** @type {Record<string, Traits>} */
export const ALGORITHMS = {
  minimax: { takes: SCORED, numbers: true },
  alphabeta: { takes: [...SCORED, "cut"], numbers: true },
  table: { takes: [...SCORED, "cut"] },
  beam: { takes: [...SCORED, "width"], rounds: true },
  mcts: { takes: ["playouts", "exploration", "seed"], numbers: true },
};

/** @type {(algorithm: string) => Traits} A link may name one that has no button. */
export const traitsOf = (algorithm) =>
  Object.keys(ALGORITHMS).includes(algorithm) ? ALGORITHMS[algorithm] : { takes: SCORED };

/** @type {<Request extends object>(algorithm: string, request: Request) => Request} Without what only others take. */
export function onlyFor(algorithm, request) {
  const all = Object.values(ALGORITHMS).flatMap(({ takes }) => takes);
  const unused = all.filter((field) => !traitsOf(algorithm).takes.includes(field));
  return { ...request, ...Object.fromEntries(unused.map((field) => [field, undefined])) };
}
