// The frame of the page: its state, its language and the game that the modes share.

import { useAddress } from "./address.js";
import { Analyse } from "./analyse/analyse.js";
import { Replaced } from "./game/earlier.js";
import { useGame } from "./game/game.js";
import { backToGame } from "./game/tree.js";
import { Learn } from "./learn/learn.js";
import { Button, Problem, Working } from "./parts/controls.js";
import { Header } from "./parts/header.js";
import { Play } from "./play/play.js";
import { usePreferences } from "./preferences.js";
import { Puzzles } from "./puzzles/puzzles.js";
import { Editor } from "./setup/editor.js";
import { useDropped } from "./setup/files.js";
import { gameOf, NEW_GAME, stateOf } from "./state.js";
import { html, PageContext } from "./ui.js";
import { useLayoutEffect } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

const MODES = { play: Play, analyse: Analyse, puzzles: Puzzles, learn: Learn };

function App() {
  const [state, go] = useAddress();
  const preferences = usePreferences(state);
  const { game, here, whole } = useGame(state, go);
  // The paste box takes the file, and neither the puzzles nor the editor have one.
  const dropped = useDropped(() =>
    go({ editing: false, mode: state.mode === "puzzles" ? "analyse" : state.mode }),
  );
  const { t } = preferences;
  const mode = /** @type {keyof typeof MODES} */ (state.mode);
  useLayoutEffect(() => {
    document.title = `${t.modes[mode]} · inarow`;
  }, [t, mode]);

  const error = here.error ?? whole.error;
  const retry = () => [here, whole].map((asked) => asked.retry());
  const reset = () => {
    const rules = { ...gameOf(stateOf("")), game: game.view?.rules.game ?? "connect4" };
    game.replace({ ...NEW_GAME, ...rules }, "new");
  };
  const wayOut = whole.answer
    ? html`<${Button} onClick=${() => game.show(backToGame(game.tree))}>${t.backToGame}<//>`
    : html`<${Button} onClick=${reset}>${t.newGame}<//>`;
  return html`<${PageContext.Provider} value=${{ state, go, t, dropped, ...game }}>
    <${Header} preferences=${preferences} />
    <main>
      <h1 class="unseen">${t.modes[mode]}</h1>
      <${Problem} error=${error} retry=${retry}>${wayOut}<//>
      ${game.view && html`<${state.editing ? Editor : MODES[mode]} />`}
      ${!game.view && !error && html`<p class="loading"><${Working} />${t.waiting}</p>`}
      <${Replaced} />
    </main>
  <//>`;
}

render(html`<${App} />`, document.body);
