// The card that a pointer or the keyboard has chosen, and what pressing it does.

import { usePage } from "../../ui.js";
import { useEffect, useLayoutEffect, useState } from "../../vendor/hooks.js";
import { describe } from "../canvas.js";
import { isNumbers } from "../requests.js";

/** @import { Spot, TreePicture } from "../../api.js" */

/**
 * @typedef {object} Wish
 * @property {string} [name] The card.
 * @property {number} [node] Its node, if its details are open.
 * @property {number} [marked] A node to unfold and mark.
 * @property {boolean} [open] Whether its details are open.
 */

/** @type {(spots: Spot[], spot: Spot) => number[]} The branch taken at each level of a tree of numbers. */
export const pathTo = (spots, { parent, place }) =>
  parent === null ? [] : [...pathTo(spots, spots[parent]), Number(place)];

/**
 * The card that is wished for. The wish ends with the step, and on a board with the `search`.
 * @param {string} search
 */
export function useWanted(search) {
  const { state } = usePage();
  const [wish, set] = useState(/** @type {Wish} */ ({}));
  useEffect(() => set({}), [state.step, isNumbers(state) || search]);
  return { ...wish, set };
}

/**
 * The card that an arrow key leads to.
 * @type {(key: string, from: Spot, all: Spot[]) => Spot | undefined}
 */
function neighbour(key, from, all) {
  const row = all.filter(({ area }) => area[1] === from.area[1]);
  row.sort((one, other) => one.area[0] - other.area[0]);
  return {
    ArrowLeft: row[row.indexOf(from) - 1] ?? from,
    ArrowRight: row[row.indexOf(from) + 1] ?? from,
    ArrowUp: all[from.parent ?? 0],
    ArrowDown: all.find(({ parent }) => parent === all.indexOf(from)) ?? from,
    Home: all[0],
  }[key];
}

/** @type {(list: string[], node: number | null) => string[]} */
const toggled = (list, node) =>
  list.includes(`${node}`) ? list.filter((id) => id !== `${node}`) : [...list, `${node}`];

/**
 * @param {TreePicture | undefined} picture
 * @param {boolean} fresh Whether that is the picture that was last asked for.
 * @param {ReturnType<typeof useWanted>} wish
 */
export function useCursor(picture, fresh, wish) {
  const { state, go } = usePage();
  const spots = picture?.spots ?? [];
  /** @type {(spot: Spot) => string} Editing a tree of numbers renumbers its nodes, but keeps their paths. */
  const nameOf = (spot) =>
    isNumbers(state) && (spot.mv || spot.parent === null) ? `${pathTo(spots, spot)}` : spot.id;
  const nodeOf = (/** @type {Spot} */ spot) =>
    spot.kind === "node" ? (spot.node ?? 0) : undefined;
  const chosen = spots.find((spot) => nameOf(spot) === wish.name);
  const active = chosen ?? spots.find(({ id }) => id === `node-${picture?.node}`) ?? spots.at(0);
  const picked = wish.open ? chosen : undefined;
  const choose = (/** @type {Spot} */ spot, open = true) =>
    wish.set({
      name: nameOf(spot),
      node: open ? nodeOf(spot) : undefined,
      open,
      marked: wish.marked,
    });
  useEffect(() => {
    if (fresh && picked && nodeOf(picked) !== wish.node) choose(picked);
  }, [picture]);
  useLayoutEffect(() => {
    const levelOf = (/** @type {Spot} */ spot) => pathTo(spots, spot).length + 1;
    for (const spot of spots) {
      const look = { "aria-selected": spot === picked, "data-active": spot === active };
      describe(spot.id, {
        role: "treeitem",
        "aria-level": levelOf(spot),
        "aria-expanded": spot.is_open,
        ...look,
      });
    }
  });

  /** @param {Spot} spot */
  const flip = ({ node, is_open }) =>
    is_open !== null && go({ flipped: toggled(state.flipped, node) }, { replace: true });
  /** @param {string} id */
  const press = (id) => {
    const spot = spots.find((it) => id === it.id || id === `${it.id}-foot`);
    if (!spot || spot.kind === "cut") return wish.set({});
    if (spot.kind === "more")
      return go({ spread: toggled(state.spread, spot.node) }, { replace: true });
    if (spot.is_open === false) flip(spot);
    choose(spot, id === spot.id && spot !== picked);
  };
  /** @param {string} key */
  const key = (key) => {
    const to = active && neighbour(key, active, spots);
    if (to) choose(to, Boolean(wish.open && to.kind !== "cut" && to.kind !== "more"));
    else if (active && key === "Enter") press(active.id);
    else if (active && key === " ") flip(active);
    return Boolean(to) || key === "Enter" || key === " ";
  };
  const jump = (/** @type {number} */ node) =>
    wish.set({ name: `node-${node}`, node, marked: node, open: true });
  return { active, picked, press, key, flip, jump, close: () => wish.set({}) };
}
