// The games whose mistakes are counted, from the store or from a file, and their reviews.

import { forgetReview, notedIn, noteReview } from "../analyse/notebook.js";
import { earlierGames } from "../game/kept.js";
import { requestFor, rulesRequest, startOf } from "../game/link.js";
import { base64Of, MOST_MEGABYTES } from "../setup/files.js";
import { stateOf } from "../state.js";
import { useArrivals, useEngine, useErrand, usePage, useStateOf } from "../ui.js";
import { useEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
import { t } from "../words.js";

/** @import { FoundGame } from "../api.js" */
/** @import { State } from "../state.js" */
/** @typedef {{ name: string, games: State[] }} GameFile */

/** @type {GameFile | undefined} It outlasts a look at one of its games. */
let opened;

/** @type {(found: FoundGame) => State} */
function stateFor(found) {
  const { game, size, win, rule, moves } = found;
  const rules = {
    game,
    size,
    win: `${win}`,
    rule: rule === "freestyle" ? /** @type {""} */ ("") : rule,
  };
  const board = [game, size, win, rule].join(" ");
  return { ...stateOf(""), ...rules, ...startOf(found, found.composed), moves, board };
}

/** The games of the file that is open, or else those that the browser has kept, the latest first. */
export function useGames() {
  const { state, dropped } = usePage();
  const [file, setFile] = useState(opened);
  const [fault, setFault] = useState("");
  const errand = useErrand();
  const kept = useMemo(() => [state, ...earlierGames(state)], [state.id]);
  const keep = (/** @type {GameFile | undefined} */ file) => {
    opened = file;
    setFile(file);
    setFault("");
  };
  /** @param {File} chosen */
  const open = async (chosen) => {
    const { name } = chosen;
    if (chosen.size > MOST_MEGABYTES << 20)
      return setFault(t("page-too-large", { name, megabytes: MOST_MEGABYTES }));
    const base64 = await base64Of(chosen).catch(() => setFault(t("page-unreadable", { name })));
    if (typeof base64 !== "string") return;
    errand.ask("read", { ...rulesRequest(state), base64 }, ({ games, errors }) => {
      keep({ name, games: games.map(stateFor) });
      const [first] = errors;
      if (first)
        setFault(
          `${t("page-some-unread", { number: errors.length })} ${t("page-in-line", { line: `${first.line}`, cause: first.error })}`,
        );
    });
  };
  useEffect(() => {
    if (!dropped.file) return;
    open(dropped.file);
    dropped.taken();
  }, [dropped.file]);
  const games = (file?.games ?? kept).filter(({ moves, board }) => board && moves.length > 0);
  return { games, file, fault, errand, open, close: () => keep(undefined) };
}

/**
 * Reviews one game after another, once it is told to. The browser keeps what each review finds.
 * @param {State[]} games
 */
export function useReviews(games) {
  const [running, setRunning] = useState(false);
  const waiting = games.filter((game) => !notedIn(game));
  const [game] = waiting;
  const request = running && Boolean(game) && requestFor(game, game.moves);
  // Where the engine's time has ended first, it goes on for as long as that gets it further.
  const [reached, setReached] = useStateOf(request, 0);
  const review = useEngine("review", request && { ...request, long: reached > 0 });
  const { current: estimated } = useRef(/** @type {State[]} */ ([]));
  useEffect(() => {
    if (!review.answer?.done) return;
    if (!review.answer.complete) {
      if (review.answer.moves.length <= reached) return setRunning(false);
      setReached(review.answer.moves.length);
      return review.retry();
    }
    if (review.answer.doubtful > 0) estimated.push(game);
    noteReview(game, review.answer);
  }, [review.answer]);
  // What was estimated before the book came is reviewed again.
  useEffect(() => estimated.splice(0).forEach(forgetReview), [useArrivals()]);
  return { ...review, waiting: waiting.length, running: running && Boolean(game), setRunning };
}
