// Alpha-beta: a branch that cannot matter, then α and β, then cuts of one's own.

import { Button } from "../../parts/controls.js";
import { html, useEngine } from "../../ui.js";
import { useState } from "../../vendor/hooks.js";
import { numeral, t } from "../../words.js";
import { Chapter, Figure, frame } from "./chapter.js";
import { TO_THE_END, useEnding, VALUES } from "./ending.js";

/** @import { TreeNode } from "../../api.js" */

const whole = () => ({ bare: true, unfolded: true, frame: frame() });
/** It has one cut at a node of MAX, and one at a node of MIN. */
const TASK = { game: "numbers", position: "[[[3,5],[6,9]],[[1,2],[7,4]]]" };

/**
 * The top of the ending as a tree of numbers. The last reply to X's second move is called "?".
 * @type {(nodes: TreeNode[], value: number | undefined) => string}
 */
function summary(nodes, value) {
  const doubtful = nodes[nodes[0].children[1]].children.at(-1);
  /** @param {number} id */
  const reply = (id) => {
    const own = nodes[id].value?.number;
    return id === doubtful ? `"?": ${value ?? own}` : own;
  };
  const moves = nodes[0].children.map(
    (id) => `${nodes[id].move}: [${nodes[id].children.map(reply).join(", ")}]`,
  );
  return `X: [${moves.join(", ")}]`;
}

export function Whatever() {
  const ending = useEnding();
  const [tried, setTried] = useState(/** @type {number[]} */ ([]));
  const value = tried.at(-1);
  const position = ending.nodes.length > 0 && summary(ending.nodes, value);
  const shown = useEngine(
    "svg",
    position !== false && { game: "numbers", position, algorithm: "minimax", view: whole() },
  );
  const isDone = VALUES.every((it) => tried.includes(it));
  const said = [
    t("page-intro-tried", { value: numeral(value ?? 0) }),
    shown.latest?.narration,
    isDone && t("page-intro-whatever-done"),
  ];
  const card = shown.latest?.spots.find(({ mv }) => mv === "?");
  const controls = html`<span>? =</span>
    ${VALUES.map((it) => html`<${Button} onClick=${() => setTried([...tried, it])}>${numeral(it)}<//>`)}`;
  return html`<${Chapter} name="whatever" asked=${[ending, shown]} state=${isDone && "done"}
    said=${value !== undefined && said.filter(Boolean).join(" ")} controls=${controls}>
    <${Figure} picture=${shown.latest} subject=${card?.area} current=${card?.id} />
  <//>`;
}

export function AlphaBeta() {
  const traced = useEngine("tree", TO_THE_END);
  const steps = traced.latest?.steps ?? [];
  const first = steps.findIndex(({ kind, node }) => kind === "choose" && node === 0);
  const cut = steps.findIndex(({ kind }) => kind === "cut");
  const [taken, setTaken] = useState(0);
  const step = Math.min(first + taken, cut);
  const shown = useEngine("svg", first >= 0 && { ...TO_THE_END, view: { ...whole(), step } });
  const picture = shown.latest;
  const isDone = picture?.step === cut;
  const card = picture?.spots.find(({ id }) => id === `node-${picture.node}`);
  const controls = html`
    <${Button} kind=${!isDone && "main"} icon="run" disabled=${step === cut} onClick=${() => setTaken(taken + 1)}>${t("page-step-forward")}<//>
    <${Button} icon="undo" disabled=${taken === 0} onClick=${() => setTaken(0)}>${t("page-start-again")}<//>`;
  return html`<${Chapter} name="alphabeta" asked=${[traced, shown]} state=${isDone && "done"} said=${picture?.narration} controls=${controls}>
    <${Figure} picture=${picture} subject=${card?.area} />
  <//>`;
}

export function Cuts() {
  const solved = useEngine("exercise", { ...TASK, sheets: true });
  const solution = Object.entries(solved.latest?.sheets?.answers ?? {});
  const [{ cuts, last }, setWork] = useState({ cuts: /** @type {string[]} */ ([]), last: "" });
  const given = [
    ...solution.filter(([id]) => !id.startsWith("cut-")),
    ...cuts.map((id) => [id, "cut"]),
  ];
  const sheet = useEngine(
    "exercise",
    solution.length > 0 && { ...TASK, frame: frame(), answers: Object.fromEntries(given) },
  );
  const marks =
    sheet.latest?.marks.map(([mark]) => mark).filter(({ id }) => id.startsWith("cut-")) ?? [];
  /** @param {string} id A wrong cut lasts until the next press. */
  const press = (id) => {
    const right = marks.filter(({ status }) => status === "right").map((mark) => mark.id);
    if (id.startsWith("cut-") && sheet.answer) setWork({ cuts: [...right, id], last: id });
  };
  const mark = marks.find(({ id }) => id === last);
  const left = marks.filter(({ is_needed, status }) => is_needed && status !== "right").length;
  const praise = mark?.status === "right" && t("page-intro-cuts-left", { left });
  return html`<${Chapter} name="cuts" asked=${[solved, sheet]} state=${mark?.reason ? "wrong" : praise && left === 0 && "done"}
    said=${mark?.reason ?? praise}>
    <${Figure} picture=${sheet.latest} buttons=${marks.map(({ id }) => id)} onPress=${press} />
  <//>`;
}
