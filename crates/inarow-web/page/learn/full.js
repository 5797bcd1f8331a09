// Fills the screen with the lesson, for a projector.

import { Button } from "../parts/controls.js";
import { html, usePage } from "../ui.js";
import { useEffect } from "../vendor/hooks.js";
import { t } from "../words.js";

export function FullScreen() {
  const { state, go } = usePage();
  const set = (/** @type {boolean} */ full) => go({ full }, { replace: true });
  useEffect(() => {
    if (!state.full) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", ({ key }) => key === "Escape" && set(false), { signal });
    addEventListener("fullscreenchange", () => document.fullscreenElement || set(false), {
      signal,
    });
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
