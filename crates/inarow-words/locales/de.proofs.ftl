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
