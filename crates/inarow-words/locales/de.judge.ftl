## Fremde Programme: warum eine Frage als verloren gilt

judge-forfeit = Auf die Frage "{ $position } { $to_move }": { $cause }.
judge-printed = Das Ende seiner Ausgabe:
judge-forfeited = { $player } hat { $count ->
    [one] { $count } Partie kampflos verloren.
   *[other] { $count } Partien kampflos verloren. Die erste:
} { $first }
judge-gives-up = { $side } verliert kampflos. { $cause }
forfeit-start = Es lässt sich nicht starten: { $error }
forfeit-crash = Es wurde ohne Antwort beendet ({ $status })
forfeit-exception = Es brach ab mit { $error }
forfeit-timeout = Binnen { $seconds } s kam keine Antwort ({ OPTION("move_time") }){ $is_first ->
    [true] { "." } Eine Antwort ist eine ganze Zeile wie "move 4", und danach muss der Puffer geleert werden (flush)
   *[false] { "" }
}
forfeit-flood = Es gab über { $megabytes } MB aus, aber keine Antwort
forfeit-nonsense = { $answer } ist nicht eindeutig ein Zug oder eine Zahl (returns= im Adapter sagt, was gemeint ist)
forfeit-unreadable = { QUOTE($answer) } ist keine Antwort{ $has_waited ->
    [true] , und rechtzeitig kam auch keine andere
   *[false] { "" }
}. Erwartet wird eine ganze Zeile wie "move 4", "value -1" oder "move 1 2 value 0"
forfeit-twice = Es hat zweimal geantwortet, zuletzt mit { QUOTE($answer) }: Zug und Wert gehören in eine Zeile, und Testausgaben müssen anders aussehen
forfeit-outside = { $answer } liegt außerhalb des Bretts: Aktionen gehen von 0 bis { $last }, und auch Zeilen und Spalten zählen ab 0
forfeit-illegal = { $answer } ist nicht erlaubt
forfeit-given-up = Es wird nach { $tries } Fragen ohne jede Antwort nicht mehr gefragt
program-empty = run: braucht einen Befehl, etwa "run:python3 spieler.py"
program-quote = im Befehl { QUOTE($command) } fehlt ein schließendes Anführungszeichen
program-start = { QUOTE($program) } lässt sich nicht starten: { $error }
program-no-time = ein Programm braucht etwas Zeit für einen Zug
program-no-prefix = unbekannter Spieler { QUOTE($name) }: Ein Programm wird mit run: und seinem Befehl angegeben, etwa "run:python3 spieler.py"
player-program = run:BEFEHL spielt in play, match, check, grade und tournament, hier aber nicht

## Fremde Programme: `check`

