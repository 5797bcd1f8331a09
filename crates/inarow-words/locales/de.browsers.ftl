## The page: when it cannot start

page-problem-unloaded = Ein Teil dieser Seite wurde nicht geladen. Vielleicht fehlt die Verbindung, ein Filter sperrt ihn, oder die Seite wurde aktualisiert.
page-problem-unfit = Dieser Browser kann die Seite nicht ausführen. Sie braucht Safari 16.4, Firefox 121, Chrome 111 oder neuer, mit eingeschaltetem WebAssembly.
page-reload = Neu laden
