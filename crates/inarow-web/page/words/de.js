// The page's words in German.

import { learn } from "../learn/words/de.js";
import { gameNames, isColumn, numbersIn, side } from "./grammar.js";

/** @import { Words } from "./en.js" */

const { count, several, signed } = numbersIn("de");
/** @type {(move: string) => string} */
const move = (move) => (isColumn(move) ? `Spalte ${move}` : move);
/** @type {(number: number) => string} After "in". */
const moves = (number) => several(number, "Zug", "Zügen");

const GAMES = { tictactoe: "Tic-Tac-Toe", connect4: "Vier gewinnt", gomoku: "Gomoku" };

const FOULS = {
  overline: "sechs oder mehr in einer Reihe",
  double_four: "zwei Vierer zugleich",
  double_three: "zwei offene Dreier zugleich",
};

const JUDGEMENTS = {
  found: ["Das ist der beste Zug", "Das ist wohl am besten"],
  better: ["Besser, aber nicht am besten", "Das ist wohl besser"],
  same: ["Das ist nicht besser", "Das ist wohl nicht besser"],
  worse: ["Das ist schlechter", "Das ist wohl schlechter"],
};

const GRADES = {
  best: "bester Zug",
  good: "Ungenauigkeit",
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
  modes: { play: "Spielen", analyse: "Analysieren", puzzles: "Rätsel", learn: "Lernen" },
  side,
  count,
  signed,
  ofTotal: (number, total) => `${count(number)} von ${count(total)}`,
  problems: {
    bad_request: "Das geht nicht:",
    too_large: "Das ist zu viel:",
    busy: "Der Computer ist ausgelastet:",
    failed: "Etwas ist schiefgegangen:",
    unreachable: "Der Computer antwortet nicht. Steht die Verbindung, und läuft sein Server?",
  },
  askAgain: "Erneut fragen",
  waiting: "Einen Moment …",
  cancel: "Abbrechen",
  dismiss: "Schließen",
  copyLink: "Link kopieren",
  copied: "Der Link ist kopiert.",
  copyByHand: "Kopiere diesen Link",

  position: "Stellung",
  rules: ({ width, height, win, rule }) =>
    `${width}×${height}, ${rule === "renju" ? "Renju" : `${rule === "standard" ? "genau " : ""}${win} in einer Reihe`}`,
  board: ({ width, height, gravity }) =>
    `Brett, ${width} mal ${height}${gravity ? ", jede Spalte von unten nach oben" : ""}`,
  empty: "leer",
  cellIs: (cell, stone) => `${cell}: ${stone ? side(stone) : "leer"}`,
  touchAgain: "Zum Bestätigen noch einmal tippen",
  move,
  moveTitle: move,
  played: (who, move) => `${side(who)} hat ${move} gespielt.`,
  toMove: (who) => `${side(who)} ist am Zug`,
  hasWon: (who) => `${side(who)} hat gewonnen`,
  drawn: "Unentschieden",
  goal: ({ rules: { rule, win }, foul }) =>
    foul
      ? `Der letzte Zug war verboten: Er ergibt ${FOULS[foul]}.`
      : {
          freestyle: `${win} in einer Reihe gewinnen.`,
          standard: `Genau ${win} in einer Reihe gewinnen.`,
          renju:
            "5 in einer Reihe gewinnen. X darf keine zwei offenen Dreier, zwei Vierer oder sechs in einer Reihe bilden.",
        }[rule],
  forbidden: (cell, foul) => `${cell}: verboten, ${FOULS[foul]}`,

  setup: "Aufbauen",
  game: "Spiel",
  games: GAMES,
  gameName: gameNames(GAMES, "Standardregel"),
  rule: "Regel",
  ruleNames: (win) => ({ freestyle: "Freistil", standard: `Genau ${win}`, renju: "Renju" }),
  startWithRule: "Mit dieser Regel neu beginnen",
  width: "Breite",
  height: "Höhe",
  inARow: "In einer Reihe",
  paste: "Züge oder ein Brett einfügen",
  pasteExamples:
    "4453, h8 i9, x.o/.x./..., eine Partie oder ein Link. Oder ziehe eine Datei auf die Seite.",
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
  openFile: "Datei öffnen",
  save: "Speichern",
  unreadable: (name) => `Der Browser kann ${name} nicht als Datei lesen.`,
  tooLarge: (name, megabytes) =>
    `${name} hat über ${megabytes} MB. Die Kommandozeile liest größere Dateien.`,
  asOneGame: (number) => `Als eine Partie mit ${moves(number)} laden`,
  found: "Das Gelesene",
  nothingFound: "darin steht keine Partie und kein Brett",
  otherGame: (name) => `Das ist ein anderes Spiel: ${name}.`,
  switchGame: "Dorthin wechseln",
  pickGame: (number, more) =>
    `Wähle aus ${more ? "den ersten " : ""}${several(number, "Partie", "Partien")}.`,
  someUnread: (number) => `${several(number, "Eintrag ist", "Einträge sind")} nicht lesbar.`,
  inLine: (line, cause) => `Zeile ${line}: ${cause}`,
  applySize: "So neu beginnen",
  editBoard: "Brett bearbeiten",
  putDown: "Setzen",
  erase: "Entfernen",
  clearBoard: "Brett leeren",
  usePosition: "Übernehmen",
  composedPosition: "Komponierte Stellung",
  composed: "Keine Partie führt zu dieser Stellung, sie gilt daher als komponiert.",
  editorHelp: "Ein Druck auf einen Stein der gewählten Farbe entfernt ihn.",
  replaced: {
    new: "Eine neue Partie hat begonnen.",
    loaded: "Eine andere Partie ist geladen.",
    edited: "Deine Stellung ist aufgebaut.",
    ruled: "Die Partie hat jetzt eine andere Regel.",
    restored: "Die frühere Partie ist zurück.",
    promoted: "Die Variante ist jetzt die Partie.",
    deleted: "Die Variante ist gelöscht.",
    continued: "Die bisherige Partie ist jetzt eine Variante.",
  },
  undoThat: "Rückgängig",
  earlierGames: "Frühere Partien",
  moveCount: (number) => several(number, "Zug", "Züge"),

  yourTurn: "Du bist dran",
  thinking: "Denkt nach …",
  youWin: "Du hast gewonnen!",
  engineWins: "Der Computer gewinnt",
  paused: (who) =>
    `Der Computer ${who ? `spielt ${side(who)}` : "ist dran"} und wartet auf dein Zeichen.`,
  resume: "Ziehen lassen",
  takeOver: (who) => `Ich spiele ${side(who)}`,
  undo: "Zurück",
  redo: "Wiederholen",
  hint: "Tipp",
  newGame: "Neues Spiel",
  reviewGame: "Auswerten",
  youPlay: "Du spielst",
  first: "Zuerst",
  second: "Danach",
  twoPeople: "Zu zweit",
  opening: "Eröffnung",
  openings: { free: "Frei", swap2: "Swap2" },
  seats: { x: "Ich eröffne", o: "Ich wähle" },
  takeSeat: "Plätze tauschen",
  swap2: "Bei Swap2 baut eine Seite die Eröffnung auf, und die andere wählt eine Farbe.",
  putStone: (number, total) => `Setze Stein ${number} von ${total}`,
  keepItEven: "Halte es ausgeglichen: Der Computer darf dann die Farbe wählen.",
  chooseColour: "Wähle deine Farbe",
  movesNext: (who) => `${side(who)} zieht als Nächstes.`,
  addStones: "Lieber zwei Steine dazusetzen",
  youAre: (who) => `Du spielst ${side(who)}.`,
  level: "Stufe",
  levels: ["Anfänger", "locker", "geübt", "stark", "volle Stärke"],

  outcomes: { win: "siegt", draw: "remis", loss: "verliert" },
  inMoves: (plies) => `in ${plies}`,
  bounds: { at_least: "mind.", at_most: "max." },
  bounded: { at_least: "mindestens remis", at_most: "höchstens remis" },
  open: "noch offen",
  leanings: { good: "gut", even: "gleich", bad: "schlecht" },
  estimated: (leaning, number) => `wohl ${leaning}, ${number} nach Schätzung`,
  provenResult(winner, plies, limit) {
    const length = plies ? ` in ${moves(plies)}` : limit ? ` in höchstens ${moves(limit)}` : "";
    return winner ? `${side(winner)} gewinnt${length}` : "Remis bei bestem Spiel";
  },
  cannotLose: (who) => `${side(who)} hat mindestens ein Remis`,
  winIsOpen: "Bewiesen; ein Sieg ist offen",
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
  variation: "Variante",
  backToGame: "Zurück zur Partie",
  promote: "Diese Variante zur Partie machen",
  removeVariation: "Diese Variante löschen",

  review: "Verlauf der Partie",
  closeReview: "Verlauf aus",
  course: "Ein Diagramm, wer nach jedem Zug besser stand. Die Fehler stehen darunter.",
  reviewed: (number, total) => `Die letzten ${number} von ${total} Zügen sind ausgewertet.`,
  pickMistake: "Wähle einen Fehler und versuche es noch einmal.",
  dotted: "Gepunktetes ist geschätzt.",
  noMistakes: "Kein Zug hat den Ausgang geändert.",
  noMistakesSeen: "Anscheinend hat kein Zug den Ausgang geändert.",
  moveNumber: (number) => `Zug ${number}`,
  turningPoint: "Wendepunkt",
  grade: ({ grade, proven }) => `${proven ? "" : "wohl "}${GRADES[grade]}`,
  retrying: (number) => `Versuche Zug ${number} noch einmal`,
  judgement: (judgement, proven) => JUDGEMENTS[judgement][proven ? 0 : 1],
  tryAgain: "Noch einmal",
  showAnswer: "Lösung zeigen",
  showLine: (proven) => (proven ? "Ausspielen" : "Vermutliche Folge ausspielen"),

  why: "Warum",
  showReason: "Auf dem Brett zeigen",
  hideReason: "Ausblenden",
  fewerStones: "Einen Stein zurück",
  moreStones: "Einen Stein vor",
  showThreats: "Drohungen zeigen",
  threats: "Drohungen",
  noThreats: "keine",
  parities: { odd: "ungerade", even: "gerade" },

  puzzleTask: (who, plies) => `${side(who)} gewinnt in ${moves(plies)}`,
  puzzleHelp: "Finde den Zug. Die Züge beider Seiten zählen.",
  puzzleResults: { solved: "Gelöst!", wrong: "Das ist es nicht" },
  solution: "Lösung",
  nextPuzzle: "Nächstes Rätsel",
  yourPuzzles: "Deine Rätsel",
  solvedOf: (solved, tried) => `${count(solved)} von ${count(tried)} auf Anhieb`,
  length: "Länge",
  lengthFollows: "Nach zwei gelösten in Folge werden sie länger, nach einem Fehler kürzer.",
  motif: "Motiv",
  motifs: {
    "": "Beliebig",
    threat: "Drohung",
    under: "Unter einer Drohung",
    fork: "Gabel",
    forcing: "Drohungsfolge",
    zugzwang: "Zugzwang",
  },

  learn,
};
