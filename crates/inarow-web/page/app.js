// The frame of the page: its state, its language and the game that the modes share.

import { currentState, followAddress, go } from "./address.js";
import { Notice } from "./game/earlier.js";
import { useGame } from "./game/game.js";
import { backToGame } from "./game/tree.js";
import { Button, Loading, Problem } from "./parts/controls.js";
import { Header } from "./parts/header.js";
import { late } from "./parts/late.js";
import { Play } from "./play/play.js";
import { usePreferences } from "./preferences.js";
import { Editor } from "./setup/editor.js";
import { useDropped } from "./setup/files.js";
import { NEW_GAME, NO_SKETCH, rulesOf, stateOf } from "./state.js";
import { changes } from "./store.js";
import { html, PageContext } from "./ui.js";
import { useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { t } from "./words.js";

/** @import { Preferences } from "./preferences.js" */

/** @type {Record<string, (props: object) => unknown>} */
const MODES = {
  play: Play,
  analyse: late(async () => (await import("./analyse/analyse.js")).Analyse),
  puzzles: late(async () => (await import("./puzzles/puzzles.js")).Puzzles),
  train: late(async () => (await import("./train/train.js")).Train),
  learn: late(async () => (await import("./learn/learn.js")).Learn),
};

function App() {
  const [, redraw] = useState({});
  changes.onChange = () => redraw({});
  const preferences = usePreferences(currentState());
  // Without words, only start.js can tell.
  if (preferences.error && !preferences.languages) dispatchEvent(new Event("unloaded"));
  return preferences.languages && html`<${Page} preferences=${preferences} />`;
}

/** @param {{ preferences: Preferences }} props */
function Page({ preferences }) {
  const state = currentState();
  const { game, here, whole } = useGame(state);
  // The paste box takes the file, and neither the puzzles nor the editor have one.
  const dropped = useDropped(() =>
    go({ ...NO_SKETCH, mode: state.mode === "puzzles" ? "analyse" : state.mode }),
  );
  const title = t(`page-mode-${state.mode}`);
  document.title = `${title} · inarow`;

  const error = here.error ?? whole.error ?? preferences.error;
  const retry = () => [here, whole, preferences].map((asked) => asked.retry());
  const reset = () => {
    const rules = { ...rulesOf(stateOf("")), game: game.view?.rules.game ?? "connect4" };
    game.replace({ ...NEW_GAME, ...rules }, "new");
  };
  const wayOut = whole.answer
    ? html`<${Button} onClick=${() => game.show(backToGame(game.tree))}>${t("page-back-to-game")}<//>`
    : html`<${Button} onClick=${reset}>${t("page-new-game")}<//>`;
  return html`<${PageContext.Provider} value=${{ state, go, dropped, ...game }}>
    <${Header} preferences=${preferences} />
    <main>
      <h1 class="unseen">${title}</h1>
      <${Problem} error=${error} retry=${retry}>${wayOut}<//>
      ${game.view && html`<${state.sketch ? Editor : MODES[state.mode]} />`}
      ${!game.view && !error && html`<${Loading} />`}
      <${Notice} />
    </main>
  <//>`;
}

// Otherwise start.js has found a reason not to.
if (document.documentElement.dataset.start === "loading") {
  followAddress();
  render(html`<${App} />`, document.body);
  document.documentElement.dataset.start = "running";
}
