// The choice of the players, the level and the opening.

import { Button, Choice } from "../parts/controls.js";
import { Token } from "../parts/stone.js";
import { NEW_GAME } from "../state.js";
import { html, revealBoard, usePage } from "../ui.js";
import { named, t } from "../words.js";
import { isSwap2, offersSwap2 } from "./seats.js";

/** @import { Side } from "../api.js" */

const LEVELS = [1, 2, 3, 4, 5];

export function Players() {
  const { state, go, replace } = usePage();
  const sides = {
    x: html`<${Token} side="x" />${t("page-first")}`,
    o: html`<${Token} side="o" />${t("page-second")}`,
  };
  const roles = named(["x", "o"], (seat) => t(`page-seat-${seat}`));
  const seats = { ...(isSwap2(state) ? roles : sides), both: t("page-two-people") };
  const openings = named(["free", "swap2"], (name) => t(`page-opening-${name}`));
  const strength = LEVELS.includes(state.level) && t(`page-level-${state.level}`);
  /** @param {string} opening */
  const open = (opening) => {
    replace({ ...NEW_GAME, swap2: opening === "swap2" }, "new");
    revealBoard();
  };
  return html`
    ${
      offersSwap2(state) &&
      html`<${Choice} label=${t("page-opening")} value=${isSwap2(state) ? "swap2" : "free"} options=${openings} onChange=${open} />`
    }
    <${Choice} label=${t("page-you-play")} value=${state.you} options=${seats}
      onChange=${(/** @type {string} */ you) => go({ you, live: false })} />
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
