// Learn: the tree of a classic search, step by step.

import { ask } from "../engine.js";
import { requestFor } from "../game/link.js";
import { explore, stepBack } from "../game/tree.js";
import { Board } from "../parts/board.js";
import { Button, Problem, Stepper, Working } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { Setup } from "../setup/setup.js";
import { classes, download, html, useArrowKeys, useEngine, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { equation, narrate } from "./narration.js";
import { isSaving, replay } from "./replay.js";
import { SearchSettings } from "./settings.js";
import { TreeView } from "./tree.js";

/** @import { EngineError } from "../engine.js" */
/** @import { Tree } from "../types.js" */

/** The time for a step at the lowest speed. */
const STEP_MS = 1200;
const SPEEDS = [1, 4, 16];

export function Learn() {
  const { state, tree: game, show, view, fresh, t } = usePage();
  const { depth, scoring, width, algorithm } = state;
  const settings = { ...requestFor(state), depth, scoring, eval: state.eval, width };
  const request = { ...settings, algorithm };
  const traced = useEngine("tree", fresh && request);
  const compared = useEngine("compare", fresh && settings);
  const [failure, setFailure] = useState(/** @type {EngineError | undefined} */ (undefined));
  const save = () => {
    setFailure(undefined);
    ask("svg", request).then(
      ({ svg }) => download(`inarow-${algorithm}.svg`, svg, "image/svg+xml"),
      setFailure,
    );
  };
  const problem = [traced, compared].find(({ error }) => error) ?? { error: failure };
  return html`<div class="layout learn">
    <section class="stage" aria-label=${t.position}>
      <${Board} onPlay=${(/** @type {string} */ move) => show(explore(game, move))} />
      <div class="row spread">
        <span class="note"><${Token} side=${view.winner ?? view.to_move} />${" "}
          ${view.winner ? t.hasWon(view.winner) : view.over ? t.drawn : t.toMove(view.to_move)}
        </span>
        <${Button} kind="quiet" icon="undo" disabled=${game.cursor.length === 0}
          onClick=${() => show(stepBack(game))}>${t.undo}<//>
      </div>
    </section>
    <section class="card lead" aria-label=${t.learn.search}>
      <${Problem} ...${problem} />
      <div class=${classes("lesson stack", !traced.answer && "stale")} inert=${!traced.answer}>
        ${traced.latest && html`<${Lesson} key=${traced.latest} tree=${traced.latest} onExport=${save} />`}
      </div>
      ${traced.busy && html`<p class="searching card"><${Working} />${t.learn.searching}</p>`}
    </section>
    <div class="rest"><${SearchSettings} rows=${compared.latest?.rows} stale=${!compared.answer} /><${Setup} /></div>
  </div>`;
}

/** @param {{ tree: Tree, onExport: () => void }} props */
function Lesson({ tree, onExport }) {
  const { state, go, t } = usePage();
  const end = tree.steps.length;
  const at = Math.min(state.step ?? end, end);
  const moment = replay(tree, at);
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState(0);
  const show = (/** @type {number} */ to) =>
    go({ step: to < end ? Math.max(to, 0) : null }, { replace: true });
  const jump = (/** @type {number} */ to) => {
    setRunning(false);
    show(to);
  };
  useArrowKeys((by) => jump(at + by));
  useEffect(() => {
    if (at === end) setRunning(false);
    const timer = running && at < end ? setTimeout(() => show(at + 1), STEP_MS / SPEEDS[speed]) : 0;
    return () => clearTimeout(timer);
  }, [running, at, speed]);
  const toggle = () => {
    if (at === end) show(0);
    setRunning(!running);
  };
  const after = at === end ? -1 : at;
  const saving = tree.steps.findIndex((step, index) => index > after && isSaving(step, tree.tree));
  const { alpha, beta } = moment.step ?? {};
  return html`
    <div class="transport">
      <${Stepper} at=${at} end=${end} names=${t.learn.searchSteps} onJump=${jump}>
        <${Button} kind="main" icon=${running ? "pause" : "run"} onClick=${toggle}>${running ? t.learn.pause : t.learn.run}<//>
      <//>
      <${Button} label=${t.learn.speed(SPEEDS[speed])} onClick=${() => setSpeed((speed + 1) % SPEEDS.length)}>${SPEEDS[speed]}×<//>
      <input type="range" min="0" max=${end} value=${at} aria-label=${t.learn.step}
        onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => jump(event.currentTarget.valueAsNumber)} />
      <${Button} disabled=${saving < 0} onClick=${() => jump(saving)}>${t.learn.nextSaving[tree.algorithm] ?? t.learn.nextSaving.alphabeta}<//>
    </div>
    <div class=${classes("narration", moment.step && isSaving(moment.step, tree.tree) && "saving")}>
      <p role="status" aria-live=${running ? "off" : "polite"}>${narrate(tree, moment, t)}</p>
      <p class="note">
        <span>${moment.step ? `${t.learn.step} ${t.ofTotal(at + 1, end)}` : t.learn.counts(tree.nodes, tree.leaves)}</span>
        ${alpha && beta && html`<span class="bounds">${equation("α", alpha, t)}</span><span class="bounds">${equation("β", beta, t)}</span>`}
      </p>
    </div>
    <${TreeView} tree=${tree} moment=${moment} at=${at} onExport=${onExport} />
    <p class="note">${tree.omitted > 0 && html`<strong>${t.learn.cutDown(tree.tree.length, tree.omitted)} </strong>`}${t.learn.treeLegend(t.side(tree.to_move))}</p>`;
}
