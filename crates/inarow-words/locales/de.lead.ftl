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
