// Changes one node of a tree of numbers.

import { Button, Problem } from "../../parts/controls.js";
import { write } from "../../store.js";
import { html, useEngine, useErrand, usePage } from "../../ui.js";
import { t } from "../../words.js";
import { showing } from "../fields.js";
import { numbersRequest } from "../requests.js";

/** @import { NodeEdit } from "../../api.js" */
/** @import { FieldEvent } from "../../parts/controls.js" */

/** @param {{ path: number[], onGone: () => void }} props */
export function BranchEditor({ path, onGone }) {
  const { state, go } = usePage();
  const request = { ...numbersRequest(state), path };
  const { answer, latest } = useEngine("numbers", request);
  const errand = useErrand();
  const node = latest?.node;
  if (!node) return null;
  /** @param {NodeEdit} edit */
  const make = (edit) =>
    errand.ask("numbers", { ...request, edit }, ({ position }) => {
      if (edit === "remove") onGone();
      write("tree", position, position);
      go(showing(position));
    });
  const leaf = html`<label class="field">
      <span>${t("page-leaf-value")}</span>
      <input key=${node.leaf} defaultValue=${node.leaf} autocomplete="off" autocapitalize="off"
        onChange=${(/** @type {FieldEvent} */ event) => make({ leaf: event.currentTarget.value })} />
    </label>`;
  const isLeaf = node.leaf !== null;
  return html`${isLeaf && leaf}
    <${Problem} ...${errand} />
    <${Button} icon="plus" onClick=${() => make("grow")}>${isLeaf ? t("page-branch-out") : t("page-add-branch")}<//>
    ${!isLeaf && html`<${Button} icon="minus" onClick=${() => make({ leaf: "0" })}>${t("page-make-leaf")}<//>`}
    <${Button} icon="remove" disabled=${!answer || node.is_only} onClick=${() => make("remove")}>${t("page-remove-branch")}<//>`;
}
