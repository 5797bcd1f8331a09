### The sentences of inarow in English. Every other language has the same messages.

language = English

## The page's controls, where a sentence names an option

option-on-page = “{ $label }”
option-label-size = Width and height
option-label-win = In a row
option-label-rule = Rule
option-label-composed = Composed position
option-label-notation = Notation
option-label-to-move = To move
