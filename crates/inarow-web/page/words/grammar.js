// What the words of a language are built with.

/** @type {(move: string) => boolean} A dropped stone's move is the number of its column. */
export const isColumn = (move) => /^\d/.test(move);

/** @type {(side: string) => string} */
export const side = (side) => side.toUpperCase();

/**
 * How a language names a game, such as "Gomoku 20×20, Renju".
 *
 * @param {Record<string, string | undefined>} games
 * @param {string} standard Its name for that rule.
 * @returns {(rules: { game: string, size: string, rule: string }) => string}
 */
export const gameNames =
  (games, standard) =>
  ({ game, size, rule }) => {
    const board = `${games[game] ?? game} ${size.replace("x", "×")}`.trim();
    return [board, { standard, renju: "Renju" }[rule]].filter(Boolean).join(", ");
  };

/**
 * How a language writes numbers.
 * @param {string} lang
 */
export function numbersIn(lang) {
  /** @type {(number: number) => string} */
  const count = (number) => number.toLocaleString(lang);
  /** @type {(number: number, one: string, many: string) => string} */
  const several = (number, one, many) => `${count(number)} ${number === 1 ? one : many}`;
  /** @type {(number: number, digits: number) => string} */
  const signed = (number, digits) => {
    const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return number.toLocaleString(lang, { ...places, signDisplay: "exceptZero" }).replace("-", "−");
  };
  return { count, several, signed };
}
