## The Python package

python-caption = { $state ->
    [won] { $side } hat gewonnen
    [draw] unentschieden
   *[open] { $side } am Zug
}
python-right = Richtig in { $which ->
    [all] allen { $count }
   *[sample] einer Stichprobe von { $count }
} offenen Stellungen mit bis zu { $empty } freien Feldern.
python-wrong = Deine Antwort ist { $answer }, sie müsste aber { $outcome ->
    [win] positiv sein: { $side } ist am Zug und gewinnt
    [loss] negativ sein: { $side } ist am Zug und verliert
   *[draw] 0 sein: { $side } ist am Zug, und es endet unentschieden
}.
python-best-play = Bei bestem Spiel folgt { $line }, und dann { $winner ->
    [none] ist das Brett voll
   *[other] hat { $winner } gewonnen
}.
python-changed = Das Brett bleibt verändert: Nimm jeden Zug nach dem Ausprobieren zurück, auch vor einem return.
python-right-but-changed = Aber: { python-changed }
python-likely-cause = Wahrscheinliche Ursache: { $cause }
python-one-side = Die Seiten sind verwechselt: Der Wert gilt immer für { $side } statt für die Seite am Zug. Negiere ihn, wenn die andere am Zug ist, oder nimm Adapter(..., value_for='{ $side }').
python-cause = { $fault ->
    [no_number] Die Funktion gibt nicht immer genau eine Zahl zurück, etwa 1, 0 oder -1.
    [last_cell] Ein Sieg auf dem letzten Feld gilt als Unentschieden. Prüfe den Sieg vor dem vollen Brett, und vor der Tiefe, falls diese die freien Felder zählt.
    [depth] Ein Sieg im { $depth }. Zug oder später wird nicht gesehen. Ist die Tiefe { $depth }, wird sie vor dem Sieg geprüft: Vertausche beide Prüfungen. Sonst ist die Tiefe zu klein.
    [no_diagonals] Die Prüfung auf einen Sieg übersieht die Diagonalen beider Richtungen.
    [no_rising] Die Prüfung auf einen Sieg übersieht die Diagonalen der Richtung /.
    [no_falling] Die Prüfung auf einen Sieg übersieht die Diagonalen der Richtung \.
    [some_diagonals] Die Prüfung auf einen Sieg übersieht manche Diagonalen. Prüfe die Grenzen ihrer Schleifen.
    [no_rows] Die Prüfung auf einen Sieg übersieht die Zeilen.
    [no_columns] Die Prüfung auf einen Sieg übersieht die Spalten.
    [one_side] { python-one-side }
    [one_side_and] { python-one-side } Außerdem: { $other }
    [x_helps] Die Seiten sind verwechselt: Auch x wählt, was für o am besten ist.
    [o_helps] Die Seiten sind verwechselt: Auch o wählt, was für x am besten ist.
    [last_mover] Das Vorzeichen stimmt nicht: Der Wert gilt für die Seite, die gerade gezogen hat.
    [picks_worst] Das Vorzeichen stimmt nicht: max und min sind vertauscht.
    [wins_lose] Das Vorzeichen stimmt nicht: Eine beendete Partie zählt für die falsche Seite.
    [no_negation] Das Vorzeichen stimmt nicht: Der Wert des Gegners wird ohne Minus übernommen.
    [board_changed] { python-changed }
    [first_move] Nur der erste Zug zählt. Entweder endet eine Schleife zu früh, oder: { python-changed }
   *[wrong_turn] Die Seiten sind verwechselt: Die andere Seite macht den ersten Zug.
}
python-grade-columns = Phase | Stellungen | bester Zug | Zufall | hält das Ergebnis | Zufall | Vorzeichen
python-phase = { $phase ->
    [opening] Eröffnung
    [middle] Mittelspiel
    [end] Endspiel
   *[total] gesamt
}
python-left-out = { $why ->
    [lost] { $count } ausgelassen: verloren, also hält jeder Zug das Ergebnis
    [avoided] { $count } ausgelassen: unter den zu meidenden Stellungen
   *[skipped] { $count } übersprungen: beendet oder innerhalb der Grenzen nicht bewiesen
}
python-mistakes =
    Fehler: { $sizes }
    die schwersten Fehler:
python-mistakes-of-size = { $count }-mal { $size ->
    [win-to-loss] Niederlage statt Sieg
    [draw-to-loss] Niederlage statt Unentschieden
    [win-to-draw] Unentschieden statt Sieg
    [slower-win] langsamerer Sieg
   *[illegal] unerlaubter Zug
}
python-mistake = { $position }: { $move } { $size ->
    [win-to-loss] macht aus einem Sieg eine Niederlage
    [draw-to-loss] macht aus einem Unentschieden eine Niederlage
    [win-to-draw] macht aus einem Sieg ein Unentschieden
    [slower-win] gewinnt langsamer
   *[illegal] ist nicht erlaubt
}; am besten: { $best }
python-match = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren; { $distinct } verschieden: { $score }
python-match-illegal = { $count } durch einen unerlaubten Zug beendet, etwa { $answer } nach { $position }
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
