// The mistakes that recur in several games, by kind and by opening.

import { addPuzzles, madeBy, notedIn, ownSide } from "../analyse/notebook.js";
import { restoring } from "../game/kept.js";
import { requestFor, rulesRequest } from "../game/link.js";
import { Button, Choice, Menu, Problem, Working } from "../parts/controls.js";
import { html, revealing, useEngine, usePage, useStateOf } from "../ui.js";
import { useRef } from "../vendor/hooks.js";
import { gameName, t } from "../words.js";
import { practising } from "./fields.js";
import { useGames, useReviews } from "./games.js";

/** @import { Noted } from "../analyse/notebook.js" */
/** @import { Answers, MistakeGroup } from "../api.js" */
/** @import { FieldEvent } from "../parts/controls.js" */
/** @import { State } from "../state.js" */
/** @typedef {{ game: State, mistakes: Noted[] }} Counted */

/** So many games fit into a request. */
const MOST_GAMES = 50;

/** @param {Counted} counted */
function gameRequest({ game, mistakes }) {
  // The moves after the last mistake tell nothing, but the opening does.
  const needed = game.moves.slice(0, Math.max(2, ...mistakes.map(({ ply }) => ply + 1)));
  const { position, to_move, composed, moves } = requestFor(game, needed);
  const found = mistakes.map(({ number, kind, better, proven }) => ({
    number,
    kind,
    better,
    proven,
  }));
  return { position, to_move, composed, moves, mistakes: found };
}

export function Mistakes() {
  const { state, go } = usePage();
  const source = useGames();
  const boards = Object.fromEntries(source.games.map((game) => [game.board, gameName(game)]));
  const usual = { board: state.board, side: source.file ? "both" : "own" };
  const [wish, setWish] = useStateOf(source.file?.name ?? "", usual);
  const board = wish.board in boards ? wish.board : Object.keys(boards)[0];
  const all = source.games.filter((game) => game.board === board);
  const games = all.slice(0, MOST_GAMES);
  const reviews = useReviews(games);
  const counted = games.flatMap((game) => {
    const noted = notedIn(game);
    return noted
      ? { game, mistakes: madeBy(noted, wish.side === "own" ? ownSide(game) : wish.side) }
      : [];
  });
  const request = counted.length > 0 && {
    ...rulesRequest(games[0]),
    games: counted.map(gameRequest),
  };
  const summary = useEngine("mistakes", request);
  const practise = () => {
    for (const { game, mistakes } of counted) addPuzzles(game, mistakes);
    go(practising("puzzles"));
  };
  const sides = {
    ...(!source.file && { own: t("page-side-own") }),
    x: "X",
    o: "O",
    both: t("page-side-both"),
  };
  return html`<div class="stack report">
    <section class="card">
      <${Source} source=${source} />
      ${
        games.length > 0
          ? html`
            ${
              Object.keys(boards).length > 1 &&
              html`<${Menu} label=${t("page-strategy-of")} value=${board} options=${boards}
              onChange=${(/** @type {string} */ board) => setWish({ ...wish, board })} />`
            }
            <${Choice} label=${t("page-whose-mistakes")} value=${wish.side} options=${sides}
              onChange=${(/** @type {string} */ side) => setWish({ ...wish, side })} />
            <${Progress} reviews=${reviews} total=${games.length} more=${all.length > games.length} />`
          : html`<p>${source.file ? t("page-no-games-in-file") : t("page-no-games-yet")}</p>`
      }
    </section>
    <${Problem} ...${summary} />
    ${request && summary.latest && html`<${Summary} summary=${summary.latest} counted=${summary.answer ? counted : []} onPractise=${practise} />`}
  </div>`;
}

/** @param {{ source: ReturnType<typeof useGames> }} props */
function Source({ source: { file, fault, errand, open, close } }) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {FieldEvent} event */
  const chosen = ({ currentTarget: field }) => {
    if (field.files?.[0]) open(field.files[0]);
    field.value = "";
  };
  return html`
    <div class="row">
      <h2 class="grow clipped">${file?.name ?? t("page-earlier-games")}</h2>
      ${file && html`<${Button} kind="quiet" icon="close" label=${t("page-close-file")} onClick=${close} />`}
      <${Button} icon="open" onClick=${() => chooser.current?.click()}>${errand.busy && html`<${Working} />`}${t("page-open-file")}<//>
      <input type="file" hidden ref=${chooser} onChange=${chosen} />
    </div>
    <${Problem} error=${errand.error} retry=${errand.retry} />
    ${fault && html`<p class="problem" role="alert">${fault}</p>`}`;
}

/** @param {{ reviews: ReturnType<typeof useReviews>, total: number, more: boolean }} props */
function Progress({ reviews: { waiting, running, setRunning, error, retry }, total, more }) {
  return html`
    <p class="note" role="status">
      ${running && !error && html`<${Working} />`}${t("page-games-reviewed", { number: total - waiting, total })}${" "}
      ${more && t("page-first-games", { number: total })}
    </p>
    <${Problem} error=${error} retry=${retry} />
    ${
      waiting > 0 &&
      html`<${Button} kind=${!running && "main"} onClick=${() => setRunning(!running)}>
        ${running ? t("page-stop-review") : t("page-review-games", { number: waiting })}
      <//>`
    }`;
}

/** @param {{ summary: Answers["mistakes"], counted: Counted[], onPractise: () => void }} props */
function Summary({ summary, counted, onPractise }) {
  const { replace } = usePage();
  /** @param {number[]} mistake */
  const link = ([index, number]) => {
    const { game, mistakes = [] } = counted[index] ?? {};
    const ply = mistakes.find((it) => it.number === number)?.ply;
    const shown = { ply, variation: [], mode: "analyse", review: true };
    const open = revealing(() => replace({ ...restoring(game), ...shown }, "restored"));
    return html`<li><${Button} kind="quiet" disabled=${!game} onClick=${open}>${t("page-game-move", { game: index + 1, number })}<//></li>`;
  };
  /** @type {(name: string, groups: MistakeGroup[], teaches?: boolean) => unknown} */
  const part = (name, groups, teaches) =>
    groups.length > 0 &&
    html`<h3>${name}</h3>
      <ol class="groups" aria-label=${name}>${groups.map(
        ({ text, lesson, mistakes }) => html`<li class="aside stack">
          <p><strong>${text}</strong></p>
          ${teaches && html`<p>${lesson}</p>`}
          <details><summary>${t("page-show-these")}</summary><ul>${mistakes.map(link)}</ul></details>
        </li>`,
      )}</ol>`;
  const hasPuzzles = counted.some(({ mistakes }) => mistakes.some(({ hopeless }) => !hopeless));
  return html`<section class="card">
    <h2>${summary.text}</h2>
    ${hasPuzzles && html`<${Button} onClick=${onPractise}>${t("page-practise-mistakes")}<//>`}
    ${part(t("recurring-by-kind"), summary.by_kind, true)}
    ${part(t("recurring-by-opening"), summary.by_opening)}
    ${part(t("recurring-repeated"), summary.repeated)}
  </section>`;
}
