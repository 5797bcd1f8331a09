// The choice of the players, the level and the opening.

import { fieldsOf } from "../game/link.js";
import { treeOfLines } from "../game/tree.js";
import { Button, Choice } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, usePage } from "../ui.js";
import { named, t } from "../words.js";
import { isSwap2, offersSwap2 } from "./seats.js";

/** @import { Side } from "../api.js" */
/** @import { Turns } from "./turns.js" */

const LEVELS = [1, 2, 3, 4, 5];

/** @param {{ seats: Turns["seats"] }} props */
export function Players({ seats }) {
  const { state, go, tree, view, replace } = usePage();
  const sides = {
    x: html`<${Token} side="x" />${t("page-first")}`,
    o: html`<${Token} side="o" />${t("page-second")}`,
  };
  const roles = named(["x", "o"], (seat) => t(`page-seat-${seat}`));
  const parts = { ...(isSwap2(state) ? roles : sides), both: t("page-two-people") };
  const openings = named(["free", "swap2"], (name) => t(`page-opening-${name}`));
  const strength = LEVELS.includes(state.level) && t(`page-level-${state.level}`);
  /** @param {string} opening */
  const open = (opening) => {
    replace({ ...NEW_GAME, swap2: opening === "swap2" }, "new");
    revealBoard();
  };
  /** @param {string} you */
  const sit = (you) => {
    // Until the person has done anything, the engine's opening goes with the choice that caused it.
    const isUntouched = !tree.draft && !state.took && tree.variations.length === 0;
    if (isUntouched && tree.game.every((_, ply) => !seats.at(ply).isYours)) {
      replace({ ...fieldsOf(treeOfLines([], [])), you }, "new");
    } else go({ you, live: false });
  };
  return html`
    ${
      offersSwap2(state) &&
      (view.rules.swap2 || state.swap2) &&
      html`<${Choice} label=${t("page-opening")} value=${isSwap2(state) ? "swap2" : "free"} options=${openings} onChange=${open} />`
    }
    <${Choice} label=${t("page-you-play")} value=${state.you} options=${parts} onChange=${sit} />
    ${
      state.you !== "both" &&
      html`<${Choice} label=${t("page-level")} note=${strength} value=${state.level}
        options=${named(LEVELS, String)} onChange=${(/** @type {string} */ to) => go({ level: Number(to) })} />`
    }`;
}

/**
 * The person's choice in swap2.
 * @param {{ onTake: (side: Side) => void, onAdd?: () => void }} props
 */
export function ColourChoice({ onTake, onAdd }) {
  /** @param {Side} side */
  const take = (side) => html`<${Button} onClick=${() => onTake(side)}>
    <${Token} side=${side} />${t("page-take-over", { side })}
  <//>`;
  return html`
    <div class="row fill">${take("x")}${take("o")}</div>
    ${onAdd && html`<${Button} icon="plus" onClick=${onAdd}>${t("page-add-stones")}<//>`}`;
}
