// Play: against the engine at any level, or two people at one board.

import { NEW_GAME } from "../address.js";
import { continueWith, jumpTo, movesOnBoard, plyOf, requestFor } from "../line.js";
import { Board, Status } from "../parts/board.js";
import { Button, Choice, Problem, Working } from "../parts/controls.js";
import { GameFields } from "../parts/setup.js";
import { sideAfter, Token } from "../parts/stone.js";
import { html, useEngine, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** How long a person's stone has the board to itself before the engine's follows. */
const PAUSE_MS = 450;
const TOP_LEVEL = 5;

/**
 * Lets the engine move when it is its turn. Its move replaces the last step of the
 * browser's history, so that Back leads to the person's turn before.
 *
 * @param {boolean} due
 */
function useOpponent(due) {
  const { state, go } = usePage();
  const request = due && { ...requestFor(state), level: state.level };
  const key = JSON.stringify(request);
  const asked = useEngine("move", request);
  const [paused, setPaused] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setPaused(key), due ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [key]);
  const move = paused === key && asked.answer?.move;
  useEffect(() => {
    if (move) go(continueWith(state, move), { replace: true });
  }, [move]);
  return asked;
}

/** The engine's best move, once it is asked for in this position. */
function useHint() {
  const { state } = usePage();
  const request = { ...requestFor(state), level: TOP_LEVEL };
  const key = JSON.stringify(request);
  const [wantedFor, setWantedFor] = useState("");
  useEffect(() => () => setWantedFor(""), [key]);
  return { ...useEngine("move", wantedFor === key && request), want: () => setWantedFor(key) };
}

export function Play() {
  const { state, go, view, fresh, t } = usePage();
  const alone = state.you !== "both";
  const enginesTurn = alone && !view.over && view.to_move !== state.you;
  const opponent = useOpponent(fresh && enginesTurn);
  const hint = useHint();
  const yours = !enginesTurn && !view.over;
  const play = (/** @type {string} */ move) => go(continueWith(state, move));

  const ending = view.winner === state.you ? t.youWin : t.engineWins;
  const turn = enginesTurn ? t.thinking : t.yourTurn;
  const text = view.over ? view.winner && ending : turn;
  return html`<div class="layout">
    <section class="stage" aria-label=${t.position}>
      <${Board} onPlay=${yours ? play : undefined} hint=${hint.answer?.move} />
    </section>
    <section class="card lead">
      <${Status} text=${alone ? text : undefined}>
        <p class="detail">
          ${(opponent.busy || hint.busy) && html`<${Working} />`}
          ${hint.answer?.move ? t.hinted(t.move(hint.answer.move)) : t.goal(view.rules.win)}
        </p>
      <//>
      <${Problem} ...${opponent.error ? opponent : hint} />
      <${Actions} onHint=${yours && fresh ? hint.want : undefined} />
    </section>
    <div class="rest"><section class="card"><${GameFields} /><${Players} /></section></div>
  </div>`;
}

/** @param {{ onHint?: () => void }} props */
function Actions({ onHint }) {
  const { state, go, view, t } = usePage();
  const line = state.variation.length > 0 ? { ...state, ...continueWith(state) } : state;
  const ply = movesOnBoard(state).length;
  /** The nearest ply in one direction at which a person moves, or the game ends. */
  const turn = (/** @type {number} */ by) => {
    const engines = state.you !== "both" && sideAfter(view.first, ply + by) !== state.you;
    return ply + (engines ? 2 * by : by);
  };
  const jump = (/** @type {number} */ to) => go({ moves: line.moves, ...jumpTo(line, to) });
  const review = () => go({ ...continueWith(state), mode: "analyse", review: true });
  return html`
    <div class="row fill">
      <${Button} icon="undo" disabled=${turn(-1) < 0} onClick=${() => jump(turn(-1))}>${t.undo}<//>
      <${Button} icon="redo" label=${t.redo} disabled=${plyOf(line) === line.moves.length}
        onClick=${() => jump(turn(1))} />
      <${Button} icon="hint" disabled=${!onHint} onClick=${onHint}>${t.hint}<//>
    </div>
    <div class="row fill">
      <${Button} kind=${view.over && "main"} onClick=${() => go(NEW_GAME)}>${t.newGame}<//>
      <${Button} disabled=${ply === 0} onClick=${review}>${t.reviewGame}<//>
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
      onChange=${(/** @type {string} */ you) => go({ you })} />
    ${
      state.you !== "both" &&
      html`<${Choice} label=${t.level} note=${t.levels[state.level - 1]} value=${state.level}
        options=${levels} onChange=${(/** @type {string} */ to) => go({ level: Number(to) })} />`
    }`;
}
