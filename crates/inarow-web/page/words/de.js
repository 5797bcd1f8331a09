// The page's words in German.

import { isColumn, signedIn } from "./en.js";

/** @import { Side } from "../types.js" */
/** @import { Steps, Words } from "./en.js" */

/** @type {(side: Side) => string} */
const side = (side) => side.toUpperCase();
/** @type {(number: number) => string} */
const count = (number) => number.toLocaleString("de");
/** @type {(number: number, one: string, many: string) => string} */
const several = (number, one, many) => `${count(number)} ${number === 1 ? one : many}`;
/** @type {(move: string) => string} */
const move = (move) => (isColumn(move) ? `Spalte ${move}` : move);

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

const GRADES = {
  best: "bester Zug",
  good: "guter Zug",
  inaccuracy: "Ungenauigkeit",
  mistake: "Fehler",
  blunder: "Patzer",
};

/** @type {Words} */
export const de = {
  lang: "de",
  language: "Deutsch",
  light: "Helle Farben",
  dark: "Dunkle Farben",
  modes: { play: "Spielen", analyse: "Analysieren", learn: "Lernen" },
  side,
  count,
  signed: signedIn("de"),
  ofTotal: (number, total) => `${count(number)} von ${count(total)}`,
  problems: {
    bad_request: "Das geht nicht:",
    too_large: "Das ist zu viel:",
    busy: "Der Computer ist ausgelastet:",
    failed: "Etwas ist schiefgegangen:",
    unreachable: "Der Computer antwortet nicht. Läuft inarow serve noch?",
  },
  askAgain: "Erneut fragen",

  position: "Stellung",
  rules: ({ width, height, win }) => `${width}×${height}, ${win} in einer Reihe`,
  board: ({ width, height, gravity }) =>
    `Brett, ${width} mal ${height}${gravity ? ", jede Spalte von unten nach oben" : ""}`,
  empty: "leer",
  move,
  moveTitle: move,
  played: (who, move) => `${side(who)} hat ${move} gespielt.`,
  toMove: (who) => `${side(who)} ist am Zug`,
  hasWon: (who) => `${side(who)} hat gewonnen`,
  drawn: "Unentschieden",
  goal: (win) => `${win} in einer Reihe gewinnen.`,

  setup: "Aufbauen",
  game: "Spiel",
  games: { tictactoe: "Tic-Tac-Toe", connect4: "Vier gewinnt", gomoku: "Gomoku" },
  width: "Breite",
  height: "Höhe",
  inARow: "In einer Reihe",
  paste: "Züge oder ein Brett einfügen",
  notation: "Notation",
  notations: {
    auto: "Automatisch",
    moves: "Züge",
    moves0: "Züge ab 0",
    diagram: "Diagramm",
    kaggle: "Kaggle",
    uci: "UCI",
  },
  turn: "Am Zug",
  turns: { "": "Automatisch", x: "X", o: "O" },
  load: "Laden",

  yourTurn: "Du bist dran",
  thinking: "Denkt nach …",
  youWin: "Du hast gewonnen!",
  engineWins: "Der Computer gewinnt",
  undo: "Zurück",
  redo: "Wiederholen",
  hint: "Tipp",
  hinted: (move) => `Der Computer würde ${move} spielen.`,
  newGame: "Neues Spiel",
  reviewGame: "Auswerten",
  youPlay: "Du spielst",
  first: "Zuerst",
  second: "Danach",
  twoPeople: "Zu zweit",
  level: "Stufe",
  levels: ["Anfänger", "locker", "geübt", "stark", "volle Stärke"],

  outcomes: { win: "siegt", draw: "remis", loss: "verliert" },
  inMoves: (plies) => `in ${plies}`,
  open: "noch offen",
  leanings: { good: "gut", even: "gleich", bad: "schlecht" },
  estimated: (leaning, number) => `wohl ${leaning}, ${number} nach Schätzung`,
  provenResult: (winner, plies) =>
    winner
      ? `${side(winner)} gewinnt${plies ? ` in ${several(plies, "Zug", "Zügen")}` : ""}`
      : "Remis bei bestem Spiel",
  estimatedResult: (ahead) =>
    ahead ? `${side(ahead)} steht wohl besser` : "Es sieht ausgeglichen aus",
  proven: "Bewiesen",
  notProven: "Geschätzt, nicht bewiesen",
  analysing: "Analyse läuft …",
  thinkLonger: "Länger nachdenken",
  bestMoves: "Beste Züge",
  showValues: "Werte zeigen",
  showFewer: "Weniger zeigen",
  showAll: (number) => `Alle ${number} zeigen`,
  legend:
    "Siege (▲), Remis (=) und Niederlagen (▼) sind bewiesen und zählen die Züge beider Seiten. Kursive Zahlen sind Schätzungen von −1 bis +1. Die besten Züge sind umrahmt.",
  moves: "Züge",
  gameSteps: ["Zum Anfang", "Einen Zug zurück", "Einen Zug vor", "Zum Ende"],
  numbered: (number, who, move) => `Zug ${number}: ${side(who)}, ${move}`,
  variation: "Variante",
  backToGame: "Zurück zur Partie",
  keepVariation: "Übernehmen",

  review: "Verlauf der Partie",
  closeReview: "Auswertung schließen",
  course: "Ein Diagramm, wer nach jedem Zug besser stand. Die Fehler stehen darunter.",
  reviewed: (number, total) => `Die letzten ${number} von ${total} Zügen sind ausgewertet.`,
  pickMistake: "Wähle einen Fehler und versuche es noch einmal.",
  dotted: "Gepunktetes ist geschätzt.",
  noMistakes: "Kein Zug hat den Ausgang geändert.",
  noMistakesSeen: "Anscheinend hat kein Zug den Ausgang geändert.",
  moveNumber: (number) => `Zug ${number}`,
  turningPoint: "Wendepunkt",
  grade: ({ grade, proven }) => `${proven ? "" : "wohl "}${GRADES[grade]}`,
  standings: {
    win: "einen Sieg",
    draw: "ein Remis",
    loss: "eine Niederlage",
    good: "eine gute Stellung",
    even: "eine ausgeglichene Stellung",
    bad: "eine schlechte Stellung",
  },
  turned: (from, to, proven) => `hat ${proven ? "" : "wohl "}${from} in ${to} verwandelt`,
  winsLater: "gewinnt noch, aber langsamer",
  losesSooner: "verliert früher als nötig",
  lostGround: "hat die Stellung wohl verschlechtert",
  inTheGame: (number, move, effect) => `Zug ${number}, ${move}, ${effect}.`,
  findBetter: "Finde einen besseren Zug",
  found: "Gut gefunden!",
  notFound: "Es geht noch besser",
  moveIs: (move, value) => `${move}: ${value}.`,
  tryAgain: "Noch einmal",
  showAnswer: "Lösung zeigen",
  betterWas: (move, value) => `Besser ist ${move}: ${value}.`,
  punishment: (proven) => `${proven ? "Bestes" : "Vermutliches"} Spiel nach dem Fehler:`,
  showLine: "Ausspielen",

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
