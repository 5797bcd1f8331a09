// One mistake of the review: a chance to try again, and then the answer.

import { playOut } from "../game/tree.js";
import { Button, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { html, usePage } from "../ui.js";
import { isKnown, labelOf, leaning } from "./labels.js";

/** @import { MoveReview, Value, Values } from "../types.js" */
/** @import { Asked } from "../ui.js" */
/** @import { Words } from "../words/en.js" */

/** How far a move's estimate may fall short of the best one's, and still count as found. */
const LEEWAY = 0.1;

/**
 * What a move did, such as "Move 9, column 3, turned a win into a draw."
 * @type {(mistake: MoveReview, t: Words) => string}
 */
function describe(mistake, t) {
  /** @param {Value} value */
  const standing = (value) =>
    t.standings[value.outcome === "unknown" ? leaning(value) : value.outcome];
  const [from, to] = [standing(mistake.before), standing(mistake.after)];
  const slower = mistake.after.outcome === "win" ? t.winsLater : t.losesSooner;
  const same = mistake.proven ? slower : t.lostGround;
  const effect = from === to ? same : t.turned(from, to, mistake.proven);
  return t.inTheGame(mistake.number, t.move(mistake.move), effect);
}

/**
 * The value of the second try, once there is one, and whether it is as good as the best move.
 * @type {(move: string, mistake: MoveReview, analysis: Asked<Values>) => { value: Value, right: boolean } | undefined}
 */
function judge(move, mistake, { answer, busy }) {
  if (move === mistake.better) return { value: mistake.before, right: true };
  if (move === mistake.move) return { value: mistake.after, right: false };
  const value = answer?.moves.find((other) => other.move === move);
  if (!answer || !value || !isKnown(value) || (busy && value.outcome === "unknown")) return;
  const best = mistake.before.outcome === "unknown" ? answer : mistake.before;
  return { value, right: value.prospects >= best.prospects - LEEWAY };
}

/** @param {{ mistake?: MoveReview, analysis: Asked<Values> }} props */
export function Retry({ mistake, analysis }) {
  const { state, go, t } = usePage();
  const [tried] = state.variation;
  const judged = mistake && tried ? judge(tried, mistake, analysis) : undefined;
  const waiting = html`<${Working} />${t.analysing}`;
  const feedback = judged && t.moveIs(t.moveTitle(tried), labelOf(judged.value, t).words);
  const headline = judged ? (judged.right ? t.found : t.notFound) : t.findBetter;
  return html`
    <${Status} text=${headline} side=${mistake?.player}>
      <p class="detail">${tried ? (feedback ?? waiting) : mistake ? describe(mistake, t) : waiting}</p>
    <//>
    <div class="row fill">
      <${Button} icon="undo" disabled=${!tried} onClick=${() => go({ variation: [] })}>${t.tryAgain}<//>
      <${Button} onClick=${() => go({ variation: [], retry: false })}>${t.showAnswer}<//>
    </div>`;
}

/**
 * What the game's next move did wrong, what was better, and how it is punished.
 * @param {{ mistake: MoveReview }} props
 */
export function Comment({ mistake }) {
  const { tree, show, t } = usePage();
  const better = t.betterWas(t.move(mistake.better ?? ""), labelOf(mistake.before, t).words);
  const play = () => show(playOut(tree, [mistake.move, ...mistake.line]));
  return html`<div class="aside stack" role="note">
    <p>${describe(mistake, t)} <strong>${better}</strong></p>
    ${
      mistake.line.length > 0 &&
      html`<p class="note">${t.punishment(mistake.line_proven)} ${mistake.line.join(" ")}</p>
        <${Button} onClick=${play}>${t.showLine}<//>`
    }
  </div>`;
}
