// Puzzles: find the one move that wins, against the engine's defence. The game stays as it is.

import { rulesRequest } from "../game/link.js";
import { Board } from "../parts/board.js";
import { Button, Menu, Problem, Working } from "../parts/controls.js";
import { Status } from "../parts/status.js";
import { sideAfter } from "../parts/stone.js";
import { ReasonDrawing } from "../reasons/drawing.js";
import { Reasons } from "../reasons/reasons.js";
import { GameFields } from "../setup/fields.js";
import { NEW_GAME, NO_PUZZLE } from "../state.js";
import { practising } from "../train/fields.js";
import { html, range, revealing, useEngine, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { named, t } from "../words.js";
import { useProgress } from "./progress.js";
import { useSolving } from "./solving.js";

/** @import { Answers, ReasonKind } from "../api.js" */
/** @typedef {ReturnType<typeof useSolving>} Solving */

const anySeed = () => Math.floor(Math.random() * 2 ** 31);

/**
 * Keeps the next puzzle at hand, and puts it on the board whenever there is none.
 * @param {number} plies
 * @param {boolean} idle Whether the engine has time for it.
 */
function useSupply(plies, idle) {
  const { state, go } = usePage();
  const [seed, setSeed] = useState(anySeed);
  const wish = { plies, theme: state.motif || undefined, nearest: true, seed };
  const supply = useEngine("puzzle", idle && { ...rulesRequest(state), ...wish });
  const wanted = state.plies === 0 && supply.answer;
  useEffect(() => {
    if (!wanted) return;
    go({ puzzle: wanted.moves, plies: wanted.plies }, { replace: true });
    setSeed(anySeed());
  }, [wanted]);
  return supply;
}

export function Puzzles() {
  const { state, go, fresh } = usePage();
  const progress = useProgress();
  const solving = useSolving();
  const { board, solution, judged, shown } = solving;
  const supply = useSupply(progress.plies, fresh && !solution.busy);
  const result = judged.answer?.progress;
  useEffect(() => {
    if (result && result !== "right") progress.count(result === "solved");
  }, [result]);

  const view = board.latest;
  const problem = [board, solution, judged, ...(state.plies ? [] : [supply])].find(
    ({ error }) => error,
  );
  const waiting = !problem && (!solution.answer || !board.answer);
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      ${
        view &&
        html`<${Board} view=${view} onPlay=${solving.play} hint=${result === "shown" && judged.answer?.reply}>
          ${board.answer && html`<${ReasonDrawing} rules=${view.rules} shown=${shown} />`}
        <//>`
      }
    </section>
    <section class="card lead">
      ${view && !problem && html`<${Task} solving=${solving} waiting=${waiting} />`}
      <${Problem} ...${problem} />
      <${Actions} solving=${solving} />
      <${Reasons} shown=${shown} />
    </section>
    <div class="rest">
      <${Settings} progress=${progress} offer=${supply.latest} />
      <${Button} onClick=${() => go(practising("puzzles"))}>${t("page-own-puzzles")}<//>
      <section class="card"><${GameFields} /></section>
    </div>
  </div>`;
}

/** @param {{ solving: Solving, waiting: boolean }} props */
function Task({ solving: { board, solution, judged, text, plies }, waiting }) {
  const { state } = usePage();
  const side = solution.answer ? sideAfter("x", state.puzzle.length) : null;
  const result = judged.answer?.progress;
  const task = side ? t("page-wins-in", { side, plies }) : t("page-waiting");
  const detail = judged.busy
    ? html`<${Working} />${t("page-thinking")}`
    : (text ?? (side && t("page-puzzle-help")));
  return html`<${Status} view=${board.latest} waiting=${waiting} side=${side}
    text=${result === "solved" || result === "wrong" ? t(`page-result-${result}`) : task}>
    <p class="detail">${detail}</p>
  <//>`;
}

/** @param {{ solving: Solving }} props */
function Actions({ solving: { board, solution, judged, retry, help } }) {
  const { state, go, replace } = usePage();
  const result = judged.answer?.progress;
  const next = revealing(() => go(NO_PUZZLE));
  const analyse = () => {
    const game = { moves: board.answer?.moves ?? [], ply: state.puzzle.length };
    replace({ ...NEW_GAME, ...game, swap2: false, mode: "analyse" }, "loaded");
  };
  const [solved, wrong] = [result === "solved", result === "wrong"];
  return html`
    <div class="row fill">
      <${Button} kind=${wrong && "main"} icon="undo" disabled=${!wrong && !solved} onClick=${revealing(retry)}>${t("page-try-again")}<//>
      <${Button} icon="hint" disabled=${!solution.answer || solved} onClick=${revealing(help)}>${t("page-solution")}<//>
    </div>
    <div class="row fill">
      <${Button} kind=${solved && "main"} onClick=${next}>${t("page-next-puzzle")}<//>
      <${Button} disabled=${!solution.answer || !board.answer} onClick=${revealing(analyse)}>${t("page-mode-analyse")}<//>
    </div>`;
}

/** @param {{ progress: ReturnType<typeof useProgress>, offer?: Answers["puzzle"] }} props */
function Settings({ progress, offer }) {
  const { state, go } = usePage();
  const most = Math.max(offer?.most_plies ?? 0, progress.plies);
  const odd = range((most + 1) / 2).map((index) => 2 * index + 1);
  const lengths = named(odd, (number) => t("page-move-count", { number }));
  const kinds = ["", ...(offer?.all_themes ?? [state.motif])];
  const motifs = named(kinds, (kind) => t(`page-motif-${kind || "any"}`));
  /** @param {string} plies */
  const setLength = (plies) => {
    progress.setLength(Number(plies));
    go(NO_PUZZLE);
  };
  return html`<section class="card">
    <div class="row spread">
      <h2>${t("page-your-puzzles")}</h2><span class="note">${t("page-solved-of", { solved: progress.solved, tried: progress.tried })}</span>
    </div>
    <div class="row fill">
      <${Menu} label=${t("page-length")} value=${progress.plies} options=${lengths} onChange=${setLength} />
      <${Menu} label=${t("page-motif")} value=${state.motif} options=${motifs}
        onChange=${(/** @type {ReasonKind} */ motif) => go({ ...NO_PUZZLE, motif })} />
    </div>
    <p class="note">${t("page-length-follows")}</p>
  </section>`;
}
