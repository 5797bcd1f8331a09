## Players, as they are described

player-name = unbekannter Spieler { QUOTE($name) }: es gibt random, level1 bis level5, best, minimax, alphabeta, table, deepening und beam
player-option = { $player } hat keine Option { QUOTE($option) }{ $count ->
        [0] {" "}und auch keine andere
        [3] : möglich sind { $known }
       *[other] : möglich sind { $known } und Gewichte wie threats
    }
player-repeated = die Option { $option } ist doppelt angegeben
player-value = { QUOTE($value) } ist ungültig: { $option } erwartet { $option ->
        [time] eine Zeit mit Einheit, etwa 100ms
        [eval] none, lines oder checkpoints
        [scoring] simple oder distance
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
        [beam] schaut entlang weniger Zugfolgen weit voraus; andere
       *[other] andere
    } Spieler kannst du eintippen, etwa best:time=5s
menu-about-swap2 = wer drei Steine setzt; der andere wählt dann eine Seite
menu-about-begins = wer x und den ersten Zug hat
menu-about-position = Züge oder ein Diagramm eintippen oder einfügen, um dort zu beginnen
