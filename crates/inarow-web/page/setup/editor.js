// The board editor. Its stones are a sketch, which replaces the game once the engine accepts it.

import { rulesRequest, startOf } from "../game/link.js";
import { Button, Choice, Problem } from "../parts/controls.js";
import { cellName } from "../parts/picture.js";
import { Token } from "../parts/stone.js";
import { rowsOf, Surface } from "../parts/surface.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, useEngine, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";

/** @import { BoardCell, Side, View } from "../api.js" */

/** @type {(view: View, cells?: BoardCell[]) => View} Stones alone, with no game behind them. */
const sketchOf = (view, cells = view.cells) => ({
  ...view,
  lines: [],
  cells: cells.map((cell) => ({ ...cell, last: false, foul: null })),
});

/** @type {(sketch: View, changed: BoardCell, stone: Side | null) => View} */
function withStone(sketch, changed, stone) {
  const cells = sketch.cells.map((cell) => (cell === changed ? { ...cell, stone } : cell));
  if (!sketch.rules.gravity) return sketchOf(sketch, cells);
  // Dropped stones come to rest, which saves aiming at the lowest cell.
  const stack = cells.filter((cell) => cell.column === changed.column && cell.stone).reverse();
  /** @param {BoardCell} cell */
  const settled = (cell) =>
    cell.column === changed.column ? { ...cell, stone: stack[cell.row]?.stone ?? null } : cell;
  return sketchOf(sketch, cells.map(settled));
}

/** @param {View} sketch */
const diagramOf = (sketch) =>
  rowsOf(sketch)
    .map((row) => row.map(({ stone }) => stone ?? ".").join(""))
    .join("/");

/**
 * The engine's reading of a sketch: as the position of a game, or else as a composed one.
 * @param {View} sketch
 * @param {Side | ""} turn
 */
function useSketch(sketch, turn) {
  const { state } = usePage();
  const board = { ...rulesRequest(state), position: diagramOf(sketch), notation: "diagram" };
  const natural = useEngine("position", { ...board, to_move: turn || undefined });
  const composed = natural.error?.code === "bad_request";
  const free = useEngine("position", composed && { ...board, composed, to_move: turn || "x" });
  return { ...(composed ? free : natural), composed };
}

export function Editor() {
  const { state, go, view, replace, t } = usePage();
  const [sketch, setSketch] = useState(() => sketchOf(view));
  const [tool, setTool] = useState("x");
  const [turn, setTurn] = useState(/** @type {Side | ""} */ (state.composed ? view.to_move : ""));
  const { answer, error, retry, composed } = useSketch(sketch, turn);
  const stone = tool === "x" || tool === "o" ? tool : null;
  /** @param {BoardCell} cell */
  const target = (cell) => ({
    name: t.cellIs(cellName(cell), cell.stone),
    cell,
    press: () => setSketch(withStone(sketch, cell, cell.stone === stone ? null : stone)),
  });
  const empty = sketch.cells.map((cell) => ({ ...cell, stone: null }));
  const clear = () => setSketch(sketchOf(sketch, empty));
  const use = () => {
    if (answer) replace({ ...NEW_GAME, ...startOf(answer, composed) }, "edited");
    revealBoard();
  };
  const sides = { x: html`<${Token} side="x" />X`, o: html`<${Token} side="o" />O` };
  const ending = answer?.winner ? t.hasWon(answer.winner) : t.drawn;
  return html`<div class="layout">
    <section class="stage" aria-label=${t.position}>
      <${Surface} view=${sketch} targets=${rowsOf(sketch).map((row) => row.map(target))} stone=${stone ?? undefined} />
    </section>
    <section class="card lead">
      <${Choice} label=${t.putDown} value=${tool} options=${{ ...sides, none: t.erase }} onChange=${setTool} />
      <${Choice} label=${t.turn} value=${turn} options=${{ "": t.turns[""], ...sides }} onChange=${setTurn} />
      <div class="row fill">
        <${Button} kind="main" disabled=${!answer} onClick=${use}>${t.usePosition}<//>
        <${Button} onClick=${() => go({ editing: false })}>${t.cancel}<//>
        <${Button} icon="remove" label=${t.clearBoard} onClick=${clear} />
      </div>
      <p class="status note" role="status">${answer && `${answer.over ? ending : t.toMove(answer.to_move)}. `}${answer && composed && `${t.composed} `}${t.editorHelp}</p>
      <${Problem} error=${error} retry=${retry} still />
    </section>
  </div>`;
}
