### The sentences of inarow in German.

language = Deutsch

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

## The page's controls, where a sentence names an option

option-on-page = „{ $label }“
option-label-size = Breite und Höhe
option-label-win = In einer Reihe
option-label-rule = Regel
option-label-composed = Komponierte Stellung
option-label-notation = Notation
option-label-to-move = Am Zug

## The solver, books and journals

solver-threads = { $threads } Threads sind nicht möglich: erlaubt sind 1 bis { $most }
solver-too-little-memory = { $asked } Speicher sind zu wenig: Die Tabelle braucht mindestens { $least }
solver-too-much-memory = { $asked } Speicher sind mehr als die { $present }, die dieser Rechner erlaubt
solver-allocation = für die Tabelle gibt es keinen Speicher: { $cause }
solver-io = { $cause }
solver-not-a-book = die Datei stammt nicht von `inarow book build`
solver-unfinished = die Datei ist noch kein fertiges Buch: Starte dasselbe `inarow book build` noch einmal
solver-book-version = das Buch hat die Formatversion { $found }, dieses Programm liest nur bis Version { $known }
solver-damaged = das Buch ist beschädigt: { $flaw }
solver-cut-header = Es endet mitten im Kopf
solver-no-game = Sein Kopf nennt kein mögliches Spiel
solver-checksum = Die Prüfsumme stimmt nicht, es wurde also verändert oder gekürzt
solver-record-length = Seine Einträge haben eine unmögliche Länge
solver-no-position = Ein Eintrag enthält keine Stellung
solver-other-game = das Buch ist für { $found }, nicht für { $wanted }
solver-in-use = ein anderer Lauf schreibt gerade in dieselbe Datei
solver-too-deep = ein Buch dieses Spiels reicht höchstens { $plies } Halbzüge weit
solver-out-of-memory = { $positions } oder mehr Stellungen passen nicht in den Speicher: Wähle weniger oder eine kleinere Tabelle
solver-bad-result = ein Buch nimmt nur das genaue Ergebnis und einen erlaubten Zug einer offenen Stellung in seiner Reichweite auf
solver-missing = { $positions } Stellungen des Buchs sind noch nicht gelöst
solver-stopped = vor dem Ende angehalten
solver-not-a-journal = die Datei ist nicht das Journal eines Beweises
solver-journal-version = das Journal hat die Formatversion { $found }, dieses Programm liest nur bis Version { $known }
solver-other-position = das Journal gehört zu einer anderen Stellung: { $position }
solver-other-order = das Journal entstand mit { OPTION("order", $order) }: Gib das wieder an oder nenne ein anderes Journal
solver-made-with-book = das Journal entstand mit dem Eröffnungsbuch: Ein Beweis ohne Buch braucht ein eigenes Journal
solver-made-without-book = das Journal entstand ohne Eröffnungsbuch: Mach ohne Buch weiter oder nenne ein anderes Journal
solver-misfit = das Teilergebnis nach den Zügen { QUOTE($moves) } passt nicht zu diesem Beweis

## Refused requests

refusal-unreadable = die Anfrage ist nicht lesbar: { $detail }
refusal-range = { OPTION($option, $number) } ist nicht möglich: erlaubt sind { $least } bis { $most }
refusal-choice = { QUOTE($name) } ist unbekannt: für { OPTION($option) } gibt es { $choices }
refusal-time = { $seconds } Sekunden sind nicht möglich: eine Suche dauert bis zu { $most }
refusal-unused = { OPTION($option) } bewirkt hier nichts: Lass es weg
refusal-foreign-host = { QUOTE($host) } ist kein Name dieses Servers; --allow-host fügt einen hinzu
refusal-foreign-origin = Seiten von { QUOTE($origin) } dürfen diesen Server nicht nutzen
refusal-slow = die Anfrage war über { $seconds } s unterwegs
refusal-too-large = die Anfrage ist größer als { $kilobytes } KB
refusal-busy = es laufen schon { $searches } Suchen, und weitere warten
refusal-not-found = diese Route gibt es nicht
refusal-method = diese Route braucht eine andere Methode
refusal-failed = die Suche ist fehlgeschlagen

## Numbers and limits

number-group = .
number-point = ,
stop-time-limit = Zeitlimit
stop-depth-limit = Tiefenlimit
stop-node-limit = Knotenlimit
stop-cancelled = abgebrochen

## The command line

cli-error = Fehler: { $cause }
cli-use-input = die Datei liest --input { $file }
cli-cannot-read = { $file } lässt sich nicht lesen
cli-cannot-write = { $file } lässt sich nicht schreiben
cli-exists = { $file } gibt es schon: Nenne eine andere Datei oder lösche sie zuerst
cli-line = Zeile { $line }: { $text }
cli-no-answer = Zeile { $line }: keine Antwort
cli-nodes = { $nodes } Knoten
solve-answered = { $nodes }; { $answered } beantwortet
solve-so-far = bisher: { $verdict }
solve-parts = { $done } Teile fertig, { $open } offen, noch etwa { $left } %
solve-goes-on = { $file }: { $progress }; derselbe Befehl macht dort weiter
solve-over-won = das Spiel ist zu Ende: { $side } hat gewonnen
solve-over-drawn = das Spiel ist zu Ende: unentschieden
solve-to-move = { $side } ist am Zug
solve-best = { $verdict }; bester Zug: { $best }
solve-best-so-far = { $verdict }; bisher bester Zug: { $best }
solve-forbidden = verboten: { $cells }
solve-line = Variante: { $moves }
solve-effort = { $nodes } Knoten in { $seconds } s
solve-stopped = { $effort }; vor dem Ende des Beweises angehalten ({ $stop })
analyze-columns = die Tabelle hat Spalten für { $rules }, eine Partie ist aber { $own }: Nimm --output json
cli-time-left = noch { $time }
book-resumes = derselbe Befehl macht bei { $file } weiter
book-wrote = { $file } ist geschrieben: { $book }
book-contents = { $rules }; vollständig bis { $plies } Halbzüge, { $positions } Stellungen, { $size }
book-none = für { $rules } ist kein Buch eingebaut: Nenne eine Datei
book-wrong = falsch: { $position }
book-checked = { $count } mit --seed { $seed } noch einmal gelöst: { $wrong } falsch
book-other-file = { $file } gibt es schon, und es ist kein Buch: Nenne eine andere Datei
book-progress = { $done } von { $total } Stellungen, noch etwa { $minutes } min
bench-right = { $positions } Stellungen, alle richtig
bench-wrong = falsche Antwort für { $position } bei { $rules }: Der Wert ist { $score }, nicht { $found }
serve-address = inarow läuft unter { $url } (Strg-C beendet es)
serve-open = Hinweis: Wer Port { $port } dieses Rechners erreicht, kann es benutzen
serve-no-browser = Hinweis: Kein Browser ließ sich starten; öffne die Adresse selbst
serve-cannot-listen = { $address } lässt sich nicht öffnen
serve-port-in-use = Port { $port } ist belegt, vielleicht von einem anderen `inarow serve`: Wähle mit --port einen anderen oder mit --port 0 irgendeinen freien
serve-no-time = --time muss größer als 0 sein
serve-memory = { $memory } Speicher sind zu wenig für { $searches } Suchen zugleich: Gib --memory { $least }M oder mehr an, oder weniger --searches

## Certificates

solver-other-command = das Journal gehört zum anderen der Befehle solve und prove
checker-damaged = die Datei ist kein Zertifikat, oder sie ist beschädigt
checker-too-large = die Datei überschreitet die Grenzen des Formats
checker-version = die Datei hat eine neuere Version des Formats
checker-unreadable = die Zeile ist nicht lesbar
checker-circle = der Eintrag führt zu sich selbst oder zu einem späteren
checker-bad-position = die Stellung ist beendet oder unmöglich
checker-no-answer = die Strategie hat keine Antwort
checker-lost = der Gegner hat gewonnen
checker-drawn = die Partie ist unentschieden
checker-illegal = das Feld ist nicht spielbar
checker-forbidden = der Zug ist verboten
checker-misplaced = diese Art von Eintrag gilt hier nicht
checker-no-pairing = die Paare überschneiden sich, haben einen Stein oder lassen eine Reihe offen
checker-potential = die offenen Reihen des Gegners wiegen zu viel
checker-long-plan = der Plan trifft auf zu viele Stellungen
certificate-fails = nicht bewiesen: { $cause }
certificate-fails-after = nicht bewiesen: nach { $moves }: { $cause }
certificate-fails-in-line = nicht bewiesen: Zeile { $line }: { $cause }
certificate-game-over = das Spiel ist zu Ende und hat deshalb keine Strategie
certificate-exists = { $file } gibt es schon, und es ist kein Zertifikat dieser Stellung: Nenne eine andere Datei
certificate-same-file = das Zertifikat und sein Journal brauchen je eine eigene Datei
certificate-file = { $file }: { $cause }
prove-progress = { $nodes } Knoten, { $entries } Einträge
prove-wrote = { $file } ist geschrieben und geprüft; Einträge: { $entries }
prove-stopped = vor dem Ende angehalten; derselbe Befehl macht bei { $file } weiter
verify-holds = das Zertifikat beweist das; Einträge: { $entries }
checker-too-slow = der Gewinn dauert länger als behauptet
checker-stopped = die Prüfung wurde abgebrochen

## The game

rules-in-words = { $game ->
        [connect4] Vier gewinnt
        [gomoku] Gomoku
       *[tictactoe] Tic-Tac-Toe
    } { $width }x{ $height }, { $win } in einer Reihe{ $rule ->
        [freestyle] {""}
       *[other] , { $rule }
    }
rules-size-out-of-range = die Größe { $width }x{ $height } ist nicht möglich: Jede Seite hat 1 bis 26 Felder
rules-win-out-of-range = die Gewinnlänge { $win } ist nicht möglich: Sie reicht von 2 bis 26
rules-unknown-game = unbekanntes Spiel { QUOTE($name) }: Die Spiele sind tictactoe, connect4 und gomoku
rules-not-a-size = { QUOTE($text) } ist keine Größe: Schreibe Breite und Höhe wie in 7x6
rules-unknown-rule = unbekannte Regel { QUOTE($name) }: Die Regeln sind freestyle, standard und renju
rules-rule-needs-placed-stones = die Regel { $rule } gilt für gesetzte Steine, nicht für fallende
rules-renju-needs-five = die Regel renju gilt für fünf in einer Reihe, nicht für { $win }

illegal-game-over = das Spiel ist schon zu Ende
illegal-off-board = { $cell } liegt nicht auf dem Brett
illegal-taken = { $cell } ist schon besetzt
illegal-floating = unter { $cell } ist ein leeres Feld
illegal-no-column = es gibt keine Spalte { $column }
illegal-column-full = Spalte { $column } ist voll
illegal-forbidden = { $cell } ist für x verboten: Dort entstünde { $foul }

foul-overline = eine Überlinie
foul-double-four = eine Doppel-Vier
foul-double-three = eine Doppel-Drei

likeness = { $symmetry ->
       *[0] dieselbe, nach anderer Zugreihenfolge
        [1] links-rechts gespiegelt
        [2] oben-unten gespiegelt
        [3] um 180° gedreht
        [4] an der steigenden Diagonale gespiegelt
        [5] um 90° im Uhrzeigersinn gedreht
        [6] um 90° gegen den Uhrzeigersinn gedreht
        [7] an der fallenden Diagonale gespiegelt
    }

## What is proven

verdict-label = { $kind ->
        [win] gewinnt
        [win-in] gewinnt in { $plies }
        [win-within] gewinnt in höchstens { $plies }
        [loss] verliert
        [loss-in] verliert in { $plies }
        [loss-within] verliert in höchstens { $plies }
        [draw] unentschieden
        [draw-or-win] mindestens unentschieden
        [draw-or-loss] höchstens unentschieden
       *[unknown] unbekannt
    }
verdict-sentence = { $kind ->
        [win] { $side } gewinnt
        [win-in] { $plies ->
            [0] { $side } hat gewonnen
            [one] { $side } gewinnt in 1 Zug
           *[other] { $side } gewinnt in { $plies } Zügen
        }
        [win-within] { $side } gewinnt in höchstens { $plies } Zügen
        [draw] unentschieden
        [draw-or-win] { $side } hat mindestens ein Unentschieden
       *[unknown] der Ausgang ist nicht bewiesen
    }

## Reading: where, and the values of options

input-at-line = Zeile { $number }: { $cause }
input-at-move = Zug { $number }: { $cause }
input-unknown-notation = unbekannte Notation { QUOTE($name) }: Es gibt { $known }
input-unknown-side = unbekannte Seite { QUOTE($name) }: Die Seiten sind x und o
input-not-memory = { QUOTE($text) } ist keine Speichergröße wie 64M oder 2G

## Reading: moves

input-not-a-column = { QUOTE($text) } ist keine Spalte: Schreibe Zahlen von { $first } bis { $last }{ $needs_commas ->
        [true] , mit Kommas
       *[false] {""}
    }
input-no-column = es gibt keine Spalte { $column }: Die Spalten sind { $first } bis { $last }
input-column-zero = es gibt keine Spalte 0: Wähle { OPTION("notation", "moves0") }, wenn die Spalten ab 0 zählen
input-not-a-cell = { QUOTE($text) } ist kein Feld: Schreibe einen Buchstaben und eine Zahl, von a1 bis { $last }
input-off-board = { $cell } liegt nicht auf dem Brett, das von a1 bis { $last } reicht
input-spreadsheet-number = { QUOTE($text) } ist eine Zahl, die eine Tabellenkalkulation aus den Zügen gemacht hat, vielleicht ohne die letzten: Formatiere die Spalte als Text und gib sie neu ein
input-turn-after-moves = x beginnt, also ist nach diesen Zügen { $to_move ->
        [x] x am Zug und nicht o
       *[o] o am Zug und nicht x
    }
input-outside = Spalte { $column }, Reihe { $row } von oben liegt nicht auf dem Brett von { $width }x{ $height }
input-wrong-row = ein Stein kann nicht nach { $cell }: In dieser Spalte fällt er auf { $lands }
input-actions = die Zahlen sind kein Brett: Wähle { OPTION("notation", "moves0") }, wenn sie Felder ab 0 von oben links zählen
input-not-offsets = die Zahlen sind keine Abstände von der Mitte wie 0,0, -1,1: Schreibe Felder wie h8

## Reading: boards

input-form = { $form ->
        [diagram] das Diagramm
        [list] die Liste
       *[row] die Zeile
    }
