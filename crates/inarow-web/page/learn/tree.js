// The picture of the tree, with its tools.

import { Button } from "../parts/controls.js";
import { classes, html, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { useCamera } from "./camera.js";
import { layOut } from "./layout.js";
import { cardOf, NodeCard, Stump } from "./node.js";
import { branchesOf } from "./replay.js";

/** @import { Tree } from "../types.js" */
/** @import { Placed } from "./layout.js" */
/** @import { Card } from "./node.js" */
/** @import { Moment } from "./replay.js" */

const GAP = { across: 10, down: 46, around: 22 };
const BEND = 9;
const ZOOM_STEP = 1.3;

/**
 * The node that an arrow key leads to.
 * @type {(key: string, from: Placed, all: Placed[]) => Placed | undefined}
 */
function neighbour(key, from, all) {
  const row = all.filter((placed) => placed.y === from.y && !placed.stump);
  return {
    ArrowLeft: row[row.indexOf(from) - 1] ?? from,
    ArrowRight: row[row.indexOf(from) + 1] ?? from,
    ArrowUp: from.above ?? from,
    ArrowDown: all.find((placed) => placed.above === from && !placed.stump) ?? from,
    Home: all[0],
  }[key];
}

/** @type {(all: Placed[], card: Card) => import("./camera.js").Bounds} */
function boundsOf(all, card) {
  const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
  const side = card.width / 2 + GAP.around;
  const bottom = Math.max(...ys) + card.height + GAP.around;
  return { left: Math.min(...xs) - side, right: Math.max(...xs) + side, top: -GAP.around, bottom };
}

/** @param {{ tree: Tree, moment: Moment, at: number, onExport: () => void }} props */
export function TreeView({ tree, moment, at, onExport }) {
  const { state, go, t } = usePage();
  const card = cardOf(moment.current, Boolean(tree.steps[0]?.alpha));
  const branches = branchesOf(moment, state, tree.algorithm === "beam");
  const all = layOut(branches, card.width + GAP.across, card.height + GAP.down);
  const [cursor, setCursor] = useState({ id: 0, at: -1 });
  const find = (/** @type {number} */ id) => all.find(({ node }) => node.id === id);
  const active = (cursor.at === at && find(cursor.id)) || find(moment.current.id) || all[0];
  const stump = moment.step?.kind === "cut" && all.find((it) => it.stump && it.above === active);
  const subject = { x: (stump || active).x, y: active.y + card.height };
  const scene = `${at} ${active.node.id} ${active.x}`;
  const camera = useCamera(boundsOf(all, card), subject, scene);

  /** @param {Placed} placed */
  const flip = ({ node, open }) => {
    setCursor({ id: node.id, at });
    const others = state.flipped.filter((id) => id !== String(node.id));
    const flipped = others.length < state.flipped.length ? others : [...others, String(node.id)];
    if (open !== undefined) go({ flipped }, { replace: true });
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = neighbour(event.key, active, all);
    if (to) setCursor({ id: to.node.id, at });
    else if (event.key === "Enter" || event.key === " ") flip(active);
    else if ("+=-".includes(event.key))
      camera.zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
  };
  /** @param {Placed} placed */
  const draw = (
    placed,
  ) => html`<${placed.stump ? Stump : NodeCard} key="${placed.node.id} ${placed.stump}"
    placed=${placed} moment=${moment} card=${card} active=${placed === active} onPick=${() => flip(placed)} />`;
  return html`<div class="canvas">
    <svg ref=${camera.element} role="tree" tabindex="0" aria-label=${t.learn.treeName}
      aria-activedescendant="node-${active.node.id}" onKeyDown=${onKeyDown} ...${camera.gestures}>
      <g class=${classes("scene", camera.held && "held")} style=${{ transform: camera.transform }}>
        <${Edges} all=${all} moment=${moment} card=${card} />
        ${all.filter((placed) => placed === active || camera.isNear(placed.x)).map(draw)}
      </g>
    </svg>
    <${Tools} camera=${camera} onExport=${onExport} />
  </div>`;
}

/** @param {{ all: Placed[], moment: Moment, card: Card }} props */
function Edges({ all, moment, card }) {
  /** @param {Placed} placed */
  const kindOf = ({ stump, node }) =>
    stump ? "cut" : moment.path.has(node.id) ? "on-path" : "plain";
  /** @param {Placed} placed */
  const curve = ({ above, x, y }) => {
    if (!above) return "";
    // The edges to one row share a level stretch, so that hundreds of them are still one line.
    const [level, turn] = [y - GAP.down / 2, Math.sign(x - above.x) * BEND];
    const out = `M${above.x} ${above.y + card.height}V${level - BEND}q0 ${BEND} ${turn} ${BEND}`;
    return `${out}H${x - turn}q${turn} 0 ${turn} ${BEND}V${y}`;
  };
  return ["plain", "cut", "on-path"].map((kind) => {
    const curves = all.filter((placed) => kindOf(placed) === kind).map(curve);
    return html`<path class="edge ${kind}" d=${curves.join("")} />`;
  });
}

/** @param {{ camera: ReturnType<typeof useCamera>, onExport: () => void }} props */
function Tools({ camera, onExport }) {
  const { state, go, t } = usePage();
  const unfolded = state.fold === "none";
  const toggle = () => go({ fold: unfolded ? "auto" : "none", flipped: [] }, { replace: true });
  return html`<div class="row tools">
    <${Button} icon="minus" label=${t.learn.zoomOut} onClick=${() => camera.zoomBy(1 / ZOOM_STEP)} />
    <${Button} icon="plus" label=${t.learn.zoomIn} onClick=${() => camera.zoomBy(ZOOM_STEP)} />
    <${Button} icon="fit" label=${t.learn.zoomFit} onClick=${camera.fit} />
    <${Button} onClick=${toggle}>${unfolded ? t.learn.foldUp : t.learn.unfoldAll}<//>
    <${Button} icon="save" label=${t.learn.exportSvg} onClick=${onExport}>SVG<//>
  </div>`;
}
