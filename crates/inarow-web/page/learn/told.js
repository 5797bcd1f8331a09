// The box in which Learn says what is happening.

import { classes, html, usePage } from "../ui.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * It grows to hold any sentence and then keeps that height, so that the tree beside it stands still.
 * @param {{ look?: unknown[], children: ComponentChildren }} props
 */
export function Told({ look = [], children }) {
  const { full } = usePage().state;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const shrink = () => box.current?.style.removeProperty("min-height");
    shrink();
    addEventListener("resize", shrink);
    return () => removeEventListener("resize", shrink);
  }, [full]);
  useLayoutEffect(() => {
    box.current?.style.setProperty("min-height", `${box.current.getBoundingClientRect().height}px`);
  });
  return html`<div ref=${box} class=${classes("narration", ...look)}>${children}</div>`;
}