judge-right = Richtig in { $which ->
    [all] allen { $count }
   *[sample] einer Stichprobe von { $count }
} offenen Stellungen mit bis zu { $empty } freien Feldern.
judge-within-depth = Verlangt wurde nur, was in { $depth ->
    [one] { $depth } Halbzug
   *[other] { $depth } Halbzügen
} zu sehen ist.
judge-too-slow = Die Prüfung endete bei { $position }, wo die Suche länger dauert, als ein Zug darf. { OPTION("move_time") } gibt ihr mehr Zeit.
judge-pruning = { $prunes ->
    [true] Es schneidet Äste ab oder merkt sich Stellungen
    [false] Es schneidet nichts ab
   *[open] Die Bäume sind zu klein, um zu sehen, ob es Äste abschneidet
}: { $nodes } Knoten in den { $positions } größten Stellungen, wo Minimax { $minimax } braucht und Alpha-Beta { $alphabeta }.
judge-wrong-value = Deine Antwort ist { $answer }, sie müsste aber { $outcome ->
    [win] positiv sein: { $side } ist am Zug und gewinnt
    [loss] negativ sein: { $side } ist am Zug und verliert
   *[draw] 0 sein: { $side } ist am Zug, und es endet unentschieden
}.
judge-wrong-move = Mit deiner Antwort ({ $answer }) spielt { $side } den Zug { $played }. Der { $change }. Am besten: { $best }.
judge-best-play = Bei bestem Spiel folgt { $line }, und dann { $winner ->
    [none] ist das Brett voll
   *[other] hat { $winner } gewonnen
}.
judge-changed = Das Brett bleibt verändert: Nimm jeden Zug nach dem Ausprobieren zurück, auch vor einem return.
judge-likely-cause = Wahrscheinliche Ursache: { $cause }
judge-one-side = Wahrscheinliche Ursache: Die Seiten sind verwechselt: Der Wert gilt immer für { $side } statt für die Seite am Zug. Negiere ihn, wenn die andere am Zug ist{ $is_program ->
    [true] .
   *[false] , oder nimm Adapter(..., value_for='{ $side }').
}{ $fault ->
    [none] { "" }
   *[other] { " " }Außerdem: { $cause }
}
judge-cause = { $fault ->
    [last_cell] Ein Sieg auf dem letzten Feld gilt als Unentschieden. Prüfe den Sieg vor dem vollen Brett, und vor der Tiefe, falls diese die freien Felder zählt.
    [depth] Ein Sieg im { $depth }. Zug oder später wird nicht gesehen. Ist die Tiefe { $depth }, wird sie vor dem Sieg geprüft: Vertausche beide Prüfungen. Sonst ist die Tiefe zu klein. Soll es nur so weit schauen, gib { OPTION("depth", $seen) } an.
    [estimate] Kein Urteil: Es scheint bei einer Tiefe aufzuhören und dort zu schätzen. Alles, was innerhalb von { $seen } Halbzügen liegt, war richtig. Gib an, wie weit es schaut, etwa mit { OPTION("depth", $seen) }.
    [untidy] Aber: { judge-changed }
    [max_after_max] Die Seiten sind verwechselt: Nach dem ersten Zug wird max statt min aufgerufen, und min statt max.
    [no_diagonals] Die Prüfung auf einen Sieg übersieht die Diagonalen beider Richtungen.
    [no_rising] Die Prüfung auf einen Sieg übersieht die Diagonalen der Richtung /.
    [no_falling] Die Prüfung auf einen Sieg übersieht die Diagonalen der Richtung \.
    [some_diagonals] Die Prüfung auf einen Sieg übersieht manche Diagonalen. Prüfe die Grenzen ihrer Schleifen.
    [no_rows] Die Prüfung auf einen Sieg übersieht die Zeilen.
    [no_columns] Die Prüfung auf einen Sieg übersieht die Spalten.
    [x_helps] Die Seiten sind verwechselt: Auch x wählt, was für o am besten ist.
    [o_helps] Die Seiten sind verwechselt: Auch o wählt, was für x am besten ist.
    [last_mover] Das Vorzeichen stimmt nicht: Der Wert gilt für die Seite, die gerade gezogen hat.
    [picks_worst] Das Vorzeichen stimmt nicht: max und min sind vertauscht.
    [wins_lose] Das Vorzeichen stimmt nicht: Eine beendete Partie zählt für die falsche Seite.
    [no_negation] Das Vorzeichen stimmt nicht: Der Wert des Gegners wird ohne Minus übernommen.
    [board_changed] { judge-changed }
    [first_move] Nur der erste Zug zählt. Entweder endet eine Schleife zu früh, oder: { judge-changed }
   *[wrong_turn] Die Seiten sind verwechselt: Die andere Seite macht den ersten Zug.
}
judge-answered = { $count } Stellungen beantwortet

## Fremde Programme: eine andere Lesart der Antworten

