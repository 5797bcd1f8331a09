// A picture that the engine has drawn, under a camera.

import { Button } from "../parts/controls.js";
import { classes, html } from "../ui.js";
import { t } from "../words.js";

/** @import { Camera } from "./camera.js" */

const ZOOM_STEP = 1.3;

/** @type {(svg: string) => { __html: string }} Its shapes. The engine has escaped all text. */
const shapesOf = (svg) => ({
  __html: svg.slice(svg.indexOf("</title>") + "</title>".length, svg.lastIndexOf("</svg>")),
});

/**
 * @param {{ svg?: string, camera: Camera, onPress: (id: string) => void,
 *   onKey: (key: string, id: string) => boolean }} props
 *   Both are told the id of a part, and `onKey` says whether it took the key. Other properties go
 *   to the element.
 */
export function Canvas({ svg = "", camera, onPress, onKey, ...rest }) {
  /** @param {Event} event */
  const idOf = ({ target }) => /** @type {Element} */ (target).closest(".scene [id]")?.id ?? "";
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const zooms = "+=-".includes(event.key);
    if (zooms) camera.zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    if (zooms || onKey(event.key, idOf(event))) event.preventDefault();
  };
  return html`<svg class="canvas" ref=${camera.element} ...${rest} ...${camera.gestures}
    onKeyDown=${onKeyDown} onClick=${(/** @type {Event} */ event) => onPress(idOf(event))}>
    <g class=${classes("scene", camera.held && "held")} style=${{ transform: camera.transform }}
      dangerouslySetInnerHTML=${shapesOf(svg)} />
  </svg>`;
}

/** @param {{ camera: Camera }} props */
export function Zoom({ camera }) {
  return html`
    <${Button} icon="minus" label=${t("page-zoom-out")} onClick=${() => camera.zoomBy(1 / ZOOM_STEP)} />
    <${Button} icon="plus" label=${t("page-zoom-in")} onClick=${() => camera.zoomBy(ZOOM_STEP)} />
    <${Button} icon="fit" label=${t("page-zoom-fit")} onClick=${camera.fit} />`;
}

/**
 * Sets attributes on a part of the picture.
 * @type {(id: string, attributes: Record<string, unknown>) => void}
 */
export function describe(id, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) document.getElementById(id)?.setAttribute(name, String(value));
  }
}
