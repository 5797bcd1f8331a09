## A traced search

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

## The options of the classic searches

lesson-no-cuts = kaum eine Aufgabe dieser Größe hat { $cuts } Schnitte: nötig ist eine andere Zahl, oder ein Zahlenbaum mit mehr { OPTION("levels") }
lesson-for-algorithms = { OPTION($option) } bewirkt hier nichts: das gilt nur für { $algorithms }
option-label-levels = Ebenen
option-label-cuts = Schnitte
option-label-playouts = Zufallspartien

## `search`, `compare`, `tree` and `exercise`

search-mean = eine Schätzung: das Mittel seiner Zufallspartien, von -1 für eine Niederlage bis 1 für einen Sieg
search-value = { $algorithm }: der Wert ist { $value }
compare-unfit = { $algorithm } fehlt: { $cause }
classic-one-picture = ein SVG fasst einen Baum, und die Datei hat mehrere

## Sweeps

sweep-playouts = Statt einer Tiefe hat { $algorithm } bei 1 { $playouts } Zufallspartien und bei jeder weiteren doppelt so viele.

## The page: Learn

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
