// Play: against the engine at any level, or two people at one board.

import { requestFor } from "../game/link.js";
import { MoveList, VariationBar } from "../game/moves.js";
import * as Tree from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { ReasonDrawing, ThreatsDrawing } from "../reasons/drawing.js";
import { behind, Reasons, useReasons } from "../reasons/reasons.js";
import { ThreatSwitch, useThreats } from "../reasons/threats.js";
import { GameFields } from "../setup/fields.js";
import { Setup } from "../setup/setup.js";
import { NEW_GAME } from "../state.js";
import { html, range, revealing, useArrowKeys, useEngine, usePage, useWish } from "../ui.js";
import { goal, t } from "../words.js";
import { ColourChoice, Players } from "./players.js";
import { isSwap2 } from "./seats.js";
import { useTurns } from "./turns.js";

/** @import { Page } from "../ui.js" */
/** @import { Turns } from "./turns.js" */

export function Play() {
  const page = usePage();
  const { state, view } = page;
  const turns = useTurns();
  const { seats, ready, colour, yours, choosing, paused, opponent } = turns;
  const [hinted, wantHint] = useWish(requestFor(state));
  const hint = useEngine("hint", hinted && requestFor(state));
  const shown = useReasons(behind([], hint.answer?.reasons));
  const threats = useThreats();
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      <${Board} onPlay=${ready && yours && !choosing ? turns.play : undefined} hint=${hint.answer?.move}>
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
      <${Problem} ...${[seats, opponent, hint].find(({ error }) => error)} />
      ${paused && html`<${Paused} colour=${colour} />`}
      ${choosing && html`<${ColourChoice} onTake=${turns.take} onAdd=${turns.addStones} />`}
      <${Reasons} shown=${shown} />
      <${Actions} seats=${seats} onHint=${yours && ready && colour ? wantHint : undefined} />
      <${VariationBar} />
      <${ThreatSwitch} threats=${threats} />
    </section>
    <div class="rest">
      <section class="card"><${GameFields} /><${Players} seats=${seats} /></section>
      <${MoveList} />
      <${Setup} fields=${false} />
    </div>
  </div>`;
}

/** @type {(turns: Turns, page: Page) => string | undefined} None leaves it at whose turn it is. */
function headline({ seat = "", colour, yours, choosing, paused, opponent }, { state, tree, view }) {
  if (colour === "both" || paused || opponent.error) return;
  if (view.over) {
    return state.live && view.winner
      ? view.winner === colour
        ? t("page-you-win")
        : t("page-engine-wins")
      : undefined;
  }
  if (!yours) return t("page-thinking");
  if (colour) return t("page-your-turn");
  if (choosing) return t("page-choose-colour");
  return t("page-put-stone", { number: tree.cursor.length + 1, seat });
}

/** @type {(turns: Turns, page: Page) => string} */
function detail({ colour, yours, choosing, paused }, { state, view }) {
  const side = view.to_move;
  if (paused) return colour ? t("page-paused", { side }) : t("page-paused-opening");
  if (choosing) return t("page-moves-next", { side });
  if (!colour) return yours ? t("page-keep-it-even") : t("page-swap2");
  return isSwap2(state) ? `${t("page-you-are", { side: colour })} ${goal(view)}` : goal(view);
}

/** @param {{ colour?: string }} props */
function Paused({ colour }) {
  const { state, go, view } = usePage();
  return html`<div class="row fill">
    <${Button} kind="main" icon="run" onClick=${() => go({ live: true })}>${t("page-resume")}<//>
    <${Button} onClick=${() => go({ you: state.you === "x" ? "o" : "x" })}>
      ${colour ? t("page-take-over", { side: view.to_move }) : t("page-take-seat")}
    <//>
  </div>`;
}

/** @param {{ seats: Turns["seats"], onHint?: () => void }} props */
function Actions({ seats, onHint }) {
  const { state, go, tree, show, replace, view } = usePage();
  const [ply, end] = [tree.cursor.length, Tree.currentLine(tree).length];
  const turns = range(end + 1).filter((at) => seats.at(at).isYours);
  const [back, forth] = [turns.findLast((at) => at < ply), turns.find((at) => at > ply) ?? end];
  /** @param {number} to */
  const jump = (to) => show(Tree.stepTo(tree, to), { live: Boolean(state.live) });
  useArrowKeys((by) => {
    const to = by < 0 ? back : forth;
    if (to !== undefined && to !== ply) jump(to);
  });
  const restart = revealing(() => replace(NEW_GAME, "new"));
  const review = () => go({ mode: "analyse", review: true, live: false });
  return html`
    <div class="row fill">
      <${Button} icon="undo" disabled=${back === undefined} onClick=${() => jump(back ?? 0)}>${t("page-undo")}<//>
      <${Button} icon="redo" label=${t("page-redo")} disabled=${ply === end} onClick=${() => jump(forth)} />
      <${Button} icon="hint" disabled=${!onHint} onClick=${revealing(onHint)}>${t("page-hint")}<//>
    </div>
    <div class="row fill">
      <${Button} kind=${view.over && "main"} onClick=${restart}>${t("page-new-game")}<//>
      <${Button} disabled=${tree.game.length === 0} onClick=${review}>${t("page-review-game")}<//>
    </div>`;
}
