// Learn's words in German, which components reach as `t.learn`.

import { numbersIn } from "../../words/grammar.js";

/** @import { LearnWords, Steps } from "./en.js" */

const { count, several } = numbersIn("de");

/** @type {Steps} */
const steps = {
  start: (max, min) => `Die Suche beginnt. ${max} sucht den höchsten Wert, ${min} den niedrigsten.`,
  tries: (side, move) => `${side} probiert ${move}.`,
  choose: (side, move, value, maximises) =>
    `Für ${side} ist ${move} bisher der beste Zug: ${value} ist der bislang ${maximises ? "höchste" : "niedrigste"} Wert.`,
  cutAtMax: (max, min, alpha, beta) =>
    `Schnitt: ${max} erreicht hier mindestens ${alpha}, doch mit einer früheren Wahl begrenzt ${min} den Wert auf ${beta}. ${min} hat also keinen Grund, hierher zu kommen.`,
  cutAtMin: (max, min, alpha, beta) =>
    `Schnitt: ${min} drückt den Wert hier auf höchstens ${beta}, doch eine frühere Wahl sichert ${max} schon ${alpha}. ${max} hat also keinen Grund, hierher zu kommen.`,
  skipped: (number, moves) => `${several(number, "Zug entfällt", "Züge entfallen")}: ${moves}.`,
  end: (value) => `Hier ist das Spiel zu Ende, sein Ergebnis ist der Wert: ${value}.`,
  evaluated: (value) =>
    `Tiefer schaut die Suche nicht. Die Bewertung schätzt diese Stellung auf ${value}.`,
  table: (value, line) =>
    `Die Tabelle kennt diese Stellung, vielleicht gespiegelt oder gedreht${line && `, aus der Zugfolge ${line}`}. Ihr Eintrag (${value}) genügt, also wird nichts noch einmal durchsucht.`,
  done: (value) => `Diese Stellung ist fertig. Ihr Wert: ${value}.`,
  doneUnseen: (value, unseen) =>
    `Nach ${several(unseen, "nicht gezeichneten Stellung", "nicht gezeichneten Stellungen")} ist diese fertig. Ihr Wert: ${value}.`,
  firstRound: (max, min) =>
    `Die erste Runde probiert jeden Zug von ${max} und jede Antwort von ${min}.`,
  extend: (line) =>
    `Die Zugfolge ${line} liegt im Strahl und wächst um einen Zug und eine Antwort.`,
  reply: (side, move, value) =>
    `Es bleibt nur die Antwort, die für ${side} am besten aussieht: ${move} mit ${value}.`,
  keep: (line, value, rank) =>
    `Die Zugfolge ${line} (${value}) bleibt im Strahl, auf Platz ${rank}.`,
  drop: (line, value, last) =>
    `Die Zugfolge ${line} (${value}) wird verworfen: Der Strahl ist voll, und selbst seine letzte Zugfolge (${last}) ist nicht schlechter.`,
  result: (side, move, value) => `${side} spielt ${move}, mit dem Wert ${value}.`,
  unfinished: (nodes) =>
    `Die Suche hat nach ${count(nodes)} Stellungen ihre Grenze erreicht und kein Ergebnis. Versuche eine geringere Tiefe.`,
  nothingToDo: "Das Spiel ist zu Ende, es gibt nichts zu suchen.",
};

/** @type {LearnWords} */
export const learn = {
  search: "Suche",
  searching: "Suche läuft …",
  algorithmChart: "Algorithmus und besuchte Stellungen",
  algorithms: {
    minimax: ["Minimax", "ohne Schnitte"],
    alphabeta: ["Alpha-Beta", "mit Schnitten"],
    table: ["Tabelle", "Schnitte und Tabelle"],
    beam: ["Strahl", "nur die besten Folgen"],
  },
  moreThan: (number) => `über ${count(number)}`,
  about: "etwa",
  depth: "Tiefe",
  beamWidth: "Strahlbreite",
  scoring: "Wertung des Spielendes",
  scorings: { simple: "Einfach", distance: "Nach Abstand" },
  evaluation: "Bewertung",
  evaluations: { none: "Keine", lines: "Reihen", checkpoints: "Etappen" },
  searchSteps: ["Zum ersten Schritt", "Einen Schritt zurück", "Einen Schritt vor", "Zum Ergebnis"],
  run: "Start",
  pause: "Pause",
  speed: (factor) => `Tempo: ${factor}×`,
  step: "Schritt",
  nextSaving: {
    alphabeta: "Nächster Schnitt",
    table: "Nächste Abkürzung",
    beam: "Nächste Aussortierung",
  },
  counts: (nodes, leaves) =>
    `${several(nodes, "Stellung", "Stellungen")}, ${several(leaves, "Blatt", "Blätter")}`,
  steps,
  scores: { win: "Sieg", loss: "Verlust" },
  bounds: { at_most: "höchstens ", exact: "", at_least: "mindestens " },
  remarks: {
    table: "aus Tabelle",
    dropped: "verworfen",
    passedOver: "übergangen",
    kept: (rank) => `bleibt: Nr. ${rank}`,
  },
  root: "Start",
  cutOff: (number) => several(number, "Zug entfällt", "Züge entfallen"),
  notDrawn: (number) => `${count(number)} weitere`,
  cutDown: (shown, omitted) =>
    `Der Baum ist auf ${count(shown)} Stellungen gekürzt; ${count(omitted)} sind nicht gezeichnet.`,
  treeLegend: (max) =>
    `Die Werte gelten für ${max}: ▲ siegt, ▼ verliert, ≈ ist geschätzt. Klicken klappt eine Stellung zu, Ziehen verschiebt, Strg und Mausrad zoomen.`,
  treeName:
    "Suchbaum. Pfeiltasten bewegen, die Eingabetaste klappt auf und zu, Plus und Minus zoomen.",
  zoomIn: "Vergrößern",
  zoomOut: "Verkleinern",
  zoomFit: "Den ganzen Baum zeigen",
  unfoldAll: "Aufklappen",
  foldUp: "Zuklappen",
  exportSvg: "Als SVG speichern",
};
