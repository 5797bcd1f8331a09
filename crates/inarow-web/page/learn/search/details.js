// What is known about the picked card.

import { Button } from "../../parts/controls.js";
import { html, usePage } from "../../ui.js";
import { t } from "../../words.js";
import { isNumbers } from "../requests.js";
import { pathTo } from "./cursor.js";
import { BranchEditor } from "./editor.js";
import { Terms } from "./terms.js";

/** @import { Spot } from "../../api.js" */
/** @import { Shown } from "./picture.js" */

/** @param {{ shown: Shown, spot: Spot }} props */
export function Details({ shown: { picture, cursor }, spot }) {
  const { state } = usePage();
  const picked = picture?.picked?.node === spot.node ? picture?.picked : null;
  const first = picked ? (picture?.first_visit ?? null) : null;
  const path = pathTo(picture?.spots ?? [], spot);
  return html`<aside class="details stack" aria-label=${t("page-details")}>
    <div class="row spread">
      <h2>${t("page-details")}</h2>
      <${Button} kind="quiet" icon="close" label=${t("page-dismiss")} onClick=${cursor.close} />
    </div>
    <p>${spot.kind === "skipped" ? t("page-never-visited") : picked?.sentence}</p>
    ${first !== null && html`<${Button} onClick=${() => cursor.jump(first)}>${t("page-go-to", { node: `${first}` })}<//>`}
    ${isNumbers(state) ? html`<${BranchEditor} path=${path} onGone=${cursor.close} />` : picked && html`<${Terms} key=${picked.node} picked=${picked} />`}
    ${spot.is_open !== null && html`<${Button} onClick=${() => cursor.flip(spot)}>${spot.is_open ? t("page-fold-this") : t("page-unfold-this")}<//>`}
  </aside>`;
}
