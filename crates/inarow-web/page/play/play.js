// Play: against the engine at any level, or two people at one board.

import { fieldsOf, requestFor } from "../game/link.js";
import { MoveList, VariationBar } from "../game/moves.js";
import * as Tree from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Choice, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter, Token } from "../parts/stone.js";
import { ReasonDrawing, ThreatsDrawing } from "../reasons/drawing.js";
import { Reasons, useReasons } from "../reasons/reasons.js";
import { ThreatSwitch, useThreats } from "../reasons/threats.js";
import { GameFields } from "../setup/fields.js";
import { Setup } from "../setup/setup.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, useEngine, usePage, useWish } from "../ui.js";
import { useTurn } from "./opponent.js";

/**
 * Makes a move of the game. The engine's replaces the last step of the browser's history, so
 * that Back leads to the person's turn before.
 */
function useMoves() {
  const { state, tree, show, replace } = usePage();
  /** @type {(moves: string[], by: "person" | "engine") => void} */
  return (moves, by) => {
    const next = Tree.play(tree, ...moves);
    const displaces = !state.live && !Tree.begins(next.game, tree.game);
    if (displaces) replace({ ...fieldsOf(next), live: true }, "continued");
    else show(next, { live: true }, { replace: by === "engine" });
  };
}

export function Play() {
  const { state, go, tree, blank, view, fresh, t } = usePage();
  const play = useMoves();
  const alone = state.you !== "both";
  const enginesTurn = alone && !view.over && view.to_move !== state.you;
  // The engine moves in a game that is being played, and never in one that is only looked at.
  const running = blank || (state.live ?? Tree.same(tree.cursor, tree.game));
  const request = fresh && enginesTurn && running && { ...requestFor(state), level: state.level };
  const opponent = useTurn("move", request, ({ move }) => move && play([move], "engine"));
  const [hinted, wantHint] = useWish(requestFor(state));
  const hint = useEngine("hint", hinted && requestFor(state));
  const shown = useReasons(hint.answer?.reasons);
  const threats = useThreats();
  const yours = !enginesTurn && !view.over;
  const paused = enginesTurn && !running;

  const ending = view.winner === state.you ? t.youWin : t.engineWins;
  const turn = yours ? t.yourTurn : paused || opponent.error ? undefined : t.thinking;
  const text = view.over ? (state.live && view.winner ? ending : undefined) : turn;
  const advice = hint.answer?.text ?? t.goal(view);
  return html`<div class="layout">
    <section class="stage" aria-label=${t.position}>
      <${Board} onPlay=${yours ? (/** @type {string} */ move) => play([move], "person") : undefined}
        hint=${hint.answer?.move}>
        ${!shown.reason && html`<${ThreatsDrawing} rules=${view.rules} ...${threats.answer} />`}
        <${ReasonDrawing} rules=${view.rules} shown=${shown} />
      <//>
    </section>
    <section class="card lead">
      <${Status} text=${alone ? text : undefined}>
        <p class="detail">
          ${(opponent.busy || hint.busy) && html`<${Working} />`}${paused ? t.paused(view.to_move) : advice}
        </p>
      <//>
      <${Problem} ...${opponent.error ? opponent : hint} />
      ${paused && html`<${Paused} onResume=${() => go({ live: true })} />`}
      <${Actions} onHint=${yours && fresh ? wantHint : undefined} />
      <${VariationBar} />
      ${shown.reasons.length > 0 && html`<div class="aside"><${Reasons} shown=${shown} /></div>`}
      <${ThreatSwitch} threats=${threats} />
    </section>
    <div class="rest">
      <section class="card"><${GameFields} /><${Players} /></section>
      <${MoveList} />
      <${Setup} fields=${false} />
    </div>
  </div>`;
}

/** @param {{ onResume: () => void }} props */
function Paused({ onResume }) {
  const { go, view, t } = usePage();
  return html`<div class="row fill">
    <${Button} kind="main" icon="run" onClick=${onResume}>${t.resume}<//>
    <${Button} onClick=${() => go({ you: view.to_move })}>${t.takeOver(view.to_move)}<//>
  </div>`;
}

/** @param {{ onHint?: () => void }} props */
function Actions({ onHint }) {
  const { state, go, tree, show, replace, view, t } = usePage();
  const ply = tree.cursor.length;
  /** The nearest ply in one direction at which a person moves. */
  const turn = (/** @type {number} */ by) => {
    const engines = state.you !== "both" && sideAfter(view.first, ply + by) !== state.you;
    return ply + (engines ? 2 * by : by);
  };
  /** @param {number} to */
  const jump = (to) => show(Tree.stepTo(tree, to), { live: Boolean(state.live) });
  const restart = () => {
    replace(NEW_GAME, "new");
    revealBoard();
  };
  const review = () => go({ mode: "analyse", review: true, live: false });
  return html`
    <div class="row fill">
      <${Button} icon="undo" disabled=${turn(-1) < 0} onClick=${() => jump(turn(-1))}>${t.undo}<//>
      <${Button} icon="redo" label=${t.redo} disabled=${ply === Tree.currentLine(tree).length}
        onClick=${() => jump(turn(1))} />
      <${Button} icon="hint" disabled=${!onHint} onClick=${onHint}>${t.hint}<//>
    </div>
    <div class="row fill">
      <${Button} kind=${view.over && "main"} onClick=${restart}>${t.newGame}<//>
      <${Button} disabled=${tree.game.length === 0} onClick=${review}>${t.reviewGame}<//>
    </div>`;
}

function Players() {
  const { state, go, t } = usePage();
  const sides = {
    x: html`<${Token} side="x" />${t.first}`,
    o: html`<${Token} side="o" />${t.second}`,
    both: t.twoPeople,
  };
  const levels = Object.fromEntries(t.levels.map((_, index) => [index + 1, index + 1]));
  return html`
    <${Choice} label=${t.youPlay} value=${state.you} options=${sides}
      onChange=${(/** @type {string} */ you) => go({ you, live: false })} />
    ${
      state.you !== "both" &&
      html`<${Choice} label=${t.level} note=${t.levels[state.level - 1]} value=${state.level}
        options=${levels} onChange=${(/** @type {string} */ to) => go({ level: Number(to) })} />`
    }`;
}
