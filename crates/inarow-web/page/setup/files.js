// Files: dropping one on the page, and saving the game as one.

import { requestFor } from "../game/link.js";
import { Button } from "../parts/controls.js";
import { isSwap2 } from "../play/seats.js";
import { queryOf, seatsOf } from "../state.js";
import { download, html, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { t } from "../words.js";

/** @import { useErrand } from "../ui.js" */

/** The largest file that fits into a request. */
export const MOST_MEGABYTES = 4;

/**
 * The bytes as they are: the engine knows the formats and their encodings.
 * @type {(file: File) => Promise<string>}
 */
export const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/**
 * The file that was dropped anywhere on the page, until it is taken.
 * @param {() => void} onDrop
 */
export function useDropped(onDrop) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  useEffect(() => {
    const listening = new AbortController();
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      /** @param {DragEvent} event */
      const listener = (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
        if (type !== "drop") return;
        setFile(event.dataTransfer.files[0]);
        onDrop();
      };
      addEventListener(type, listener, listening);
    }
    return () => listening.abort();
  });
  return { file, taken: () => setFile(undefined) };
}

/** @param {{ errand: ReturnType<typeof useErrand> }} props */
export function SaveButton({ errand }) {
  const { state, tree } = usePage();
  // After Swap2, the moves do not tell who has which colour.
  const seats = isSwap2(state) ? queryOf(seatsOf(state)) : undefined;
  const game = { ...requestFor(state, tree.game), variations: tree.variations, seats };
  const save = () => errand.ask("save", game, ({ name, text }) => download(name, text));
  return html`<${Button} icon="save" label=${t("page-save")} onClick=${save}><span class="wide">${t("page-save")}</span><//>`;
}