judge-reading = Kein Urteil: Die Antworten scheinen anders gemeint zu sein. So, wie sie gelesen wurden, sind { $right_as_read } von { $positions } richtig, in der folgenden Lesart { $right_otherwise }.
way-from-one = Es zählt Felder oder Spalten ab 1, Aktionen zählen aber ab 0.
way-transposed = Es nennt die Spalte vor der Zeile oder zählt die Felder spaltenweise.
way-upside-down = Seine Züge zählen die Zeilen von unten.
way-board-upside-down = Es liest die Zeilen des Bretts in umgekehrter Reihenfolge.
way-board-transposed = Es hält die Zeilen des Bretts für Spalten.
way-plays-x = Es spielt immer x, egal wer am Zug ist.
way-plays-o = Es spielt immer o, egal wer am Zug ist.
way-value-for-other = Sein Wert gilt für die Seite, die gerade gezogen hat.
way-value-for-x = Sein Wert gilt immer für x.
way-value-for-o = Sein Wert gilt immer für o.
way-values = Seine Zahlen sind Werte und keine Züge.
way-program-from-one = Zieh 1 ab.
way-program-transposed = Nenne zuerst die Zeile, und zähle die Felder zeilenweise.
way-program-upside-down = Zähle sie von oben.
way-program-board-upside-down = Ein Diagramm beginnt mit der obersten Zeile.
way-program-board-transposed = Zwischen den Schrägstrichen eines Diagramms stehen Zeilen.
way-program-plays-x = Die Seite am Zug steht hinter dem Diagramm.
way-program-plays-o = { way-program-plays-x }
way-program-value-for-other = Negiere ihn.
way-program-value-for-x = Negiere ihn, wenn o am Zug ist.
way-program-value-for-o = Negiere ihn, wenn x am Zug ist.
way-program-values = Schreib "value" davor.
way-function-from-one = Gib dem Adapter first=1, zieh 1 ab, oder gib den Namen der Spalte als Text zurück, etwa "4".
way-function-transposed = Gib (Zeile, Spalte) zurück, oder setze by_column= im Adapter, falls dein Brett so aufgebaut ist.
way-function-upside-down = Zähle sie wie das Brett, dessen Reihenfolge bottom_first= im Adapter bestimmt.
way-function-board-upside-down = Schalte bottom_first= im Adapter um.
way-function-board-transposed = Schalte by_column= im Adapter um.
way-function-plays-x = Gib dem Adapter plays="x".
way-function-plays-o = Gib dem Adapter plays="o".
way-function-value-for-other = Negiere ihn.
way-function-value-for-x = Gib dem Adapter value_for="x".
way-function-value-for-o = Gib dem Adapter value_for="o".
way-function-values = Gib dem Adapter returns="value", oder nimm grade_evaluation.

## Fremde Programme: `grade` und `tournament`

judge-grade-columns = Phase | Stellungen | bester Zug | Zufall | hält das Ergebnis | Zufall | Vorzeichen
judge-class-columns = Spieler | bester Zug | hält das Ergebnis | kampflos
judge-tournament-columns = # | Spieler | Punkte | Elo | gewonnen | unentschieden | verloren | kampflos
judge-tournament = { $game }: { $players } Spieler, { $games } Partien, Startwert { $seed }
judge-chance = { $positions } Stellungen. Ein zufälliger Zug ist in { $best } der beste und hält in { $kept } das Ergebnis.
judge-phase = { $phase ->
    [opening] Eröffnung
    [middle] Mittelspiel
    [end] Endspiel
   *[total] gesamt
}
judge-left-out = { $why ->
    [lost] { $count } ausgelassen: verloren, also hält jeder Zug das Ergebnis
    [avoided] { $count } ausgelassen: unter den zu meidenden Stellungen
   *[skipped] { $count } übersprungen: beendet oder innerhalb der Grenzen nicht bewiesen
}
judge-mistakes = Fehler: { $sizes }
judge-worst = die schwersten Fehler:
judge-mistakes-of-size = { $count }-mal { $size ->
    [win-to-loss] Niederlage statt Sieg
    [draw-to-loss] Niederlage statt Unentschieden
    [win-to-draw] Unentschieden statt Sieg
    [slower-win] langsamerer Sieg
    [forfeit] keine Antwort
   *[illegal] unerlaubter Zug
}
judge-change = { $size ->
    [win-to-loss] macht aus einem Sieg eine Niederlage
    [draw-to-loss] macht aus einem Unentschieden eine Niederlage
    [win-to-draw] macht aus einem Sieg ein Unentschieden
   *[slower-win] gewinnt langsamer
}
judge-mistake = { $what }; am besten: { $best }
judge-no-mistake = Kein Fehler.
judge-no-late-mistake = Seine letzten Züge in diesen Partien zeigen keinen Fehler, der das Ergebnis ändert.
judge-smallest = Die kleinsten Gegenbeispiele
judge-legend = Diese Stellungen haben die wenigsten freien Felder. ? ist der gespielte Zug, ein gestrichelter Ring ein bester Zug.
judge-none-finished = kein Spieler wurde fertig geprüft
judge-solving = die Stellungen werden gelöst
judge-folder-in-use = der Ordner { QUOTE($folder) } ist nicht leer: Nenne einen neuen für die Seiten
judge-no-input = die Datei enthält keine Stellung
unfit-too-few = ein Turnier braucht mindestens zwei Spieler
unfit-no-position = keine Stellung mit so wenigen freien Feldern wurde gefunden und bewiesen: Erhöhe { OPTION("empty_cells") }
unfit-no-file = es gibt keine Datei { QUOTE($file) }
unfit-own-positions = { OPTION($option) } hat mit eigenen Stellungen keine Wirkung
unfit-seconds = { OPTION("seconds") } liegt außerhalb des erlaubten Bereichs: { $seconds }
results-io = das Journal { QUOTE($file) } lässt sich nicht verwenden: { $error }
results-foreign = { QUOTE($file) } ist kein Journal von grade oder tournament, oder eines aus einer späteren Version
results-in-use = ein anderer Lauf verwendet gerade das Journal { QUOTE($file) }
results-function = ein Journal erkennt nicht, ob sich die Funktion { $player } geändert hat: Verwende es nur mit benannten Spielern und Programmen
board-caption = { $state ->
    [won] { $side } hat gewonnen
    [draw] unentschieden
   *[open] { $side } am Zug
}

