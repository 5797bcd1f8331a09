// The board editor. Its stones are a sketch, which replaces the game once the engine accepts it.

import { newId } from "../game/kept.js";
import { rulesRequest, startOf } from "../game/link.js";
import { Button, Choice, Problem } from "../parts/controls.js";
import { cellName } from "../parts/picture.js";
import { Token } from "../parts/stone.js";
import { rowsOf, Surface } from "../parts/surface.js";
import { NEW_GAME, NO_SKETCH } from "../state.js";
import { forget } from "../store.js";
import { html, revealing, useEngine, usePage } from "../ui.js";
import { useMemo, useState } from "../vendor/hooks.js";
import { cellIs, standing, t } from "../words.js";

/** @import { BoardCell, Side, View } from "../api.js" */
/** @import { State } from "../state.js" */

/** @param {View} view */
const diagramOf = (view) =>
  rowsOf(view)
    .map((row) => row.map(({ stone }) => stone ?? ".").join(""))
    .join("/");

/**
 * The change that opens the editor. Unless the game began in the usual way, the stones may not
 * tell whose turn it is.
 * @type {(state: State, view: View) => Partial<State>}
 */
export const editing = ({ turn }, view) => ({
  sketch: diagramOf(view),
  sketch_turn: turn && view.to_move,
  live: false,
});

/** @type {(view: View, diagram: string) => View} Stones alone, with no game behind them. */
function viewOf(view, diagram) {
  const marks = diagram.replaceAll("/", "");
  const cells = view.cells.map((cell, index) => {
    const mark = marks[index];
    return { ...cell, last: false, foul: null, stone: mark === "x" || mark === "o" ? mark : null };
  });
  return { ...view, lines: [], cells: /** @type {BoardCell[]} */ (cells) };
}

/** @type {(sketch: View, changed: BoardCell, stone: Side | null) => View} */
function withStone(sketch, changed, stone) {
  const cells = sketch.cells.map((cell) => (cell === changed ? { ...cell, stone } : cell));
  if (!sketch.rules.gravity) return { ...sketch, cells };
  // Dropped stones come to rest, which saves aiming at the lowest cell.
  const stack = cells.filter((cell) => cell.column === changed.column && cell.stone).reverse();
  /** @param {BoardCell} cell */
  const settled = (cell) =>
    cell.column === changed.column ? { ...cell, stone: stack[cell.row]?.stone ?? null } : cell;
  return { ...sketch, cells: cells.map(settled) };
}

/** The engine's reading of the sketch: as the position of a game, or else as a composed one. */
function useReading() {
  const { state, view } = usePage();
  const board = { ...rulesRequest(state), position: state.sketch, notation: "diagram" };
  const natural = useEngine("position", { ...board, to_move: state.sketch_turn || undefined });
  const composed = natural.error?.code === "bad_request";
  const to_move = state.sketch_turn || view.to_move;
  const free = useEngine("position", composed && { ...board, composed, to_move });
  return { ...(composed ? free : natural), composed };
}

export function Editor() {
  const { state, go, view, fresh, replace } = usePage();
  const sketch = useMemo(() => viewOf(view, state.sketch), [view, state.sketch]);
  const [tool, setTool] = useState("x");
  const { answer, error, retry, composed } = useReading();
  const stone = tool === "x" || tool === "o" ? tool : null;
  /** @param {Partial<State>} change */
  const edit = (change) =>
    go({ ...change, sketchId: state.sketchId || newId() }, { replace: true });
  /** @param {BoardCell} cell */
  const target = (cell) => {
    const put = cell.stone === stone ? null : stone;
    const press = () => edit({ sketch: diagramOf(withStone(sketch, cell, put)) });
    return { name: cellIs(cellName(cell), cell.stone), cell, press: fresh ? press : undefined };
  };
  // This begins another sketch, so the one before can be got back.
  const clear = () => go({ sketch: diagramOf(viewOf(view, "")), sketchId: "" });
  const use = revealing(() => {
    if (!answer) return;
    forget("game", state.sketchId);
    replace({ ...NEW_GAME, ...startOf(answer, composed) }, "edited");
  });
  const sides = { x: html`<${Token} side="x" />X`, o: html`<${Token} side="o" />O` };
  return html`<div class="layout">
    <section class="stage" aria-label=${t("page-position")}>
      <${Surface} view=${sketch} targets=${rowsOf(sketch).map((row) => row.map(target))} stone=${stone ?? undefined} />
    </section>
    <section class="card lead">
      <${Choice} label=${t("page-put-down")} value=${tool} options=${{ ...sides, none: t("page-erase") }} onChange=${setTool} />
      <${Choice} label=${t("page-turn")} value=${state.sketch_turn} options=${{ "": t("page-automatic"), ...sides }}
        onChange=${(/** @type {Side | ""} */ sketch_turn) => edit({ sketch_turn })} />
      <div class="row fill">
        <${Button} kind="main" disabled=${!answer} onClick=${use}>${t("page-use-position")}<//>
        <${Button} onClick=${() => go(NO_SKETCH)}>${t("page-cancel")}<//>
        <${Button} icon="remove" label=${t("page-clear-board")} onClick=${clear} />
      </div>
      <p class="status note" role="status">${answer && `${standing(answer)}. `}${answer && composed && `${t("page-composed")} `}${t("page-editor-help")}</p>
      <${Problem} error=${error} retry=${retry} still />
    </section>
  </div>`;
}
