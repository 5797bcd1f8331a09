// The numbered list of moves with its variations, and the buttons that move about in it.

import { Button, Problem, Stepper } from "../parts/controls.js";
import { sideAfter, Token } from "../parts/stone.js";
import { SaveButton } from "../setup/files.js";
import { html, revealBoard, revealing, useArrowKeys, useErrand, usePage } from "../ui.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { sideName, t } from "../words.js";
import { fieldsOf } from "./link.js";
import * as Tree from "./tree.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Entry, Line } from "./tree.js" */
/** @typedef {(index: number) => { mark: string, words: string } | undefined} Annotate */

export function GameStepper() {
  const { tree, show } = usePage();
  const [at, end] = [tree.cursor.length, Tree.currentLine(tree).length];
  /** @param {number} to */
  const jump = (to) => to >= 0 && to <= end && show(Tree.stepTo(tree, to));
  useArrowKeys((by) => jump(at + by));
  return html`<${Stepper} at=${at} end=${end} name=${(/** @type {string} */ step) => t(`page-walk-${step}`)} onJump=${jump} />`;
}

/** While the board shows a variation: the way back, and what can be done with it. */
export function VariationBar() {
  const { tree, show, replace } = usePage();
  if (!Tree.inVariation(tree)) return null;
  const promote = () => replace(fieldsOf(Tree.promote(tree)), "promoted");
  const remove = () => replace(fieldsOf(Tree.removeVariation(tree)), "deleted");
  const back = revealing(() => show(Tree.backToGame(tree)));
  return html`<div class="row fill" role="group" aria-label=${t("page-variation")}>
    <${Button} kind="main" icon="undo" onClick=${back}>${t("page-back-to-game")}<//>
    <${Button} icon="promote" label=${t("page-promote")} onClick=${promote} />
    <${Button} icon="remove" label=${t("page-remove-variation")} onClick=${remove} />
  </div>`;
}

/**
 * @param {{ annotate?: Annotate, children?: ComponentChildren }} props
 *   `annotate` marks the game's moves. The children stand beside the heading.
 */
export function MoveList({ annotate, children }) {
  const { tree, blank, show, view } = usePage();
  const saving = useErrand();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const current = () => list.current?.querySelector(/** @type {"button"} */ ("[aria-current]"));
  useEffect(() => {
    list.current?.scrollTo(0, (current()?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [`${tree.cursor}`]);
  const entries = Tree.outline(Tree.linesOf(tree));
  if (blank) return null;

  const setUp = view.cells.filter((cell) => cell.stone).length - view.moves.length;
  const tabStop = tree.cursor.length > 0 ? tree.cursor : Tree.linesOf(tree).flat().slice(0, 1);
  /** @param {Line} path */
  const move = (path) => {
    const index = path.length - 1;
    const [number, side] = [setUp + path.length, sideAfter(view.first, index)];
    const note = Tree.begins(tree.game, path) ? annotate?.(index) : undefined;
    // The name begins with what is written, so that speech input finds the button.
    const words = [`${number}. ${path[index]}`, sideName(side), note?.words];
    const look = () => {
      show(Tree.lookAt(tree, path));
      revealBoard(false);
    };
    return html`<li><button type="button" aria-label=${words.filter(Boolean).join(", ")}
      aria-current=${Tree.same(path, tree.cursor) ? "step" : undefined}
      tabindex=${Tree.same(path, tabStop) ? 0 : -1} onClick=${look}>
      <small>${number}.</small><${Token} side=${side} />${path[index]}${note && html`<b>${note.mark}</b>`}
    </button></li>`;
  };
  /** @type {(entry: Entry) => unknown} */
  const item = (entry) =>
    "path" in entry
      ? move(entry.path)
      : html`<li class="variation"><ol aria-label=${t("page-variation")}>${entry.variation.map(item)}</ol></li>`;
  return html`<section class="card">
    <div class="row"><h2 class="grow">${t("page-moves")}</h2>${children}<${SaveButton} errand=${saving} /></div>
    <${Problem} error=${saving.error} retry=${saving.retry} />
    <ol class="moves" hidden=${entries.length === 0} ref=${list}>${entries.map(item)}</ol>
  </section>`;
}
