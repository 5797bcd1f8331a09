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
page-leaning-good = gut
page-leaning-even = gleich
page-leaning-bad = schlecht
page-estimated = wohl { $leaning }, { $number } nach Schätzung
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
page-pick-mistake = Wähle einen Fehler und versuche es noch einmal.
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
