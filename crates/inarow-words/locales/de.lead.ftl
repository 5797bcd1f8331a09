### The sentences of inarow in German.

language = Deutsch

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
solver-only-one-order = nur gesetzte Steine lassen sich in anderer Reihenfolge probieren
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