input-sides = { input-form } ist { $width }x{ $height } groß
input-cells = { input-form } hat { $cells } Felder
input-wrong-size = { $found }, aber das Brett ist { $width }x{ $height } groß: Wähle mit { OPTION("size") } ein anderes Brett
input-ragged-row = { input-form } hat in Reihe { $row } { $cells } Felder, aber in Reihe 1 { $expected }
input-not-in-uci = eine UCI-Zeile enthält nur b, x und o, aber nicht { QUOTE($text) }
input-not-a-list = ein Brett ist eine Liste von Feldern wie [0,0,1,…] oder eine Liste von Reihen
input-no-board = dem Objekt fehlt "board", "position" oder "moves"
input-not-a-symbol = { $is_number ->
        [true] ein Brett aus Zahlen enthält nur 0, 1 und 2 oder -1, aber nicht { QUOTE($text) }
       *[false] { QUOTE($text) } ist weder ein Stein noch ein leeres Feld: Schreibe x, o und .
    }
input-unclear-symbols = es ist unklar, was von { $symbols } für x, o und das leere Feld steht
input-unclear-empty = es ist unklar, ob { QUOTE($first) } oder { QUOTE($second) } das leere Feld ist: Schreibe dafür .
input-unclear-turn = es ist unklar, wer am Zug ist, denn { QUOTE($x) } und { QUOTE($o) } haben je { $count }: Wähle { OPTION("to_move", "x") } für { QUOTE($x) } oder { OPTION("to_move", "o") } für { QUOTE($o) }
input-floating-stone = der Stein in Spalte { $column }, Reihe { $row } schwebt: Unter ihm ist ein Feld leer
input-stone-counts = x hat { $x } und o hat { $o } Steine: Die Seiten können sich nicht abgewechselt haben (wähle für eine Aufgabe { SWITCH("composed") } und { OPTION("to_move") })
input-turn-by-counts = x hat { $x } und o hat { $o } Steine: Am Zug ist { $to_move ->
        [x] x und nicht o
       *[o] o und nicht x
    }
input-two-winners = es gibt zwei Gewinner: x und o haben beide eine Reihe
input-if-o-began = { $x_assumed ->
        [true] {" "}(wenn o begonnen hat, wähle { OPTION("to_move", "o") })
       *[false] {""}
    }
input-moved-after-loss = { $winner ->
        [x] o
       *[o] x
    } hat noch gezogen, als { $winner } schon gewonnen hatte{ input-if-o-began }
input-moved-after-win = nach dem Ende des Spiels wurde noch gezogen: { $winner } hatte schon vor dem letzten Stein gewonnen
input-no-order-of-turns = keine Zugfolge stapelt die Steine so{ input-if-o-began }

## Reading: records, and what they say of their game

input-other-game = die Partie ist { $found } und nicht { $asked }
input-clash = die Partie braucht { OPTION($option, $found) }, wird aber mit { OPTION($option, $asked) } gelesen
input-unknown-game = die Partie ist { QUOTE($name) } und damit weder tictactoe noch connect4 noch gomoku
input-unknown-rule = die Regel { QUOTE($name) } der Partie ist unbekannt: Schreibe dort freestyle, standard oder renju (in der Kommandozeile genügt --rule)
input-bad-field = "{ $name }" ist in der Partie { QUOTE($text) }, erwartet { $name ->
        [size] werden aber Breite und Höhe wie in 7x6
        [composed] wird aber true oder false
       *[other] wird aber eine ganze Zahl
    }
input-record-of-go = die Partie sieht nach Go aus: Wenn sie Gomoku ist, nenne ihre Regel in RU[…] (in der Kommandozeile genügt --rule)
input-damaged = die Eingabe ist beschädigt ({ $format }): { $damage }
input-cut-off = Das Ende fehlt
input-unexpected = { QUOTE($text) } gehört dort nicht hin
input-count = Sie kündigt { $stated } Züge an, hat aber { $found }
input-numbering = Bei Nummer { $number } fehlt ein Zug
input-other-board = Die Züge führen nicht zum letzten Brett
input-no-mover = In einem Schritt ist kein Agent am Zug
input-not-for-records = { OPTION($option) } hat hier keine Wirkung, denn dieses Format legt selbst fest, wo und wie die Züge stehen
input-two-moves-in-a-row = { $side } zieht zweimal hintereinander, aber niemand darf passen
input-link-without-moves = aus diesem Link lassen sich keine Züge lesen, und es wird nichts geladen: Füge nur die Züge ein, oder speichere die Partie als Datei
input-no-game = darin steht keine Partie
input-several-games = das ist mehr als eine Partie oder ein Brett
input-several-games-need-input = { input-several-games }: Nimm --input

## Reading: tables and files

input-no-header = es gibt keine Kopfzeile mit einer Spalte { QUOTE($name) }
input-two-columns = die Kopfzeile enthält { QUOTE($first) } und { QUOTE($second) }: Wähle eine Spalte mit { OPTION("column") }
input-which-column = das ist eine Tabelle mit den Spalten { $columns }: Nenne die Spalte mit den Stellungen moves, oder wähle sie mit { OPTION("column") }
input-no-such-column = es gibt keine Spalte { $number }: Diese Zeile hat { $cells }, ab 1 gezählt
input-open-quote = ein Anführungszeichen wird nie geschlossen
input-row-length = die Kopfzeile hat { $expected } Zellen, aber diese Zeile hat { $cells }{ $is_long ->
        [true] : Setze eine Zelle mit Trennzeichen in Anführungszeichen
       *[false] {""}
    }
input-empty-cell = die Zelle der Stellung ist leer: Schreibe start für das leere Brett
input-move-or-score = die letzte Zahl kann ein Zug oder eine Bewertung sein: Setze Kommas zwischen die Züge, oder lass die Bewertung weg
input-two-moves-or-score = "{ $first } { $last }" ist mehrdeutig: Schreibe { $first }{ $last }, wenn das Züge sind, oder { $first } ohne die Bewertung
input-binary-file = die Datei ist binär und kein Text: Speichere eine Tabelle als CSV
input-binary-line = die Zeile enthält Binärdaten und keinen Text
input-line-too-long = die Zeile ist zu lang: Die Grenze liegt bei { $kilobytes } KB
input-record-too-large = eine Partie ist zu groß oder endet nie: Die Grenze liegt bei { $megabytes } MB
input-too-deep = die Klammern sind zu tief verschachtelt: Die Grenze liegt bei { $levels } Ebenen
input-too-many-values = das ist zu viel für eine Partie oder ein Brett: Die Grenze liegt bei { $values } Werten
save-bad-seats = { OPTION("seats") } nimmt bis zu 200 Buchstaben, Ziffern und die Zeichen =&.,:_-

## Der Wert eines Zuges. Ist $plies 0, so ist die Länge unbekannt.

value-subject =
    { $is_column ->
        [true] Spalte { $name }
       *[false] { $name }
    }
value-does =
    { $outcome ->
        [win] gewinnt{ value-length }
        [loss] verliert{ value-length }
       *[draw] hält Remis
    }
value-length =
    { $plies ->
        [0] { "" }
        [1] { " " }sofort
       *[other] { " " }in { value-at-most }{ $plies }
    }
value-at-most =
    { $is_exact ->
        [true] { "" }
       *[false] höchstens{ " " }
    }
value-is-estimated = wird auf { $estimate } geschätzt
value-estimate = Schätzung { $estimate }
value-holds-out-longest = hält am längsten durch und { $does }
value-caveat =
    { $is_proven ->
        [true] { "" }
       *[false] { " " }(Schätzung)
    }
# Das Objekt von „verwandelte … in …“.
value-standing =
    { $standing ->
        [win] einen Sieg
        [draw] ein Remis
        [loss] eine Niederlage
        [strong] eine starke Stellung
        [good] eine gute Stellung
        [difficult] eine schwierige Stellung
        [bad] eine schlechte Stellung
       *[even] eine ausgeglichene Stellung
    }

## Partieanalysen

review-grade =
    { $grade ->
        [best] bester Zug
       *[good] gut
        [inaccuracy] ungenau
        [mistake] Fehler
        [blunder] Patzer
    }
review-move =
    { $is_column ->
        [true] Zug { $number }, Spalte { $name }
       *[false] Zug { $number }, { $name }
    }, { $effect }{ $advice }{ value-caveat }
review-won = gewann die Partie
review-was-best = war ein bester Zug
review-kept-outcome = ließ den Ausgang unverändert
review-looks-good = sieht gut aus
review-wins-slower = gewinnt noch, aber langsamer
review-loses-sooner = verliert früher als nötig
review-turned = verwandelte { $from } in { $to }
review-seems-turned = verwandelte wohl { $from } in { $to }
review-lost-ground = verlor wohl an Boden
review-looks-better = { $name } sieht besser aus
review-holds-out = { $name } hält { $plies } Züge durch
review-holds-out-longer = { $name } hält länger durch
review-line =
    { $is_proven ->
        [true] bestes Spiel danach
       *[false] vermutliches Spiel danach
    }: { $moves }{ $more ->
        [0] { "" }
        [1] ; ein weiterer Zug folgt
       *[other] ; { $more } weitere Züge folgen
    }
review-why-better = Besser ist { $side } auf { $cell }. { $reason }
review-decided-by =
    Die Drohung von { $side } auf { $cell }{ $since ->
        [0] { "" }
       *[other] , entstanden mit Zug { $since },
    } entschied die Partie: { $ending ->
        [zugzwang] In Zug { $number } war { $other } im Zugzwang und musste darunter spielen.
        [fork] In Zug { $number } konnte { $other } nicht mehr alle Drohungen abwehren.
        [under] { $other } spielte mit Zug { $number } darunter.
       *[unblocked] { $other } wehrte sie mit Zug { $number } nicht ab.
    }
review-overlooked-win = { $side } übersah einen sofortigen Sieg auf { $cells }.
review-overlooked-loss = { $side } übersah die sofortige Niederlage: die Drohung von { $other } auf { $cells }.
review-proven-win =
    { $number ->
        [0] { $side } stand von Anfang an bewiesen auf Gewinn und gab ihn nie her.
       *[other]
            { $is_exact ->
                [true] Der bewiesene Sieg von { $side } begann nach Zug { $number }.
               *[false] Der bewiesene Sieg von { $side } begann spätestens nach Zug { $number }.
            }
    }
review-no-moves = es gibt keine Züge zu prüfen
review-no-mistake-so-far = kein Fehler in den letzten { $done } von { $total } Zügen gefunden
review-no-mistake =
    { $is_proven ->
        [true] kein Zug hat den Ausgang geändert
       *[false] kein Zug scheint den Ausgang geändert zu haben (Schätzung)
    }
review-needs-moves = { review-no-moves }: nötig sind die Züge einer Partie, nicht nur ihr Brett
review-column-move = Nr.
review-column-played = Zug
review-column-grade = Urteil
review-column-value = Wert
review-column-better = besser
review-turning-point =
    { $is_proven ->
        [true] Wendepunkt: { $summary }
       *[false] vermutlicher Wendepunkt: { $summary }
    }
review-estimated = ~ steht vor einem geschätzten Urteil; mit mehr { OPTION("time") } wird mehr bewiesen
review-interrupted = abgebrochen: nur die letzten { $done } von { $total } Zügen sind geprüft
review-progress = { $done } von { $total } Zügen geprüft
review-title = Analyse von { $game }
review-line-shown = die Variante, Zug { $shown } von { $total }
review-go-to-turning-point =
    { $is_proven ->
        [true] Zug { $number } war der Wendepunkt; t springt dorthin
       *[false] Zug { $number } war wohl der Wendepunkt; t springt dorthin
    }

## Tipps und zweite Versuche

hint-looks-best = { $subject } sieht am besten aus (Schätzung).
hint-proven = Tipp: { $name } ({ $value })
hint-estimated = Tipp: { $name } (eine Schätzung)
retry-task = { $subject } { $does }. { $task }{ value-caveat }.
retry-found =
    { $is_lost ->
        [true] { "" }
       *[false] Gut gefunden!{ " " }
    }{ $subject } { $does }{ value-caveat }.
retry-judged =
    { $subject } { $does }: Das ist { $judgement ->
        [better] besser
       *[same] nicht besser
        [worse] schlechter
    } als in der Partie. { $task }{ value-caveat }.
retry-all-lose = Hier verliert jeder Zug, und keiner hält nachweislich länger als der der Partie
retry-none-better = Kein Zug ist besser als der der Partie
retry-find-longest = Hier verliert jeder Zug: Finde den, der am längsten durchhält
retry-find-quicker = Finde einen schnelleren Sieg
retry-find-better = Finde einen besseren Zug

## Gründe. $all und $any sind die Felder, mit „und“ und mit „oder“ verbunden.

reason-and = { $first } und { $last }
reason-or = { $first } oder { $last }
reason-play = { $side } auf { $cell }
reason-after =
    { $plies ->
        [0] { "" }
       *[other]
            { $is_near ->
                [true] Nach { $after } gilt:
               *[false] Nach { $plies } besten Zügen gilt:
            }{ " " }
    }
reason-run =
    { $index ->
        [0] Die Züge: { $moves }.
       *[other] Danach: { $moves }.
    }
reason-row =
    { $parity ->
        [odd] in einer ungeraden Zeile
       *[even] in einer geraden Zeile
    }
reason-wins-at-once = { reason-after }{ $side } vollendet auf { $any } sofort eine Reihe.
reason-must-block = { reason-after }{ $side } droht, auf { $any } eine Reihe zu vollenden.
reason-block-is-forbidden = { reason-after }{ $side } droht, auf { $any } eine Reihe zu vollenden, und dort darf { $other } nicht setzen.
reason-waits = { reason-after }{ $side } hat eine Drohung auf { $all }, { reason-row }. In der folgenden Variante gewinnt sie die Partie.
reason-under = { reason-after }{ $other } hat { $below } gespielt, unter die Drohung von { $side } auf { $all }.
reason-fork =
    { reason-after }{ $side } hat Drohungen auf { $all }. Ein Zug kann nicht { $count ->
        [2] beide
       *[other] alle
    } abwehren.
reason-stack = { reason-after }{ $side } hat Drohungen auf { $all }. Wer die untere abwehrt, öffnet die obere.
reason-fours =
    { reason-after }{ $side } gewinnt mit einer Folge von { $is_gomoku ->
        [true] Vierern
       *[false] Drohungen
    }, die jede Antwort erzwingt.
reason-threes =
    { reason-after }{ $side } gewinnt mit einer Folge von { $is_gomoku ->
        [true] offenen Dreiern und Vierern
       *[false] Drohungen
    }. Jede Abwehr scheitert, zum Beispiel die folgende.
reason-strands = { reason-after }{ $side } gewinnt auf { $all }, denn danach bleiben { $other } nur verbotene Felder.
reason-zugzwang =
    { $count ->
        [1] { reason-after }{ $side } hat eine Drohung auf { $all }, { reason-row }. { $side } kann dann in derselben Spalte antworten, bis { $other } { $below } spielen muss oder anderswo verliert.
       *[other] { reason-after }{ $side } bekommt durch Antworten in derselben Spalte { $all }, das höchste Feld { reason-row }. Das vollendet eine Reihe, bevor { $other } eine bekommt.
    }
