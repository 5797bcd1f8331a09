// Stepping and running through a search.

import { Button, Stepper } from "../../parts/controls.js";
import { html, useArrowKeys, usePage } from "../../ui.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { t } from "../../words.js";

/** @import { FieldEvent } from "../../parts/controls.js" */
/** @import { Shown } from "./picture.js" */

/** The time for a step at the lowest speed. */
const STEP_MS = 1200;
const SPEEDS = [1, 4, 16];

/**
 * It stays in use while a new search is on its way: Run then starts as soon as that has come.
 * @param {{ shown: Shown }} props
 */
export function Transport({ shown: { picture, fresh } }) {
  const { state, go } = usePage();
  const end = picture?.steps ?? 1;
  const at = Math.min(state.step ?? end, end);
  const [wished, setWished] = useState(false);
  const [speed, setSpeed] = useState(0);
  const running = wished && at < end;
  const show = (/** @type {number} */ to) =>
    go({ step: to < end ? Math.max(to, 0) : null }, { replace: true });
  const jump = (/** @type {number} */ to) => {
    setWished(false);
    show(to);
  };
  useArrowKeys((by) => jump(at + by));
  useEffect(() => {
    const timer = running && fresh ? setTimeout(() => show(at + 1), STEP_MS / SPEEDS[speed]) : 0;
    return () => clearTimeout(timer);
  }, [running, fresh, at, speed]);
  const toggle = () => {
    if (at === end) show(0);
    setWished(!running);
  };
  const saving = picture?.savings.find((step) => at === end || step > at);
  const skip = picture?.saving;
  return html`<div class="transport">
    <${Stepper} at=${at} end=${end} name=${(/** @type {string} */ step) => t(`page-step-${step}`)} onJump=${jump}>
      <${Button} kind="main" icon=${running ? "pause" : "run"} onClick=${toggle}>${running ? t("page-pause") : t("page-run")}<//>
    <//>
    <${Button} label=${t("page-speed", { factor: SPEEDS[speed] })} onClick=${() => setSpeed((speed + 1) % SPEEDS.length)}>${SPEEDS[speed]}×<//>
    <input type="range" min="0" max=${end} value=${at} aria-label=${t("page-step")}
      onInput=${(/** @type {FieldEvent} */ event) => jump(event.currentTarget.valueAsNumber)} />
    ${skip && html`<${Button} disabled=${saving === undefined} onClick=${() => jump(saving ?? end)}>${t(`page-next-saving-${skip}`)}<//>`}
  </div>`;
}
