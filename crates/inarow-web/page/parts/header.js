// The top of the page: the modes, the link, the language and the theme.

import { addressOf } from "../address.js";
import { MODES, NO_SKETCH, visibleOf } from "../state.js";
import { html, usePage } from "../ui.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { t } from "../words.js";
import { Button } from "./controls.js";

/** @import { Preferences } from "../preferences.js" */

const ICON = new URL("../icon.svg", import.meta.url).href;

/** How long the page says that the link is copied. */
const COPIED_MS = 2500;

/** @param {{ preferences: Preferences }} props */
export function Header({ preferences: { next, dark, switchLanguage, switchTheme } }) {
  const { state, go } = usePage();
  /** @param {string} mode */
  const tab = (mode) => {
    const current = mode === state.mode;
    const change = current ? NO_SKETCH : { ...NO_SKETCH, mode, live: false };
    /** @param {MouseEvent} event */
    const open = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(change);
    };
    return html`<a href=${addressOf({ ...state, ...change })} aria-current=${current ? "page" : undefined}
      onClick=${open}>${t(`page-mode-${mode}`)}</a>`;
  };
  return html`<header>
    <span class="brand"><img src=${ICON} alt="" width="28" height="28" />inarow</span>
    <nav>${MODES.map(tab)}</nav>
    <span class="preferences">
      <${CopyLink} link=${location.origin + addressOf(visibleOf(state))} />
      <${Button} kind="quiet" lang=${next[0]} onClick=${switchLanguage}>${next[1]}<//>
      <${Button} kind="quiet" icon=${dark ? "sun" : "moon"} label=${dark ? t("page-light") : t("page-dark")}
        onClick=${switchTheme} />
    </span>
  </header>`;
}

/**
 * A page from a class's server, without TLS, has no clipboard. It shows the link instead.
 * @param {{ link: string }} props
 */
function CopyLink({ link }) {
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
    <${Button} kind="quiet" icon="link" label=${t("page-copy-link")} onClick=${copy}>
      <span class="wide">${t("page-copy-link")}</span>
    <//>
    <span aria-live="polite">
      ${result === "copied" && html`<span class="bubble card">${t("page-copied")}</span>`}
      ${
        result === "shown" &&
        html`<label class="bubble card field"><span>${t("page-copy-by-hand")}</span>
          <input readonly value=${link} ref=${select} onBlur=${() => setResult("")} />
        </label>`
      }
    </span>`;
}
