// The proof of the position on the board, as a file.

import { requestFor } from "../game/link.js";
import { Button, Problem, Working } from "../parts/controls.js";
import { download, html, useErrand, usePage } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { t } from "../words.js";

/** The most letters of the moves in a file's name. */
const NAME_LENGTH = 60;

/** @type {(text: string) => Promise<Blob>} A certificate's file is its text under gzip. */
const packed = (text) =>
  new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob();

/** Give it the position as its key, so that another one ends the work. */
export function Certificate() {
  const { state, view } = usePage();
  const errand = useErrand();
  const [outcome, setOutcome] = useState(
    /** @type {"saved" | "unfinished" | undefined} */ (undefined),
  );
  const moves = view.moves.join("").slice(0, NAME_LENGTH);
  const name = `${view.rules.game}-${moves || "start"}.cert`;
  const save = () => {
    setOutcome(undefined);
    errand.ask("certificate", requestFor(state), async ({ text }) => {
      if (text) download(name, await packed(text));
      setOutcome(text ? "saved" : "unfinished");
    });
  };
  return html`<section class="card">
    <div class="row spread">
      <h2>${t("page-proof")}</h2>
      ${
        errand.busy
          ? html`<${Button} onClick=${errand.cancel}><${Working} />${t("page-cancel")}<//>`
          : html`<${Button} icon="save" onClick=${save}>${t("page-save-certificate")}<//>`
      }
    </div>
    <${Problem} error=${errand.error} retry=${errand.retry} />
    <p class="note" aria-live="polite">${t("page-certificate-is")}${outcome === "saved" && html` <code>inarow verify ${name}</code>`}</p>
    ${outcome === "unfinished" && html`<p class="problem" role="alert">${t("page-certificate-unfinished")}</p>`}
  </section>`;
}
