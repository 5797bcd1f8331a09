## The game

rules-in-words = { $game ->
        [connect4] Connect Four
        [gomoku] Gomoku
       *[tictactoe] tic-tac-toe
    } { $width }x{ $height }, { $win } in a row{ $rule ->
        [freestyle] {""}
       *[other] , { $rule }
    }
rules-size-out-of-range = the size { $width }x{ $height } is out of range: each side has 1 to 26 cells
rules-win-out-of-range = the winning length { $win } is out of range: it is 2 to 26
rules-unknown-game = unknown game { QUOTE($name) }: the games are tictactoe, connect4 and gomoku
rules-not-a-size = { QUOTE($text) } is not a size: write the width and the height, as in 7x6
rules-unknown-rule = unknown rule { QUOTE($name) }: the rules are freestyle, standard and renju
rules-rule-needs-placed-stones = the rule { $rule } is for placed stones, not for stones that drop
rules-renju-needs-five = the rule renju is for five in a row, not for { $win }

illegal-game-over = the game is already over
illegal-off-board = { $cell } is not on the board
illegal-taken = { $cell } is already taken
illegal-floating = { $cell } has an empty cell below it
illegal-no-column = there is no column { $column }
illegal-column-full = column { $column } is full
illegal-forbidden = { $cell } is forbidden to x: it would make { $foul }

foul-overline = an overline
foul-double-four = a double four
foul-double-three = a double three

# What a rotation or reflection has done to a board.
likeness = { $symmetry ->
       *[0] the same, by another order of moves
        [1] mirrored left to right
        [2] mirrored top to bottom
        [3] turned by 180°
        [4] mirrored at the rising diagonal
        [5] turned by 90° clockwise
        [6] turned by 90° anticlockwise
        [7] mirrored at the falling diagonal
    }

## What is proven

verdict-label = { $kind ->
        [win] wins
        [win-in] wins in { $plies }
        [win-within] wins in at most { $plies }
        [loss] loses
        [loss-in] loses in { $plies }
        [loss-within] loses in at most { $plies }
        [draw] draw
        [draw-or-win] at least a draw
        [draw-or-loss] at most a draw
       *[unknown] unknown
    }
verdict-sentence = { $kind ->
        [win] { $side } wins
        [win-in] { $plies ->
            [0] { $side } has won
            [one] { $side } wins in 1 move
           *[other] { $side } wins in { $plies } moves
        }
        [win-within] { $side } wins in at most { $plies } moves
        [draw] draw
        [draw-or-win] { $side } has at least a draw
       *[unknown] the outcome is not proven
    }

## Reading: where, and the values of options

input-at-line = line { $number }: { $cause }
input-at-move = move { $number }: { $cause }
input-unknown-notation = unknown notation { QUOTE($name) }: use one of { $known }
input-unknown-side = unknown side { QUOTE($name) }: the sides are x and o
input-not-memory = { QUOTE($text) } is not an amount of memory, as in 64M or 2G

## Reading: moves

input-not-a-column = { QUOTE($text) } is not a column: write numbers from { $first } to { $last }{ $needs_commas ->
        [true] , with commas
       *[false] {""}
    }
input-no-column = there is no column { $column }: the columns are { $first } to { $last }
input-column-zero = there is no column 0: for columns counted from 0, use { OPTION("notation", "moves0") }
input-not-a-cell = { QUOTE($text) } is not a cell: write a letter and a number, from a1 to { $last }
input-off-board = { $cell } is not on the board, which runs from a1 to { $last }
input-spreadsheet-number = { QUOTE($text) } is a number that a spreadsheet has made of the moves, which may have lost some: format the column as text and enter them again
input-turn-after-moves = x begins, so after these moves it is { $to_move ->
        [x] x's turn and not o's
       *[o] o's turn and not x's
    }
input-outside = column { $column }, row { $row } from the top is not on the board of { $width }x{ $height }
input-wrong-row = a stone cannot come to { $cell }: in that column it drops to { $lands }
input-actions = the numbers are no board: for cells counted from 0 at the top left, use { OPTION("notation", "moves0") }
input-not-offsets = the numbers are not pairs of offsets from the centre, as in 0,0, -1,1: write cells such as h8

## Reading: boards

input-form = { $form ->
        [diagram] the diagram
        [list] the list
       *[row] the row
    }
input-sides = { input-form } is { $width }x{ $height }
input-cells = { input-form } has { $cells } cells
input-wrong-size = { $found }, but the board is { $width }x{ $height }: use { OPTION("size") } for another board
input-ragged-row = row { $row } of { input-form } has { $cells } cells, but row 1 has { $expected }
input-not-in-uci = a uci row has only b, x and o, not { QUOTE($text) }
input-not-a-list = a board is a list of cells such as [0,0,1,…], or a list of rows
input-no-board = the object has no "board", "position" or "moves"
input-not-a-symbol = { $is_number ->
        [true] a board of numbers has only 0, 1 and 2 or -1, not { QUOTE($text) }
       *[false] { QUOTE($text) } is neither a stone nor an empty cell: write x, o and .
    }
