// The choice of the players, the level and the opening.

import { Button, Choice } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, usePage } from "../ui.js";
import { FIRST_CHOICE, isSwap2, offersSwap2, taking } from "./seats.js";

/** @import { Side } from "../api.js" */

export function Players() {
  const { state, go, replace, t } = usePage();
  const sides = {
    x: html`<${Token} side="x" />${t.first}`,
    o: html`<${Token} side="o" />${t.second}`,
  };
  const seats = { ...(isSwap2(state) ? t.seats : sides), both: t.twoPeople };
  const levels = Object.fromEntries(t.levels.map((_, index) => [index + 1, index + 1]));
  /** @param {string} opening */
  const open = (opening) => {
    replace({ ...NEW_GAME, swap2: opening === "swap2" }, "new");
    revealBoard();
  };
  return html`
    ${
      offersSwap2(state) &&
      html`<${Choice} label=${t.opening} value=${isSwap2(state) ? "swap2" : "free"} options=${t.openings} onChange=${open} />`
    }
    <${Choice} label=${t.youPlay} value=${state.you} options=${seats}
      onChange=${(/** @type {string} */ you) => go({ you, live: false })} />
    ${
      state.you !== "both" &&
      html`<${Choice} label=${t.level} note=${t.levels[state.level - 1]} value=${state.level}
        options=${levels} onChange=${(/** @type {string} */ to) => go({ level: Number(to) })} />`
    }`;
}

/**
 * The person's choice in swap2.
 * @param {{ onAdd: () => void }} props
 */
export function ColourChoice({ onAdd }) {
  const { state, go, tree, t } = usePage();
  const ply = tree.cursor.length;
  /** @param {Side} side */
  const take = (
    side,
  ) => html`<${Button} onClick=${() => go({ took: taking(state, ply, side), live: true })}>
    <${Token} side=${side} />${t.takeOver(side)}
  <//>`;
  return html`
    <div class="row fill">${take("x")}${take("o")}</div>
    ${ply === FIRST_CHOICE && html`<${Button} icon="plus" onClick=${onAdd}>${t.addStones}<//>`}`;
}
