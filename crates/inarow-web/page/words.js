// The page's words. They come from the Fluent catalogue that the engine's sentences come from.

import { FluentBundle, FluentResource } from "./vendor/fluent.js";

/** @import { Side, View } from "./api.js" */

let bundle = new FluentBundle([]);

/** @type {(lang: string, catalogue: string) => void} Makes it the language of all that follows. */
export function speak(lang, catalogue) {
  const next = new FluentBundle(lang, { useIsolating: false });
  next.addResource(new FluentResource(catalogue));
  // Fluent passes over all that it cannot read, such as a filter's notice in place of the file.
  if (!next.hasMessage("language")) throw new Error(`${lang}.ftl is no catalogue`);
  bundle = next;
}

export const language = () => bundle.locales[0];

/**
 * A message of the catalogue. A fault in it is reported, and does not stop the page.
 * @type {(id: string, facts?: Record<string, string | number>) => string}
 */
export function t(id, facts = {}) {
  const pattern = bundle.getMessage(id)?.value;
  const errors = pattern ? [] : [new Error(`no message ${id}`)];
  const side = sideName(`${facts.side}`);
  const text = bundle.formatPattern(pattern ?? id, { ...facts, side }, errors);
  for (const error of errors) reportError(error);
  return text;
}

/** @type {<Key extends string | number>(keys: Key[], name: (key: Key) => unknown) => object} The options of a choice. */
export const named = (keys, name) => Object.fromEntries(keys.map((key) => [key, name(key)]));

/** @type {(number: number, digits?: number, signDisplay?: "exceptZero") => string} */
export function numeral(number, digits = 0, signDisplay = undefined) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number.toLocaleString(language(), { ...places, signDisplay }).replace("-", "−");
}

/** @type {(number: number, digits?: number) => string} */
export const signed = (number, digits) => numeral(number, digits, "exceptZero");

/** @type {(side: string) => string} */
export const sideName = (side) => side.toUpperCase();

/** @type {(move: string) => string} A dropped stone's move is the number of its column. */
export const moveName = (column) => (/^\d/.test(column) ? t("page-column", { column }) : column);

/** @type {(move: string) => string} The same at the start of a sentence. */
export const moveTitle = (column) =>
  /^\d/.test(column) ? t("page-column-title", { column }) : column;

/** @type {(cell: string, stone: Side | null) => string} */
export const cellIs = (cell, stone) => `${cell}: ${stone ? sideName(stone) : t("page-empty")}`;

/** @type {(view: View) => string} Whose turn it is, or how the game has ended. */
export function standing({ over, winner, to_move }) {
  if (!over) return t("page-to-move", { side: to_move });
  return winner ? t("page-has-won", { side: winner }) : t("page-drawn");
}

/** @type {(view: View) => string} */
export const goal = ({ rules: { rule, win }, foul }) =>
  foul ? t("page-fouled", { foul }) : t("page-goal", { rule, win });

export const GAMES = ["tictactoe", "connect4", "gomoku"];

/** @type {(rules: { game: string, size: string, rule: string }) => string} As in "Gomoku 20×20, Renju". */
export function gameName({ game, size, rule }) {
  const name = GAMES.includes(game) ? t(`page-game-${game}`) : game;
  return t("page-named-game", { board: `${name} ${size.replace("x", "×")}`.trim(), rule });
}