reason-no-room = { reason-after }{ $other } hat keinen Platz mehr für eine Reihe.
reason-pairing = { reason-after }{ $side } verhindert jede Reihe von { $other } durch paarweises Antworten.
reason-follow-up = { reason-after }{ $side } verhindert jede Reihe von { $other } durch Antworten in derselben Spalte.
reason-idle = { $side } hat eine Drohung auf { $all }, { reason-row }, aber sie reicht nicht zum Sieg.
reason-search-wins =
    Die Suche beweist, dass { $side } gewinnt, fand aber keinen kurzen Grund.{ $count ->
        [0] { "" }
       *[other] { " " }{ $mover } behält den Sieg mit { $any }.
    }
reason-search-draws =
    Die Suche beweist das Remis, fand aber keinen kurzen Grund.{ $count ->
        [0] { "" }
       *[other] { " " }{ $mover } hält es mit { $any }.
    }
reason-pairs = Bei { $pairs } beantwortet { $side } das eine Feld mit dem anderen.

## Pläne

reason-plan-wins = { reason-after }{ $side } gewinnt mit diesem Plan, { plan-always }
reason-plan-holds = { reason-after }{ $side } hält mit diesem Plan das Remis, { plan-always }
plan-always = wehrt dabei immer zuerst ab und spielt nie unter eine Drohung
plan-sentence =
    { $index ->
        [0] { $lead }: { $side } spielt { $clause }.
       *[other] Sonst spielt { $side } { $clause }.
    }
plan-take =
    { $count ->
        [1] { $cells }, sobald es geht
       *[other] { $cells }, sobald es geht, in dieser Reihenfolge
    }
plan-answer = { $cases }
plan-if-theirs = { $cell }, wenn { $other } { $held } hat
plan-if-empty = { $cell }, solange { $empty } frei ist
plan-or-else = { $first }, oder sonst { $last }
plan-claim =
    möglichst weit links { reason-row }{ $count ->
        [0] { "" }
       *[other] , aber nicht { $avoided }
    }
plan-claim-or-leftmost = möglichst weit links, am liebsten { reason-row }{ plan-avoided }
plan-leftmost = möglichst weit links{ plan-avoided }
plan-avoided =
    { $count ->
        [0] { "" }
       *[other] , aber { $avoided } nur im Notfall
    }
plan-follow-up = in derselben Spalte wie der Gegner
plan-nothing = nur erzwungene Züge

## Die Arten von Fehlern, und worauf beim nächsten Mal zu achten ist

mistake-name-missed-win = Sofortigen Sieg übersehen
mistake-name-missed-block = Drohung nicht abgewehrt
mistake-name-under = Unter die Drohung des Gegners gespielt
mistake-name-wasted-threat = Eigene Drohung verschenkt
mistake-name-fork = Zwickmühle zugelassen
mistake-name-forcing = Folge von Drohungen zugelassen
mistake-name-missed-attack = Angriff verpasst
mistake-name-endgame = Der Kampf um die letzten Felder
mistake-name-opening = Schwacher Eröffnungszug
mistake-name-positional = Ruhiger Zug an der falschen Stelle
mistake-lesson-missed-win = Schau zuallererst, ob ein Stein eine deiner Reihen vollendet. Denk auch an die Diagonalen.
mistake-lesson-missed-block = Geh nach jedem Zug des Gegners alle Reihen durch diesen Stein durch. Fehlt einer nur noch ein Stein, dann setze dorthin.
mistake-lesson-under = Schau auf das Feld darüber, bevor du einen Stein einwirfst. Würde der Gegner dort eine Reihe vollenden, nimm eine andere Spalte.
mistake-lesson-wasted-threat = Überlass das Feld unter deiner eigenen Drohung dem Gegner. Füllst du es selbst, wehrt er sie einfach ab.
mistake-lesson-fork = Suche Felder, auf denen der Gegner zwei Drohungen zugleich aufstellen würde. Besetze sie einen Zug früher, oder sperre eine der beiden Reihen.
mistake-lesson-forcing = Spiele vor einem ruhigen Zug die Drohungen des Gegners im Kopf durch, jede mit deiner erzwungenen Antwort. Enden sie in einer Zwickmühle, verhindere sie jetzt.
mistake-lesson-missed-attack = Prüfe zuerst deine eigenen Drohungen: Jede erzwingt die Antwort und lässt sich leicht durchrechnen. Suche eine, die zu zwei Drohungen zugleich führt.
mistake-lesson-endgame = Stell dir vor, wie das Brett voll wird: Wer muss unter wessen Drohung spielen? Zähle die freien Felder und schau, wer die ungeraden Zeilen bekommt und wer die geraden.
mistake-lesson-opening = Spiele am Anfang nahe der Mitte und nahe den anderen Steinen, wo die meisten Reihen offen sind. Merke dir für diese Stellung den besseren Zug.
mistake-lesson-positional = Wo nichts erzwungen ist, nimm ein Feld, das mehrere deiner Reihen verlängert und zugleich Reihen des Gegners sperrt.

## Fehler, die wiederkehren

recurring-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } { $mistakes ->
        [0] ohne Fehler.
        [one] mit { $mistakes } Fehler.
       *[other]
            mit { $mistakes } Fehlern.{ $recurs ->
                [true] { "" }
               *[false] { " " }Keiner davon kehrt wieder.
            }
    }
recurring-by-kind = Nach Art
recurring-by-opening = Nach Eröffnung
recurring-repeated = Wieder derselbe Zug
recurring-tally =
    { $mistakes } Fehler in { $games } von { $among ->
        [one] { $among } Partie
       *[other] { $among } Partien
    } ({ $sides }{ $estimated ->
        [0] { "" }
       *[other] ; { $estimated } geschätzt
    })
recurring-side = { $count } von { $side }
recurring-kind = { $kind }: { $tally }.
recurring-opening =
    Nach { $moves }: { $tally }.{ $recurs ->
        [true] { " " }Am häufigsten: { $kind }.
       *[false] { "" }
    }
recurring-move =
    { $plies ->
        [0] Zu Beginn
       *[other] Nach { $moves }
    } spielte { $side } in { $games } Partien { $name }; { $better } ist { $is_proven ->
        [true] besser
       *[false] wohl besser
    }.

## Die Geschichte einer Partie, im Terminal

review-moments = Die wichtigsten Momente
review-next-time = Nächstes Mal: { $lesson }

## Die besten Züge nach Schätzung

analyze-estimates = die besten Züge; Schätzungen reichen von -1 bis +1 und beweisen nichts
analyze-depth = Tiefe { $depth }
analyze-so-far = Schätzungen bei Tiefe { $depth }: { $moves }
analyze-goes-on = ohne Grenze läuft das bis Strg-C, das dann die Antwort ausgibt
analyze-others =
    { $count ->
        [one] { $count } weiterer Zug
       *[other] { $count } weitere Züge
    }

## Ein Plan, Regel für Regel

plan-completes = { $side } vollendet eine Reihe, wenn es geht.
plan-blocks = { $side } wehrt ab, wenn { $other } gleich eine Reihe vollenden würde.
plan-rule = { $side } spielt { $clause }.
plan-reply = { $cell }, nach Regel { $number }: { $rule }
plan-error-unreadable-plan = das ist kein Plan für diese Stellung: nötig ist der Code eines Grundes der Art „plan“
plan-error-unproven-plan = dieser Plan ist hier nicht bewiesen: Eine Verteidigung schlägt ihn, oder die Prüfung stieß an eine Grenze

## Rätsel

puzzle-task =
    { $plies ->
        [1] { $side } zieht und gewinnt sofort.
       *[other] { $side } zieht und gewinnt in { $plies } Zügen beider Seiten.
    }
puzzle-solved = Gelöst!
puzzle-right = Richtig. { $other } antwortet { $reply }. Gewinne jetzt in { $plies }.
puzzle-wrong =
    { $subject } { $outcome ->
        [unknown] gewinnt nicht in { $plies }
        [win] { $does }, nicht in { $plies }
       *[other] { $does }
    }{ $reply ->
        [none] { "" }
       *[other] : { $other } antwortet { $reply }
    }.
puzzle-shown = { $subject } { $does }.
puzzle-listed =
    Züge: { $moves }
    Lösung: { $best } ({ $themes })
puzzle-theme =
    { $theme ->
        [threat] Drohung
        [under] Zug unter eine Drohung
        [fork] Zwickmühle
        [forcing] Folge von Drohungen
       *[zugzwang] Zugzwang
    }
puzzle-title = Rätsel zu { $game }
puzzle-score = { $solved } von { $posed } beim ersten Versuch gelöst
puzzle-thinking = { $sign } rechnet
puzzle-error-puzzle-plies = kein Rätsel hat { $plies } Züge: Der Sieger zieht zuerst und zuletzt, also ist { OPTION("plies") } eine ungerade Zahl von 1 bis { $most }
puzzle-error-puzzle-theme = kein Rätsel dieses Spiels hat das Thema { $theme }: { OPTION("theme") } ist eines von { $themes }
puzzle-error-no-puzzle = in { $games } Partien kam kein solches Rätsel vor: Ändere { OPTION("plies") } oder { OPTION("theme") }
puzzle-error-no-win = das ist kein Rätsel: Wer am Zug ist, hat keinen Sieg in { $plies }
puzzle-error-unproven = der Beweis wurde nicht rechtzeitig fertig

## Players, as they are described

player-name = unbekannter Spieler { QUOTE($name) }: es gibt random, level1 bis level5, best, { $searches }
player-option = { $player } hat keine Option { QUOTE($option) }{ $count ->
        [0] {" "}und auch keine andere
       *[other] : möglich sind { $known }
    }{ $weights ->
        [true] {" "}und Gewichte wie threats
       *[false] {""}
    }
player-repeated = die Option { $option } ist doppelt angegeben
player-value = { QUOTE($value) } ist ungültig: { $option } erwartet { $option ->
        [time] eine Zeit mit Einheit, etwa 100ms
        [eval] none, lines oder checkpoints
        [scoring] simple oder distance
        [cut] equal oder strict
        [exploration] eine Zahl ab 0, etwa 1.4
       *[other] eine ganze Zahl ab 1
    }

## Swap2

swap2-game = Swap2 braucht frei gesetzte Steine, mindestens 4 in einer Reihe und mindestens 16 Felder
swap2-stones = Swap2 beginnt auf dem leeren Brett oder bei 3 oder 5 Steinen mit o am Zug
swap2-choice-due = zuerst muss eine Seite gewählt werden
swap2-no-choice = jetzt ist keine Seite zu wählen
swap2-added-already = weitere Steine sind nicht erlaubt: nimm x oder o
swap2-agent = nur die eingebauten Spieler können mit Swap2 eröffnen

## Matches

match-results =
    { $a } gegen { $b }: { $game }; Startwert { $seed }
    {"  "}mit x: { $as_x }
    {"  "}mit o: { $as_o }
    {"  "}insgesamt: { $in_all }
match-counts = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
match-replays =
    {"  "}verschiedene Partien: { $distinct } von { $games }
    {"  "}ohne Wiederholungen (12 Züge lang gleich oder gespiegelt): { $counted }
match-score = { $has_replays ->
        [true] ohne Wiederholungen holt { $a }
       *[false] { $a } holt
    } { $percent } % der Punkte, { $lead }
match-elo = Elo { $elo } ± { $error } (95-%-Konfidenzintervall)
match-one-sided = zu einseitig für eine Elo-Differenz
match-test = der Test { $passed ->
        [true] ist bestanden: { $a } führt eher mit { $high } als mit { $low } Punkten
        [false] ist nicht bestanden: { $a } führt eher mit { $low } als mit { $high } Punkten
       *[open] ist offen zwischen { $low } und { $high } Punkten Vorsprung
    } (Log-Likelihood-Quotient { $ratio } von ±{ $bound })
match-no-game = keine Partie wurde beendet
match-leads = { OPTION("sprt") } erwartet zwei Vorsprünge in Elo-Punkten von -1000 bis 1000, der kleinere zuerst, etwa 0,20
match-opening-line = Zeile { $line }
match-opening-rules = Zeile { $line } gehört zu { $game }, die erste Eröffnung aber zu { $first }
match-opening-over = Zeile { $line }: die Partie ist zu Ende und daher keine Eröffnung
match-no-opening = die Datei enthält keine Eröffnung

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

## The terminal game: the state of a game

terminal-won = { $side } hat gewonnen
terminal-drawn = die Partie endet unentschieden
terminal-to-move = { $side } ist am Zug
terminal-to-place = Spieler { $player } setzt Stein { $stone } von { $all }, ein { $side }
terminal-to-choose = Spieler { $player } wählt x oder o{ $may_add ->
        [true] , oder er setzt 2 Steine dazu
       *[false] {""}
    }
terminal-plays = { $side } spielt { $moves }
terminal-places = { $player } setzt { $moves }
terminal-adds = { $player } setzt { $moves } dazu
terminal-takes = { $player } nimmt { $side }
terminal-takes-and-plays = { $player } nimmt { $side } und spielt { $moves }
terminal-forbidden = verboten: { $cells }
terminal-threats = Drohungen von { $side }: { $cells }
terminal-none = keine
terminal-typed = Zug: { $typed }_
terminal-thinking = { $sign } { $player } denkt nach
terminal-looking = { $sign } Suche läuft
terminal-offer-review = e zeigt die Analyse der Partie
terminal-paused = angehalten
terminal-wins = gewinnt
terminal-move-list = Züge
terminal-outcome = { $outcome ->
        [win] Sieg
        [draw] Remis
       *[loss] Verl.
    }
terminal-outcome-letter = { $outcome ->
        [win] S
        [draw] R
       *[loss] V
    }
terminal-legend =
    S Sieg, R Remis,
    V Verlust, in so vielen
    Zügen; + und - geschätzt

## The terminal game: what is printed at its end

terminal-players = Spieler: { $first }, { $second }
terminal-with-seed = { $players }, Startwert { $seed }
terminal-from = Ausgangsstellung: { $board }
terminal-review-with = Analyse: { $command } --lang de
terminal-moves = Züge: { $moves }
terminal-saved = gespeichert: { $file }

## The terminal game: input, and why it does nothing

terminal-type-column = gib eine Spalte von 1 bis { $width } ein oder einen der Befehle { $commands } und quit
terminal-type-cell = gib ein Feld wie a1 ein oder einen der Befehle { $commands } und quit
terminal-nothing-to-undo = es gibt keinen Zug zum Zurücknehmen
terminal-nothing-to-redo = es gibt keinen Zug zum Wiederholen
terminal-nothing-to-review = es gibt keinen Zug zum Analysieren
terminal-nothing-to-save = es gibt keinen Zug zum Speichern
terminal-computers-turn = der Computer ist am Zug
terminal-or-person = { $error }, außerdem person
terminal-unreadable = die Züge lassen sich nicht lesen
terminal-binary = die Eingabe ist binär oder UTF-16 und kein einfacher Text mit einem Zug je Zeile
terminal-long-line = eine Zeile der Eingabe ist länger als 64 KB
terminal-unusable = das Terminal lässt sich nicht nutzen (--plain spielt ohne)
terminal-needed = das Menü braucht ein Terminal: `inarow play SPIEL` liest die Züge zeilenweise, und `inarow --help` zeigt die Befehle
terminal-too-small = Das Fenster ist zu klein: nötig sind { $width }x{ $height }.
gomocup-language = das Protokoll ist immer englisch, daher erlaubt gomocup bei { OPTION("lang") } keine andere Sprache

