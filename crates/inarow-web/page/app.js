// The frame of the page: its state, its language and the position that all three modes share.

import { addressOf, NEW_GAME, useAddress } from "./address.js";
import { Analyse } from "./analyse/analyse.js";
import { Learn } from "./learn/learn.js";
import { requestFor } from "./line.js";
import { Button, Problem } from "./parts/controls.js";
import { Play } from "./play/play.js";
import { html, PageContext, useEngine, usePage } from "./ui.js";
import { useEffect, useLayoutEffect } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { de } from "./words/de.js";
import { en } from "./words/en.js";

/** @import { Go, State } from "./address.js" */
/** @import { View } from "./types.js" */

const MODES = { play: Play, analyse: Analyse, learn: Learn };

/** @param {State} state */
function wordsFor(state) {
  const wishes = [state.lang, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return wishes.find((lang) => lang === "en" || lang === "de") === "de" ? de : en;
}

function App() {
  const [state, go] = useAddress();
  const t = wordsFor(state);
  const mode = /** @type {keyof typeof MODES} */ (state.mode);
  const position = useEngine("position", requestFor(state));
  const whole = useEngine("position", requestFor(state, state.moves));
  const spelt = useSpelling(state, go, whole.answer);
  useLayoutEffect(() => {
    document.documentElement.lang = t.lang;
    document.documentElement.dataset.theme = state.theme;
    document.title = `${t.modes[mode]} · inarow`;
  }, [t, mode, state.theme]);

  const page = { state, go, t, view: position.latest, fresh: Boolean(position.answer) && spelt };
  const reset = () =>
    go({ ...NEW_GAME, game: page.view?.rules.game ?? "connect4", size: "", win: "" });
  const retry = () => [position, whole].map((asked) => asked.retry());
  return html`<${PageContext.Provider} value=${page}>
    <${Header} />
    <main>
      <h1 class="unseen">${t.modes[mode]}</h1>
      <${Problem} error=${position.error ?? whole.error} retry=${retry}>
        <${Button} onClick=${reset}>${t.newGame}<//>
      <//>
      ${page.view && html`<${MODES[mode]} />`}
    </main>
  <//>`;
}

/**
 * A link may give a game in any notation, such as `moves=4453`. This respells it as the engine
 * does, a move at a time, and tells whether that is done.
 *
 * @param {State} state
 * @param {Go} go
 * @param {View | undefined} whole The position at the end of the game.
 */
function useSpelling(state, go, whole) {
  const start = whole?.start ?? "";
  const differs = whole && (start !== state.start || `${whole.moves}` !== `${state.moves}`);
  useEffect(() => {
    if (whole && differs) go({ start, moves: whole.moves }, { replace: true });
  }, [whole, differs]);
  return Boolean(whole) && !differs;
}

function Header() {
  const { state, go, t } = usePage();
  const other = t === en ? de : en;
  const dark = state.theme
    ? state.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  /** @param {[string, string]} entry */
  const tab = ([mode, name]) => {
    /** @param {MouseEvent} event */
    const open = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go({ mode });
    };
    const current = mode === state.mode ? "page" : undefined;
    const href = addressOf({ ...state, mode });
    return html`<a href=${href} aria-current=${current} onClick=${open}>${name}</a>`;
  };
  return html`<header>
    <span class="brand"><img src="icon.svg" alt="" width="28" height="28" />inarow</span>
    <nav>${Object.entries(t.modes).map(tab)}</nav>
    <span class="preferences">
      <${Button} kind="quiet" lang=${other.lang} onClick=${() => go({ lang: other.lang })}>
        ${other.language}
      <//>
      <${Button} kind="quiet" icon=${dark ? "sun" : "moon"} label=${dark ? t.light : t.dark}
        onClick=${() => go({ theme: dark ? "light" : "dark" })} />
    </span>
  </header>`;
}

render(html`<${App} />`, document.body);
