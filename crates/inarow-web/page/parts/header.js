// The top of the page: the modes, the link, the language and the theme.

import { addressOf } from "../address.js";
import { visibleOf } from "../state.js";
import { html, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Button } from "./controls.js";

/** @import { Preferences } from "../preferences.js" */

/** How long the page says that the link is copied. */
const COPIED_MS = 2500;

/** @param {{ preferences: Preferences }} props */
export function Header({ preferences: { other, dark, switchLanguage, switchTheme } }) {
  const { state, go, t } = usePage();
  /** @param {[string, string]} entry */
  const tab = ([mode, name]) => {
    const current = mode === state.mode;
    const change = current ? { editing: false } : { mode, editing: false, live: false };
    /** @param {MouseEvent} event */
    const open = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(change);
    };
    return html`<a href=${addressOf({ ...state, mode })} aria-current=${current ? "page" : undefined}
      onClick=${open}>${name}</a>`;
  };
  return html`<header>
    <span class="brand"><img src="icon.svg" alt="" width="28" height="28" />inarow</span>
    <nav>${Object.entries(t.modes).map(tab)}</nav>
    <span class="preferences">
      <${CopyLink} link=${location.origin + addressOf(visibleOf(state))} />
      <${Button} kind="quiet" lang=${other.lang} onClick=${switchLanguage}>${other.language}<//>
      <${Button} kind="quiet" icon=${dark ? "sun" : "moon"} label=${dark ? t.light : t.dark}
        onClick=${switchTheme} />
    </span>
  </header>`;
}

/**
 * A page from a class's server, without TLS, has no clipboard. It shows the link instead.
 * @param {{ link: string }} props
 */
function CopyLink({ link }) {
  const { t } = usePage();
  const [result, setResult] = useState("");
  useEffect(() => {
    const timer = result === "copied" ? setTimeout(() => setResult(""), COPIED_MS) : 0;
    return () => clearTimeout(timer);
  }, [result]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setResult("copied");
    } catch {
      setResult("shown");
    }
  };
  /** @param {HTMLInputElement | null} field */
  const select = (field) => {
    field?.focus();
    field?.select();
  };
  return html`
    <${Button} kind="quiet" icon="link" label=${t.copyLink} onClick=${copy}>
      <span class="wide">${t.copyLink}</span>
    <//>
    <span aria-live="polite">
      ${result === "copied" && html`<span class="bubble card">${t.copied}</span>`}
      ${
        result === "shown" &&
        html`<label class="bubble card field"><span>${t.copyByHand}</span>
          <input readonly value=${link} ref=${select} onBlur=${() => setResult("")} />
        </label>`
      }
    </span>`;
}