terminal-help =
    in einer Partie
    Pfeile | Cursor bewegen; Pos1, Ende, Bild auf und Bild ab gehen weiter
    Enter Leer | dort spielen (auch Klick); 1 bis 9: Spalte; t: Zug eintippen
    u r s | zurücknehmen, wiederholen, speichern
    h w v a | Tipp; wer gewinnt und warum; Wert jedes Zugs; alle Drohungen
    e n m q | Partie analysieren, neue Partie, Menü, beenden
    in der Analyse
    Pfeile n t | durch die Partie gehen; nächster Fehler; Wendepunkt
    l w | die Widerlegung eines Fehlers abspielen; den Grund zeigen
    p | den Zug zurücknehmen und es noch einmal versuchen
    in einem Rätsel
    h n | die Lösung, das nächste Rätsel
    Zeichen
    (x) [x] | der letzte Zug, die Gewinnreihe
    >·< *·* | der Cursor; der Tipp oder der bessere Zug
    !x! # | hier würde x eine Reihe vollenden; für x verboten
    1 2 3 | die Züge einer Begründung
    :x: A A | x bekommt das Feld; ein Paar: ein Feld beantwortet das andere
    S7 R V4 | bewiesen: Sieg in 7 Zügen beider Seiten, Remis, Verlust in 4
    ~+0.31 +3 | eine Schätzung zwischen -1 und 1, oder dieselbe in Zehnteln
    ?! ? ?? | Ungenauigkeit, Fehler, grober Fehler; mit ~ nur geschätzt
    ◂ ▸ ▴ ▾ | das Brett geht weiter: Cursor bewegen, klicken oder scrollen

## The terminal game: what a key does

key-play = setzen
key-cancel = abbrechen
key-undo = zurück
key-redo = vor
key-hint = Tipp
key-why = warum
key-values = Werte
key-save = speichern
key-review = Analyse
key-new-game = neue Partie
key-pause = anhalten
key-resume = weiter
key-take-x = x nehmen
key-take-o = o nehmen
key-add-stones = zwei Steine dazu
key-choose = wählen
key-change = ändern
key-puzzles = Rätsel
key-start = Start
key-step = Zug
key-next-mistake = nächster Fehler
key-line = Variante
key-try-again = noch einmal
key-solution = Lösung
key-next = weiter
key-back = zurück
key-menu = Menü
key-help = Hilfe
key-quit = Ende

## The terminal game: the menu

menu-game = Spiel
menu-width = Breite
menu-height = Höhe
menu-win = in Reihe
menu-rule = Regel
menu-player = Spieler { $player }
menu-player-swap2 = Spieler { $player }, Swap2
menu-begins = Anzug
menu-position = Stellung
menu-empty-board = leeres Brett
menu-about-no-room = { $win } in einer Reihe passen nicht auf dieses Brett, also endet jede Partie unentschieden
menu-about-dropped = die Steine fallen in einer Spalte nach unten
menu-about-placed = die Steine kommen auf ein beliebiges freies Feld
menu-about-side = von 1 bis 26
menu-about-win = wie viele Steine in einer Reihe gewinnen, von 2 bis 26
menu-about-only-rule = auch eine längere Reihe gewinnt; die anderen Regeln brauchen frei gesetzte Steine
menu-about-rule = { $rule ->
        [standard] nur eine Reihe von genau dieser Länge gewinnt
        [renju] x darf keine Doppeldrei, keine Doppelvier und keine zu lange Reihe bilden
       *[freestyle] auch eine längere Reihe gewinnt
    }
menu-about-player = { $player ->
        [person] du oder jemand anderes an dieser Tastatur; andere
        [level1] ein Anfänger; andere
        [level2] ein Gelegenheitsspieler; andere
        [level3] ein umsichtiger Spieler; andere
        [level4] ein starker Spieler; andere
        [level5] volle Stärke; andere
        [best] volle Stärke, und fehlerfrei, wo der Löser fertig wird; andere
        [random] irgendein erlaubter Zug; andere
        [minimax] probiert jeden Zug, drei Züge tief; andere
        [alphabeta] Minimax ohne die Äste, die nichts ändern können; andere
        [table] Alpha-Beta, das sich Stellungen merkt; andere
       *[other] andere
    } Spieler kannst du eintippen, etwa best:time=5s
menu-about-swap2 = wer drei Steine setzt; der andere wählt dann eine Seite
menu-about-begins = wer x und den ersten Zug hat
menu-about-position = Züge oder ein Diagramm eintippen oder einfügen, um dort zu beginnen

## A traced search

algorithm-minimax = Minimax
algorithm-alphabeta = Alpha-Beta
algorithm-table = Alpha-Beta mit Tabelle
algorithm-deepening = Iterative Tiefensuche
algorithm-beam = Strahlsuche der Breite { $width }
trace-has-won = { $winner } hat gewonnen
trace-on-move = im { $plies }. Zug
trace-by-margin = mit { $margin } Vorsprung
trace-wins = { $mark }{ $winner } gewinnt
trace-quoted = „{ $text }“
trace-unfinished = offen
trace-at-most = höchstens { $value }
trace-at-least = mindestens { $value }
trace-list = { $rest } und { $last }
trace-moves = { $count } Züge
trace-stopped = Die Suche wurde nach { $nodes } Stellungen abgebrochen und hat kein Ergebnis.
trace-no-move = Es gibt keinen Zug zu suchen. Der Wert ist { $value }.
trace-unproven = Das ist geschätzt, nicht bewiesen.
trace-proven-draw = Bewiesen: Bei bestem Spiel endet es unentschieden.
trace-proven-win = Bewiesen: { $winner } gewinnt.
trace-plays = { $mover } spielt { $best }, mit dem Wert { $value }.
trace-cost = { $nodes } Knoten, { $leaves } Blätter; die Werte gelten für { $max }
trace-estimates = ≈ kennzeichnet eine Schätzung
trace-estimates-by = ≈ kennzeichnet eine Schätzung der Bewertung „{ $name }“
trace-shortened = der Baum ist auf höchstens { $max_nodes } Knoten gekürzt: { $omitted } weitere fehlen
trace-title = { $title }; * markiert die gewählte Zugfolge
trace-root = Wurzel
trace-cut = Schnitt vor { $skipped }: α { $sign } β ({ $alpha } { $sign } { $beta })
trace-game-over = Spielende
trace-hit-of = aus der Tabelle: #{ $first }
trace-hit = aus der Tabelle
trace-stored = gespeichert als #{ $id }
trace-kept = bleibt, Nr. { $rank }
trace-dropped = fällt weg
trace-omitted = +{ $omitted } nicht gezeigt
algorithm-mcts = Monte-Carlo-Baumsuche
trace-chance = Zufall
trace-expectiminimax = { $search } mit Zufallsknoten (Expectiminimax)
trace-expected = Zuerst zieht der Zufall. Der Erwartungswert ist { $value }.
trace-visits =
    { $count ->
        [one] { $count } Besuch
       *[other] { $count } Besuche
    }
trace-cost-of-playouts = { $leaves } Zufallspartien durch { $nodes } Stellungen; ≈ steht vor dem Mittel ihrer Ergebnisse für { $max }

## The steps of a search

step-best-value =
    { $role ->
        [max] Für { $mover } ist { $text } der bisher höchste Wert.
       *[min] Für { $mover } ist { $text } der bisher niedrigste Wert.
    }
step-best-move =
    { $role ->
        [max] Für { $mover } ist { $name } bisher der beste Zug: { $text } ist der bisher höchste Wert.
       *[min] Für { $mover } ist { $name } bisher der beste Zug: { $text } ist der bisher niedrigste Wert.
    }
step-narrows =
    { $role ->
        [max] α steigt auf diesen Wert.
       *[min] β sinkt auf diesen Wert.
    }
step-takes-best =
    { $role ->
        [max] { $mover } nimmt den größten Wert der probierten Züge: { $value }.
       *[min] { $mover } nimmt den kleinsten Wert der probierten Züge: { $value }.
    }
step-takes-best-of =
    { $role ->
        [max] { $mover } nimmt den größten der Werte { $all } und reicht { $value } nach oben.
       *[min] { $mover } nimmt den kleinsten der Werte { $all } und reicht { $value } nach oben.
    }
