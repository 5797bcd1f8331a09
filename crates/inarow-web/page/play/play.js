// Play: against the engine at any level, or two people at one board.

import { requestFor } from "../game/link.js";
import { MoveList, VariationBar } from "../game/moves.js";
import * as Tree from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { ReasonDrawing, ThreatsDrawing } from "../reasons/drawing.js";
import { Reasons, useReasons } from "../reasons/reasons.js";
import { ThreatSwitch, useThreats } from "../reasons/threats.js";
import { GameFields } from "../setup/fields.js";
import { Setup } from "../setup/setup.js";
import { NEW_GAME } from "../state.js";
import { html, range, revealing, useEngine, usePage, useWish } from "../ui.js";
import { ColourChoice, Players } from "./players.js";
import { FIRST_CHOICE, isEnginesTurn, isSwap2, LAST_CHOICE } from "./seats.js";
import { useTurns } from "./turns.js";

/** @import { Page } from "../ui.js" */
/** @import { Turns } from "./turns.js" */

export function Play() {
  const page = usePage();
  const { state, view, fresh, t } = page;
  const turns = useTurns();
  const { colour, yours, choosing, paused, opponent } = turns;
  const [hinted, wantHint] = useWish(requestFor(state));
  const hint = useEngine("hint", hinted && requestFor(state));
  const shown = useReasons(hint.answer?.reasons);
  const threats = useThreats();
  return html`<div class="layout">
    <section class="stage" aria-label=${t.position}>
      <${Board} onPlay=${yours && !choosing ? turns.play : undefined} hint=${hint.answer?.move}>
        <${ThreatsDrawing} rules=${view.rules} ...${threats.answer} />
        <${ReasonDrawing} rules=${view.rules} shown=${shown} />
      <//>
    </section>
    <section class="card lead">
      <${Status} text=${headline(turns, page)} side=${choosing ? null : undefined}>
        <p class="detail">
          ${(opponent.busy || hint.busy) && html`<${Working} />`}${hint.answer?.text ?? detail(turns, page)}
        </p>
      <//>
      <${Problem} ...${opponent.error ? opponent : hint} />
      ${paused && html`<${Paused} colour=${colour} />`}
      ${choosing && html`<${ColourChoice} onAdd=${turns.addStones} />`}
      <${Reasons} shown=${shown} />
      <${Actions} onHint=${yours && fresh && colour ? wantHint : undefined} />
      <${VariationBar} />
      <${ThreatSwitch} threats=${threats} />
    </section>
    <div class="rest">
      <section class="card"><${GameFields} /><${Players} /></section>
      <${MoveList} />
      <${Setup} fields=${false} />
    </div>
  </div>`;
}

/** @type {(turns: Turns, page: Page) => string | undefined} None leaves it at whose turn it is. */
function headline({ colour, yours, choosing, paused, opponent }, { state, tree, view, t }) {
  if (colour === "both" || paused || opponent.error) return;
  if (view.over) {
    return state.live && view.winner
      ? view.winner === colour
        ? t.youWin
        : t.engineWins
      : undefined;
  }
  if (!yours) return t.thinking;
  if (colour) return t.yourTurn;
  const ply = tree.cursor.length;
  return choosing
    ? t.chooseColour
    : t.putStone(ply + 1, ply < FIRST_CHOICE ? FIRST_CHOICE : LAST_CHOICE);
}

/** @type {(turns: Turns, page: Page) => string} */
function detail({ colour, yours, choosing, paused }, { state, view, t }) {
  if (paused) return t.paused(colour ? view.to_move : null);
  if (!colour) return choosing ? t.movesNext(view.to_move) : yours ? t.keepItEven : t.swap2;
  return isSwap2(state) ? `${t.youAre(colour)} ${t.goal(view)}` : t.goal(view);
}

/** @param {{ colour?: string }} props */
function Paused({ colour }) {
  const { state, go, view, t } = usePage();
  return html`<div class="row fill">
    <${Button} kind="main" icon="run" onClick=${() => go({ live: true })}>${t.resume}<//>
    <${Button} onClick=${() => go({ you: state.you === "x" ? "o" : "x" })}>
      ${colour ? t.takeOver(view.to_move) : t.takeSeat}
    <//>
  </div>`;
}

/** @param {{ onHint?: () => void }} props */
function Actions({ onHint }) {
  const { state, go, tree, show, replace, view, t } = usePage();
  const [ply, end] = [tree.cursor.length, Tree.currentLine(tree).length];
  const turns = range(end + 1).filter((at) => !isEnginesTurn(state, view, at));
  const [back, forth] = [turns.findLast((at) => at < ply), turns.find((at) => at > ply) ?? end];
  /** @param {number} to */
  const jump = (to) => show(Tree.stepTo(tree, to), { live: Boolean(state.live) });
  const restart = revealing(() => replace(NEW_GAME, "new"));
  const review = () => go({ mode: "analyse", review: true, live: false });
  return html`
    <div class="row fill">
      <${Button} icon="undo" disabled=${back === undefined} onClick=${() => jump(back ?? 0)}>${t.undo}<//>
      <${Button} icon="redo" label=${t.redo} disabled=${ply === end} onClick=${() => jump(forth)} />
      <${Button} icon="hint" disabled=${!onHint} onClick=${revealing(onHint)}>${t.hint}<//>
    </div>
    <div class="row fill">
      <${Button} kind=${view.over && "main"} onClick=${restart}>${t.newGame}<//>
      <${Button} disabled=${tree.game.length === 0} onClick=${review}>${t.reviewGame}<//>
    </div>`;
}
