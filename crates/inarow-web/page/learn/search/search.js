// The tree of a classic search, step by step.

import { Problem, Working } from "../../parts/controls.js";
import { Setup } from "../../setup/setup.js";
import { classes, html, usePage } from "../../ui.js";
import { t } from "../../words.js";
import { Canvas } from "../canvas.js";
import { isNumbers } from "../requests.js";
import { Subject, SubjectChoice } from "../subject.js";
import { Told } from "../told.js";
import { Details } from "./details.js";
import { usePicture } from "./picture.js";
import { Algorithms, Extent, Tuning } from "./settings.js";
import { Tools, useExport } from "./tools.js";
import { Transport } from "./transport.js";

/** @import { Shown } from "./picture.js" */

export function Search() {
  const { state } = usePage();
  const shown = usePicture();
  const { picture, onTopic, cursor } = shown;
  const saving = useExport(shown);
  const onBoard = !isNumbers(state);
  return html`
    <${SubjectChoice} />
    <section class="card pick">
      <${Algorithms} ready=${shown.isTraced} />
      <${Extent} />
    </section>
    <section class="card lead" aria-label=${t("page-lesson-search")}>
      <div class="bar-of-tools">
        <${Transport} shown=${shown} />
        <${Tools} camera=${shown.camera} onExport=${saving.start} />
      </div>
      <${Problem} still ...${shown.error ? shown : saving} />
      <${Narration} shown=${shown} />
      <div class=${classes("viewport", !onTopic && "stale")} ref=${shown.room}>
        <${Canvas} svg=${picture?.svg} camera=${shown.camera} role=${picture && "tree"} tabindex="0"
          aria-label=${t("page-tree-name")} aria-activedescendant=${cursor.active?.id}
          onPress=${cursor.press} onKey=${cursor.key} />
        ${cursor.picked && html`<${Details} shown=${shown} spot=${cursor.picked} />`}
      </div>
      <p class="note legend">
        ${picture?.omitted ? html`<strong>${t("page-cut-down", { number: picture.omitted })} </strong>` : ""}
        ${picture?.legend} <span class="for-mouse">${t("page-by-mouse")}</span><span class="for-touch">${t("page-by-touch")}</span>
      </p>
      ${!onTopic && !shown.error && html`<p class="searching card"><${Working} />${t("page-searching")}</p>`}
    </section>
    <div class="rest">
      <${Subject} />
      <${Tuning} />
      ${onBoard && html`<${Setup} />`}
    </div>`;
}

/** @param {{ shown: Shown }} props */
function Narration({ shown: { picture, onTopic, cursor } }) {
  const step = picture?.step ?? null;
  const isSaving = step !== null && picture?.savings.includes(step);
  const first = cursor.picked ? null : (picture?.first_visit ?? null);
  const counts =
    picture &&
    `${t("page-node-count", { number: picture.nodes })}, ${t("page-leaf-count", { number: picture.leaves })}`;
  return html`<${Told} look=${[isSaving && "saving", !onTopic && "stale"]}>
    <p role="status">${picture?.narration}</p>
    <p class="note">
      ${step === null ? counts : `${t("page-step")} ${t("page-of-total", { number: step + 1, total: picture?.steps ?? 0 })}`}
      ${first !== null && html`<button type="button" class="jump" onClick=${() => cursor.jump(first)}>${t("page-go-to", { node: `${first}` })}</button>`}
    </p>
  <//>`;
}