step-first-round = Die erste Runde: Jeder Zug von { $mover } bekommt die Antwort, die für { $other } am besten aussieht.
step-extend = Die Zugfolge { $line } wächst um jeden Zug und die beste Antwort darauf.
step-keep = Die Zugfolge { $line } mit dem Wert { $value } bleibt als Nr. { $rank } dieser Runde.
step-drop = Die Zugfolge { $line } mit dem Wert { $value } fällt weg: Der Strahl ist voll, und seine schlechteste hat { $last }.
step-begin = Die Suche beginnt. { $max } sucht den höchsten Wert, { $min } den niedrigsten.
step-leaf = { $mover } sieht sich das nächste Blatt an.
step-try = { $mover } probiert { $name }.
step-win-outranks = Ein Sieg zählt mehr als jede Schätzung.
step-cut = Schnitt: Hier erreicht { $mover } schon { $here }. Das ist für { $other } nicht besser als { $elsewhere }, was { $other } durch eine frühere Wahl sicher hat. Also kommt { $other } nicht hierher. Übersprungen: { $skipped }.
step-stopped = Die Suche wurde abgebrochen, bevor sie hier einen Wert hatte.
step-leaf-value = Dieses Blatt hat den Wert { $value }.
step-end = Das Spiel ist hier zu Ende, sein Ergebnis ist also der Wert: { $value }.
step-evaluation = Die Suche schaut nicht tiefer. Die Bewertung schätzt diese Stellung auf { $value }.
step-bound = Er liegt nicht zwischen α und β, also genügt eine Schranke: { $value }.
step-one-value = { $mover } hat hier nur einen Wert gesehen und reicht ihn nach oben: { $value }.
step-entry = Der Eintrag, { $value }, genügt ohne neue Suche.
step-hit-undrawn = Die Tabelle kennt diese Stellung aus einem Teil des Baums, der nicht gezeichnet ist.
step-hit = Die Tabelle kennt diese Stellung: Sie kam zuerst nach { $line } vor (#{ $first }).
step-likeness = Hier ist sie { $likeness }.
step-renewed = Ihr Eintrag wurde nach { $line } erneuert.
step-chance = Der Zufall führt mit der Wahrscheinlichkeit { $probability } zu { $name }.
step-expectation = Hier zieht der Zufall, also zählt jeder Wert so viel, wie er wahrscheinlich ist: { $sum }.
step-undrawn =
    Vor diesem Schritt besucht die Suche in einem nicht gezeichneten Teil { $positions ->
        [one] { $positions } Stellung
       *[other] { $positions } Stellungen
    }{ $saving ->
        [cut] { " " }und macht { $savings ->
            [one] { $savings } Schnitt
           *[other] { $savings } Schnitte
        }
        [hit] , mit { $savings ->
            [one] { $savings } Schnitt oder Tabellentreffer
           *[other] { $savings } Schnitten oder Tabellentreffern
        }
        [drop] { " " }und verwirft { $savings ->
            [one] { $savings } Folge
           *[other] { $savings } Folgen
        }
       *[none] { "" }
    }.
phase-select-root = Zufallspartie { $playout }, Auswahl: Sie bleibt ganz oben, denn dort ist ein Zug noch unversucht.
phase-select = Zufallspartie { $playout }, Auswahl: den Baum hinab über { $line }.
phase-bound = Für { $mover } hat { $name } die höchste Summe aus seinem Mittel ({ $mean }) und einem Zuschlag für selten Versuchtes ({ $bonus }).
phase-drawn = Der Zufall hat { $name } gewählt.
phase-expand = Erweiterung: { $name } ist hier noch unversucht und bekommt einen eigenen Knoten.
phase-simulate =
    Simulation: { $plies ->
        [0] Das Spiel ist hier schon zu Ende
        [one] Ein zufälliger Zug beendet das Spiel
       *[other] { $plies } zufällige Züge beenden das Spiel
    }. Das Ergebnis für { $max } ist { $result }.
phase-backpropagate = Rückführung: Jeder der { $nodes } Knoten von hier bis oben zählt einen Besuch mehr und nimmt { $result } in sein Mittel auf.
phase-visits =
    Insgesamt { $count ->
        [one] führt { $count } Zufallspartie
       *[other] führen { $count } Zufallspartien
    } hier durch. Die Ergebnisse für { $max } ergeben zusammen { $sum }, das Mittel ist also { $mean }.
phase-result =
    Nach { $playouts ->
        [one] { $playouts } Zufallspartie
       *[other] { $playouts } Zufallspartien
    } spielt { $mover } { $best }, den meistbesuchten Zug. Sein Mittel ist { $value }.
phase-stepped = Die Schritte zeigen nur die ersten { $stepped } Zufallspartien.

## The picture of a search

picture-step = Schritt { $at } von { $all }.
picture-bold = Fett: die aktuelle oder gewählte Zugfolge.
picture-struck = Durchgestrichen: nicht durchsucht, weil α { $sign } β.
picture-hits = = #3: Die Tabelle kennt sie von Stellung #3.
picture-ranks = Nr. 1: die beste Zugfolge, die ihre Runde behält.
picture-wins = ▲: { $max } gewinnt, ▼: { $min } gewinnt.
picture-distances = Züge werden von oben gezählt.
picture-start = Start
picture-so-far = bisher
picture-dropped = fällt weg
picture-rank = Nr. { $rank }
picture-table = Tabelle
picture-cut = Schnitt: { $skipped }
picture-more = mehr
picture-all-dropped = verworfen
picture-round = Runde
picture-roles = Die Werte gelten für { $max }. In einer Zeile MAX wählt { $max } den höchsten, in einer Zeile MIN wählt { $min } den niedrigsten.
picture-shapes = △: MAX wählt den höchsten Wert. ▽: MIN wählt den niedrigsten.
picture-chance = ○: Der Zufall zieht, so wahrscheinlich, wie es am Ast steht.
picture-means = Auf einem Brett zählt in einer Zufallspartie ein Sieg von { $max } 1, ein Unentschieden 0, eine Niederlage −1. Eine Karte zeigt das Mittel der Partien, die sie besucht haben.
picture-estimates = ≈: eine Schätzung, kein Beweis.
picture-window = α, β: was { $max } und { $min } bei der Ankunft an der Karte jeweils sicher haben.
picture-arrows = ↑, ↓: seither geändert, solange die Suche noch dort ist.
picture-bounds = ≤, ≥: höchstens, mindestens; der genaue Wert war nicht nötig.
picture-folded = +3 unter einer Karte: Dort sind drei weitere Stellungen nicht zu sehen.

## Exercises

exercise-ask-cut = Den Ast zu { $place } abschneiden
exercise-ask-alpha = α bei der Ankunft in { $place }
exercise-ask-beta = β bei der Ankunft in { $place }
exercise-ask-value = Der Wert von { $place }
exercise-leaf = { $number } unter { $parent }
exercise-start = der Startstellung
exercise-position = der Stellung nach { $line }
exercise-never-here = Hierher kommt die Suche nie. Sie bricht in { $place } ab. { $why }
exercise-first-branch = Der erste Ast eines Knotens wird nie abgeschnitten. Kommt die Suche nicht hierher, liegt der Schnitt weiter oben.
exercise-no-cut = Hier ist kein Schnitt. Vor diesem Ast ist in { $place } α = { $alpha } noch kleiner als β = { $beta }, der Ast kann also zählen.
exercise-other-turn = Hier ist { $mover } am Zug.
exercise-minimax-value = Das ist der Wert von Minimax, aber er stammt aus einem abgeschnittenen Ast.
exercise-too-early = Diesen Wert bekommt { $name } erst später.
exercise-found = In { $place } hat { $owner } schon { $right } gefunden.
exercise-nothing-found = Bisher hat { $owner } dort keinen Ast beendet, also ist es noch { $right }.
exercise-bound = { $name } ist, was { $owner } auf dem Weg von oben sicher hat, und wird nach unten weitergegeben.
exercise-run =
    { $side ->
        [right] Führe Alpha-Beta von rechts aus. { $max } nimmt den größten Wert, { $min } den kleinsten.
       *[left] Führe Alpha-Beta von links aus. { $max } nimmt den größten Wert, { $min } den kleinsten.
    }
exercise-scoring = Ein Sieg von { $max } zählt 1, ein Unentschieden 0, ein Sieg von { $min } −1.
exercise-fill-in = Trage in jedem besuchten Knoten α und β bei der Ankunft ein, und bei = den Wert, den er nach oben reicht: den besten, den er gesehen hat. Streiche jeden Ast durch, der wegen α { $sign } β abgeschnitten wird.
exercise-signature = Name: ______________________________   Bester Zug: ____________   Besuchte Blätter: ________
exercise-cost = Die Suche besucht { $leaves } von { $all } Blättern.
exercise-cut-at = In { $place }: { $note }.
exercise-no-moves = hier gibt es keinen Zug, also nichts zu suchen
exercise-too-large = der Baum hat über { $most } Knoten, zu viele für eine Aufgabe: nötig ist ein kleinerer, oder eine Stellung mit höchstens vier freien Feldern
exercise-title =
    { $search ->
        [minimax] Minimax
       *[alphabeta] Alpha-Beta
    }: Aufgabe { $name }
exercise-solution =
    { $search ->
        [minimax] Minimax
       *[alphabeta] Alpha-Beta
    }: Lösung { $name }
exercise-run-minimax = Reiche die Werte von den Blättern nach oben und trage jeden bei = ein. { $max } nimmt den größten Wert, { $min } den kleinsten.
exercise-chance = Ein Kreis ist ein Zufallsknoten: Sein Wert ist die Summe aus Wert mal Wahrscheinlichkeit seiner Äste.
exercise-afresh = Unter einem Zufallsknoten beginnt jeder Ast neu mit α = −∞ und β = +∞.
exercise-chance-uncut = Kein Ast eines Zufallsknotens wird abgeschnitten, denn jeder zählt für seinen Wert.
exercise-no-strict-cut = Hier ist kein Schnitt. Vor diesem Ast ist in { $place } α = { $alpha } nicht größer als β = { $beta }, und bei Gleichheit wird in dieser Aufgabe nicht geschnitten.
exercise-no-value = Das ist kein Wert. Erlaubt sind Zahlen, −∞ und +∞.
exercise-unknown = die Suche braucht ein Blatt, dessen Wert nicht angegeben ist

## Trees of numbers

numbers-nothing = der Baum fehlt: er besteht aus geschachtelten Listen wie [[3,12,8],[2,4,6],[14,5,2]]
numbers-empty-list = eine Liste ist leer: jede braucht eine Zahl oder eine Liste
numbers-unclosed = es fehlt eine Klammer { $closer }
numbers-unopened = eine Klammer { $closer } ist zu viel
numbers-several-roots = der Baum hat mehrere Wurzeln: das Ganze gehört in [ und ]
numbers-too-large = der Baum ist zu groß: höchstens { $levels } Ebenen und { $nodes } Knoten
numbers-not-flat = { OPTION("levels") } formt einen zufälligen Baum oder eine flache Liste von Blättern wie [3,12,2,4]; dieser Baum hat seine Form schon
numbers-uneven = { $leaves } Blätter füllen keine { $levels } Ebenen mit gleich vielen Ästen je Knoten: der Baum lässt sich als geschachtelte Listen schreiben
numbers-no-leaf = { QUOTE($word) } ist kein Blatt: ein Blatt ist eine Zahl bis ±{ $most }, inf oder -inf, oder ein Buchstabe, der für einen Wert steht
numbers-gap = neben einem Komma oder Doppelpunkt fehlt eine Zahl, ein Name oder eine Liste
numbers-comma = { QUOTE($word) } kann eine Zahl sein oder zwei: eine Dezimalzahl schreibt sich { $point }, sonst gehört zwischen alle Blätter ein Komma
numbers-no-name = { QUOTE($name) } ist kein Name für einen Knoten: ein Name hat 1 bis { $most } Zeichen, in einer Zeile
numbers-repeated = { QUOTE($name) } hat zwei Einträge
numbers-circle = { QUOTE($name) } liegt unter sich selbst, das ist also kein Baum
numbers-unreached = kein Ast führt zu { QUOTE($name) }: der erste Eintrag ist die Wurzel, und jeder andere muss darunter liegen
numbers-no-node = die Knoten haben Nummern, aber einen Knoten { $name } gibt es nicht: jedes Blatt braucht einen Eintrag mit seinem Wert, oder die Knoten brauchen Namen
numbers-field = das Feld { QUOTE($name) } bedeutet hier nichts: ein Knoten hat name, type, probability und entweder children oder value
numbers-sum = die Wahrscheinlichkeiten eines Zufallsknotens ergeben { $sum } statt 1; ein Drittel schreibt sich 1/3
numbers-probabilities = jeder Ast eines Zufallsknotens braucht eine Wahrscheinlichkeit über 0 und bis 1, oder keiner hat eine, wie in chance(0.2: 3, 0.8: 5)
numbers-undefined = unter einem Zufallsknoten liegen inf und -inf, und die haben kein Mittel
numbers-unknown = der Wert des Blatts { QUOTE($name) } wird hier gebraucht, ein Buchstabe genügt also nicht: es braucht eine Zahl
numbers-chance = { $algorithm } folgt einzelnen Zugfolgen und kann daher keinen Baum mit Zufallsknoten durchsuchen
numbers-infinite = { $algorithm } bildet das Mittel von Blättern und kann daher keinen Baum mit einem unendlichen durchsuchen
numbers-no-branch = diesen Ast hat der Baum nicht

## The faults that `check` finds in a new game

game-fault = nach den Zügen { $line }: { $cause }
game-fault-no-moves = das Spiel läuft noch, hat aber keine Züge: `Game::outcome` muss sagen, wie es hier endet, oder `Game::moves` muss das Passen anbieten
game-fault-repeated-move = `Game::moves` nennt einen Zug doppelt
game-fault-unsteady = derselbe Zug hat zwei Ergebnisse: `Game::play` nutzt den Zufall, oder Kopien teilen ihre Daten
game-fault-endless = eine Zufallspartie ist nach { $longest } Zügen nicht zu Ende: vielleicht endet sie nie, also braucht eine Suche eine Tiefengrenze
game-fault-mover = `Game::mover` muss überall 0 oder 1 sein, oder überall `None`
game-fault-hidden-turn = die Suchen hielten den falschen Spieler für den Ziehenden: wo jemand noch einmal ziehen darf, muss `Game::mover` sagen, wer am Zug ist
game-fault-margin = `Game::margin` gibt es für jeden Sieg und jede Niederlage oder für keine, und bei einem Unentschieden ist es 0
game-fault-fixed-view = ein Spieler gewinnt jede Partie, egal wer sie beendet: `Game::outcome` muss für die Seite am Zug gelten, nicht für einen festen Spieler
game-fault-key = eine andere Stellung hat denselben Schlüssel, spielt sich aber anders: `Keyed::key` lässt etwas aus, vielleicht wer am Zug ist

## The options of the classic searches

weights-weight-name = es gibt kein Gewicht { QUOTE($name) }: möglich ist NAME=ZAHL mit { $known }
weights-weight-value = { QUOTE($value) } ist kein Wert für { $name }: Gewichte sind ganze Zahlen bis ±{ $most }
weights-weight-twice = das Gewicht { $name } ist doppelt angegeben
weights-weight-unused = die Bewertung { $eval } hat kein Gewicht { $name }; checkpoints hat es
weights-weight-absent = das Gewicht { $name } hat keine Wirkung: was es bewertet, kommt in diesem Spiel nicht vor
lesson-no-endings = Zufallspartien erreichen hier kein passendes Endspiel: nötig ist ein kleineres Brett oder eine frühere Stellung
lesson-no-blank = diese Aufgabe hat kein Feld { QUOTE($id) }
lesson-fit = { QUOTE($size) } ist keine Größe für { OPTION("fit") }: möglich sind a4, a4-landscape, Millimeter ab 80x80mm oder Pixel ab 100x100
lesson-only-for =
    { OPTION($option) } bewirkt hier nichts: { $purpose ->
        [table] das gilt nur für die Algorithmen table und deepening und für den Löser
        [solver] das gilt nur für den Löser, den diese Suche nicht nutzt
        [classic] das gilt nur für eine klassische Suche wie { OPTION("algorithm", "alphabeta") }
        [built-in] das gilt nur für eine eingebaute Bewertung, nicht für eine Funktion
        [once] das legt { OPTION("algorithm") } schon fest
        [numbers] das gilt nur für das Spiel numbers
        [board] das gilt nur für ein Spiel mit Brett, nicht für numbers
        [random] das gilt nur für zufällige Bäume und Aufgaben, nicht für vorgegebene
        [given] das gilt nur für eine vorgegebene Stellung, nicht für eine zufällige Aufgabe
        [unsaid] der Baum sagt selbst, wer an seiner Wurzel zieht
        [pruning] das gilt nur für Alpha-Beta
        [unsorted] { OPTION("order") } ändert die Schnitte
        [sheet] das gilt nur für ein Bild mit Überschrift, nicht für den bloßen Baum
       *[svg] das gilt nur für das Bild als SVG
    }
lesson-no-cuts = kaum eine Aufgabe dieser Größe hat { $cuts } Schnitte: nötig ist eine andere Zahl, oder ein Zahlenbaum mit mehr { OPTION("levels") }
lesson-for-algorithms = { OPTION($option) } bewirkt hier nichts: das gilt nur für { $algorithms }
option-label-levels = Ebenen
option-label-cuts = Schnitte
option-label-playouts = Zufallspartien

## Tables of the classic searches

heading-algorithm = Algorithmus
heading-move = Zug
heading-value = Wert
heading-depth = Tiefe
heading-nodes = Knoten
heading-time = Zeit
heading-saving = Ersparnis
heading-perfect = perfekt %
heading-keeps = hält das Ergebnis %
heading-gain = Zuwachs
heading-ply = Halbzug
heading-games = Partien enden
heading-x-wins = x gewinnt
heading-o-wins = o gewinnt
heading-draws = unentschieden
heading-positions = Stellungen
heading-symmetry = bis auf Symmetrie

## `search`, `compare`, `tree` and `exercise`

search-endless = { $algorithm } liefe hier stundenlang oder endlos. Es hilft eine kleine Tiefe mit { OPTION("depth") }, eine Grenze mit { OPTION("time") } oder { OPTION("nodes") } oder eine Stellung näher am Ende. Strg-C bricht ab.
search-rounded = eine Strahlsuche spielt ganze Runden aus zwei Zügen, ihre Tiefe ist also { $depth }
search-over = das Spiel ist zu Ende: { $verdict }
search-result =
    { $side } ist am Zug
    { $verdict }; bester Zug: { $best }
    Wert: { $score } für { $side }
search-guess =
    { $outcome ->
        [win] diese Zugfolge gewinnt{ $plies ->
            [0] { "" }
           *[other] { " " }in { $plies }
        }
        [loss] diese Zugfolge verliert{ $plies ->
            [0] { "" }
           *[other] { " " }in { $plies }
        }
       *[none] eine Schätzung
    }
search-no-line = kein Zug wurde weit genug durchsucht, um ihn zu bewerten: dies ist der erste erlaubte
search-line = Zugfolge: { $line }
search-numbers = { $algorithm }: der Wert ist { $value }; bester Ast: { $best }
search-cost = Tiefe { $depth }, { $nodes } Knoten, { $leaves } Blätter in { $seconds } s
search-stopped = { $cost }; vorzeitig beendet ({ $stop })
search-tree-is = der Baum ist { $tree }
search-omitted = { $omitted } Knoten fehlen; { OPTION("max_nodes") } zeigt mehr
compare-legend = die Werte gelten für { $viewer }; ≈ kennzeichnet eine Schätzung; die Ersparnis sind die Knoten von minimax geteilt durch die eigenen
compare-guess =
    { $outcome ->
        [win] ≈Sieg in { $plies }
       *[loss] ≈Niederlage in { $plies }
    }
compare-stopped =
    { $algorithm } endete nach { $nodes } Knoten ({ $stop }){ $estimated ->
        [none] { "" }
        [minimax] : der ganze Aufwand ist aus Stichproben geschätzt
       *[other] : der ganze Aufwand ist aus flacheren Suchen hochgerechnet
    }
compare-span =
    { $number } { $unit ->
        [years] Jahre
        [days] Tage
        [hours] Stunden
       *[other] { $unit }
    }
search-mean = eine Schätzung: das Mittel seiner Zufallspartien, von -1 für eine Niederlage bis 1 für einen Sieg
search-value = { $algorithm }: der Wert ist { $value }
compare-unfit = { $algorithm } fehlt: { $cause }
classic-one-picture = ein SVG fasst einen Baum, und die Datei hat mehrere

## `count` and `eval`

count-all = alle
count-result = { $games } Partien durch { $positions } Stellungen
count-stopped = unvollständig ({ $stop }): { $games } Partien durch { $positions } Stellungen bis Halbzug { $ply }, und danach weitere
count-overflow = es gibt mehr als 2^128 Partien
count-memory = das Brett ist zu groß: die Stellungen nach { $ply } Zügen brauchen mehr als { $memory } Speicher; { OPTION("memory") } erlaubt mehr, und bis { OPTION("depth", $depth) } reicht er
eval-score = { $eval } bewertet das mit { $score } für { $side } am Zug
eval-over = { $eval } bewertet das mit { $score } für { $side }; das Spiel ist zu Ende
eval-cells = die Felder zählen ab a1, ganz unten in Spalte 1
eval-at = auf { $cell }: { $windows }
eval-term =
    { $feature ->
        [windows] Fenster
        [crossings] Kreuzungen
        [forks] Gabeln
        [threats] Drohungen
        [timely-threats] Drohungen in passender Reihe
        [stacked-threats] gestapelte Drohungen
        [winning-fork] Gewinngabel
        [double-threat] Doppeldrohung
        [winning-move] Gewinnzug
       *[complete-line] volle Reihe
    } von { $side }

## Sweeps

sweep-caption = { $game }. Bewertung: { $eval }. { $positions } Stellungen aus Zufallspartien, Startwert { $seed }.
sweep-share = { $percent } ({ $low } bis { $high })
sweep-legend = Die Zahlen sind Mittelwerte, mit 95-%-Intervallen in Klammern.
sweep-gain = Zuwachs: die Prozentpunkte an perfekten Zügen gegenüber der Vorgabe, auf denselben Stellungen
sweep-unfinished = Unvollständig.
sweep-running = Unvollständig: Das sind die bisherigen Messungen auf dem Weg zur Tiefe { $depth }.
sweep-stop = Ab Tiefe { $depth } fehlen die Werte für { $algorithms } ({ $stop }).
sweep-more-nodes = { OPTION("nodes") } erlaubt jeder Suche mehr Knoten.
sweep-chart-nodes = Besuchte Stellungen je Zug
sweep-chart-perfect = Perfekte Züge
sweep-chart-depth = Tiefe
sweep-chart-default = alphabeta, Vorgabe
sweep-chart-bars = Die Balken sind 95-%-Intervalle.
sweep-playouts = Statt einer Tiefe hat { $algorithm } bei 1 { $playouts } Zufallspartien und bei jeder weiteren doppelt so viele.

## The commands of the classic searches

classic-note = Hinweis: { $text }
classic-searching = Suche läuft
classic-counting = Zählung läuft
classic-measuring = Messung läuft
classic-two-depths = --sweep und --depth nennen beide die größte Tiefe: eines davon genügt
classic-one-page = ein SVG enthält nur eine Seite: --count braucht --output html

## The Python package

python-match = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren; { $distinct } verschieden: { $score }
python-rating = Stufe { $level } ({ $low } bis { $high })
python-against = gegen { $name }
python-other-game = das Spiel ist { $game }, das erste aber { $first }
python-bad-lines = { $errors } von { $count } Zeilen sind fehlerhaft: siehe `error` in { QUOTE($file) }
python-too-few = nur { $found } von { $count } Stellungen kamen vor
python-positions-done = { $done } von { $count } Stellungen{ $minutes ->
    [none] { "" }
   *[other] , noch etwa { $minutes } min
}
python-parts-done = { $done } Teile erledigt, { $open } offen, etwa { $share } dieses Tests

## The page

page-light = Helle Farben
page-dark = Dunkle Farben
page-mode-play = Spielen
page-mode-analyse = Analysieren
page-mode-puzzles = Rätsel
page-mode-learn = Lernen
page-of-total = { $number } von { $total }
page-problem-bad_request = Das geht nicht:
page-problem-too_large = Das ist zu viel:
page-problem-busy = Der Computer ist ausgelastet:
page-problem-failed = Etwas ist schiefgegangen:
page-problem-unreachable = Der Computer antwortet nicht. Steht die Verbindung, und läuft sein Server?
page-ask-again = Erneut fragen
page-waiting = Einen Moment …
page-cancel = Abbrechen
page-dismiss = Schließen
page-copy-link = Link kopieren
page-copied = Der Link ist kopiert.
page-copy-by-hand = Kopiere diesen Link

## The page: the board

page-position = Stellung
page-rules =
    { $rule ->
        [renju] { $width }×{ $height }, Renju
        [standard] { $width }×{ $height }, genau { $win } in einer Reihe
       *[freestyle] { $width }×{ $height }, { $win } in einer Reihe
    }
page-board = Brett, { $width } mal { $height }
page-board-of-columns = Brett, { $width } mal { $height }, jede Spalte von unten nach oben
page-empty = leer
page-touch-again = Zum Bestätigen noch einmal tippen
page-column = Spalte { $column }
page-column-title = Spalte { $column }
page-played = { $side } hat { $move } gespielt.
page-to-move = { $side } ist am Zug
page-has-won = { $side } hat gewonnen
page-drawn = Unentschieden
page-goal =
    { $rule ->
        [renju] 5 in einer Reihe gewinnen. X darf keine zwei offenen Dreier, zwei Vierer oder sechs in einer Reihe bilden.
        [standard] Genau { $win } in einer Reihe gewinnen.
       *[freestyle] { $win } in einer Reihe gewinnen.
    }
page-fouled =
    { $foul ->
        [overline] Der letzte Zug war verboten: Er ergibt sechs oder mehr in einer Reihe.
        [double_four] Der letzte Zug war verboten: Er ergibt zwei Vierer zugleich.
       *[double_three] Der letzte Zug war verboten: Er ergibt zwei offene Dreier zugleich.
    }
page-forbidden =
    { $foul ->
        [overline] { $cell }: verboten, sechs oder mehr in einer Reihe
        [double_four] { $cell }: verboten, zwei Vierer zugleich
       *[double_three] { $cell }: verboten, zwei offene Dreier zugleich
    }

## The page: setting up

page-setup = Aufbauen
page-game = Spiel
page-game-tictactoe = Tic-Tac-Toe
page-game-connect4 = Vier gewinnt
page-game-gomoku = Gomoku
page-named-game =
    { $rule ->
        [renju] { $board }, Renju
        [standard] { $board }, Standardregel
       *[freestyle] { $board }
    }
page-rule = Regel
page-rule-freestyle = Freistil
page-rule-standard = Genau { $win }
page-rule-renju = Renju
page-start-with-rule = Mit dieser Regel neu beginnen
page-width = Breite
page-height = Höhe
page-in-a-row = In einer Reihe
page-paste = Züge oder ein Brett einfügen
page-paste-examples = 4453, h8 i9, x.o/.x./..., eine Partie oder ein Link. Oder ziehe eine Datei auf die Seite.
page-notation = Notation
page-notation-auto = Automatisch
page-notation-moves = Züge
page-notation-moves0 = Züge ab 0
page-notation-diagram = Diagramm
page-notation-kaggle = Kaggle
page-notation-uci = UCI
option-label-column = Spalte der Tabelle
page-turn = Am Zug
page-automatic = Automatisch
page-load = Laden
page-open-file = Datei öffnen
page-save = Speichern
page-unreadable = Der Browser kann { $name } nicht als Datei lesen.
page-too-large = { $name } hat über { $megabytes } MB. Die Kommandozeile liest größere Dateien.
page-as-one-game =
    { $number ->
        [one] Als eine Partie mit { $number } Zug laden
       *[other] Als eine Partie mit { $number } Zügen laden
    }
page-found = Das Gelesene
page-nothing-found = darin steht keine Partie und kein Brett
page-other-game = Das ist ein anderes Spiel: { $name }.
page-switch-game = Dorthin wechseln
page-pick-game =
    { $number ->
        [one] Wähle aus { $number } Partie.
       *[other] Wähle aus { $number } Partien.
    }
page-pick-from-first = Wähle aus den ersten { $number } Partien.
page-some-unread =
    { $number ->
        [one] { $number } Eintrag ist nicht lesbar.
       *[other] { $number } Einträge sind nicht lesbar.
    }
page-in-line = Zeile { $line }: { $cause }
page-apply-size = So neu beginnen
page-edit-board = Brett bearbeiten
page-put-down = Setzen
page-erase = Entfernen
page-clear-board = Brett leeren
page-use-position = Übernehmen
page-composed-position = Komponierte Stellung
page-composed = Keine Partie führt zu dieser Stellung, sie gilt daher als komponiert.
page-editor-help = Ein Druck auf einen Stein der gewählten Farbe entfernt ihn.
page-replaced-new = Eine neue Partie hat begonnen.
page-replaced-loaded = Eine andere Partie ist geladen.
page-replaced-edited = Deine Stellung ist aufgebaut.
page-replaced-ruled = Die Partie hat jetzt eine andere Regel.
page-replaced-restored = Die frühere Partie ist zurück.
page-replaced-promoted = Die Variante ist jetzt die Partie.
page-replaced-deleted = Die Variante ist gelöscht.
page-replaced-continued = Die bisherige Partie ist jetzt eine Variante.
page-replaced-rechosen = Die Farben sind neu gewählt.
page-undo-that = Rückgängig
page-earlier-games = Frühere Partien
page-move-count =
    { $number ->
        [one] { $number } Zug
       *[other] { $number } Züge
    }
page-variation-count =
    { $number ->
        [one] { $number } Variante
       *[other] { $number } Varianten
    }
page-sketch = Ein Brett im Editor
page-not-stored = Der Speicher des Browsers ist voll oder abgeschaltet. Deine Arbeit bleibt daher nur erhalten, solange diese Seite offen ist. Speichere sie oder kopiere ihren Link.
page-unwinnable = { $win } in einer Reihe passen nicht auf { $width }×{ $height }, also könnte niemand gewinnen. Wähle weniger oder ein größeres Brett.

## The page: Play

page-your-turn = Du bist dran
page-thinking = Denkt nach …
page-you-win = Du hast gewonnen!
page-engine-wins = Der Computer gewinnt
page-paused = Der Computer spielt { $side } und wartet auf dein Zeichen.
page-paused-opening = Der Computer ist dran und wartet auf dein Zeichen.
page-resume = Ziehen lassen
page-take-over = Ich spiele { $side }
page-undo = Zurück
page-redo = Wiederholen
page-hint = Tipp
page-new-game = Neues Spiel
page-review-game = Auswerten
page-you-play = Du spielst
page-first = Zuerst
page-second = Danach
page-two-people = Zu zweit
page-opening = Eröffnung
page-opening-free = Frei
page-opening-swap2 = Swap2
page-seat-x = Ich eröffne
page-seat-o = Ich wähle
page-take-seat = Plätze tauschen
page-swap2 = Bei Swap2 baut eine Seite die Eröffnung auf, und die andere wählt eine Farbe.
page-put-stone =
    { $seat ->
        [opener] Setze Stein { $number } von 3
       *[chooser] Setze Stein { $number } von 5
    }
page-keep-it-even = Halte es ausgeglichen: Der Computer darf dann die Farbe wählen.
page-choose-colour = Wähle deine Farbe
page-moves-next = { $side } zieht als Nächstes.
page-add-stones = Lieber zwei Steine dazusetzen
page-you-are = Du spielst { $side }.
page-level = Stufe
page-level-1 = Anfänger
page-level-2 = locker
page-level-3 = geübt
page-level-4 = stark
page-level-5 = volle Stärke

## The page: Analyse

page-outcome-win = siegt
page-outcome-draw = remis
page-outcome-loss = verliert
page-in-moves = in { $plies }
page-bound-at_least = mind.
page-bound-at_most = max.
page-bounded-at_least = mindestens remis
page-bounded-at_most = höchstens remis
page-open = noch offen
page-wins = { $side } gewinnt
page-wins-in =
    { $plies ->
        [one] { $side } gewinnt in { $plies } Zug
       *[other] { $side } gewinnt in { $plies } Zügen
    }
page-wins-within =
    { $plies ->
        [one] { $side } gewinnt in höchstens { $plies } Zug
       *[other] { $side } gewinnt in höchstens { $plies } Zügen
    }
page-best-play-draws = Remis bei bestem Spiel
page-cannot-lose = { $side } hat mindestens ein Remis
page-win-is-open = Bewiesen; ein Sieg ist offen
page-seems-ahead = { $side } steht wohl besser
page-seems-even = Es sieht ausgeglichen aus
page-proven = Bewiesen
page-not-proven = Geschätzt, nicht bewiesen
page-analysing = Analyse läuft …
page-think-longer = Länger nachdenken
page-best-moves = Beste Züge
page-show-values = Werte zeigen
page-show-fewer = Weniger zeigen
page-show-all = Alle { $number } zeigen
page-legend = Siege (▲), Remis (=) und Niederlagen (▼) sind bewiesen und zählen die Züge beider Seiten. Kursive Zahlen sind Schätzungen von −1 bis +1. Die besten Züge sind umrahmt.
page-moves = Züge
page-walk-first = Zum Anfang
page-walk-back = Einen Zug zurück
page-walk-forward = Einen Zug vor
page-walk-last = Zum Ende
page-variation = Variante
page-back-to-game = Zurück zur Partie
page-promote = Diese Variante zur Partie machen
page-remove-variation = Diese Variante löschen

## The page: the review

page-review = Verlauf der Partie
page-close-review = Verlauf aus
page-course = Ein Diagramm, wer nach jedem Zug besser stand. Die Fehler stehen darunter.
page-reviewed = Die letzten { $number } von { $total } Zügen sind ausgewertet.
page-pick-mistake = Einen Fehler noch einmal versuchen
page-dotted = Gepunktetes ist geschätzt.
page-no-mistakes = Kein Zug hat den Ausgang geändert.
page-no-mistakes-seen = Anscheinend hat kein Zug den Ausgang geändert.
page-move-number = Zug { $number }
page-turning-point = Wendepunkt
page-grade-best = bester Zug
page-grade-inaccuracy = Ungenauigkeit
page-grade-mistake = Fehler
page-grade-blunder = Patzer
page-likely = wohl { $grade }
page-retrying = Versuche Zug { $number } noch einmal
page-try-is-found = Das ist der beste Zug
page-try-is-better = Besser, aber nicht am besten
page-try-is-same = Das ist nicht besser
page-try-is-worse = Das ist schlechter
page-try-looks-found = Das ist wohl am besten
page-try-looks-better = Das ist wohl besser
page-try-looks-same = Das ist wohl nicht besser
page-try-looks-worse = Das ist wohl schlechter
page-try-again = Noch einmal
page-show-answer = Lösung zeigen
page-play-out = Ausspielen
page-play-out-likely = Vermutliche Folge ausspielen

## The page: reasons

page-why = Warum
page-show-reason = Auf dem Brett zeigen
page-hide-reason = Ausblenden
page-fewer-stones = Einen Stein zurück
page-more-stones = Einen Stein vor
page-show-threats = Drohungen zeigen
page-threats = Drohungen
page-no-threats = keine
page-parity-odd = ungerade
page-parity-even = gerade

## The page: Puzzles

page-puzzle-help = Finde den Zug. Die Züge beider Seiten zählen.
page-result-solved = Gelöst!
page-result-wrong = Das ist es nicht
page-solution = Lösung
page-next-puzzle = Nächstes Rätsel
page-your-puzzles = Deine Rätsel
page-solved-of = { $solved } von { $tried } auf Anhieb
page-length = Länge
page-length-follows = Nach zwei gelösten in Folge werden sie länger, nach einem Fehler kürzer.
page-motif = Motiv
page-motif-any = Beliebig
page-motif-threat = Drohung
page-motif-under = Unter einer Drohung
page-motif-fork = Gabel
page-motif-forcing = Drohungsfolge
page-motif-zugzwang = Zugzwang

## The page: Learn

page-lesson = Lektion
page-lesson-search = Suche
page-lesson-exercise = Aufgabe
page-lesson-experiment = Experiment
page-subject = Suche auf
page-subject-board = Brett
page-subject-numbers = Zahlenbaum
page-numbers = Der Baum. Zum Ändern eine Karte wählen
page-levels = Ebenen
page-random-tree = Zufallsbaum
page-best-order = Bester Fall
page-worst-order = Schlechtester
page-earlier-trees = Frühere Bäume
page-direction = Suche von
page-direction-left = Links
page-direction-right = Rechts
page-algorithm-chart = Algorithmus und besuchte Stellungen
page-algorithm-minimax = Minimax
page-about-algorithm-minimax = ohne Schnitte
page-algorithm-alphabeta = Alpha-Beta
page-about-algorithm-alphabeta = mit Schnitten
page-algorithm-table = Tabelle
page-about-algorithm-table = Schnitte und Tabelle
page-algorithm-beam = Strahl
page-about-algorithm-beam = nur die besten Folgen
page-even-only = nur gerade Tiefen
page-rounded = Ein Strahl spielt Runden aus zwei Zügen, daher suchen alle bis Tiefe { $depth }.
page-more-than = über { $number }
page-about = etwa
page-depth = Tiefe
page-to-the-end = Bis zum Ende
page-beam-width = Strahlbreite
page-scoring = Wertung des Spielendes
page-scoring-simple = Einfach
page-scoring-distance = Nach Abstand
page-about-scoring-simple = Alle Siege zählen gleich, und jeder mehr als jede Schätzung.
page-about-scoring-distance = Ein schnellerer Sieg ist besser, und jeder zählt mehr als jede Schätzung.
page-evaluation = Bewertung
page-evaluation-none = Keine
page-evaluation-lines = Reihen
page-evaluation-checkpoints = Etappen
page-about-evaluation-none = Wo die Suche vorzeitig endet, zählt jede Stellung 0.
page-about-evaluation-lines = Zählt Fenster: { $win } Felder in einer Reihe mit Steinen nur einer Seite. Jedes ist das Quadrat seiner Steine wert.
page-about-evaluation-checkpoints = Zählt Fenster ({ $win } Felder in einer Reihe mit Steinen nur einer Seite) und die Etappen von dort zum Sieg: Kreuzungen, Gabeln und Drohungen.
page-weights = Gewichte
page-changed = geändert
page-usual-weights = Vorgabe
page-term-windows = Alle Fenster, mal
page-about-term-windows = Felder in einer Reihe mit Steinen nur einer Seite
page-term-windows1 = Fenster mit 1 Stein
page-about-term-windows1 = Punkte für jedes
page-term-windows2 = Fenster mit 2 Steinen
page-about-term-windows2 = Punkte für jedes
page-term-windows3 = Fenster mit 3 Steinen
page-about-term-windows3 = Punkte für jedes
page-term-windows4 = Fenster mit 4 Steinen
page-about-term-windows4 = Punkte für jedes
page-term-crossings = Kreuzungen
page-about-term-crossings = Freie Felder, auf denen sich zwei gute Fenster kreuzen
page-term-forks = Gabeln
page-about-term-forks = Felder, auf denen ein Stein zwei Drohungen schafft
page-term-threats = Drohungen
page-about-term-threats = Freie Felder, die eine Reihe vollenden
page-term-timely_threats = Rechtzeitige Drohungen
page-about-term-timely_threats = Drohungen in einer Zeile, die am Ende ihrem Besitzer zufällt
page-term-stacked_threats = Gestapelte Drohungen
page-about-term-stacked_threats = Eine Drohung direkt unter einer anderen
page-term-winning_fork = Gewinngabel
page-about-term-winning_fork = Wer am Zug ist, hat eine Gabel und muss nichts abwehren
page-term-double_threat = Doppeldrohung
page-about-term-double_threat = Wer am Zug ist, kann nicht jede Drohung abwehren
page-term-winning_move = Gewinnzug
page-about-term-winning_move = Wer am Zug ist, kann sofort eine Reihe vollenden
page-windows = Fenster
page-windows-with =
    { $stones ->
        [one] { $number } mit { $stones } Stein
       *[other] { $number } mit { $stones } Steinen
    }
page-sum = Summe
page-searching = Die Suche läuft …
page-step-first = Zum ersten Schritt
page-step-back = Einen Schritt zurück
page-step-forward = Einen Schritt vor
page-step-last = Zum Ergebnis
page-run = Start
page-pause = Pause
page-speed = Tempo: { $factor }×
page-step = Schritt
page-next-saving-cut = Zum Schnitt
page-next-saving-hit = Zur Abkürzung
page-next-saving-drop = Zur Auslese
page-node-count =
    { $number ->
        [one] { $number } Stellung
       *[other] { $number } Stellungen
    }
page-leaf-count =
    { $number ->
        [one] { $number } Blatt
       *[other] { $number } Blätter
    }
page-cut-down = Der Baum ist gekürzt: { $number } Stellungen sind nicht gezeichnet.
page-by-mouse = Ein Klick auf eine Karte zeigt Details, Ziehen verschiebt, Strg und Mausrad zoomen.
page-by-touch = Tippen auf eine Karte zeigt Details, Ziehen verschiebt, zwei Finger zoomen.
page-tree-name = Suchbaum. Pfeiltasten bewegen, die Eingabetaste zeigt Details, die Leertaste klappt, Plus und Minus zoomen.
page-zoom-in = Vergrößern
page-zoom-out = Verkleinern
page-zoom-fit = Den ganzen Baum zeigen
page-unfold-all = Aufklappen
page-fold-up = Zuklappen
page-export-svg = Als SVG speichern
page-full = Vollbild
page-leave-full = Vollbild beenden
page-details = Details
page-go-to = Zu #{ $node }
page-never-visited = Hierher kommt die Suche nie.
page-fold-this = Hier zuklappen
page-unfold-this = Hier aufklappen
page-leaf-value = Wert
page-branch-out = Verzweigen
page-add-branch = Ast anfügen
page-make-leaf = Zum Blatt machen
page-remove-branch = Entfernen
page-lesson-intro = Einstieg
page-algorithm-mcts = MCTS
page-about-algorithm-mcts = Monte Carlo: Zufallspartien
page-other-playouts = Andere Zufallspartien
page-exploration = Erkundung
page-about-exploration = Wie groß der Zuschlag für selten versuchte Züge ist. Bei 0 wiederholt die Suche nur, was gut gegangen ist.
page-playouts = { $playouts } Zufallspartien
page-cut-rule = Schnitt bei
page-min-root = MIN steht oben
page-any-cuts = Beliebig
page-shape-leaves = Diese Blätter auf { $levels } Ebenen verteilen
page-forms = So lässt sich ein Baum schreiben
page-form-lists = Listen; ein Buchstabe ist ein Blatt, das nie gelesen wird
page-form-formula = Eine Formel
page-form-names = Knoten mit Namen
page-form-dictionary = Ein Eintrag je Knoten
page-form-chance = Ein Zufallsknoten
page-form-leaves = Nur die Blätter

## The page: the exercise

page-task-name = Der Baum zum Ausfüllen
page-check = Prüfen
page-no-blank = Kein Kästchen ist leer
page-how-to-answer = Fülle das markierte Kästchen aus oder wähle ein anderes. Der Kreis an einem Ast schneidet ihn ab.
page-cuts-left = Alle Zahlen stimmen. Markiere noch jeden Schnitt, mit dem Kreis an seinem Ast.
page-right = Richtig.
page-wrong = Das stimmt nicht.
page-all-right = Gelöst: Jeder Wert, jede Schranke und jeder Schnitt stimmt.
page-progress = { $done } von { $all } richtig
page-task = Aufgabe
page-task-drawn = Zufällig
page-task-own = Eigene
page-task-number = Nummer
page-new-task = Andere Aufgabe
page-link-for = Der Link gibt
page-link-for-all = Allen diese
page-link-for-each = Jedem eine eigene
page-class-link = Link für die Klasse
page-start-again = Von vorn
page-my-answers = Meine Antworten
page-solution-shown = Das ist die Lösung. Deine eigenen Antworten bleiben erhalten.
page-print = Drucken

## The page: the experiment

page-about-experiment = Jede Suche zieht in vielen Stellungen aus Zufallspartien, und der Löser prüft ihre Züge.
page-extent-sweep = Bis Tiefe
page-extent-positions = Stellungen
page-extent-sample = Startwert
page-measure = Messen
page-stop = Anhalten
page-measuring = Die Messung läuft …
page-earlier-result = Das ist das Ergebnis der letzten Messung.
page-finding = Bei Tiefe { $depth } wählt Alpha-Beta in { $share } % von { $positions } Stellungen einen perfekten Zug (95-%-Intervall: { $low } bis { $high }).
page-share = { $share } ({ $low } bis { $high })
page-try-weights = Ändere ein Gewicht, um es mit der Vorgabe zu vergleichen.
page-gain = Das sind { $share } Punkte gegenüber der Vorgabe ({ $low } bis { $high }).
page-weights-worse = Deine Gewichte sind schlechter.
page-weights-even = Der Unterschied liegt innerhalb des Fehlers.
page-weights-better = Deine Gewichte sind besser.
page-measure-algorithm = Algorithmus
page-measure-depth = Tiefe
page-measure-nodes = Besuchte Stellungen
page-measure-perfect = Perfekt, %
page-measure-keeps = Ausgang gehalten, %
page-measure-gain = Gewinn
page-about-measures = Perfekt ist der schnellste Sieg, ein Unentschieden oder die langsamste Niederlage. In Klammern steht das 95-%-Intervall. Der Gewinn gilt gegenüber der Vorgabe, auf denselben Stellungen. Ein Algorithmus scheidet aus, sobald er für einen Zug 100.000 Stellungen braucht oder die Zeit um ist.
page-save-table = Tabelle (CSV)
page-save-chart = Diagramm (SVG)

## The page: the first lesson. Each line of a text is a paragraph.

page-intro-back = Zurück
page-intro-on = Weiter
page-intro-end = Selbst ausprobieren
page-intro-picture = Der Baum
page-intro-drag = Verschieb das Bild, um den Rest zu sehen.
page-intro-not-quite = Nicht ganz.
page-intro-play = Wie wählt ein Computer seinen Zug?
page-intro-play-text =
    In zehn Minuten weißt du es und hast es selbst gemacht. Das Verfahren heißt Minimax.
    Wir beginnen mit dem Ende einer Partie Tic-Tac-Toe. Du bist X, und drei in einer Reihe gewinnen. Die Felder heißen nach Spalte und Zeile, a1 liegt also unten links.
page-intro-play-task = Spiel diese Partie zu Ende, ohne zu verlieren. Der Computer spielt O.
page-intro-played =
    { $outcome ->
        [lost] O hat mit { $reply } gewonnen. Fang von vorn an und achte darauf, was O droht.
        [drawn] Unentschieden. Wäre ein Sieg möglich gewesen? Sicher weißt du das erst, wenn du jeden möglichen Verlauf ansiehst.
       *[open] O hat mit { $reply } geantwortet. Du bist dran.
    }
page-intro-tree = Jeder mögliche Verlauf
page-intro-tree-text =
    Das ist ein Spielbaum. Oben steht die Stellung von eben. Jeder Ast ist ein Zug und führt hinab zur nächsten Stellung; dort ist der neue Stein hinterlegt.
    Eine Stellung, in der das Spiel zu Ende ist, heißt Blatt. Sie bekommt eine Zahl, ihren Wert: 1, wenn X gewonnen hat, 0 bei Unentschieden und −1, wenn O gewonnen hat.
    X will also die höchste Zahl und heißt MAX. O will die niedrigste und heißt MIN. Am linken Rand steht, wer am Zug ist.
page-intro-tree-task = Wähle ein Blatt, in dem O gewonnen hat.
page-intro-picked =
    { $kind ->
        [loss] Genau. O hat drei in einer Reihe, also hat dieses Blatt den Wert −1. Die Stellungen mit leerem Kästchen haben noch keinen Wert.
        [win] Hier hat X gewonnen, der Wert ist also 1. Such die niedrigste Zahl.
        [draw] Das ist ein Unentschieden, der Wert ist also 0. Such die niedrigste Zahl.
       *[open] Von hier geht das Spiel weiter, das ist also kein Blatt. Schau dorthin, wo ein Ast endet.
    }
page-intro-values = Die Werte nach oben reichen
page-intro-values-text =
    Eine Stellung ist so viel wert wie das, was herauskommt, wenn beide ihr Bestes spielen.
    In einer Zeile MAX ist X am Zug: Nimm den höchsten der Werte direkt darunter. In einer Zeile MIN ist O am Zug: Nimm den niedrigsten. Gibt es nur einen Ast, wandert sein Wert einfach hoch.
    Mehr steckt nicht hinter Minimax.
page-intro-values-task = Gib dem markierten Kästchen seinen Wert, bis du oben ankommst.
page-intro-values-done = Geschafft! Oben steht 0: X kann nicht gewinnen, und nur a2 hält das Unentschieden. Du hast gerade Minimax ausgeführt.
page-intro-whatever = Ein Ast, auf den es nicht ankommt
page-intro-whatever-text =
    Das ist die Spitze desselben Baums, nur mit Zahlen. Bei △ wählt X den höchsten Wert, bei ▽ wählt O den niedrigsten.
    Geh von links nach rechts. Mit a2 hat X die 0 sicher. Nach a1 bringt schon die erste Antwort von O eine −1.
    Müssen wir den Wert der anderen Antwort, markiert mit „?“, überhaupt kennen?
page-intro-whatever-task = Probiere für „?“ alle drei Werte aus und beobachte die Spitze.
page-intro-tried = Mit ? = { $value }:
page-intro-whatever-done = Es ändert sich nie. Nach a1 kann O immer −1 erreichen, also nimmt X lieber a2. Die Suche darf diesen Ast auslassen; das heißt Schnitt.
page-intro-alphabeta = α und β
page-intro-alphabeta-text =
    Um solche Äste zu bemerken, nimmt die Suche zwei Merkzettel mit nach unten.
    α (Alpha) ist der Wert, den X schon sicher hat. β (Beta) ist der Wert, auf den O das Ergebnis schon drücken kann. Sie beginnen bei −∞ und +∞: Noch ist nichts sicher. Ein Pfeil zeigt, dass einer gerade gestiegen oder gefallen ist.
    Sobald α so hoch ist wie β, hat eine Seite anderswo etwas ebenso Gutes, und der Rest wird abgeschnitten. Das ist Alpha-Beta. Es findet denselben Zug wie Minimax, mit weniger Arbeit.
page-intro-alphabeta-task = Die Suche ist gerade mit a2 fertig. Geh Schritt für Schritt weiter, bis sie schneidet.
page-intro-cuts = Selbst schneiden
page-intro-cuts-text =
    In Büchern haben solche Bäume beliebige Zahlen als Blätter. Hier ist die Suche von links nach rechts gegangen. Auf jeder Karte stehen α und β, wie sie bei der Ankunft waren, und hinter = ihr Wert.
    Such ein △, dessen erster Wert schon sein β erreicht, und ein ▽, dessen erster Wert schon so niedrig ist wie sein α. Auf ihre anderen Äste kommt es nicht an.
page-intro-cuts-task = Zwei Äste lassen sich abschneiden. Drück jeweils auf ihren Kreis.
page-intro-cuts-left =
    { $left ->
        [0] Richtig, das sind beide. Die Suche brauchte nur fünf der acht Blätter.
       *[other] Richtig. Einer fehlt noch.
    }
page-intro-size = Geht das auch bei Vier gewinnt?
page-intro-size-text =
    In unserem Endspiel standen drei Züge zur Wahl, und nach dreien war Schluss.
    Vier gewinnt bietet jedes Mal bis zu sieben Züge und dauert bis zu 42. Jeder weitere Zug macht den Baum also etwa siebenmal so groß.
page-intro-size-task = Lass Minimax vom leeren Brett aus immer weiter vorausschauen.
page-intro-deeper = Weiter vorausschauen
page-intro-ahead = Züge voraus
page-intro-size-done = Die letzte Zahl ist aus Zufallspartien geschätzt. Bei einer Milliarde Stellungen pro Sekunde dauert das etwa { $years } Jahre. Schnitte sparen viel, aber der Baum bleibt viel zu groß, um darauf zu warten.
page-intro-evaluation = Früher aufhören und schätzen
page-intro-evaluation-text =
    Die Suche hört deshalb nach wenigen Zügen auf. Dort hat noch niemand gewonnen, also muss eine Faustregel den Wert liefern. Sie heißt Bewertung.
    Diese hier zählt Fenster: vier Felder in einer Reihe, die eine Seite begonnen hat und noch füllen könnte. Die von X zählen plus, die von O minus.
    ≈ steht vor einem solchen Wert. Er ist eine Schätzung, kein Beweis. Die Zahl an jedem Ast ist die Spalte.
page-intro-evaluation-task = Wähle den ersten Zug, der der Bewertung am besten gefällt.
page-intro-windows = Ein Stein in Spalte { $column } liegt in { $windows } Fenstern.
page-intro-look-on = Ein anderer Zug hat mehr.
page-intro-evaluation-done = Kein Zug hat mehr, also spielt Minimax in die Mitte.
page-intro-cards = Eine Karte lesen
page-intro-cards-text =
    Jetzt alles zusammen: Alpha-Beta schaut zwei Züge voraus, und die Bewertung schätzt die Blätter. Die Antworten von O sind zugeklappt; +7 unter einer Karte zählt sie.
    ≤ heißt „höchstens“. Die Suche hat gesehen, dass dieser Zug nicht besser ist als α, das bisher Beste, und brauchte seinen genauen Wert nicht. Der fette Ast ist der Zug, den sie spielt.
    Mehr brauchst du nicht für die Lektionen Suche, wo du jede Stellung Schritt für Schritt verfolgen kannst, und Aufgabe.
page-intro-cards-task = Wähle einen Zug, den die Suche verworfen hat, ohne seinen genauen Wert zu kennen.
page-intro-bounded = Genau. Nach Spalte { $column } hat O eine Antwort, die X höchstens { $value } lässt. X hatte schon α = { $alpha } sicher, dieser Zug ist also nicht besser.
page-intro-exact = Spalte { $column } war besser als α = { $alpha }, also wurde der Wert ausgerechnet: { $value }. Such nach ≤.

## Die Seite: was die Zeichen auf dem Brett bedeuten

page-marks = Was die Zeichen bedeuten
page-mark-played = gespielt
page-mark-better = besser
page-mark-numbered = die nächsten Züge, in dieser Reihenfolge
page-mark-ring = ein Feld, das { $side } braucht
page-mark-keeps = ein Zug, der den Ausgang hält
page-mark-line = die Reihe, die es vollendet
page-mark-share = wer das Feld bekommt
page-mark-pair = ein Paar: Ein Feld beantwortet das andere
page-mark-take = Felder, die { $side } nimmt, in dieser Reihenfolge
page-mark-if_theirs = nur wenn { $other } das Feld mit dem Punkt hat
page-mark-if_empty = nur solange das Feld mit dem Punkt frei ist
page-mark-claim = Zeilen, die { $side } bevorzugt
page-mark-avoid = nur im Notfall

## Die Seite: die besten fünf Züge, und der Beweis

page-estimated-best = wohl am besten, { $number }
page-by-estimate = { $number } nach Schätzung
page-best-guess = bester?
page-at-depth = Tiefe { $depth }
page-follow-line = Die Variante nach { $cell } durchgehen
page-legend-numbered = Auf dem Brett sind die besten fünf Züge nummeriert.
page-legend-proven = Siege, Remis und Niederlagen sind bewiesen und zählen die Züge beider Seiten.
page-legend-estimates = Kursive Zahlen sind Schätzungen für { $side }, von −1 bis +1, und beweisen nichts. Die Tiefe zählt die Züge beider Seiten; dahinter stehen die erwarteten Antworten.
page-stop-thinking = Nachdenken beenden
page-proof = Beweis
page-save-certificate = Zertifikat speichern
page-certificate-unfinished = Dieses Zertifikat braucht länger, als die Seite suchen darf. Eine spätere Stellung braucht weniger, und der Befehl „inarow prove“ hat keine Grenze.
page-certificate-is = Eine Datei mit einer Antwort auf jede Verteidigung. Jeder kann sie prüfen, ohne der Engine zu vertrauen.

## Die Seite: die Geschichte einer Partie

page-moments = Die wichtigsten Momente
page-moment-of = Moment { $number } von { $total }
page-last-moment = Der Moment davor
page-next-moment = Weiter
page-to-ending = Zum Schluss
page-how-lost = So hat { $side } verloren
page-how-drawn = So kam es zum Remis
page-how-far = Die Partie bis hierher
page-decided = Der Wendepunkt: { $summary }.
page-see-deciding = Zum entscheidenden Zug
page-see-moments = Zu den wichtigsten Momenten
page-deciding = entschied die Partie
page-likely-deciding = entschied wohl die Partie
page-next-time = Nächstes Mal
page-review-longer = Partie gründlicher prüfen
page-stop-review = Prüfung anhalten
page-doubtful =
    { $number ->
        [one] { $number } Schätzung wird noch gründlicher geprüft.
       *[other] { $number } Schätzungen werden noch gründlicher geprüft.
    }
page-practise-mistakes = Die Fehler als Rätsel üben
page-find-recurring = Wiederkehrende Fehler finden

## Die Seite: Üben

page-mode-train = Üben
page-practice = Übung
page-practice-openings = Eröffnungen
page-practice-drill = Training
page-practice-plans = Pläne
page-practice-mistakes = Fehler
page-practice-puzzles = Meine Rätsel
page-strategy-of = Spiel
page-checking = Der Zug wird geprüft …

## Die Seite: eine Strategie als Eröffnungen

page-no-strategy = Diese Version hat für dieses Spiel keine Strategie.
page-off-strategy = Hierher führt die Strategie nicht. Geh zurück, oder analysiere die Stellung.
page-choose-defence = Die Strategie hat { $cell } gespielt und gewinnt nachweislich. Wähle eine Verteidigung für { $side }.
page-other-defence = Zurück
page-defences = Verteidigungen, die wahrscheinlichste zuerst
page-defence-place = Verteidigung Nummer { $number }
page-defence-met = in { $number } deiner Partien
page-defence-size = { $percent } % der Arbeit
page-defences-order = Zuerst kommen die aus deinen eigenen Partien, dann die, die ein starker Gegner wählt: Sie sind am schwersten zu schlagen.
page-other-defences = Alle anderen Züge verlieren auf dieselbe Weise. Spiele einen davon auf dem Brett, um zu sehen, wie.
page-no-defences = Von hier an schlägt eine einfache Regel jede Verteidigung. Spiele irgendeinen Zug auf dem Brett, um sie zu sehen.

## Die Seite: das Training

page-drill-progress = Dein Fortschritt
page-drill-tally = Varianten begonnen: { $begun }. Sicher: { $known }. Kommen bald wieder: { $missed }.
page-drill-is = Eine neue Variante wird erst gezeigt und dann abgefragt. Nach einem Fehler kommt sie bald wieder. Sie gilt als sicher, wenn du sie zweimal hintereinander ohne Hilfe gespielt hast. Der Browser merkt sich deinen Fortschritt.
page-line-is-new = Eine neue Variante
page-drill-play = Die Strategie spielt { $cell }. Spiele den markierten Zug.
page-drill-find = Finde einen Gewinnzug
page-drill-any = Jeder Zug, der gewinnt, zählt als richtig.
page-move-kept = Richtig
page-move-spoilt = Das verschenkt den Sieg
page-move-unproven = Das ist weder bewiesen noch widerlegt
page-drill-kept = { $tried } gewinnt auch. Diese Variante geht mit { $cell } weiter.
page-drill-spoilt = Nach { $tried } verliert die beste Verteidigung nicht mehr.
page-drill-unproven = { $tried } gewinnt vielleicht und zählt deshalb nicht als Fehler. Diese Variante geht mit { $cell } weiter.
page-go-on-with = Weiter mit { $cell }
page-show-move = Zug zeigen
page-line-done = Die Variante ist geschafft
page-line-new = Sie kommt bald wieder, ohne die Markierungen.
page-line-missed = Ein Zug saß noch nicht, deshalb kommt sie bald wieder.
page-line-known = Kein einziger Fehler. Sie kommt später wieder.
page-next-line = Nächste Variante
page-play-on = Zu Ende spielen

## Die Seite: einen Plan spielen

page-plans-are = Viele Partien Vier gewinnt lassen sich nach wenigen einfachen Regeln gewinnen, was der Gegner auch tut. Versuche, so einen Plan zu schlagen, und spiele ihn dann selbst.
page-example-short = X gewinnt mit vier Feldern im Kopf
page-example-longer = X gewinnt und meidet einige Felder
page-example-draw = O hält das Remis
page-plans-elsewhere = Auch in deinen Partien stecken Pläne. Wo die Analyse, eine Auswertung oder ein Tipp einen nennt, wähle „Gegen diesen Plan spielen“.
page-other-plans = Andere Pläne
page-play-plan = Gegen diesen Plan spielen
page-plan-of = Der Plan von { $side }
page-plan-order = Die erste Regel, die passt, bestimmt den Zug. Außer zur Abwehr spielt { $side } nie direkt unter eine Drohung.
page-plan-seat = Du spielst
page-seat-against = { $side }, gegen den Plan
page-seat-with = { $side }, nach dem Plan
page-beat-plan = Schlage den Plan
page-plan-moves = Der Plan zieht
page-plan-against =
    { $aim ->
        [win] { $side } gewinnt nach wenigen Regeln, was du auch spielst.
       *[draw] { $side } hält nach wenigen Regeln das Remis, was du auch spielst.
    } Jede Antwort nennt ihre Regel.
page-plan-has-held = Der Plan ist aufgegangen. Jetzt versuch es selbst.
page-take-plan = Selbst { $side } spielen
page-plan-with =
    { $aim ->
        [win] Gewinne mit { $side }.
       *[draw] Halte mit { $side } das Remis.
    } Folge den Regeln, oder finde deinen eigenen Weg. Die Engine verteidigt sich.
page-plan-left = Du hast den Plan verlassen und spielst auf eigene Faust weiter.
page-plan-spoilt =
    { $aim ->
        [win] Das verschenkt den Sieg
       *[draw] Das verliert
    }
page-plan-take-back = Nimm den Zug zurück, und geh die Regeln von oben durch.
page-plan-done =
    { $aim ->
        [win] Du hast gewonnen!
       *[draw] Du hast nicht verloren!
    }
page-plan-missed = Der Plan hätte mehr erreicht. Versuch es noch einmal.

## Die Seite: Fehler in mehreren Partien, und als Rätsel

page-whose-mistakes = Wessen Fehler
page-side-own = Meine
page-side-both = Beide
page-close-file = Zurück zu den früheren Partien
page-no-games-yet = Es gibt noch keine Partien. Spiele ein paar, oder öffne eine Datei mit Partien.
page-no-games-in-file = Diese Datei enthält keine Partie mit Zügen.
page-games-reviewed = Ausgewertet: { $number } von { $total }.
page-first-games = Nur die ersten { $number } Partien zählen.
page-review-games =
    { $number ->
        [one] { $number } Partie auswerten
       *[other] { $number } Partien auswerten
    }
page-show-these = Einzeln zeigen
page-game-move = Partie { $game }, Zug { $number }
page-own-puzzles = Deine Fehler als Rätsel
page-no-own-puzzles = Noch gibt es keine. Werte eine Partie aus, die du gespielt hast, dann erscheinen ihre Fehler hier.
page-own-task = { $side } ist am Zug. In der Partie kam der Zug mit dem „?“.
page-play-marked = Der markierte Zug ist besser. Spiele ihn, um zu sehen, warum.
page-own-tally = Rätsel: { $total }. Sicher: { $known }.
page-own-puzzles-are = Ein Rätsel, das du nicht löst, kommt bald wieder. Es gilt als sicher, wenn du es zweimal hintereinander auf Anhieb gelöst hast.
page-drop-puzzle = Dieses nicht mehr stellen

## The page: when it cannot start

page-problem-unloaded = Ein Teil dieser Seite wurde nicht geladen. Vielleicht fehlt die Verbindung, ein Filter sperrt ihn, oder die Seite wurde aktualisiert.
page-problem-unfit = Dieser Browser kann die Seite nicht ausführen. Sie braucht Safari 16.4, Firefox 121, Chrome 111 oder neuer, mit eingeschaltetem WebAssembly.
page-problem-unsound = In diesem Browser hat sich der Computer bei einer Probe verrechnet, auf seine Ergebnisse wäre also kein Verlass. Bitte aktualisiere den Browser oder nimm einen anderen.
page-problem-unstarted = Diese Seite braucht JavaScript. Es ist ausgeschaltet, oder ein Skript wurde nicht geladen.
page-reload = Neu laden
