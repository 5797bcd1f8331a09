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
