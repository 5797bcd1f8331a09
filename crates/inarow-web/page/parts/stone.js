// The two sides' stones, which differ in their mark as well as in their colour.

import { html } from "../ui.js";

/** @import { Side } from "../api.js" */

/**
 * A stone around the origin, for a cell of 100 by 100.
 * @param {{ side: Side }} props
 */
export const Stone = ({ side }) => html`<g class="stone ${side}">
  <circle r="42" />
  ${side === "x" ? html`<path class="mark" d="M-14-14l28 28m0-28l-28 28" />` : html`<circle class="mark" r="17" />`}
</g>`;

/**
 * A stone in a line of text.
 * @param {{ side: Side }} props
 */
export const Token = ({ side }) =>
  html`<svg class="token" viewBox="-44 -44 88 88" aria-hidden="true"><${Stone} side=${side} /></svg>`;

/**
 * Who plays the move after `plies` others, when `first` began.
 * @param {Side} first
 * @param {number} plies
 * @returns {Side}
 */
export const sideAfter = (first, plies) => ((first === "x") === (plies % 2 === 0) ? "x" : "o");
