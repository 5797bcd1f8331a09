// Zooming, folding and exporting the tree.

import { Button } from "../../parts/controls.js";
import { download, html, useErrand, usePage } from "../../ui.js";
import { useEffect } from "../../vendor/hooks.js";
import { t } from "../../words.js";
import { Zoom } from "../canvas.js";
import { FullScreen } from "../full.js";

/** @import { Camera } from "../camera.js" */
/** @import { Shown } from "./picture.js" */

/** In millimetres: with its own margin of 10, as wide as the text on a page of A4. */
const PAPER = /** @type {[number, number]} */ ([190, 250]);

/**
 * Saves what is on the screen. A failure is forgotten with the picture that it was about.
 * @param {Shown} shown
 */
export function useExport({ search, view, camera }) {
  const errand = useErrand();
  useEffect(errand.cancel, [JSON.stringify([search, view])]);
  const name = `inarow-${search.algorithm}${view.step === undefined ? "" : `-${view.step + 1}`}.svg`;
  const request = { ...search, view: { ...view, paper: PAPER, part: camera.part } };
  const start = () => errand.ask("svg", request, ({ svg }) => download(name, svg, "image/svg+xml"));
  return { start, error: errand.error, retry: errand.retry };
}

/** @param {{ camera: Camera, onExport: () => void }} props */
export function Tools({ camera, onExport }) {
  const { state, go } = usePage();
  const unfolded = state.fold === "none";
  const toggle = () =>
    go({ fold: unfolded ? "auto" : "none", flipped: [], spread: [] }, { replace: true });
  return html`<div class="row tools">
    <${Zoom} camera=${camera} />
    <${Button} onClick=${toggle}>${unfolded ? t("page-fold-up") : t("page-unfold-all")}<//>
    <${Button} icon="save" label=${t("page-export-svg")} onClick=${onExport} />
    <${FullScreen} />
  </div>`;
}