## Das Python-Paket: Funktionen und Dateien aus Kursen

adapter-choice = { $option }= ist eines von { $choices }, nicht { QUOTE($name) }
adapter-symbols = x, o und empty sind drei verschiedene Symbole
adapter-first = first= ist die Nummer des ersten Felds oder der ersten Spalte, etwa 1
adapter-own-board = { $option }= hat bei einem eigenen Objekt keine Wirkung
adapter-no-parameter = die Funktion hat keinen Parameter { QUOTE($name) }
adapter-depth = der Parameter { QUOTE($name) } sieht nach einer Tiefe aus, und nur du weißt, wo sie beginnt: Gib dem Adapter arguments={"{"}{ QUOTE($name) }: 0{"}"}, wenn sie aufwärts zählt, oder statt 0 die Zahl der Halbzüge, wenn sie abwärts zählt. Nenne check diese Zahl mit depth=
adapter-maximises = der Parameter { QUOTE($name) } sagt, ob die maximierende Seite am Zug ist: Nenne diese Seite mit value_for="x" oder "o"
adapter-parameter = es ist unklar, wofür der Parameter { QUOTE($name) } steht: Gib dem Adapter arguments={"{"}{ QUOTE($name) }: ...{"}"}
adapter-other-game = das Spielobjekt beginnt nicht mit den Zügen von { $game }
adapter-move-missing = auf dem Weg zu dieser Stellung bietet das Spielobjekt den erlaubten Zug { $move } nicht an
adapter-unreachable = keine Partie erreicht diese Stellung, also lässt sich kein Spielobjekt dorthin bringen
load-found = { $file }: { $shape ->
    [cs50] tictactoe.py aus CS50
    [galli] Keith Gallis Tutorial
    [kaggle] ein Kaggle-Agent
    [aima] ein AIMA-Spiel
   *[easyai] ein easyAI-Spiel
}, gespielt von { $function }{ $depth ->
    [0] { "" }
   *[other] { " " }bis Tiefe { $depth }
}
load-no-shape = { $function ->
    [none] die Datei hat
   *[other] mit der Funktion { $function } hat die Datei
} keine der bekannten Formen: minimax(board) aus CS50, Keith Gallis minimax(board, depth, alpha, beta, maximizing), einen Kaggle-Agenten agent(observation, configuration), ein AIMA-Game mit search(state, game) oder ein easyAI-Spiel. Nenne die Suche mit function=, oder importiere sie und nimm Adapter
load-no-depth = depth= hat keine Wirkung: { $function } nimmt keine Tiefe
load-depth = depth= liegt außerhalb des erlaubten Bereichs: { $depth }
load-other-game = { $file } spielt { $own } und nicht { $game }
load-slow = { $file } war nach { $seconds } s noch nicht geladen
load-returned = die Funktion gab { $answer } zurück
load-help = Führt eine Datei aus einem Kurs als Spieler für run: aus. Das ist keine Sandbox.
load-help-function = die Suche, die aufgerufen wird, falls es mehrere gibt
load-help-depth = die Halbzüge der Vorausschau, statt derer aus der Datei
load-help-describe = die erkannte Form ausgeben und enden
python-batch-length = der Agent gab { $answers } Antworten für { $boards } Bretter
python-game-over = die Partie ist schon zu Ende
python-no-player = ein Spieler ist ein Name oder eine Funktion, nicht { $player }
python-players = die Spieler sind eine Liste aus Namen und Funktionen
python-pairs-done = { $done } von { $count } erledigt
python-opponent-forfeits = Der Gegner verliert jede Partie, in der er keinen erlaubten Zug nennt. { $forfeit }
python-environment-version = die Umgebung wurde in Version { $version } gespeichert, von einer späteren Ausgabe
