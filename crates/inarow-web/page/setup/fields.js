// Choosing the game, its size and its winning length.

import { requestFor, rulesRequest } from "../game/link.js";
import { Button, Choice, Problem } from "../parts/controls.js";
import { isSwap2 } from "../play/seats.js";
import { NEW_GAME, NO_PUZZLE } from "../state.js";
import { html, useErrand, usePage, useStateOf } from "../ui.js";
import { useState } from "../vendor/hooks.js";
import { GAMES, named, t } from "../words.js";

/** @import { Rule, View } from "../api.js" */
/** @import { FieldEvent } from "../parts/controls.js" */

export function GameFields() {
  const { state, view, replace } = usePage();
  /** @param {string} game */
  const choose = (game) => replace({ ...NEW_GAME, game, size: "", win: "", rule: "" }, "new");
  return html`
    <${Choice} label=${t("page-game")} value=${state.game} options=${named(GAMES, (game) => t(`page-game-${game}`))} onChange=${choose} />
    <${SizeForm} key=${JSON.stringify([state.game, view.rules.gravity])} />
    <${RuleChoice} key=${state.game} />`;
}

/** Another rule keeps the moves, if the engine accepts them under it. */
function RuleChoice() {
  const { state, view, replace } = usePage();
  const errand = useErrand();
  const [wanted, setWanted] = useState(state.rule);
  const { gravity, width, height, win } = view.rules;
  const fits = !gravity && Math.max(width, height) > win;
  if (!fits && !state.rule) return null;
  const rules = ["freestyle", "standard", ...(win === 5 ? ["renju"] : [])];
  /** @param {Rule} name */
  const choose = (name) => {
    const rule = name === "freestyle" ? "" : name;
    setWanted(rule);
    const request = requestFor({ ...state, rule }, state.moves);
    errand.ask("position", request, () => replace({ rule, ...NO_PUZZLE }, "ruled"));
  };
  const restart = () => {
    errand.cancel();
    replace({ ...NEW_GAME, rule: wanted }, "new");
  };
  const value = (errand.busy ? wanted : state.rule) || "freestyle";
  return html`
    <${Choice} label=${t("page-rule")} value=${value} options=${named(rules, (name) => t(`page-rule-${name}`, { win }))} onChange=${choose} />
    <${Problem} error=${errand.error} retry=${errand.retry}>
      <${Button} onClick=${restart}>${t("page-start-with-rule")}<//>
    <//>`;
}

/** A size takes effect once the engine accepts it and, if it ends a game, once it is confirmed. */
function SizeForm() {
  const { state, view, blank, replace } = usePage();
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const [refused, setRefused] = useStateOf(typed, /** @type {View["rules"] | null} */ (null));
  const errand = useErrand();
  const { width, height, win } = view.rules;
  const now = { width: `${width}`, height: `${height}`, win: `${win}` };
  const wanted = { ...now, ...typed };
  const differs = JSON.stringify(wanted) !== JSON.stringify(now);
  const cancel = () => {
    setTyped({});
    errand.cancel();
  };
  /** @param {Event} event */
  const apply = (event) => {
    event.preventDefault();
    if (!differs) return cancel();
    const change = { size: `${wanted.width}x${wanted.height}`, win: wanted.win || "0" };
    // Only Play has the choice of the opening, so elsewhere it gives way.
    const opening = isSwap2(state) && state.mode === "play" ? { swap2: {} } : {};
    errand.ask(
      "position",
      { ...rulesRequest({ ...state, ...change }), ...opening },
      ({ rules }) => {
        if (!rules.winnable) return setRefused(rules);
        replace({ ...NEW_GAME, ...change, swap2: state.swap2 && rules.swap2 }, "new");
        // What was typed meanwhile stays.
        setTyped((later) => (later === typed ? {} : later));
      },
    );
  };
  /** @type {(name: keyof typeof now, label: string, min: number) => unknown} */
  const field = (name, label, min) => html`<label class="field"><span>${label}</span>
    <input type="number" min=${min} max="26" value=${wanted[name]} onChange=${blank ? apply : undefined}
      onInput=${(/** @type {FieldEvent} */ { currentTarget: { value } }) => setTyped({ ...typed, [name]: value })} />
  </label>`;
  return html`<form class="stack" novalidate onSubmit=${apply}>
    <div class="row fill">
      ${field("width", t("page-width"), 1)}${field("height", t("page-height"), 1)}${field("win", t("page-in-a-row"), 2)}
    </div>
    <div class="row fill" hidden=${!differs}>
      <button class="button main">${t("page-apply-size")}</button>
      <${Button} onClick=${cancel}>${t("page-cancel")}<//>
    </div>
    <${Problem} error=${differs ? errand.error : undefined} />
    <${Unwinnable} rules=${differs ? refused : view.rules} />
  </form>`;
}

/**
 * The form refuses such rules. A link or a stored game may still have them.
 * @param {{ rules: View["rules"] | null }} props
 */
function Unwinnable({ rules }) {
  if (!rules || rules.winnable) return null;
  const { width, height, win } = rules;
  return html`<p class="problem" role="alert">${t("page-unwinnable", { width, height, win })}</p>`;
}
