// Fills the screen with the lesson, for a projector.

import { Button } from "../parts/controls.js";
import { html, usePage } from "../ui.js";
import { useLayoutEffect } from "../vendor/hooks.js";
import { t } from "../words.js";

export function FullScreen() {
  const { state, go } = usePage();
  const set = (/** @type {boolean} */ full) => go({ full }, { replace: true });
  useLayoutEffect(() => {
    if (!state.full) return;
    const listening = new AbortController();
    addEventListener("keydown", ({ key }) => key === "Escape" && set(false), listening);
    addEventListener("fullscreenchange", () => document.fullscreenElement || set(false), listening);
    return () => {
      listening.abort();
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, [state.full]);
  const toggle = () => {
    set(!state.full);
    // Where the browser refuses, as on some phones, the lesson still fills its window.
    if (!state.full) document.documentElement.requestFullscreen?.().catch(() => {});
  };
  return html`<${Button} icon=${state.full ? "close" : "full"}
    label=${state.full ? t("page-leave-full") : t("page-full")} onClick=${toggle} />`;
}
