## The page: when it cannot start

page-problem-unloaded = Ein Teil dieser Seite wurde nicht geladen. Vielleicht fehlt die Verbindung, ein Filter sperrt ihn, oder die Seite wurde aktualisiert.
page-problem-unfit = Dieser Browser kann die Seite nicht ausführen. Sie braucht Safari 16.4, Firefox 121, Chrome 111 oder neuer, mit eingeschaltetem WebAssembly.
page-problem-unsound = In diesem Browser hat sich der Computer bei einer Probe verrechnet, auf seine Ergebnisse wäre also kein Verlass. Bitte aktualisiere den Browser oder nimm einen anderen.
page-problem-unstarted = Diese Seite braucht JavaScript. Es ist ausgeschaltet, oder ein Skript wurde nicht geladen.
page-reload = Neu laden

## The page: setting up

page-unwinnable = { $win } in einer Reihe passen nicht auf { $width }×{ $height }, also könnte niemand gewinnen. Wähle weniger oder ein größeres Brett.
