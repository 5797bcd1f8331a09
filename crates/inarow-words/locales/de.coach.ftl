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
