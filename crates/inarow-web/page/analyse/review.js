// The review of a game: asking for it, and the card with its course, its moments and its mistakes.

import { plyOf, requestFor } from "../game/link.js";
import { lookAt } from "../game/tree.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { practising } from "../train/fields.js";
import { html, revealBoard, usePage } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { t } from "../words.js";
import { Course } from "./course.js";
import { useImproving } from "./improving.js";
import { addPuzzles, madeBy, notedIn, noteReview, ownSide } from "./notebook.js";

/** @import { State } from "../state.js" */
/** @import { MoveReview, Review } from "../api.js" */
/** @import { Improving } from "./improving.js" */
/** @import { Story } from "./story.js" */
/** @import { Annotate } from "../game/moves.js" */

/** @type {Record<string, string | undefined>} */
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {(judged: MoveReview) => string} A good move is listed only if it was far from the best. */
function gradeOf({ grade, proven }) {
  const name = t(`page-grade-${grade === "good" ? "inaccuracy" : grade}`);
  return proven ? name : t("page-likely", { grade: name });
}

/**
 * The review of the game's move at `index`. A review arrives from the last move backwards.
 * @type {(review: Review | undefined, state: State, index: number) => MoveReview | undefined}
 */
export const reviewedAt = (review, state, index) =>
  review?.moves[index - state.moves.length + review.moves.length];

/** @type {(review: Review | undefined, state: State) => Annotate} */
export const annotator = (review, state) => (index) => {
  const judged = reviewedAt(review, state, index);
  const mark = judged && (MARKS[judged.grade] ?? (judged.retry && MARKS.inaccuracy));
  return mark ? { mark, words: gradeOf(judged) } : undefined;
};

/** @type {(review: Review) => number} */
const worth = ({ complete, moves, doubtful }) =>
  complete ? 2 * moves.length - doubtful : moves.length;

/** @type {(wanted: boolean) => Improving<Review>} The review of the game, which is noted once it is whole. */
export function useReview(wanted) {
  const { state } = usePage();
  const request = wanted && requestFor(state, state.moves);
  // On a slow machine the engine's time may end before the first move is reached.
  const review = useImproving(
    "review",
    request,
    worth,
    (it, wished) => !it.complete || (wished && it.doubtful > 0),
  );
  useEffect(() => {
    if (review.answer?.complete && state.id) noteReview(state, review.answer);
  }, [review.answer, state.id]);
  return review;
}

/** @param {{ judged: MoveReview, current: boolean, name?: string | null, onClick: () => void }} props */
const Entry = ({ judged, current, name, onClick }) => html`<li>
  <button type="button" aria-current=${current ? "step" : undefined} onClick=${onClick}>
    <span><${Token} side=${judged.player} /> ${t("page-move-number", { number: judged.number })}
      ${name && html`<small> · ${name}</small>`}
    </span>${" "}
    <span class="value ${judged.proven ? "loss" : "estimate bad"}">${gradeOf(judged)}</span>
  </button>
</li>`;

/** @param {{ review: Improving<Review>, story: Story }} props */
export function ReviewCard({ review, story }) {
  const { state } = usePage();
  const { answer, busy, error, retry } = review;
  const reviewed = answer?.moves ?? [];
  const allProven = reviewed.every(({ proven }) => proven);
  const clean = allProven ? t("page-no-mistakes") : t("page-no-mistakes-seen");
  const result = answer?.complete
    ? story.moments.length === 0 && clean
    : t("page-reviewed", { number: reviewed.length, total: state.moves.length });
  const moments = story.moments.map(
    ({ judged, decided }, index) => html`<${Entry} judged=${judged} current=${index === story.at}
      name=${decided ? t("page-turning-point") : judged.kind_text} onClick=${() => story.open(index)} />`,
  );
  return html`<section class="card">
    <h2>${t("page-review")}</h2>
    <${Problem} error=${error} retry=${retry} />
    <${Course} review=${answer} />
    <p class="note" aria-live=${busy ? "off" : "polite"}>
      ${busy && !answer?.complete && html`<${Working} />`}${result} ${!allProven && t("page-dotted")}
    </p>
    <${SecondLook} review=${review} />
    ${moments.length > 0 && html`<h3>${t("page-moments")}</h3><ol class="ranking moments">${moments}</ol>`}
    ${answer && html`<${Mistakes} review=${answer} />`}
  </section>`;
}

/** @param {{ review: Improving<Review> }} props */
function SecondLook({ review: { answer, busy, long, deepen, stop } }) {
  if (!answer?.complete || answer.doubtful === 0 || (busy && !long)) return null;
  return html`
    ${busy && html`<p class="note"><${Working} />${t("page-doubtful", { number: answer.doubtful })}</p>`}
    <${Button} icon=${busy ? "pause" : "run"} onClick=${busy ? stop : deepen}>
      ${busy ? t("page-stop-review") : t("page-review-longer")}
    <//>`;
}

/**
 * Every mistake, to try again before the answer is shown.
 * @param {{ review: Review }} props
 */
function Mistakes({ review: { moves, complete } }) {
  const { state, go, tree, show } = usePage();
  const entries = moves.flatMap((judged, index) => {
    const ply = state.moves.length - moves.length + index;
    const open = () => {
      show(lookAt(tree, tree.game.slice(0, ply)), { retry: true });
      revealBoard();
    };
    const current = state.retry && ply === plyOf(state);
    return judged.retry
      ? html`<${Entry} key=${ply} judged=${judged} current=${current} onClick=${open} />`
      : [];
  });
  const own = madeBy((complete && notedIn(state)) || [], ownSide(state));
  const practise = () => {
    addPuzzles(state, own);
    go(practising("puzzles"));
  };
  if (entries.length === 0) return null;
  return html`
    <h3>${t("page-pick-mistake")}</h3>
    <ol class="ranking mistakes">${entries}</ol>
    ${own.some(({ hopeless }) => !hopeless) && html`<${Button} onClick=${practise}>${t("page-practise-mistakes")}<//>`}
    <${Button} kind="quiet" onClick=${() => go(practising("mistakes"))}>${t("page-find-recurring")}<//>`;
}
