// One's own mistakes as puzzles. One that is missed comes back soon.

import { requestFor } from "../game/link.js";
import { Button } from "../parts/controls.js";
import { MoveDrawing, ReasonDrawing } from "../reasons/drawing.js";
import { Reasons, useReasons } from "../reasons/reasons.js";
import { stateOf } from "../state.js";
import { read, readAll, write } from "../store.js";
import { html, revealing, useEngine, usePage } from "../ui.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { gameName, t } from "../words.js";
import { practising } from "./fields.js";
import { isKnown, nextOf, rated } from "./schedule.js";
import { Table } from "./table.js";

/** @import { Answers, MistakeKind } from "../api.js" */
/** @import { Card } from "./schedule.js" */

/**
 * @typedef {object} OwnPuzzle
 * @property {string} id
 * @property {string} query The link to the game, which ends with the mistake.
 * @property {MistakeKind} kind
 * @property {string} better
 * @property {number} tries
 * @property {Card} [card]
 * @property {boolean} [dropped] It stays in the store, so that another review does not bring it back.
 */

const all = () => readAll("mistake").filter(({ dropped }) => !dropped);
const round = () => readAll("mistake").reduce((sum, { tries }) => sum + tries, 0);

/** @type {(last?: OwnPuzzle) => OwnPuzzle | undefined} Another than the last, if there is one. */
function nextPuzzle(last) {
  const others = all().filter(({ id }) => id !== last?.id);
  return nextOf(others, ({ card }) => card, round()) ?? all()[0];
}

/** @type {(puzzle: OwnPuzzle, change: (stored: OwnPuzzle) => Partial<OwnPuzzle>) => void} */
function update(puzzle, change) {
  const stored = read("mistake", puzzle.id) ?? puzzle;
  write("mistake", puzzle.id, { ...stored, ...change(stored) });
}

/** @type {(judged: Answers["retry"], better: string) => boolean} Any move that saves the outcome is right. */
function isRight({ judgement, tried, best, played }, better) {
  const saves = tried?.outcome === best.outcome && best.outcome !== played.outcome;
  if (tried?.move === better) return judgement !== "worse";
  return judgement === "found" || (judgement === "better" && saves && best.outcome !== "unknown");
}

export function OwnPuzzles() {
  const { go } = usePage();
  const [{ puzzle, count }, pose] = useState(() => ({ puzzle: nextPuzzle(), count: 0 }));
  const next = () => pose({ puzzle: nextPuzzle(puzzle), count: count + 1 });
  if (puzzle) return html`<${Posed} key=${count} puzzle=${puzzle} onNext=${next} />`;
  return html`<section class="card report">
    <h2>${t("page-own-puzzles")}</h2>
    <p>${t("page-no-own-puzzles")}</p>
    <${Button} kind="main" onClick=${() => go(practising("mistakes"))}>${t("page-find-recurring")}<//>
  </section>`;
}

/** @param {{ puzzle: OwnPuzzle, onNext: () => void }} props */
function Posed({ puzzle, onNext }) {
  const game = stateOf(puzzle.query);
  const [before, played, { better }] = [game.moves.slice(0, -1), game.moves.at(-1) ?? "", puzzle];
  const [{ tried, helped }, setTry] = useState({ tried: "", helped: false });
  const board = useEngine("position", requestFor(game, tried ? [...before, tried] : before));
  const judged = useEngine(
    "retry",
    Boolean(tried) && { ...requestFor(game, before), played, better, tried },
  );
  const shown = useReasons(judged.answer?.reasons);
  const solved = judged.answer && isRight(judged.answer, better);
  const counted = useRef(false);
  useEffect(() => {
    if (counted.current || !(helped || judged.answer)) return;
    counted.current = true;
    update(puzzle, ({ card, tries }) => ({
      card: rated(card, Boolean(solved), round()),
      tries: tries + 1,
    }));
  }, [helped, judged.answer]);

  const view = board.latest;
  const drawing = tried
    ? html`<${ReasonDrawing} rules=${view?.rules} shown=${shown} />`
    : html`<${MoveDrawing} view=${view} move=${played} text="?" />`;
  const result = judged.answer && t(solved ? "page-result-solved" : "page-result-wrong");
  const task = helped ? t("page-play-marked") : t("page-own-task", { side: view?.to_move ?? "" });
  const lesson = (solved || helped) && t(`mistake-lesson-${puzzle.kind.replace("_", "-")}`);
  const actions = html`
    <div class="row fill">
      <${Button} kind=${judged.answer && !solved && "main"} icon="undo" disabled=${!tried}
        onClick=${revealing(() => setTry({ tried: "", helped }))}>${t("page-try-again")}<//>
      <${Button} icon="hint" disabled=${solved} onClick=${revealing(() => setTry({ tried: "", helped: true }))}>${t("page-solution")}<//>
    </div>
    <${Button} kind=${solved && "main"} onClick=${revealing(onNext)}>${t("page-next-puzzle")}<//>
    ${lesson && html`<div class="aside stack"><h3>${t("page-next-time")}</h3><p>${lesson}</p></div>`}
    <${Reasons} shown=${shown} />`;
  const drop = () => {
    update(puzzle, () => ({ dropped: true }));
    onNext();
  };
  const tally = { total: all().length, known: all().filter(({ card }) => isKnown(card)).length };
  return html`<${Table} board=${board} asked=${[judged]} drawing=${drawing} actions=${actions}
    headline=${tried ? (result ?? t("page-checking")) : t("retry-find-better")}
    detail=${tried ? judged.answer?.text : task} hint=${helped && !tried ? better : undefined}
    onPlay=${tried ? undefined : (/** @type {string} */ tried) => setTry({ tried, helped })}>
    <section class="card">
      <div class="row spread"><h2>${t("page-own-puzzles")}</h2><span class="note">${gameName(game)}</span></div>
      <p class="tally">${t("page-own-tally", tally)}</p>
      <p class="note">${t("page-own-puzzles-are")}</p>
      <${Button} kind="quiet" icon="remove" onClick=${drop}>${t("page-drop-puzzle")}<//>
    </section>
  <//>`;
}
