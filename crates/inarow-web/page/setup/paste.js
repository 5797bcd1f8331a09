// Reading games and boards, from text or from a file. The game stays as it is until one is taken.

import { rulesRequest } from "../game/link.js";
import { Button, Menu, NumberField, Problem, Switch, Working } from "../parts/controls.js";
import { gameOf, NEW_GAME, sharedOf, stateOf } from "../state.js";
import { html, revealBoard, useErrand, usePage } from "../ui.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { named, t } from "../words.js";
import { base64Of, MOST_MEGABYTES } from "./files.js";
import { Found, isOfGame, useTake } from "./found.js";

/** @import { ReadRequest, Setup } from "../api.js" */
/** @import { FieldEvent } from "../parts/controls.js" */
/** @import { State } from "../state.js" */
/** @import { Finds } from "./found.js" */
/** @typedef {Pick<Setup, "notation" | "to_move" | "composed">} Options */

const NOTATIONS = ["auto", "moves", "moves0", "diagram", "kaggle", "uci"];

/**
 * What one of the page's own links opens: a puzzle, a lesson, or a game with its cursor and its
 * players. The engine reads all other links.
 * @type {(text: string) => Partial<State> | undefined}
 */
function linkedBy(text) {
  const [, query = ""] = /^[^\s?]*\?([^\s#]*[\w\]])$/.exec(text.trim()) ?? [];
  const has = (/** @type {string} */ name) => new URLSearchParams(query).has(name);
  if (!["mode", "moves", "start"].some(has) || has("position")) return;
  const linked = stateOf(query);
  return ["puzzles", "learn"].includes(linked.mode) ? sharedOf(linked) : gameOf(linked);
}

/** @type {(element: Element | null) => void} */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/**
 * One game of the present kind goes on the board at once. All else is `found`, to choose from.
 * @param {Options} options
 */
function useReading(options) {
  const { state, view } = usePage();
  const [found, setFound] = useState(/** @type {Finds | null} */ (null));
  const [unreadable, setUnreadable] = useState("");
  const errand = useErrand();
  const take = useTake();
  const last = useRef(/** @type {ReadRequest} */ ({}));
  const forget = () => {
    errand.cancel();
    setFound(null);
    setUnreadable("");
  };
  /** @param {ReadRequest} source */
  const read = (source) => {
    forget();
    last.current = source;
    errand.ask("read", { ...rulesRequest(state), ...options, ...source }, (answer) => {
      const [first, ...others] = answer.games;
      const isPlain = first && others.length + answer.errors.length === 0;
      if (isPlain && isOfGame(first, view)) take(first);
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
      return setUnreadable(t("page-too-large", { name: file.name, megabytes: MOST_MEGABYTES }));
    try {
      read({ base64: await base64Of(file) });
    } catch {
      setUnreadable(t("page-unreadable", { name: file.name }));
    }
  };
  const readColumn = (/** @type {number} */ column) =>
    read({ ...last.current, column: `${column}` });
  const wantsColumn = errand.error?.kind === "which_column" || Boolean(last.current.column);
  return { errand, found, unreadable, forget, read, open, onColumn: wantsColumn && readColumn };
}

export function PasteForm() {
  const { dropped, replace } = usePage();
  const [text, setText] = useState("");
  const [options, setOptions] = useState(/** @type {Options} */ ({ notation: "auto" }));
  const { errand, found, unreadable, forget, read, open, onColumn } = useReading(options);
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    if (!dropped.file) return;
    chooser.current?.closest("details")?.setAttribute("open", "");
    open(dropped.file);
    dropped.taken();
  }, [dropped.file]);
  const load = () => {
    const linked = !options.to_move && !options.composed && linkedBy(text);
    if (!linked) return text.trim() && read({ text });
    forget();
    replace({ ...NEW_GAME, ...linked }, "loaded");
    revealBoard();
  };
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
      <span>${t("page-paste")}</span>
      <textarea rows="3" spellcheck=${false} autocapitalize="off" placeholder=${t("page-paste-examples")}
        onKeyDown=${onKeyDown}
        onInput=${(/** @type {FieldEvent} */ event) => setText(event.currentTarget.value)}></textarea>
    </label>
    <${OptionFields} options=${options} onChange=${setOptions} />
    <div class="row fill">
      <${Button} disabled=${!text.trim()} onClick=${load}>${errand.busy && html`<${Working} />`}${t("page-load")}<//>
      <${Button} icon="open" onClick=${() => chooser.current?.click()}>${t("page-open-file")}<//>
      <input type="file" hidden ref=${chooser} onChange=${chosen} />
    </div>
    <${Problem} error=${errand.error} retry=${errand.retry} />
    ${onColumn && html`<${NumberField} label=${t("option-label-column")} value="" min="1" onChange=${onColumn} />`}
    ${unreadable && html`<p class="problem" role="alert" ref=${reveal}>${unreadable}</p>`}
    ${found && html`<${Found} found=${found} onClose=${forget} />`}`;
}

/** @param {{ options: Options, onChange: (options: Options) => void }} props */
function OptionFields({ options, onChange }) {
  /** @type {(name: keyof Options) => (value: unknown) => void} */
  const set = (name) => (value) => onChange({ ...options, [name]: value || undefined });
  return html`
    <div class="row fill">
      <${Menu} label=${t("page-notation")} value=${options.notation} options=${named(NOTATIONS, (name) => t(`page-notation-${name}`))} onChange=${set("notation")} />
      <${Menu} label=${t("page-turn")} value=${options.to_move ?? ""} options=${{ "": t("page-automatic"), x: "X", o: "O" }} onChange=${set("to_move")} />
    </div>
    <${Switch} label=${t("page-composed-position")} on=${Boolean(options.composed)} onChange=${set("composed")} />`;
}
