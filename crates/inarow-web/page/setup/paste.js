// Reading games and boards, from text or from a file. The game stays as it is until one is taken.

import { rulesRequest } from "../game/link.js";
import { Button, Menu, Problem, Switch, Working } from "../parts/controls.js";
import { html, useErrand, usePage } from "../ui.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { base64Of, MOST_MEGABYTES } from "./files.js";
import { Found, isOfGame, useTake } from "./found.js";

/** @import { ReadRequest, Setup } from "../api.js" */
/** @import { Finds } from "./found.js" */
/** @typedef {Pick<Setup, "notation" | "to_move" | "composed">} Options */
/** @typedef {{ currentTarget: HTMLInputElement }} FieldEvent */

/** @type {(element: Element | null) => void} */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/**
 * One game of the present kind goes on the board at once. All else is `found`, to choose from.
 * @param {Options} options
 */
function useReading(options) {
  const { state, view, t } = usePage();
  const [found, setFound] = useState(/** @type {Finds | null} */ (null));
  const [unreadable, setUnreadable] = useState("");
  const errand = useErrand();
  const take = useTake();
  const forget = () => {
    errand.cancel();
    setFound(null);
    setUnreadable("");
  };
  /** @param {ReadRequest} source */
  const read = (source) => {
    forget();
    errand.ask("read", { ...rulesRequest(state), ...options, ...source }, (answer) => {
      const [first, ...others] = answer.games;
      const isPlain = first && others.length + answer.errors.length === 0;
      if (isPlain && isOfGame(first, view.rules)) take(first);
      else
        setFound({
          ...answer,
          whole: source.text ? { ...options, position: source.text } : undefined,
        });
    });
  };
  /** @param {File} file */
  const open = async (file) => {
    forget();
    if (file.size > MOST_MEGABYTES << 20)
      return setUnreadable(t.tooLarge(file.name, MOST_MEGABYTES));
    try {
      read({ base64: await base64Of(file) });
    } catch {
      setUnreadable(t.unreadable(file.name));
    }
  };
  return { errand, found, unreadable, forget, read, open };
}

export function PasteForm() {
  const { dropped, t } = usePage();
  const [text, setText] = useState("");
  const [options, setOptions] = useState(/** @type {Options} */ ({ notation: "auto" }));
  const { errand, found, unreadable, forget, read, open } = useReading(options);
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    if (!dropped.file) return;
    chooser.current?.closest("details")?.setAttribute("open", "");
    open(dropped.file);
    dropped.taken();
  }, [dropped.file]);
  const load = () => text.trim() && read({ text });
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) load();
  };
  /** @param {FieldEvent} event */
  const chosen = ({ currentTarget: field }) => {
    if (field.files?.[0]) open(field.files[0]);
    field.value = "";
  };
  return html`
    <label class="field">
      <span>${t.paste}</span>
      <textarea rows="3" spellcheck=${false} autocapitalize="off" placeholder=${t.pasteExamples}
        onKeyDown=${onKeyDown}
        onInput=${(/** @type {FieldEvent} */ event) => setText(event.currentTarget.value)}></textarea>
    </label>
    <${OptionFields} options=${options} onChange=${setOptions} />
    <div class="row fill">
      <${Button} disabled=${!text.trim()} onClick=${load}>${errand.busy && html`<${Working} />`}${t.load}<//>
      <${Button} icon="open" onClick=${() => chooser.current?.click()}>${t.openFile}<//>
      <input type="file" hidden ref=${chooser} onChange=${chosen} />
    </div>
    <${Problem} error=${errand.error} retry=${errand.retry} />
    ${unreadable && html`<p class="problem" role="alert" ref=${reveal}>${unreadable}</p>`}
    ${found && html`<${Found} found=${found} onClose=${forget} />`}`;
}

/** @param {{ options: Options, onChange: (options: Options) => void }} props */
function OptionFields({ options, onChange }) {
  const { t } = usePage();
  /** @type {(name: keyof Options) => (value: unknown) => void} */
  const set = (name) => (value) => onChange({ ...options, [name]: value || undefined });
  return html`
    <div class="row fill">
      <${Menu} label=${t.notation} value=${options.notation} options=${t.notations} onChange=${set("notation")} />
      <${Menu} label=${t.turn} value=${options.to_move ?? ""} options=${t.turns} onChange=${set("to_move")} />
    </div>
    <${Switch} label=${t.composedPosition} on=${Boolean(options.composed)} onChange=${set("composed")} />`;
}