input-unclear-symbols = it is unclear which of { $symbols } are x, o and the empty cell
input-unclear-empty = it is unclear whether { QUOTE($first) } or { QUOTE($second) } is the empty cell: write . for it
input-unclear-turn = it is unclear who is to move, as { QUOTE($x) } and { QUOTE($o) } have { $count } each: use { OPTION("to_move", "x") } for { QUOTE($x) }, or { OPTION("to_move", "o") } for { QUOTE($o) }
input-floating-stone = the stone in column { $column }, row { $row } is floating: a cell below it is empty
input-stone-counts = the stone counts are { $x } for x and { $o } for o: the sides cannot have taken turns (for a puzzle, use { SWITCH("composed") } and { OPTION("to_move") })
input-turn-by-counts = the stone counts are { $x } for x and { $o } for o: it is { $to_move ->
        [x] x's turn and not o's
       *[o] o's turn and not x's
    }
input-two-winners = there are two winners: both x and o have a line
input-if-o-began = { $x_assumed ->
        [true] {" "}(if o began, use { OPTION("to_move", "o") })
       *[false] {""}
    }
input-moved-after-loss = { $winner ->
        [x] o
       *[o] x
    } moved after the end of the game, which { $winner } had won{ input-if-o-began }
input-moved-after-win = there was a move after the end of the game: { $winner } had won before the last stone was played
input-no-order-of-turns = no order of turns stacks the stones like this{ input-if-o-began }

## Reading: records, and what they say of their game

input-other-game = the record is a game of { $found }, not of { $asked }
input-clash = the record needs { OPTION($option, $found) }, but is read with { OPTION($option, $asked) }
input-unknown-game = the record is of { QUOTE($name) }, which is none of tictactoe, connect4 and gomoku
input-unknown-rule = the record's rule { QUOTE($name) } is not known: write freestyle, standard or renju there (on the command line, --rule reads it under one of them)
input-bad-field = the record's "{ $name }" is { QUOTE($text) }, but has to be { $name ->
        [size] the width and the height, as in 7x6
        [composed] true or false
       *[other] a whole number
    }
input-record-of-go = the record looks like a game of Go: if it is Gomoku, name its rule in RU[…] (or on the command line with --rule)
input-damaged = damaged { $format }: { $damage }
input-cut-off = it is cut off
input-unexpected = { QUOTE($text) } does not belong there
input-count = it announces { $stated } moves, but has { $found }
input-numbering = a move is missing at number { $number }
input-other-board = its moves do not lead to its last board
input-no-mover = a step has no active agent
input-not-for-records = { OPTION($option) } has no effect here, as this format says itself where and how its moves are written
input-two-moves-in-a-row = { $side } moves twice in a row, but nobody may pass
input-link-without-moves = no moves can be read from this link, and nothing is fetched: paste the moves alone, or save the game as a file
input-no-game = it holds no game
input-several-games = this is more than one game or board
input-several-games-need-input = { input-several-games }: use --input

## Reading: tables and files

input-no-header = there is no header with a column named { QUOTE($name) }
input-two-columns = the header has both { QUOTE($first) } and { QUOTE($second) }: choose a column with { OPTION("column") }
input-which-column = this is a table with the columns { $columns }: choose the one with the positions with { OPTION("column") }, by its name or its number
input-no-such-column = there is no column { $number }: this row has { $cells }, counted from 1
input-open-quote = a quote is never closed
input-row-length = the header has { $expected } cells, but this row has { $cells }{ $is_long ->
        [true] : quote a cell with separators in it
       *[false] {""}
    }
input-empty-cell = the position's cell is empty: write start for the empty board
input-move-or-score = it is ambiguous whether the last number is a move or a score: put commas between the moves, or leave out the score
input-two-moves-or-score = "{ $first } { $last }" is ambiguous: write { $first }{ $last } if these are moves, or { $first } without its score
input-binary-file = it is a binary file, not text: save a spreadsheet as CSV
input-binary-line = the line is binary data, not text
input-line-too-long = the line is too long: the limit is { $kilobytes } KB
input-record-too-large = a record is too large, or never ends: the limit is { $megabytes } MB
input-too-deep = the brackets are nested too deeply: the limit is { $levels } levels
input-too-many-values = this is too much for one game or board: the limit is { $values } values
save-bad-seats = { OPTION("seats") } takes up to 200 letters, digits and the signs =&.,:_-
