// What is known about the picked card.

import { Button } from "../../parts/controls.js";
import { html, usePage } from "../../ui.js";
import { isNumbers } from "../requests.js";
import { pathTo } from "./cursor.js";
import { BranchEditor } from "./editor.js";
import { Terms } from "./terms.js";

/** @import { Spot } from "../../api.js" */
/** @import { Shown } from "./picture.js" */

/** @param {{ shown: Shown, spot: Spot }} props */
export function Details({ shown: { picture, cursor }, spot }) {
  const { state, t } = usePage();
  const picked = picture?.picked?.node === spot.node ? picture?.picked : null;
  const first = picked ? (picture?.first_visit ?? null) : null;
  const path = pathTo(picture?.spots ?? [], spot);
  return html`<aside class="details stack" aria-label=${t.learn.details}>
    <div class="row spread">
      <h2>${t.learn.details}</h2>
      <${Button} kind="quiet" icon="close" label=${t.dismiss} onClick=${cursor.close} />
    </div>
    <p>${spot.kind === "skipped" ? t.learn.neverVisited : picked?.sentence}</p>
    ${first !== null && html`<${Button} onClick=${() => cursor.jump(first)}>${t.learn.goTo(first)}<//>`}
    ${isNumbers(state) ? html`<${BranchEditor} path=${path} onGone=${cursor.close} />` : picked && html`<${Terms} key=${picked.node} picked=${picked} />`}
    ${spot.is_open !== null && html`<${Button} onClick=${() => cursor.flip(spot)}>${spot.is_open ? t.learn.foldThis : t.learn.unfoldThis}<//>`}
  </aside>`;
}
