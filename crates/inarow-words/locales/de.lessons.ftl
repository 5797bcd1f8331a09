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
trace-cut = Schnitt vor { $skipped }: α ≥ β ({ $alpha } ≥ { $beta })
trace-game-over = Spielende
trace-hit-of = aus der Tabelle: #{ $first }
trace-hit = aus der Tabelle
trace-stored = gespeichert als #{ $id }
trace-kept = bleibt, Nr. { $rank }
trace-dropped = fällt weg
trace-omitted = +{ $omitted } nicht gezeigt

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

## The picture of a search

picture-step = Schritt { $at } von { $all }.
picture-bold = Fett: die aktuelle oder gewählte Zugfolge.
picture-struck = Durchgestrichen: nicht durchsucht, weil α ≥ β.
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

## Exercises

exercise-ask-cut = Den Ast zu { $place } abschneiden
exercise-ask-alpha = α bei der Ankunft in { $place }
exercise-ask-beta = β bei der Ankunft in { $place }
exercise-ask-value = Der Wert von { $place }
exercise-leaf = { $number } unter { $parent }
exercise-start = der Startstellung
exercise-position = der Stellung nach { $line }
exercise-never-here = Hierher kommt die Suche nie. Sie bricht in { $place } ab. { $why }
exercise-no-value = Das ist kein Wert. Erlaubt sind ganze Zahlen, −∞ und +∞.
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
exercise-fill-in = Trage in jedem besuchten Knoten α und β bei der Ankunft ein, und bei = den Wert, den er nach oben reicht: den besten, den er gesehen hat. Streiche jeden Ast durch, der wegen α ≥ β abgeschnitten wird.
exercise-title = Alpha-Beta: Aufgabe { $name }
exercise-signature = Name: ______________________________   Bester Zug: ____________   Besuchte Blätter: ________
exercise-solution = Alpha-Beta: Lösung { $name }
exercise-cost = Die Suche besucht { $leaves } von { $all } Blättern.
exercise-cut-at = In { $place }: { $note }.
exercise-no-moves = hier gibt es keinen Zug, also nichts zu suchen
exercise-too-large = der Baum hat über { $most } Knoten, zu viele für eine Aufgabe: nötig ist ein kleinerer, oder eine Stellung mit höchstens vier freien Feldern

## Trees of numbers

numbers-nothing = der Baum fehlt: er besteht aus geschachtelten Listen wie [[3,12,8],[2,4,6],[14,5,2]]
numbers-no-leaf = { QUOTE($word) } ist kein Blatt: Blätter sind ganze Zahlen bis ±{ $most }
numbers-empty-list = eine Liste ist leer: jede braucht eine Zahl oder eine Liste
numbers-gap = vor einem Komma fehlt eine Zahl oder eine Liste
numbers-unclosed = es fehlt eine Klammer { $closer }
numbers-unopened = eine Klammer { $closer } ist zu viel
numbers-several-roots = der Baum hat mehrere Wurzeln: das Ganze gehört in [ und ]
numbers-too-large = der Baum ist zu groß: höchstens { $levels } Ebenen und { $nodes } Knoten
numbers-not-flat = { OPTION("levels") } formt einen zufälligen Baum oder eine flache Liste von Blättern wie [3,12,2,4]; dieser Baum hat seine Form schon
numbers-uneven = { $leaves } Blätter füllen keine { $levels } Ebenen mit gleich vielen Ästen je Knoten: der Baum lässt sich als geschachtelte Listen schreiben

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
        [beam] das gilt nur für den Algorithmus beam
        [table] das gilt nur für die Algorithmen table und deepening und für den Löser
        [solver] das gilt nur für den Löser, den diese Suche nicht nutzt
        [classic] das gilt nur für eine klassische Suche wie { OPTION("algorithm", "alphabeta") }
        [built-in] das gilt nur für eine eingebaute Bewertung, nicht für eine Funktion
        [once] das legt { OPTION("algorithm") } schon fest
        [numbers] das gilt nur für das Spiel numbers
        [board] das gilt nur für ein Spiel mit Brett, nicht für numbers
        [random] das gilt nur für zufällige Bäume und Aufgaben, nicht für vorgegebene
        [given] das gilt nur für eine vorgegebene Stellung, nicht für eine zufällige Aufgabe
        [sheet] das gilt nur für ein Bild mit Überschrift, nicht für den bloßen Baum
       *[svg] das gilt nur für das Bild als SVG
    }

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

## The commands of the classic searches

classic-note = Hinweis: { $text }
classic-searching = Suche läuft
classic-counting = Zählung läuft
classic-measuring = Messung läuft
classic-one-tree = --input liest keine Zahlenbäume
classic-two-depths = --sweep und --depth nennen beide die größte Tiefe: eines davon genügt
classic-one-page = ein SVG enthält nur eine Seite: --count braucht --output html
