### The sentences of inarow in English. Every other language has the same messages.

language = English

## The Python package: functions and files of a course

adapter-choice = { $option }= is one of { $choices }, not { QUOTE($name) }
adapter-symbols = x, o and empty are three different symbols
adapter-first = first= is the number of the first cell or column, such as 1
adapter-own-board = { $option }= has no effect on an object of your own
adapter-no-parameter = the function has no parameter { QUOTE($name) }
adapter-depth = the parameter { QUOTE($name) } looks like a depth, and only you know where it starts: give the Adapter arguments={"{"}{ QUOTE($name) }: 0{"}"} if it counts up, or the plies to look ahead in place of 0 if it counts down. Tell check those plies by depth=
adapter-maximises = the parameter { QUOTE($name) } says whether the maximising side is to move: name that side by value_for="x" or "o"
adapter-parameter = it is not clear what the parameter { QUOTE($name) } is for: give the Adapter arguments={"{"}{ QUOTE($name) }: ...{"}"}
adapter-other-game = the game object does not begin with the moves of { $game }
adapter-move-missing = on the way to this position, the game object does not offer the legal move { $move }
adapter-unreachable = no game reaches this position, so a game object cannot be brought there
load-found = { $file }: { $shape ->
    [cs50] CS50's tictactoe.py
    [galli] Keith Galli's tutorial
    [kaggle] a Kaggle agent
    [aima] an AIMA game
   *[easyai] an easyAI game
}, played by { $function }{ $depth ->
    [0] { "" }
   *[other] { " " }to depth { $depth }
}
load-no-shape = { $function ->
    [none] the file has
   *[other] with the function { $function }, the file has
} none of the known shapes: CS50's minimax(board), Keith Galli's minimax(board, depth, alpha, beta, maximizing), a Kaggle agent(observation, configuration), an AIMA Game with a search(state, game), or an easyAI game. Name its search by function=, or import it and use Adapter
load-no-depth = depth= has no effect: { $function } takes no depth
load-depth = depth= is out of range: { $depth }
load-other-game = { $file } plays { $own }, and not { $game }
load-slow = { $file } has not loaded within { $seconds } s
load-returned = the function returned { $answer }
load-help = Runs a course's file as a player for run:. This is no sandbox.
load-help-function = the search to call, where there are several
load-help-depth = the plies to look ahead, in place of the file's own
load-help-describe = print the shape that was found, and end
python-batch-length = the agent gave { $answers } answers for { $boards } boards
python-game-over = the game is already over
python-no-player = a player is a name or a function, not { $player }
python-players = the players are a list of names and functions
python-pairs-done = { $done } of { $count } done
python-opponent-forfeits = The opponent loses each game in which it gives no legal move. { $forfeit }
python-environment-version = the environment was pickled in version { $version }, by a later release

## The page's controls, where a sentence names an option

option-on-page = “{ $label }”
option-label-size = Width and height
option-label-win = In a row
option-label-rule = Rule
option-label-composed = Composed position
option-label-notation = Notation
option-label-to-move = To move

## The solver, books and journals

solver-threads = { $threads } threads are out of range: use 1 to { $most }
solver-too-little-memory = { $asked } of memory is too little: the table needs at least { $least }
solver-too-much-memory = { $asked } of memory is more than the { $present } that this machine allows
solver-allocation = cannot allocate the table: { $cause }
solver-io = { $cause }
solver-not-a-book = the file was not written by `inarow book build`
solver-unfinished = the file is an unfinished build, not a book: run the same `inarow book build` again
solver-book-version = the book has format version { $found }, and this release reads up to version { $known }
solver-damaged = the book is damaged: { $flaw }
solver-cut-header = it ends within its header
solver-no-game = its header names no possible game
solver-checksum = its checksum is wrong, so it was changed or cut short
solver-record-length = its records have an impossible length
solver-no-position = a record holds no position
solver-other-game = the book is for { $found }, not for { $wanted }
solver-in-use = another run is writing to the same file
solver-too-deep = a book of this game can have at most { $plies } plies
solver-out-of-memory = a build of { $positions } positions or more does not fit into memory: ask for fewer, or for a smaller table
solver-bad-result = a book takes only the exact verdict and a legal move of an unfinished position within its reach
solver-missing = { $positions } positions of the book are not solved yet
solver-stopped = stopped before the end
solver-not-a-journal = the file is not the journal of a proof
solver-journal-version = the journal has format version { $found }, and this release reads up to version { $known }
solver-other-position = the journal is for another position: { $position }
solver-other-order = the journal was made with { OPTION("order", $order) }: give that again, or name another journal
solver-made-with-book = the journal was made with the opening book: a proof without it needs a journal of its own
solver-made-without-book = the journal was made without an opening book: go on without one, or name another journal
solver-misfit = the finding after the moves { QUOTE($moves) } does not fit this proof

## Refused requests

refusal-unreadable = the request is unreadable: { $detail }
refusal-range = the { $option } { $number } is out of range: it is { $least } to { $most }
refusal-choice = { QUOTE($name) } is unknown: { OPTION($option) } is one of { $choices }
refusal-time = { $seconds } seconds are out of range: a search takes up to { $most }
refusal-unused = { OPTION($option) } has no effect here: leave it out
refusal-foreign-host = the host { QUOTE($host) } is not this server's; --allow-host adds a name
refusal-foreign-origin = pages from { QUOTE($origin) } may not use this server
refusal-slow = the request took over { $seconds }s to arrive
refusal-too-large = the request is over { $kilobytes } KB
refusal-busy = { $searches } searches are running, which is the limit, and more wait
refusal-not-found = there is no such route
refusal-method = this route takes another method
refusal-failed = the search failed

## Numbers and limits

number-group = ,
number-point = .
stop-time-limit = time limit
stop-depth-limit = depth limit
stop-node-limit = node limit
stop-cancelled = cancelled

## The command line

cli-error = error: { $cause }
cli-use-input = to read the file, use --input { $file }
cli-cannot-read = cannot read { $file }
cli-cannot-write = cannot write { $file }
cli-exists = { $file } exists already: name another file, or remove it first
cli-line = line { $line }: { $text }
cli-no-answer = line { $line }: no answer
cli-nodes = { $nodes } nodes
solve-answered = { $nodes }; { $answered } answered
solve-so-far = so far: { $verdict }
solve-parts = { $done } parts done, { $open } open, about { $left }% left
solve-goes-on = { $file }: { $progress }; the same command goes on from there
solve-over-won = the game is over: { $side } has won
solve-over-drawn = the game is over: draw
solve-to-move = { $side } to move
solve-best = { $verdict }; best: { $best }
solve-best-so-far = { $verdict }; best so far: { $best }
solve-forbidden = forbidden: { $cells }
solve-line = line: { $moves }
solve-effort = { $nodes } nodes in { $seconds } s
solve-stopped = { $effort }; stopped before the end of the proof ({ $stop })
analyze-columns = the table has columns for { $rules }, but a record is of { $own }: use --output json
cli-time-left = { $time } left
book-resumes = the same command resumes from { $file }
book-wrote = wrote { $file }: { $book }
book-contents = { $rules }; complete to { $plies } plies, { $positions } positions, { $size }
book-none = there is no built-in book for { $rules }: name a file
book-wrong = wrong: { $position }
book-checked = { $count } solved again with --seed { $seed }: { $wrong } wrong
book-other-file = { $file } exists and is not a book: name another file
book-progress = { $done } of { $total } positions, about { $minutes } min left
bench-right = { $positions } positions, all right
bench-wrong = wrong answer for { $position } in { $rules }: the score is { $score }, not { $found }
serve-address = inarow is at { $url } (Ctrl-C stops it)
serve-open = note: anyone who can reach port { $port } of this machine can use it
serve-no-browser = note: no browser could be started; open the address yourself
serve-cannot-listen = cannot listen on { $address }
serve-port-in-use = port { $port } is in use, perhaps by another `inarow serve`: choose another with --port, or any free one with --port 0
serve-no-time = --time must be more than 0
serve-memory = { $memory } of memory is too little for { $searches } searches at once: give --memory { $least }M or more, or fewer --searches

## Certificates

solver-other-command = the journal belongs to the other of the commands solve and prove
checker-damaged = the file is no certificate, or it is damaged
checker-too-large = the file is past the limits of the format
checker-version = the file has a later version of the format
checker-unreadable = the line is unreadable
checker-circle = the entry leads to itself or to a later one
checker-bad-position = the position is finished or impossible
checker-no-answer = the strategy has no answer
checker-lost = the opponent has won
checker-drawn = the game is drawn
checker-illegal = the cell cannot be played
checker-forbidden = the move is forbidden
checker-misplaced = this kind of entry does not hold here
checker-no-pairing = the pairs overlap, have a stone, or leave a line open
checker-potential = the opponent's open lines weigh too much
checker-long-plan = the plan meets too many positions
certificate-fails = not proven: { $cause }
certificate-fails-after = not proven: after { $moves }, { $cause }
certificate-fails-in-line = not proven: line { $line }: { $cause }
certificate-game-over = the game is over, so it has no strategy
certificate-exists = { $file } exists, and is no certificate of this position: name another file
certificate-same-file = the certificate and its journal need a file each
certificate-file = { $file }: { $cause }
prove-progress = { $nodes } nodes, { $entries } entries
prove-wrote = wrote { $file } and checked it; entries: { $entries }
prove-stopped = stopped before the end; the same command goes on from { $file }
verify-holds = the certificate proves this; entries: { $entries }
checker-too-slow = the win takes longer than is claimed
checker-stopped = the check was stopped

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

## The value of a move. A $plies of 0 stands for an unknown length.

value-subject =
    { $is_column ->
        [true] Column { $name }
       *[false] { $name }
    }
value-does =
    { $outcome ->
        [win] wins{ value-length }
        [loss] loses{ value-length }
       *[draw] draws
    }
value-length =
    { $plies ->
        [0] { "" }
        [1] { " " }at once
       *[other] { " " }in { value-at-most }{ $plies }
    }
value-at-most =
    { $is_exact ->
        [true] { "" }
       *[false] at most{ " " }
    }
value-is-estimated = is estimated at { $estimate }
value-estimate = estimate { $estimate }
value-holds-out-longest = holds out longest, but { $does }
value-caveat =
    { $is_proven ->
        [true] { "" }
       *[false] { " " }(estimate)
    }
# The object of "turned … into …".
value-standing =
    { $standing ->
        [win] a win
        [draw] a draw
        [loss] a loss
        [strong] a strong position
        [good] a good position
        [difficult] a difficult position
        [bad] a bad position
       *[even] an even position
    }

## Reviews

review-grade =
    { $grade ->
        [best] best
       *[good] good
        [inaccuracy] inaccuracy
        [mistake] mistake
        [blunder] blunder
    }
review-move =
    { $is_column ->
        [true] move { $number }, column { $name }
       *[false] move { $number }, { $name }
    }, { $effect }{ $advice }{ value-caveat }
review-won = won the game
review-was-best = was a best move
review-kept-outcome = kept the outcome
review-looks-good = looks good
review-wins-slower = still wins, but more slowly
review-loses-sooner = loses sooner than it had to
review-turned = turned { $from } into { $to }
review-seems-turned = seems to have turned { $from } into { $to }
review-lost-ground = seems to have lost ground
review-looks-better = { $name } looks better
review-holds-out = { $name } holds out for { $plies }
review-holds-out-longer = { $name } holds out longer
review-line =
    { $is_proven ->
        [true] best play then
       *[false] likely play then
    }: { $moves }{ $more ->
        [0] { "" }
        [1] ; one more move follows
       *[other] ; { $more } more moves follow
    }
review-why-better = Better is { $side } on { $cell }. { $reason }
review-decided-by =
    { $side }'s threat on { $cell }{ $since ->
        [0] { "" }
       *[other] , made with move { $since },
    } decided the game: { $ending ->
        [zugzwang] at move { $number } { $other } was in zugzwang, and had to play under it.
        [fork] at move { $number } { $other } had no move that stops every threat.
        [under] { $other } played under it with move { $number }.
       *[unblocked] { $other } did not block it with move { $number }.
    }
review-overlooked-win = { $side } overlooked a win in one, on { $cells }.
review-overlooked-loss = { $side } overlooked a loss in one: { $other }'s threat on { $cells }.
review-proven-win =
    { $number ->
        [0] { $side } had a proven win from the start, and never let it go.
       *[other]
            { $is_exact ->
                [true] { $side }'s proven win began after move { $number }.
               *[false] { $side }'s proven win began no later than after move { $number }.
            }
    }
review-no-moves = there are no moves to review
review-no-mistake-so-far = no mistake found in the last { $done } of { $total } moves
review-no-mistake =
    { $is_proven ->
        [true] no move changed the outcome
       *[false] no move seems to have changed the outcome (estimate)
    }
review-needs-moves = { review-no-moves }: a review needs the moves of a game, not only its board
review-column-move = move
review-column-played = played
review-column-grade = grade
review-column-value = value
review-column-better = better
review-turning-point =
    { $is_proven ->
        [true] turning point: { $summary }
       *[false] likely turning point: { $summary }
    }
review-estimated = ~ marks a grade that rests on an estimate; a longer { OPTION("time") } proves more
review-interrupted = interrupted: only the last { $done } of { $total } moves are reviewed
review-progress = { $done } of { $total } moves reviewed
review-title = review of { $game }
review-line-shown = the line, move { $shown } of { $total }
review-go-to-turning-point =
    { $is_proven ->
        [true] move { $number } was the turning point; t goes there
       *[false] move { $number } seems to be the turning point; t goes there
    }

## Hints and second tries

hint-looks-best = { $subject } looks best (estimate).
hint-proven = hint: { $name } ({ $value })
hint-estimated = hint: { $name } (an estimate)
retry-task = { $subject } { $does }. { $task }{ value-caveat }.
retry-found =
    { $is_lost ->
        [true] { "" }
       *[false] Well found!{ " " }
    }{ $subject } { $does }{ value-caveat }.
retry-judged =
    { $subject } { $does }: that is { $judgement ->
        [better] better
       *[same] no better
        [worse] worse
    } than in the game. { $task }{ value-caveat }.
retry-all-lose = Every move loses here, and none is proven to last longer than the game's
retry-none-better = No move is better than the game's
retry-find-longest = Every move loses here: find the one that holds out longest
retry-find-quicker = Find a quicker win
retry-find-better = Find a better move

## Reasons. $all and $any are the cells, joined by "and" and by "or".

reason-and = { $first } and { $last }
reason-or = { $first } or { $last }
reason-play =
    { $index ->
        [0] { $side } plays { $cell }
       *[other] { $side } { $cell }
    }
reason-after =
    { $plies ->
        [0] { "" }
       *[other]
            { $is_near ->
                [true] After { $after },
               *[false] After { $plies } moves of best play,
            }{ " " }
    }
reason-run =
    { $index ->
        [0] { $moves }.
       *[other] Then { $moves }.
    }
reason-row =
    { $parity ->
        [odd] in an odd row
       *[even] in an even row
    }
reason-wins-at-once = { reason-after }{ $side } completes a line at once on { $any }.
reason-must-block = { reason-after }{ $side } threatens to complete a line on { $any }.
reason-block-is-forbidden = { reason-after }{ $side } threatens to complete a line on { $any }, where { $other } may not play.
reason-waits = { reason-after }{ $side } has a threat on { $all }, { reason-row }. In the play that follows, it wins the game.
reason-under = { reason-after }{ $other } has played { $below }, under { $side }'s threat on { $all }.
reason-fork =
    { reason-after }{ $side } has threats on { $all }. One move cannot stop { $count ->
        [2] both
       *[other] them all
    }.
reason-stack = { reason-after }{ $side } has threats on { $all }. Blocking the lower one opens the upper one.
reason-fours =
    { reason-after }{ $side } wins by a run of { $is_gomoku ->
        [true] fours
       *[false] threats
    }, each of which forces the answer.
reason-threes =
    { reason-after }{ $side } wins by a run of { $is_gomoku ->
        [true] open threes and fours
       *[false] threats
    }. Every defence fails, as this one does.
reason-strands = { reason-after }{ $side } wins on { $all }, which leaves { $other } only forbidden cells.
reason-zugzwang =
    { $count ->
        [1] { reason-after }{ $side } has a threat on { $all }, { reason-row }. { $side } can then answer in the same column until { $other } has to play { $below } or loses elsewhere.
       *[other] { reason-after }{ $side } gets { $all } by answering in the same column, the highest { reason-row }. They complete a line, and { $other } gets none before that.
    }
reason-no-room = { reason-after }{ $other } has no room left for a line.
reason-pairing = { reason-after }{ $side } stops every line of { $other } by answering in pairs.
reason-follow-up = { reason-after }{ $side } stops every line of { $other } by answering in the same column.
reason-idle = { $side } has a threat on { $all }, { reason-row }, but it is not enough to win.
reason-search-wins =
    The search proves that { $side } wins, but found no short reason.{ $count ->
        [0] { "" }
       *[other] { " " }{ $mover } keeps the win with { $any }.
    }
reason-search-draws =
    The search proves the draw, but found no short reason.{ $count ->
        [0] { "" }
       *[other] { " " }{ $mover } holds it with { $any }.
    }
reason-pairs = In { $pairs }, { $side } answers one cell with the other.

## Plans. Each sentence has one $clause, and $count is that of the $avoided cells unless it has $cells.

reason-plan-wins = { reason-after }{ $side } wins by this plan, { plan-always }
reason-plan-holds = { reason-after }{ $side } holds the draw by this plan, { plan-always }
plan-always = always blocking first and never playing under a threat
plan-sentence =
    { $index ->
        [0] { $lead }: { $side } { $clause }.
       *[other] Otherwise { $side } { $clause }.
    }
plan-take =
    { $count ->
        [1] takes { $cells } as soon as it can
       *[other] takes { $cells } as soon as it can, in that order
    }
plan-answer = takes { $cases }
plan-if-theirs = { $cell } if { $other } has { $held }
plan-if-empty = { $cell } while { $empty } is empty
plan-or-else = { $first }, or else { $last }
plan-claim =
    takes the leftmost cell { reason-row }{ $count ->
        [0] { "" }
       *[other] , but not { $avoided }
    }
plan-claim-or-leftmost = takes the leftmost cell { reason-row }, or else the leftmost of all{ plan-avoided }
plan-leftmost = plays as far left as it can{ plan-avoided }
plan-avoided =
    { $count ->
        [0] { "" }
       *[other] , but { $avoided } only as a last resort
    }
plan-follow-up = answers in the same column
plan-nothing = needs no other rule

## The kinds of mistakes, and what to look for next time

mistake-name-missed-win = A win in one was missed
mistake-name-missed-block = A threat was not blocked
mistake-name-under = A move under the opponent's threat
mistake-name-wasted-threat = A threat was given away
mistake-name-fork = A fork was allowed
mistake-name-forcing = A run of threats was allowed
mistake-name-missed-attack = An attack was missed
mistake-name-endgame = The fight for the last cells
mistake-name-opening = A weak opening move
mistake-name-positional = A quiet move in the wrong place
mistake-lesson-missed-win = Before anything else, look whether one stone completes a line of yours. Check the diagonals too.
mistake-lesson-missed-block = After each move of the opponent, look along every line through that stone. If one more would complete it, block there.
mistake-lesson-under = Before you drop a stone, look at the cell above it. If the opponent would complete a line there, choose another column.
mistake-lesson-wasted-threat = Leave the cell under your own threat to the opponent. If you fill it, the threat is simply blocked.
mistake-lesson-fork = Look for a cell on which the opponent would make two threats at once. Take it, or block one of the two lines, a move earlier.
mistake-lesson-forcing = Before a quiet move, play the opponent's threats through in your head, each with your forced answer. If they end in a fork, stop them now.
mistake-lesson-missed-attack = Try your own threats first: each forces the answer, so they are easy to think through. Look for one that leads to two threats at once.
mistake-lesson-endgame = Think of the board filling up: who will have to play under whose threat? Count the free cells, and see who gets the odd rows and who the even ones.
mistake-lesson-opening = Early on, play near the centre and near the other stones, where the most lines are open. Remember the better move for this position.
mistake-lesson-positional = Where nothing is forced, prefer a cell that adds to several of your lines and cuts some of the opponent's.

## Mistakes that recur

recurring-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } with { $mistakes ->
        [0] no mistake.
        [one] { $mistakes } mistake.
       *[other]
            { $mistakes } mistakes.{ $recurs ->
                [true] { "" }
               *[false] { " " }None of them recurs.
            }
    }
recurring-by-kind = By kind
recurring-by-opening = By opening
recurring-repeated = The same move again
recurring-tally =
    { $mistakes } mistakes in { $games } of { $among ->
        [one] { $among } game
       *[other] { $among } games
    } ({ $sides }{ $estimated ->
        [0] { "" }
       *[other] ; { $estimated } estimated
    })
recurring-side = { $count } by { $side }
recurring-kind = { $kind }: { $tally }.
recurring-opening =
    After { $moves }: { $tally }.{ $recurs ->
        [true] { " " }Most often: { $kind }.
       *[false] { "" }
    }
recurring-move =
    { $plies ->
        [0] At the start
       *[other] After { $moves }
    }, { $side } played { $name } in { $games } games; { $better } { $is_proven ->
        [true] is
       *[false] looks
    } better.

## The story of a game, in a terminal

review-moments = The moments that mattered
review-next-time = Next time: { $lesson }

## The best moves by estimate

analyze-estimates = the best moves; estimates run from -1 to +1 and prove nothing
analyze-depth = depth { $depth }
analyze-so-far = estimates at depth { $depth }: { $moves }
analyze-goes-on = without a limit this goes on until Ctrl-C, which prints the answer
analyze-others =
    { $count ->
        [one] { $count } other move
       *[other] { $count } other moves
    }

## A plan, rule by rule

plan-completes = { $side } completes a line if it can.
plan-blocks = { $side } blocks a line that { $other } is about to complete.
plan-rule = { $side } { $clause }.
plan-reply = { $cell }, by rule { $number }: { $rule }
plan-error-unreadable-plan = this is no plan for this position: take the code of a reason of the kind "plan"
plan-error-unproven-plan = this plan is not proven here: a defence beats it, or the check ran into a limit

## Puzzles

puzzle-task =
    { $plies ->
        [1] { $side } to move wins at once.
       *[other] { $side } to move wins in { $plies } moves of both sides.
    }
puzzle-solved = Solved!
puzzle-right = Right. { $other } answers { $reply }. Now win in { $plies }.
puzzle-wrong =
    { $subject } { $outcome ->
        [unknown] does not win in { $plies }
        [win] { $does }, not in { $plies }
       *[other] { $does }
    }{ $reply ->
        [none] { "" }
       *[other] : { $other } answers { $reply }
    }.
puzzle-shown = { $subject } { $does }.
puzzle-listed =
    moves: { $moves }
    solution: { $best } ({ $themes })
puzzle-theme =
    { $theme ->
        [threat] threat
        [under] under
        [fork] fork
        [forcing] forcing
       *[zugzwang] zugzwang
    }
puzzle-title = puzzles of { $game }
puzzle-score = { $solved } of { $posed } solved at the first try
puzzle-thinking = { $sign } thinking
puzzle-error-puzzle-plies = no puzzle has { $plies } plies: the winner moves first and last, so { OPTION("plies") } is an odd number from 1 to { $most }
puzzle-error-puzzle-theme = no puzzle of this game has the theme { $theme }: { OPTION("theme") } is one of { $themes }
puzzle-error-no-puzzle = no such puzzle turned up in { $games } games: try other { OPTION("plies") } or another { OPTION("theme") }
puzzle-error-no-win = this is no puzzle: the side to move has no win in { $plies }
puzzle-error-unproven = the proof did not finish in time

## Players, as they are described

player-name = unknown player { QUOTE($name) }: the players are random, level1 to level5, best, { $searches }
player-option = { $player } has no option { QUOTE($option) }: it takes { $count ->
        [0] none
       *[other] { $known }
    }{ $weights ->
        [true] , and weights such as threats
       *[false] { "" }
    }
player-repeated = the option { $option } is given twice
player-value = { QUOTE($value) } is not valid: { $option } takes { $option ->
        [time] a time with its unit, such as 100ms
        [eval] none, lines or checkpoints
        [scoring] simple or distance
        [cut] equal or strict
        [exploration] a number from 0, such as 1.4
       *[other] a whole number from 1
    }

## Swap2

swap2-game = Swap2 needs placed stones, at least 4 in a row and at least 16 cells
swap2-stones = Swap2 starts from the empty board, or from 3 or 5 stones with o to move
swap2-choice-due = a side has to be chosen first
swap2-no-choice = there is no side to choose now
swap2-added-already = no more stones may be added: take x or o
swap2-agent = only the engine's own players can open by Swap2

## Matches

match-results =
    { $a } against { $b }: { $game }; seed { $seed }
    {"  "}as x: { $as_x }
    {"  "}as o: { $as_o }
    {"  "}in all: { $in_all }
match-counts = { $wins } won, { $draws } drawn, { $losses } lost
match-replays =
    {"  "}different games: { $distinct } of { $games }
    {"  "}without replays (alike for 12 moves, or mirrored): { $counted }
match-score = { $has_replays ->
        [true] without replays, { $a }
       *[false] { $a }
    } scores { $percent }%, { $lead }
match-elo = Elo { $elo } ± { $error } (95% confidence)
match-one-sided = too one-sided for an Elo difference
match-test = the test { $passed ->
        [true] passed: { $a } leads by { $high } rather than { $low }
        [false] failed: { $a } leads by { $low } rather than { $high }
       *[open] is open between a lead of { $low } and of { $high }
    } (log-likelihood ratio { $ratio } of ±{ $bound })
match-no-game = no game was finished
match-leads = { OPTION("sprt") } takes two leads in Elo points from -1000 to 1000, the lower first, such as 0,20
match-opening-line = line { $line }
match-opening-rules = line { $line } is for { $game }, and the first opening for { $first }
match-opening-over = line { $line }: the game is over, so it is no opening
match-no-opening = the file holds no opening

## Other people's programs: why a question is forfeited

judge-forfeit = Asked "{ $position } { $to_move }": { $cause }.
judge-printed = The end of its output:
judge-forfeited = { $player } forfeited { $count ->
    [one] { $count } game.
   *[other] { $count } games. The first:
} { $first }
judge-gives-up = { $side } forfeits the game. { $cause }
forfeit-start = it cannot be started: { $error }
forfeit-crash = it ended without an answer ({ $status })
forfeit-exception = it raised { $error }
forfeit-timeout = no answer came within { $seconds } s ({ OPTION("move_time") }){ $is_first ->
    [true] { "." } An answer is a whole line such as "move 4", and has to be flushed
   *[false] { "" }
}
forfeit-flood = it printed over { $megabytes } MB and no answer
forfeit-nonsense = { $answer } is not clearly a move or a number (an Adapter's returns= says which is meant)
forfeit-unreadable = { QUOTE($answer) } is no answer{ $has_waited ->
    [true] , and none came in time
   *[false] { "" }
}. An answer is a whole line such as "move 4", "value -1" or "move 1 2 value 0"
forfeit-twice = it answered twice, the second time with { QUOTE($answer) }: a move and its value share one line, and debugging must look different
forfeit-outside = { $answer } is off the board: actions are 0 to { $last }, and rows and columns count from 0 too
forfeit-illegal = { $answer } is illegal
forfeit-given-up = it is no longer asked, after { $tries } questions without one answer
program-empty = run: needs a command, as in "run:python3 player.py"
program-quote = a quote is not closed in the command { QUOTE($command) }
program-start = cannot start { QUOTE($program) }: { $error }
program-no-time = a program needs some time for a move
program-no-prefix = unknown player { QUOTE($name) }: a program is named by run: and its command, as in "run:python3 player.py"
player-program = run:COMMAND plays in play, match, check, grade and tournament, and not here

## Other people's programs: `check`

judge-right = Right in { $which ->
    [all] all
   *[sample] a sample of
} { $count } unfinished positions with up to { $empty } empty cells.
judge-within-depth = It was held only to what { $depth ->
    [one] { $depth } ply shows
   *[other] { $depth } plies show
}.
judge-too-slow = The check ended at { $position }, where the search takes longer than a move may. { OPTION("move_time") } gives it more time.
judge-pruning = { $prunes ->
    [true] It prunes, or remembers positions
    [false] It does not prune
   *[open] The trees are too small to tell whether it prunes
}: { $nodes } nodes in the { $positions } largest positions, where minimax takes { $minimax } and alpha-beta { $alphabeta }.
judge-wrong-value = Your answer is { $answer }, but it should be { $outcome ->
    [win] positive: a win
    [loss] negative: a loss
   *[draw] 0: a draw
} for { $side }, who is to move.
judge-wrong-move = Your answer, { $answer }, plays { $played } for { $side }, which { $change }. Best: { $best }.
judge-best-play = Best play is { $line }, and then { $winner ->
    [none] the board is full
   *[other] { $winner } has won
}.
judge-changed = the board is left changed: take each move back after trying it, also before a return.
judge-likely-cause = Likely cause: { $cause }
judge-one-side = Likely cause: the side is mixed up: the value is always for { $side }, and not for the side to move. Negate it when the other is to move{ $is_program ->
    [true] .
   *[false] , or use Adapter(..., value_for='{ $side }').
}{ $fault ->
    [none] { "" }
   *[other] { " " }Also, { $cause }
}
judge-cause = { $fault ->
    [last_cell] a win on the last cell is taken for a draw. Test for a win before the full board, and before the depth if that counts the empty cells.
    [depth] a win on move { $depth } or later is not seen. If the depth is { $depth }, it is tested before the win: swap the two tests. Else the depth is too small. If it is meant to look only so far, give { OPTION("depth", $seen) }.
    [estimate] No verdict: it seems to stop at a depth and to give an estimate there. All that lies within { $seen } plies was right. Say how far it looks, as with { OPTION("depth", $seen) }.
    [untidy] But { judge-changed }
    [max_after_max] the side is mixed up: after the first move, max is called where min is due, and min for max.
    [no_diagonals] a diagonal is missed: the test for a win sees neither direction.
    [no_rising] a diagonal is missed: the test for a win does not see / lines.
    [no_falling] a diagonal is missed: the test for a win does not see \ lines.
    [some_diagonals] a diagonal is missed: the test for a win does not see all of them. Check the ranges of its loops.
    [no_rows] the test for a win misses rows.
    [no_columns] the test for a win misses columns.
    [x_helps] the side is mixed up: x also picks what is best for o.
    [o_helps] the side is mixed up: o also picks what is best for x.
    [last_mover] the sign is mixed up: the value is for the side that has just moved.
    [picks_worst] the sign is mixed up: max and min are swapped.
    [wins_lose] the sign is mixed up: a finished game counts for the wrong side.
    [no_negation] the sign is mixed up: the opponent's value is used without a minus.
    [board_changed] { judge-changed }
    [first_move] only the first move counts. A loop returns too soon, or { judge-changed }
   *[wrong_turn] the side is mixed up: the other player makes the first move.
}
judge-answered = { $count } positions answered

## Other people's programs: another reading of the answers

judge-reading = No verdict: its answers seem to be meant otherwise. As they were read, { $right_as_read } of { $positions } are right; read as follows, { $right_otherwise } are.
way-from-one = It counts cells or columns from 1, and actions count from 0.
way-transposed = It names the column before the row, or counts its cells column by column.
way-upside-down = Its moves count rows from the bottom.
way-board-upside-down = It takes the rows of the board in the other order.
way-board-transposed = It takes the rows of the board for its columns.
way-plays-x = It always plays x, whoever is to move.
way-plays-o = It always plays o, whoever is to move.
way-value-for-other = Its value is for the side that has just moved.
way-value-for-x = Its value is always for x.
way-value-for-o = Its value is always for o.
way-values = Its numbers are values, and not moves.
way-program-from-one = Subtract 1.
way-program-transposed = Give the row first, and count cells row by row.
way-program-upside-down = Count them from the top.
way-program-board-upside-down = A diagram has the top row first.
way-program-board-transposed = A diagram has rows between its slashes.
way-program-plays-x = The side to move follows the diagram.
way-program-plays-o = { way-program-plays-x }
way-program-value-for-other = Negate it.
way-program-value-for-x = Negate it when o is to move.
way-program-value-for-o = Negate it when x is to move.
way-program-values = Write "value" before them.
way-function-from-one = Give the Adapter first=1, subtract 1, or return a column's name as text, such as "4".
way-function-transposed = Return (row, column), or set the Adapter's by_column= if that is how you index the board.
way-function-upside-down = Count them as the board does, whose order is the Adapter's bottom_first=.
way-function-board-upside-down = Switch the Adapter's bottom_first=.
way-function-board-transposed = Switch the Adapter's by_column=.
way-function-plays-x = Give the Adapter plays="x".
way-function-plays-o = Give the Adapter plays="o".
way-function-value-for-other = Negate it.
way-function-value-for-x = Give the Adapter value_for="x".
way-function-value-for-o = Give the Adapter value_for="o".
way-function-values = Give the Adapter returns="value", or use grade_evaluation.

## Other people's programs: `grade` and `tournament`

judge-grade-columns = phase | positions | best move | random | keeps outcome | random | sign
judge-class-columns = player | best move | keeps outcome | forfeits
judge-tournament-columns = # | player | score | Elo | won | drawn | lost | forfeits
judge-tournament = { $game }: { $players } players, { $games } games, seed { $seed }
judge-chance = { $positions } positions. Random moves are best in { $best } and keep the outcome in { $kept }.
judge-phase = { $phase ->
    [opening] opening
    [middle] middle
    [end] end
   *[total] total
}
judge-left-out = { $why ->
    [lost] { $count } left out: lost, so every move keeps the outcome
    [avoided] { $count } left out: among the positions to avoid
   *[skipped] { $count } skipped: over, or not proven within the limits
}
judge-mistakes = mistakes: { $sizes }
judge-worst = worst mistakes:
judge-mistakes-of-size = { $count } { $size ->
    [win-to-loss] win to loss
    [draw-to-loss] draw to loss
    [win-to-draw] win to draw
    [slower-win] slower win
    [forfeit] without an answer
   *[illegal] illegal
}
judge-change = { $size ->
    [win-to-loss] turns a win into a loss
    [draw-to-loss] turns a draw into a loss
    [win-to-draw] turns a win into a draw
   *[slower-win] wins more slowly
}
judge-mistake = { $what }; best: { $best }
judge-no-mistake = No mistake.
judge-no-late-mistake = Its last moves in these games show no mistake that changes the outcome.
judge-smallest = The smallest mistakes
judge-legend = These have the fewest empty cells. ? is the move that was played, and a dashed ring is a best move.
judge-none-finished = no player was finished
judge-solving = solving the positions
judge-folder-in-use = the folder { QUOTE($folder) } is not empty: name a new one for the pages
judge-no-input = the file holds no position
unfit-too-few = a tournament needs at least two players
unfit-no-position = no position with so few empty cells was found and proven: raise { OPTION("empty_cells") }
unfit-no-file = there is no file { QUOTE($file) }
unfit-own-positions = { OPTION($option) } has no effect with positions of your own
unfit-seconds = { OPTION("seconds") } is out of range: { $seconds }
results-io = cannot use the journal { QUOTE($file) }: { $error }
results-foreign = { QUOTE($file) } is no journal of grade or tournament, or one of a later version
results-in-use = another run is using the journal { QUOTE($file) }
results-function = a journal cannot tell whether the function { $player } has changed: use it with named players and programs only
board-caption = { $state ->
    [won] { $side } has won
    [draw] draw
   *[open] { $side } to move
}

## The terminal game: the state of a game

terminal-won = { $side } has won
terminal-drawn = the game is a draw
terminal-to-move = { $side } to move
terminal-to-place = player { $player } places stone { $stone } of { $all }, an { $side }
terminal-to-choose = player { $player } takes x or o{ $may_add ->
        [true] , or adds 2 stones
       *[false] {""}
    }
terminal-plays = { $side } plays { $moves }
terminal-places = { $player } places { $moves }
terminal-adds = { $player } adds { $moves }
terminal-takes = { $player } takes { $side }
terminal-takes-and-plays = { $player } takes { $side } and plays { $moves }
terminal-forbidden = forbidden: { $cells }
terminal-threats = threats of { $side }: { $cells }
terminal-none = none
terminal-typed = move: { $typed }_
terminal-thinking = { $sign } { $player } is thinking
terminal-looking = { $sign } looking
terminal-offer-review = press e to review the game
terminal-paused = paused
terminal-wins = wins
terminal-move-list = moves
# On a cell of the board: at most five letters, or one.
terminal-outcome = { $outcome ->
        [win] win
        [draw] draw
       *[loss] loss
    }
terminal-outcome-letter = { $outcome ->
        [win] W
        [draw] D
       *[loss] L
    }
# Lines of at most 25 letters.
terminal-legend =
    W win, D draw, L loss, in
    so many moves; + and -
    are estimates

## The terminal game: what is printed at its end

terminal-players = players: { $first }, { $second }
terminal-with-seed = { $players }, seed { $seed }
terminal-from = from: { $board }
terminal-review-with = review: { $command }
terminal-moves = moves: { $moves }
terminal-saved = saved: { $file }

## The terminal game: input, and why it does nothing

terminal-type-column = type a column from 1 to { $width }, or { $commands } or quit
terminal-type-cell = type a cell such as a1, or { $commands } or quit
terminal-nothing-to-undo = there is no move to take back
terminal-nothing-to-redo = there is no move to play again
terminal-nothing-to-review = there is no move to review
terminal-nothing-to-save = there is no move to save
terminal-computers-turn = it is the computer's turn
terminal-or-person = { $error }, or person
terminal-unreadable = cannot read the moves
terminal-binary = the input is binary or UTF-16, not plain text with a move a line
terminal-long-line = a line of the input is longer than 64 KB
terminal-unusable = cannot use the terminal (--plain plays without one)
terminal-needed = the menu needs a terminal: `inarow play GAME` reads moves line by line, and `inarow --help` lists the commands
terminal-too-small = The window is too small: it needs { $width }x{ $height }.
gomocup-language = the protocol is always in English, so gomocup takes no other { OPTION("lang") }

# Headings, and rows of at most 12 letters for the keys and 61 for their effect.
terminal-help =
    in a game
    arrows | move the cursor; home, end, page up and page down go further
    enter space | play there, or click; 1 to 9 drop a stone; t types a move
    u r s | undo, redo, save
    h w v a | a hint; who wins and why; every move's value; all threats
    e n m q | review the game, new game, menu, quit
    in a review
    arrows n t | step through the game; next mistake; turning point
    l w | play out the line that punishes a mistake; draw the reason
    p | take the move back and try again
    in a puzzle
    h n | the solution, the next puzzle
    signs
    (x) [x] | the last move, the winning line
    >·< *·* | the cursor; the hint or the better move
    !x! # | a stone of x would complete a line; forbidden to x
    1 2 3 | the moves of a reason
    :x: A A | x will get this cell; a pair, of which each answers the other
    W7 D L4 | proven: wins in 7 moves of both sides, draw, loses in 4
    ~+0.31 +3 | an estimate between -1 and 1, or the same in tenths
    ?! ? ?? | inaccuracy, mistake, blunder; with ~ it is an estimate
    ◂ ▸ ▴ ▾ | the board goes on: move there, click, or turn the wheel

## The terminal game: what a key does

key-play = play
key-cancel = cancel
key-undo = undo
key-redo = redo
key-hint = hint
key-why = why
key-values = values
key-save = save
key-review = review
key-new-game = new game
key-pause = pause
key-resume = resume
key-take-x = take x
key-take-o = take o
key-add-stones = add two stones
key-choose = choose
key-change = change
key-puzzles = puzzles
key-start = start
key-step = step
key-next-mistake = next mistake
key-line = line
key-try-again = try again
key-solution = solution
key-next = next
key-back = back
key-menu = menu
key-help = help
key-quit = quit

## The terminal game: the menu, whose fields have names of at most nine letters

menu-game = game
menu-width = width
menu-height = height
menu-win = in a row
menu-rule = rule
menu-player = player { $player }
menu-player-swap2 = player { $player }, swap2
menu-begins = begins
menu-position = position
menu-empty-board = empty board
menu-about-no-room = { $win } in a row do not fit on this board, so every game is a draw
menu-about-dropped = stones drop down a column
menu-about-placed = stones go on any empty cell
menu-about-side = from 1 to 26
menu-about-win = how many stones in a row win, from 2 to 26
menu-about-only-rule = a longer line wins too; the other rules need placed stones
menu-about-rule = { $rule ->
        [standard] only a line of exactly this length wins
        [renju] x may not make a double three, a double four or an overline
       *[freestyle] a longer line wins too
    }
menu-about-player = { $player ->
        [person] you, or a friend at this keyboard; type
        [level1] a beginner; type
        [level2] a casual player; type
        [level3] a careful player; type
        [level4] a strong player; type
        [level5] full strength; type
        [best] full strength, perfect where the solver finishes; type
        [random] any legal move; type
        [minimax] tries every move, three deep; type
        [alphabeta] minimax without the branches that cannot matter; type
        [table] alpha-beta that remembers positions; type
       *[other] type
    } for any other player, such as best:time=5s
menu-about-swap2 = who places three stones; the other then chooses a side
menu-about-begins = who has x and the first move
menu-about-position = type or paste moves or a diagram to start from there

## A traced search

algorithm-minimax = Minimax
algorithm-alphabeta = Alpha-beta
algorithm-table = Alpha-beta with a table
algorithm-deepening = Iterative deepening
algorithm-beam = Beam of width { $width }
trace-has-won = { $winner } has won
trace-on-move = on move { $plies }
trace-by-margin = by { $margin }
trace-wins = { $mark }{ $winner } wins
trace-quoted = “{ $text }”
trace-unfinished = unfinished
trace-at-most = at most { $value }
trace-at-least = at least { $value }
trace-list = { $rest } and { $last }
trace-moves = { $count } moves
trace-stopped = The search was stopped after { $nodes } positions, so it has no result.
trace-no-move = There is no move to search. The value is { $value }.
trace-unproven = That is an estimate, not a proof.
trace-proven-draw = Proven: best play draws.
trace-proven-win = Proven: { $winner } wins.
trace-plays = { $mover } plays { $best }, with the value { $value }.
trace-cost = { $nodes } nodes, { $leaves } leaves; values are for { $max }
trace-estimates = ≈ marks an estimate
trace-estimates-by = ≈ marks an estimate by the evaluation '{ $name }'
trace-shortened = the tree is cut to at most { $max_nodes } nodes: { $omitted } more are not shown
trace-title = { $title }; * marks the chosen line
trace-root = root
trace-cut = cut { $skipped }: α { $sign } β ({ $alpha } { $sign } { $beta })
trace-game-over = game over
trace-hit-of = table hit #{ $first }
trace-hit = table hit
trace-stored = stored as #{ $id }
trace-kept = kept, no. { $rank }
trace-dropped = dropped
trace-omitted = +{ $omitted } not shown
algorithm-mcts = Monte Carlo tree search
trace-chance = Chance
trace-expectiminimax = { $search } with chance nodes (expectiminimax)
trace-expected = Chance moves first. The expected value is { $value }.
trace-visits =
    { $count ->
        [one] { $count } visit
       *[other] { $count } visits
    }
trace-cost-of-playouts = { $leaves } playouts through { $nodes } positions; ≈ marks the mean of their results for { $max }

## The steps of a search

step-best-value =
    { $role ->
        [max] For { $mover }, { $text } is the highest value yet.
       *[min] For { $mover }, { $text } is the lowest value yet.
    }
step-best-move =
    { $role ->
        [max] For { $mover }, { $name } is the best move so far: { $text } is the highest value yet.
       *[min] For { $mover }, { $name } is the best move so far: { $text } is the lowest value yet.
    }
step-narrows =
    { $role ->
        [max] α rises to it.
       *[min] β falls to it.
    }
step-takes-best =
    { $role ->
        [max] { $mover } takes the greatest value of the moves that it tried: { $value }.
       *[min] { $mover } takes the least value of the moves that it tried: { $value }.
    }
step-takes-best-of =
    { $role ->
        [max] { $mover } takes the greatest of { $all }, and passes up the value { $value }.
       *[min] { $mover } takes the least of { $all }, and passes up the value { $value }.
    }
step-first-round = The first round: each move of { $mover } gets the reply that looks best for { $other }.
step-extend = The line { $line } grows by each move, and the best reply to it.
step-keep = The line { $line }, with the value { $value }, is kept as no. { $rank } of this round.
step-drop = The line { $line }, with the value { $value }, is dropped: the beam is full, and its worst line has { $last }.
step-begin = The search begins. { $max } looks for the highest value, { $min } for the lowest.
step-leaf = { $mover } looks at the next leaf.
step-try = { $mover } tries { $name }.
step-win-outranks = A win outranks every estimate.
step-cut = Cut: here { $mover } can already get { $here }. That is no better for { $other } than { $elsewhere }, which { $other } is sure of by an earlier choice. So { $other } will not come here. Skipped: { $skipped }.
step-stopped = The search was stopped before it had a value here.
step-leaf-value = This leaf has the value { $value }.
step-end = The game is over here, so its result is the value: { $value }.
step-evaluation = The search looks no deeper. The evaluation estimates this position at { $value }.
step-bound = It is not between α and β, so a bound is enough: { $value }.
step-one-value = { $mover } has seen only one value here, and passes it up: { $value }.
step-entry = The entry, { $value }, settles the matter without a search.
step-hit-undrawn = The table knows this position from a part of the tree that is not drawn.
step-hit = The table knows this position: it first came up after { $line } (#{ $first }).
step-likeness = Here it is { $likeness }.
step-renewed = Its entry was renewed after { $line }.
step-chance = Chance leads to { $name } with the probability { $probability }.
step-expectation = Chance moves here, so each value counts as much as it is likely: { $sum }.
step-undrawn =
    Before this step, in a part that is not drawn, the search visits { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }{ $saving ->
        [cut] { " " }and makes { $savings ->
            [one] { $savings } cut
           *[other] { $savings } cuts
        }
        [hit] , with { $savings ->
            [one] { $savings } cut or table hit
           *[other] { $savings } cuts or table hits
        }
        [drop] { " " }and drops { $savings ->
            [one] { $savings } line
           *[other] { $savings } lines
        }
       *[none] { "" }
    }.
phase-select-root = Playout { $playout }, selection: it stays at the top, where a move has not been tried yet.
phase-select = Playout { $playout }, selection: down the tree along { $line }.
phase-bound = For { $mover }, { $name } has the highest sum of its mean ({ $mean }) and a bonus for being seldom tried ({ $bonus }).
phase-drawn = Chance has picked { $name }.
phase-expand = Expansion: { $name } has not been tried here, and gets a node of its own.
phase-simulate =
    Simulation: { $plies ->
        [0] the game is already over here
        [one] one random move ends the game
       *[other] { $plies } random moves end the game
    }. The result for { $max } is { $result }.
phase-backpropagate = Backpropagation: each of the { $nodes } nodes from here to the top counts one more visit, and takes { $result } into its mean.
phase-visits =
    In all, { $count ->
        [one] { $count } playout comes
       *[other] { $count } playouts come
    } through here. The results for { $max } add up to { $sum }, so the mean is { $mean }.
phase-result =
    After { $playouts ->
        [one] { $playouts } playout
       *[other] { $playouts } playouts
    } { $mover } plays { $best }, the move that was visited most. Its mean is { $value }.
phase-stepped = The steps show only the first { $stepped } playouts.

## The picture of a search

picture-step = Step { $at } of { $all }.
picture-bold = Bold: the current or chosen line.
picture-struck = Struck through: not searched, since α { $sign } β.
picture-hits = = #3: the table knows it from position #3.
picture-ranks = No. 1: the best line that its round keeps.
picture-wins = ▲: { $max } wins, ▼: { $min } wins.
picture-distances = Moves are counted from the top.
picture-start = Start
picture-so-far = so far
picture-dropped = dropped
picture-rank = no. { $rank }
picture-table = table
picture-cut = Cut: { $skipped }
picture-more = more
picture-all-dropped = dropped
picture-round = Round
picture-roles = Values are for { $max }. In a row MAX, { $max } picks the highest; in a row MIN, { $min } picks the lowest.
picture-shapes = △: MAX picks the highest value. ▽: MIN picks the lowest.
picture-chance = ○: chance moves, as likely as each branch says.
picture-means = A playout is one random game; on a board a win for { $max } counts 1, a draw 0 and a loss −1. A card has the mean of the playouts that visited it.
picture-estimates = ≈: an estimate, not a proof.
picture-window = α, β: what { $max } and { $min } are each sure of on arrival at the card.
picture-arrows = ↑, ↓: it has changed since, while the search is still there.
picture-bounds = ≤, ≥: at most, at least; the exact value was not needed.
picture-folded = +3 below a card: three more positions there are not shown.

## Exercises

exercise-ask-cut = Cut the branch to { $place }
exercise-ask-alpha = α on arrival at { $place }
exercise-ask-beta = β on arrival at { $place }
exercise-ask-value = The value of { $place }
exercise-leaf = { $number } below { $parent }
exercise-start = the start
exercise-position = the position after { $line }
exercise-never-here = The search never comes here. It stops at { $place }. { $why }
exercise-first-branch = A node's first branch is never cut. If the search does not come here, the cut lies further up.
exercise-no-cut = No cut here. Before this branch, at { $place }, α = { $alpha } is still below β = { $beta }, so the branch can matter.
exercise-other-turn = Here it is the turn of { $mover }.
exercise-minimax-value = That is minimax's value, but it rests on a branch that is cut.
exercise-too-early = { $name } gets that value only later.
exercise-found = At { $place }, { $owner } has already found { $right }.
exercise-nothing-found = So far { $owner } has finished no branch there, so it is still { $right }.
exercise-bound = { $name } is what { $owner } is sure of on the way from the top, and is handed down.
exercise-run =
    { $side ->
        [right] Run alpha-beta from the right. { $max } takes the greatest value, { $min } the least.
       *[left] Run alpha-beta from the left. { $max } takes the greatest value, { $min } the least.
    }
exercise-scoring = A win for { $max } counts 1, a draw 0 and a win for { $min } −1.
exercise-fill-in = At each node that the search visits, enter α and β on arrival, and at = the value that it passes up: the best that it has seen. Strike through each branch that is cut because α { $sign } β.
exercise-signature = Name: ______________________________   Best move: ____________   Leaves visited: ________
exercise-cost = The search visits { $leaves } of { $all } leaves.
exercise-cut-at = At { $place }, { $note }.
exercise-no-moves = there is no move here, so nothing to search
exercise-too-large = the tree has over { $most } nodes, too many for an exercise: take a smaller one, or a position with at most four empty cells
exercise-title =
    { $search ->
        [minimax] Minimax
       *[alphabeta] Alpha-beta
    }: exercise { $name }
exercise-solution =
    { $search ->
        [minimax] Minimax
       *[alphabeta] Alpha-beta
    }: solution { $name }
exercise-run-minimax = Pass the values up from the leaves, and enter each at =. { $max } takes the greatest value, { $min } the least.
exercise-chance = A circle is a chance node: its value is the sum of each branch's value times its probability.
exercise-afresh = Below a chance node, each branch begins afresh with α = −∞ and β = +∞.
exercise-chance-uncut = No branch of a chance node is cut, since each counts towards its value.
exercise-no-strict-cut = No cut here. Before this branch, at { $place }, α = { $alpha } is not greater than β = { $beta }, and this task does not cut where they are equal.
exercise-no-value = That is no value. Write a number, −∞ or +∞.
exercise-unknown = the search needs a leaf whose value is not given

## Trees of numbers

numbers-nothing = a tree is missing: write nested lists such as [[3,12,8],[2,4,6],[14,5,2]]
numbers-empty-list = a list is empty: each needs a number or a list in it
numbers-unclosed = a closing { $closer } is missing
numbers-unopened = there is one { $closer } too many
numbers-several-roots = the tree has several roots: put [ and ] around the whole
numbers-too-large = the tree is too large: the limits are { $levels } levels and { $nodes } nodes
numbers-not-flat = { OPTION("levels") } shapes a random tree, or a flat list of leaves such as [3,12,2,4]; this tree has its shape already
numbers-uneven = { $leaves } leaves do not fill { $levels } levels with as many branches at each node: write the tree as nested lists
numbers-no-leaf = { QUOTE($word) } is no leaf: a leaf is a number up to ±{ $most }, inf or -inf, or a letter that stands for a value
numbers-gap = a number, a name or a list is missing beside a comma or a colon
numbers-comma = { QUOTE($word) } may be one number or two: write a decimal as { $point }, or put a comma between all leaves
numbers-no-name = { QUOTE($name) } is no name for a node: a name has 1 to { $most } letters, on one line
numbers-repeated = the dictionary has { QUOTE($name) } twice
numbers-circle = { QUOTE($name) } lies below itself, so this is no tree
numbers-unreached = no branch leads to { QUOTE($name) }: the first name of a dictionary is the root, and every other must lie below it
numbers-no-node = the dictionary numbers its nodes, and has no node { $name }: give each leaf an entry with its value, or give the nodes names
numbers-field = the field { QUOTE($name) } means nothing here: a node has a name, a type, a probability, and either children or a value
numbers-sum = the probabilities of a chance node add up to { $sum }, not to 1; a third is written 1/3
numbers-probabilities = each branch of a chance node needs a probability above 0 and up to 1, or none has one, as in chance(0.2: 3, 0.8: 5)
numbers-undefined = a chance node has both inf and -inf below it, which have no mean
numbers-unknown = the value of the leaf { QUOTE($name) } is needed here, so a letter cannot stand for it: give it a number
numbers-chance = { $algorithm } follows single lines, and so cannot search a tree with chance nodes
numbers-infinite = { $algorithm } takes the mean of leaves, and so cannot search a tree with an infinite one
numbers-no-branch = the tree has no such branch

## The faults that `check` finds in a new game

game-fault = after the moves { $line }, { $cause }
game-fault-no-moves = the game is not over but has no moves: `Game::outcome` must say how it ends here, or `Game::moves` must offer a pass
game-fault-repeated-move = `Game::moves` lists a move twice
game-fault-unsteady = the same move has two results: `Game::play` uses chance, or copies share their data
game-fault-endless = a random game is not over after { $longest } moves: it may never end, so a search needs a depth limit
game-fault-mover = `Game::mover` must be 0 or 1 everywhere, or `None` everywhere
game-fault-hidden-turn = the searches would take the wrong player to be on move: where a move may keep the turn, `Game::mover` must tell whose turn it is
game-fault-margin = `Game::margin` must be given for every win and loss or for none, and is 0 in a draw
game-fault-fixed-view = one player wins every game, whoever ends it: `Game::outcome` must be for the side to move, not for a fixed player
game-fault-key = another position has the same key but plays differently: `Keyed::key` leaves something out, perhaps whose turn it is

## The options of the classic searches

weights-weight-name = there is no weight { QUOTE($name) }: write NAME=NUMBER with one of { $known }
weights-weight-value = { QUOTE($value) } is no value for { $name }: a weight is a whole number up to ±{ $most }
weights-weight-twice = the weight { $name } is given twice
weights-weight-unused = the evaluation { $eval } has no term { $name }; checkpoints has
weights-weight-absent = the weight { $name } has no effect: its term cannot occur in this game
lesson-no-endings = random play reaches no suitable ending here: take a smaller board, or an earlier position
lesson-no-blank = this exercise has no blank { QUOTE($id) }
lesson-fit = { QUOTE($size) } is no size for { OPTION("fit") }: use a4, a4-landscape, millimetres from 80x80mm, or pixels from 100x100
lesson-only-for =
    { OPTION($option) } has no effect here: { $purpose ->
        [table] it is for the algorithms table and deepening, and for the solver
        [solver] it is for the solver, which this search does not use
        [classic] it is for a classic search, such as { OPTION("algorithm", "alphabeta") }
        [built-in] it is for a built-in evaluation, not for a function
        [once] { OPTION("algorithm") } sets it already
        [numbers] it is for the game numbers
        [board] it is for a game with a board, not for numbers
        [random] it is for a random tree or task, not for a given one
        [given] it is for a given position, not for a random task
        [unsaid] the tree says itself who is at its root
        [pruning] it is for alpha-beta
        [unsorted] { OPTION("order") } changes the cuts
        [sheet] it is for a picture with a heading, not for the bare tree
       *[svg] it is for the picture in SVG
    }
lesson-no-cuts = hardly any task of this size has { $cuts } cuts: ask for another number, or for a tree of numbers with more { OPTION("levels") }
lesson-for-algorithms = { OPTION($option) } has no effect here: it is for { $algorithms }
option-label-levels = Levels
option-label-cuts = Cuts
option-label-playouts = Playouts

## Tables of the classic searches

heading-algorithm = algorithm
heading-move = move
heading-value = value
heading-depth = depth
heading-nodes = nodes
heading-time = time
heading-saving = saving
heading-perfect = perfect %
heading-keeps = keeps outcome %
heading-gain = gain
heading-ply = ply
heading-games = games ending
heading-x-wins = x wins
heading-o-wins = o wins
heading-draws = draws
heading-positions = positions
heading-symmetry = up to symmetry

## `search`, `compare`, `tree` and `exercise`

search-endless = { $algorithm } would run for hours here, or for ever. Limit it with a small { OPTION("depth") }, with { OPTION("time") } or { OPTION("nodes") }, or take a position nearer the end. Ctrl-C stops it.
search-rounded = a beam plays whole rounds of two moves, so its depth is { $depth }
search-over = the game is over: { $verdict }
search-result =
    { $side } to move
    { $verdict }; best: { $best }
    score: { $score } for { $side }
search-guess =
    { $outcome ->
        [win] this line is a win{ $plies ->
            [0] { "" }
           *[other] { " " }in { $plies }
        }
        [loss] this line is a loss{ $plies ->
            [0] { "" }
           *[other] { " " }in { $plies }
        }
       *[none] an estimate
    }
search-no-line = no move was searched far enough to be valued: this is the first legal one
search-line = line: { $line }
search-numbers = { $algorithm }: the value is { $value }; best: branch { $best }
search-cost = depth { $depth }, { $nodes } nodes, { $leaves } leaves in { $seconds } s
search-stopped = { $cost }; stopped ({ $stop })
search-tree-is = the tree is { $tree }
search-omitted = { $omitted } nodes are not shown; { OPTION("max_nodes") } shows more
compare-legend = values are for { $viewer }; ≈ marks an estimate; saving is minimax's nodes over its own
compare-guess =
    { $outcome ->
        [win] ≈win in { $plies }
       *[loss] ≈loss in { $plies }
    }
compare-stopped =
    { $algorithm } stopped after { $nodes } nodes ({ $stop }){ $estimated ->
        [none] { "" }
        [minimax] : its whole cost is estimated from random probes
       *[other] : its whole cost is extrapolated from shallower searches
    }
compare-span =
    { $number } { $unit ->
        [years] years
        [days] days
        [hours] hours
       *[other] { $unit }
    }
search-mean = an estimate: the mean of its playouts, from -1 for a loss to 1 for a win
search-value = { $algorithm }: the value is { $value }
compare-unfit = { $algorithm } is left out: { $cause }
classic-one-picture = an SVG holds one tree, and the file has several

## `count` and `eval`

count-all = all
count-result = { $games } games through { $positions } positions
count-stopped = unfinished ({ $stop }): { $games } games through { $positions } positions up to ply { $ply }, and more beyond
count-overflow = there are more than 2^128 games
count-memory = the board is too large: the positions after { $ply } moves need more than { $memory } of memory: allow more with { OPTION("memory") }, or count up to { OPTION("depth", $depth) }
eval-score = { $eval } scores this { $score } for { $side }, who is to move
eval-over = { $eval } scores this { $score } for { $side }; the game is over
eval-cells = cells are named from a1, the bottom of column 1
eval-at = at { $cell }: { $windows }
eval-term =
    { $feature ->
        [windows] windows
        [crossings] crossings
        [forks] forks
        [threats] threats
        [timely-threats] timely threats
        [stacked-threats] stacked threats
        [winning-fork] winning fork
        [double-threat] double threat
        [winning-move] winning move
       *[complete-line] complete line
    } of { $side }

## Sweeps

sweep-caption = { $game }. Evaluation: { $eval }. { $positions } positions from random play, seed { $seed }.
sweep-share = { $percent } ({ $low } to { $high })
sweep-legend = The figures are means, with 95% intervals in brackets.
sweep-gain = gain: the points of perfect moves over the default, on the same positions
sweep-unfinished = Unfinished.
sweep-running = Unfinished: these are the measurements so far, on the way to depth { $depth }.
sweep-stop = Depth { $depth } and beyond is missing for { $algorithms } ({ $stop }).
sweep-more-nodes = { OPTION("nodes") } allows each search more nodes.
sweep-chart-nodes = Positions visited for a move
sweep-chart-perfect = Perfect moves
sweep-chart-depth = Depth
sweep-chart-default = alphabeta, default
sweep-chart-bars = The bars are 95% intervals.
sweep-playouts = In place of a depth, { $algorithm } has { $playouts } playouts at 1 and twice as many at each further one.

## The commands of the classic searches

classic-note = note: { $text }
classic-searching = searching
classic-counting = counting
classic-measuring = measuring
classic-two-depths = --sweep and --depth both give the greatest depth: leave one out
classic-one-page = an SVG holds one page: use --output html for a --count

## The Python package

python-match = { $wins } won, { $draws } drawn, { $losses } lost; { $distinct } distinct: { $score }
python-rating = level { $level } ({ $low } to { $high })
python-against = against { $name }
python-other-game = the game is { $game }, but the first one is { $first }
python-bad-lines = { $errors } of { $count } lines are bad: see `error` in { QUOTE($file) }
python-too-few = only { $found } of { $count } positions turned up
python-positions-done = { $done } of { $count } positions{ $minutes ->
    [none] { "" }
   *[other] , about { $minutes } min left
}
python-parts-done = { $done } parts done, { $open } open, about { $share } of this test

## The page

page-light = Light colours
page-dark = Dark colours
page-mode-play = Play
page-mode-analyse = Analyse
page-mode-puzzles = Puzzles
page-mode-learn = Learn
page-of-total = { $number } of { $total }
page-problem-bad_request = That does not work:
page-problem-too_large = That is too much:
page-problem-busy = The engine is busy:
page-problem-failed = Something went wrong:
page-problem-unreachable = The engine does not answer. Is the connection there, and its server running?
page-ask-again = Ask again
page-waiting = One moment…
page-cancel = Cancel
page-dismiss = Dismiss
page-copy-link = Copy link
page-copied = The link is copied.
page-copy-by-hand = Copy this link

## The page: the board

page-position = Position
page-rules =
    { $rule ->
        [renju] { $width }×{ $height }, Renju
        [standard] { $width }×{ $height }, exactly { $win } in a row
       *[freestyle] { $width }×{ $height }, { $win } in a row
    }
page-board = Board, { $width } by { $height }
page-board-of-columns = Board, { $width } by { $height }, each column from the bottom up
page-empty = empty
page-touch-again = Touch it again to confirm
page-column = column { $column }
page-column-title = Column { $column }
page-played = { $side } played { $move }.
page-to-move = { $side } to move
page-has-won = { $side } has won
page-drawn = A draw
page-goal =
    { $rule ->
        [renju] 5 in a row wins. X may not make two open threes, two fours or six in a row.
        [standard] Exactly { $win } in a row wins.
       *[freestyle] { $win } in a row wins.
    }
page-fouled =
    { $foul ->
        [overline] The last move was forbidden: it makes six or more in a row.
        [double_four] The last move was forbidden: it makes two fours at once.
       *[double_three] The last move was forbidden: it makes two open threes at once.
    }
page-forbidden =
    { $foul ->
        [overline] { $cell }: forbidden, six or more in a row
        [double_four] { $cell }: forbidden, two fours at once
       *[double_three] { $cell }: forbidden, two open threes at once
    }

## The page: setting up

page-setup = Set up
page-game = Game
page-game-tictactoe = Tic-tac-toe
page-game-connect4 = Connect Four
page-game-gomoku = Gomoku
page-named-game =
    { $rule ->
        [renju] { $board }, Renju
        [standard] { $board }, standard rule
       *[freestyle] { $board }
    }
page-rule = Rule
page-rule-freestyle = Freestyle
page-rule-standard = Exactly { $win }
page-rule-renju = Renju
page-start-with-rule = Start anew with this rule
page-width = Width
page-height = Height
page-in-a-row = In a row
page-paste = Paste moves or a board
page-paste-examples = 4453, h8 i9, x.o/.x./..., a record or a link. Or drop a file on the page.
page-notation = Notation
page-notation-auto = Automatic
page-notation-moves = Moves
page-notation-moves0 = Moves from 0
page-notation-diagram = Diagram
page-notation-kaggle = Kaggle
page-notation-uci = UCI
option-label-column = Column of the table
page-turn = To move
page-automatic = Automatic
page-load = Load
page-open-file = Open a file
page-save = Save
page-unreadable = The browser cannot read { $name } as a file.
page-too-large = { $name } is over { $megabytes } MB. The command line reads larger files.
page-as-one-game =
    { $number ->
        [one] Load as one game of { $number } move
       *[other] Load as one game of { $number } moves
    }
page-found = What was read
page-nothing-found = it holds no game and no board
page-other-game = That is another game: { $name }.
page-switch-game = Switch to it
page-pick-game =
    { $number ->
        [one] Pick from { $number } game.
       *[other] Pick from { $number } games.
    }
page-pick-from-first = Pick from the first { $number } games.
page-some-unread =
    { $number ->
        [one] { $number } entry could not be read.
       *[other] { $number } entries could not be read.
    }
page-in-line = Line { $line }: { $cause }
page-apply-size = Start with this size
page-edit-board = Edit the board
page-put-down = Put down
page-erase = Remove
page-clear-board = Clear the board
page-use-position = Use this position
page-composed-position = Composed position
page-composed = No game reaches this position, so it counts as composed.
page-editor-help = Pressing a stone of the chosen colour removes it.
page-replaced-new = A new game has begun.
page-replaced-loaded = Another game is loaded.
page-replaced-edited = Your position is set up.
page-replaced-ruled = The game has another rule now.
page-replaced-restored = The earlier game is back.
page-replaced-promoted = The variation is now the game.
page-replaced-deleted = The variation is deleted.
page-replaced-continued = The former game is now a variation.
page-replaced-rechosen = The colours are chosen anew.
page-undo-that = Undo that
page-earlier-games = Earlier games
page-move-count =
    { $number ->
        [one] { $number } move
       *[other] { $number } moves
    }
page-variation-count =
    { $number ->
        [one] { $number } variation
       *[other] { $number } variations
    }
page-sketch = A board in the editor
page-not-stored = The browser's storage is full or switched off, so your work lasts only while this page is open. Save it, or copy its link.
page-unwinnable = { $win } in a row do not fit on { $width }×{ $height }, so nobody could win. Choose fewer, or a larger board.

## The page: Play

page-your-turn = Your turn
page-thinking = Thinking…
page-you-win = You win!
page-engine-wins = The engine wins
page-paused = The engine plays { $side }, and waits for your word.
page-paused-opening = The engine has the turn, and waits for your word.
page-resume = Let it move
page-take-over = I play { $side }
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-new-game = New game
page-review-game = Review
page-you-play = You play
page-first = First
page-second = Second
page-two-people = Two people
page-opening = Opening
page-opening-free = Free
page-opening-swap2 = Swap2
page-seat-x = I open
page-seat-o = I choose
page-take-seat = Change seats
page-swap2 = In swap2 one player sets up the opening, and the other chooses a colour.
page-put-stone =
    { $seat ->
        [opener] Put down stone { $number } of 3
       *[chooser] Put down stone { $number } of 5
    }
page-keep-it-even = Keep it even: the engine may then take either colour.
page-choose-colour = Choose your colour
page-moves-next = { $side } moves next.
page-add-stones = Add two stones instead
page-you-are = You play { $side }.
page-level = Level
page-level-1 = beginner
page-level-2 = casual
page-level-3 = keen
page-level-4 = strong
page-level-5 = full strength

## The page: Analyse

page-outcome-win = wins
page-outcome-draw = draw
page-outcome-loss = loses
page-in-moves = in { $plies }
page-bound-at_least = at least
page-bound-at_most = at most
page-bounded-at_least = at least a draw
page-bounded-at_most = at most a draw
page-open = not known yet
page-wins = { $side } wins
page-wins-in =
    { $plies ->
        [one] { $side } wins in { $plies } move
       *[other] { $side } wins in { $plies } moves
    }
page-wins-within =
    { $plies ->
        [one] { $side } wins within { $plies } move
       *[other] { $side } wins within { $plies } moves
    }
page-best-play-draws = Best play draws
page-cannot-lose = { $side } has at least a draw
page-win-is-open = Proven; a win is open
page-seems-ahead = { $side } seems to be ahead
page-seems-even = It looks even
page-proven = Proven
page-not-proven = An estimate, not a proof
page-analysing = Analysing…
page-think-longer = Think longer
page-best-moves = Best moves
page-show-values = Show values
page-show-fewer = Show fewer
page-show-all = Show all { $number }
page-legend = Wins (▲), draws (=) and losses (▼) are proven, and count the moves of both sides. Slanted numbers are estimates from −1 to +1. The best moves are framed.
page-moves = Moves
page-walk-first = To the start
page-walk-back = One move back
page-walk-forward = One move forward
page-walk-last = To the end
page-variation = Variation
page-back-to-game = Back to the game
page-promote = Make this variation the game
page-remove-variation = Delete this variation

## The page: the review

page-review = Course of the game
page-close-review = Close review
page-course = A chart of who stood better after each move. The mistakes are listed below it.
page-reviewed = The last { $number } of { $total } moves are reviewed.
page-pick-mistake = Try a mistake again
page-dotted = Dotted parts are estimates.
page-no-mistakes = No move changed the outcome.
page-no-mistakes-seen = No move seems to have changed the outcome.
page-move-number = Move { $number }
page-turning-point = turning point
page-grade-best = best
page-grade-inaccuracy = inaccuracy
page-grade-mistake = mistake
page-grade-blunder = blunder
page-likely = likely { $grade }
page-retrying = Try move { $number } again
page-try-is-found = That is the best move
page-try-is-better = Better, but not the best
page-try-is-same = That is no better
page-try-is-worse = That is worse
page-try-looks-found = That looks best
page-try-looks-better = That looks better
page-try-looks-same = That looks no better
page-try-looks-worse = That looks worse
page-try-again = Try again
page-show-answer = Show the answer
page-play-out = Play it out
page-play-out-likely = Play out a likely line

## The page: reasons

page-why = Why
page-show-reason = Show on the board
page-hide-reason = Hide
page-fewer-stones = One stone back
page-more-stones = One stone forward
page-show-threats = Show threats
page-threats = Threats
page-no-threats = none
page-parity-odd = odd
page-parity-even = even

## The page: Puzzles

page-puzzle-help = Find the move. The moves of both sides count.
page-result-solved = Solved!
page-result-wrong = That is not it
page-solution = Solution
page-next-puzzle = Next puzzle
page-your-puzzles = Your puzzles
page-solved-of = { $solved } of { $tried } at the first try
page-length = Length
page-length-follows = Two solved in a row make them longer, and a miss makes them shorter.
page-motif = Theme
page-motif-any = Any
page-motif-threat = Threat
page-motif-under = Under a threat
page-motif-fork = Fork
page-motif-forcing = Run of threats
page-motif-zugzwang = Zugzwang

## The page: Learn

page-lesson = Lesson
page-lesson-search = Search
page-lesson-exercise = Exercise
page-lesson-experiment = Experiment
page-subject = Search on
page-subject-board = The board
page-subject-numbers = Numbers
page-numbers = The tree. Pick a card to change it
page-levels = Levels
page-random-tree = Random tree
page-best-order = Best case
page-worst-order = Worst case
page-earlier-trees = Earlier trees
page-direction = Search from
page-direction-left = The left
page-direction-right = The right
page-algorithm-chart = Algorithm and positions visited
page-algorithm-minimax = Minimax
page-about-algorithm-minimax = no pruning
page-algorithm-alphabeta = Alpha-beta
page-about-algorithm-alphabeta = pruning
page-algorithm-table = Table
page-about-algorithm-table = pruning and a table
page-algorithm-beam = Beam
page-about-algorithm-beam = the best few lines
page-even-only = even depths only
page-rounded = A beam plays rounds of two moves, so all four search to depth { $depth }.
page-more-than = over { $number }
page-about = about
page-depth = Depth
page-to-the-end = To the end
page-beam-width = Beam width
page-scoring = Scoring
page-scoring-simple = Simple
page-scoring-distance = By distance
page-about-scoring-simple = All wins are equal, and each outranks every estimate.
page-about-scoring-distance = A quicker win is better, and each outranks every estimate.
page-evaluation = Evaluation
page-evaluation-none = None
page-evaluation-lines = Lines
page-evaluation-checkpoints = Checkpoints
page-about-evaluation-none = Where the search stops early, every position counts 0.
page-about-evaluation-lines = Counts windows: { $win } cells in a row with stones of one side only. Each is worth the square of its stones.
page-about-evaluation-checkpoints = Counts windows ({ $win } cells in a row with stones of one side only), and the steps from there to a win: crossings, forks and threats.
page-weights = Weights
page-changed = changed
page-usual-weights = Default weights
page-term-windows = All windows, times
page-about-term-windows = Cells in a row with stones of one side only
page-term-windows1 = Window with 1 stone
page-about-term-windows1 = Points for each
page-term-windows2 = Window with 2 stones
page-about-term-windows2 = Points for each
page-term-windows3 = Window with 3 stones
page-about-term-windows3 = Points for each
page-term-windows4 = Window with 4 stones
page-about-term-windows4 = Points for each
page-term-crossings = Crossings
page-about-term-crossings = Empty cells where two promising windows cross
page-term-forks = Forks
page-about-term-forks = Cells where one stone makes two threats
page-term-threats = Threats
page-about-term-threats = Empty cells that complete a line
page-term-timely_threats = Timely threats
page-about-term-timely_threats = Threats in a row that falls to their owner in the end
page-term-stacked_threats = Stacked threats
page-about-term-stacked_threats = A threat directly below another
page-term-winning_fork = Winning fork
page-about-term-winning_fork = The side to move has a fork, and nothing to block first
page-term-double_threat = Double threat
page-about-term-double_threat = The side to move cannot stop every threat
page-term-winning_move = Winning move
page-about-term-winning_move = The side to move can complete a line now
page-windows = Windows
page-windows-with =
    { $stones ->
        [one] { $number } with { $stones } stone
       *[other] { $number } with { $stones } stones
    }
page-sum = Sum
page-searching = Searching…
page-step-first = To the first step
page-step-back = One step back
page-step-forward = One step forward
page-step-last = To the result
page-run = Run
page-pause = Pause
page-speed = Speed: { $factor }×
page-step = Step
page-next-saving-cut = Next cut
page-next-saving-hit = Next cut or hit
page-next-saving-drop = Next drop
page-node-count =
    { $number ->
        [one] { $number } position
       *[other] { $number } positions
    }
page-leaf-count =
    { $number ->
        [one] { $number } leaf
       *[other] { $number } leaves
    }
page-cut-down = The tree is cut down: { $number } positions are not drawn.
page-by-mouse = Click a card for its details, drag to pan, Ctrl and the wheel to zoom.
page-by-touch = Tap a card for its details, drag to pan, pinch to zoom.
page-tree-name = Search tree. Arrow keys move, Enter shows details, Space folds, plus and minus zoom.
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-zoom-fit = Show the whole tree
page-unfold-all = Unfold all
page-fold-up = Fold up
page-export-svg = Export as SVG
page-full = Full screen
page-leave-full = Leave full screen
page-details = Details
page-go-to = Go to #{ $node }
page-never-visited = The search never comes here.
page-fold-this = Fold
page-unfold-this = Unfold
page-leaf-value = Value
page-branch-out = Branch out
page-add-branch = Add a branch
page-make-leaf = Make it a leaf
page-remove-branch = Remove
page-lesson-intro = Basics
page-algorithm-mcts = MCTS
page-about-algorithm-mcts = Monte Carlo: random games
page-other-playouts = Other random games
page-exploration = Exploration
page-about-exploration = How large the bonus is for moves that were seldom tried. At 0, the search only repeats what has gone well.
page-playouts = { $playouts } playouts
page-cut-rule = Cut when
page-min-root = MIN is at the top
page-any-cuts = Any
page-shape-leaves = Shape these leaves into { $levels } levels
page-forms = Ways to write a tree
page-form-lists = Lists; a letter is a leaf that is never read
page-form-formula = A formula
page-form-names = Named nodes
page-form-dictionary = A dictionary
page-form-chance = A chance node
page-form-leaves = Only the leaves

## The page: the exercise

page-task-name = The tree to fill in
page-check = Check
page-no-blank = No box is empty
page-how-to-answer = Fill in the marked box, or pick another. To cut a branch, press its circle.
page-cuts-left = All numbers are right. Now mark each cut, by the circle on its branch.
page-right = Right.
page-wrong = not right.
page-all-right = Solved: every value, every bound and every cut is right.
page-progress = { $done } of { $all } right
page-task = Task
page-task-drawn = At random
page-task-own = My own
page-task-number = Number
page-new-task = Another task
page-link-for = The link gives
page-link-for-all = All this task
page-link-for-each = Each another
page-class-link = Link for the class
page-start-again = Start again
page-my-answers = My answers
page-solution-shown = This is the solution. Your own answers are kept.
page-print = Print

## The page: the experiment

page-about-experiment = Each search moves in many positions from random games, and the solver marks its moves.
page-extent-sweep = Up to depth
page-extent-positions = Positions
page-extent-sample = Seed
page-measure = Measure
page-stop = Stop
page-measuring = Measuring…
page-earlier-result = This is the result of the last run.
page-finding = At depth { $depth }, alpha-beta picks a perfect move in { $share }% of { $positions } positions (95% interval: { $low } to { $high }).
page-share = { $share } ({ $low } to { $high })
page-try-weights = Change a weight to compare it with the default.
page-gain = That is { $share } points against the default weights ({ $low } to { $high }).
page-weights-worse = Your weights are worse.
page-weights-even = The difference is within the error.
page-weights-better = Your weights are better.
page-measure-algorithm = Algorithm
page-measure-depth = Depth
page-measure-nodes = Positions visited
page-measure-perfect = Perfect, %
page-measure-keeps = Keeps the outcome, %
page-measure-gain = Gain
page-about-measures = A perfect move is the quickest win, a draw, or the slowest loss. In brackets is the 95% interval. The gain is over the default weights, on the same positions. An algorithm drops out once a move takes it 100,000 positions, or when the time is up.
page-save-table = Table (CSV)
page-save-chart = Chart (SVG)

## The page: the first lesson. Each line of a text is a paragraph.

page-intro-back = Back
page-intro-on = Next
page-intro-end = Try it yourself
page-intro-picture = The tree
page-intro-drag = Drag the picture to see the rest.
page-intro-not-quite = Not quite.
page-intro-play = How does a computer choose a move?
page-intro-play-text =
    In ten minutes you will know, and you will have done it yourself. The method is called minimax.
    We begin with the end of a game of tic-tac-toe. You are X, and three in a row wins. Cells are named by column and row, so a1 is at the bottom left.
page-intro-play-task = Play this game to its end, and do not lose. The computer plays O.
page-intro-played =
    { $outcome ->
        [lost] O has won with { $reply }. Start again, and look at what O threatens.
        [drawn] A draw. Was a win possible? To be sure, you have to look at every way that the game could go.
       *[open] O has answered { $reply }. Your turn.
    }
page-intro-tree = Every way that it could go
page-intro-tree-text =
    This is a game tree. At the top is the position that you had. Each branch is a move, and leads down to the next position, whose new stone is shaded.
    A position where the game is over is called a leaf. It gets a number, its value: 1 if X has won, 0 for a draw, and −1 if O has won.
    So X wants the highest number, and is called MAX. O wants the lowest, and is called MIN. The left margin says whose turn it is.
page-intro-tree-task = Pick a leaf in which O has won.
page-intro-picked =
    { $kind ->
        [loss] Yes. O has three in a row, so this leaf has the value −1. The positions with an empty box have no value yet.
        [win] Here X has won, so the value is 1. Look for the lowest number.
        [draw] That is a draw, so the value is 0. Look for the lowest number.
       *[open] The game goes on from here, so this is no leaf. Look where a branch ends.
    }
page-intro-values = Pass the values up
page-intro-values-text =
    A position is worth what happens when both sides play their best.
    In a row MAX it is X's turn, so take the highest of the values directly below. In a row MIN it is O's turn, so take the lowest. With only one branch, its value simply moves up.
    That is all there is to minimax.
page-intro-values-task = Give the marked box its value, until you reach the top.
page-intro-values-done = Done! The top is worth 0: X cannot win, and only a2 holds the draw. You have just run minimax.
page-intro-whatever = A branch that cannot matter
page-intro-whatever-text =
    Here is the top of the same tree, with numbers only. In △ X picks the highest value, and in ▽ O picks the lowest.
    Go from left to right. With a2, X is sure of 0. After a1, O's first reply already gives −1.
    Do we need to know the value of O's other reply, marked “?”, at all?
page-intro-whatever-task = Try all three values for “?”, and watch the top.
page-intro-tried = With ? = { $value }:
page-intro-whatever-done = It never changes. After a1, O can always get −1, so X prefers a2. The search can skip that branch, which is called a cut.
page-intro-alphabeta = α and β
page-intro-alphabeta-text =
    To notice such branches, the search carries two notes down the tree.
    α (alpha) is the value that X is already sure of. β (beta) is the value that O can already hold X to. They begin at −∞ and +∞, which means that nothing is sure yet. An arrow shows that one has just risen or fallen.
    Once α is as high as β, one side has something as good elsewhere, and the rest is cut. This is alpha-beta. It finds the same move as minimax, with less work.
page-intro-alphabeta-task = The search has just finished a2. Step on until it cuts.
page-intro-cuts = Cut by yourself
page-intro-cuts-text =
    Books draw such trees with any numbers as leaves. Here the search has gone from left to right. Each card has α and β as they were when the search arrived, and after = its value.
    Look for a △ whose first value already reaches its β, and for a ▽ whose first value is already as low as its α. Their other branches cannot matter.
page-intro-cuts-task = Two branches can be cut. Press the circle on each.
page-intro-cuts-left =
    { $left ->
        [0] Right, that is both. The search needed only five of the eight leaves.
       *[other] Right. One more.
    }
page-intro-size = Why not do this for Connect Four?
page-intro-size-text =
    Our ending had three moves to choose from, and was over after three.
    Connect Four offers up to seven moves each time, and lasts up to 42. So each further move makes the tree about seven times as large.
page-intro-size-task = Let minimax look further and further ahead from the empty board.
page-intro-deeper = Look further
page-intro-ahead = Moves ahead
page-intro-size-done = The last number is estimated from random games. At a billion positions a second, that takes about { $years } years. Cuts save a lot, but the tree is still far too large to wait for.
page-intro-evaluation = Stop early, and estimate
page-intro-evaluation-text =
    So the search stops after a few moves. Nobody has won there yet, and a rule of thumb has to give the value. It is called the evaluation.
    This one counts windows: four cells in a row that one side has begun and could still fill. Those of X count plus, and those of O minus.
    ≈ marks such a value. It is an estimate, not a proof. The number on each branch is the column.
page-intro-evaluation-task = Pick the first move that the evaluation likes best.
page-intro-windows = A stone in column { $column } lies in { $windows } windows.
page-intro-look-on = Another move has more.
page-intro-evaluation-done = No move has more, so minimax plays in the middle.
page-intro-cards = Read a card
page-intro-cards-text =
    Now all together: alpha-beta looks two moves ahead, and the evaluation values the leaves. O's replies are folded away, and +7 below a card counts them.
    ≤ means “at most”. The search has seen that this move is no better than α, the best so far, and did not need its exact value. The bold branch is the move that it plays.
    That is all you need for Search, where you can step through any position, and for Exercise.
page-intro-cards-task = Pick a move that the search has ruled out without finding its exact value.
page-intro-bounded = Yes. After column { $column }, O has a reply that leaves X with at most { $value }. X was already sure of α = { $alpha }, so this move is no better.
page-intro-exact = Column { $column } was better than α = { $alpha }, so its value was worked out: { $value }. Look for ≤.

## The page: what the marks on the board mean

page-marks = What the marks mean
page-mark-played = played
page-mark-better = better
page-mark-numbered = moves to come, in this order
page-mark-ring = a cell that { $side } needs
page-mark-keeps = a move that keeps the outcome
page-mark-line = the line that it completes
page-mark-share = who gets the cell
page-mark-pair = a pair: one cell answers the other
page-mark-take = cells that { $side } takes, in this order
page-mark-if_theirs = only if { $other } has the cell with the dot
page-mark-if_empty = only while the cell with the dot is empty
page-mark-claim = rows that { $side } prefers
page-mark-avoid = only as a last resort

## The page: the best five moves, and the proof

page-estimated-best = looks best, { $number }
page-by-estimate = { $number } by estimate
page-best-guess = best?
page-at-depth = depth { $depth }
page-follow-line = Step through the line after { $cell }
page-legend-numbered = The board numbers the best five moves.
page-legend-proven = Wins, draws and losses are proven, and count the moves of both sides.
page-legend-estimates = Slanted numbers are estimates for { $side }, from −1 to +1, and prove nothing. The depth counts the moves of both sides, and the expected answers follow it.
page-stop-thinking = Stop thinking
page-proof = Proof
page-save-certificate = Save the certificate
page-certificate-unfinished = This certificate takes longer than the page may search. A later position needs less, and the command “inarow prove” has no limit.
page-certificate-is = A file with an answer to every defence, which anyone can check without trusting the engine.

## The page: the story of a game

page-moments = The moments that mattered
page-moment-of = Moment { $number } of { $total }
page-last-moment = The moment before
page-next-moment = Next moment
page-to-ending = How it ended
page-how-lost = How { $side } lost
page-how-drawn = How it came to a draw
page-how-far = The game so far
page-decided = The turning point: { $summary }.
page-see-deciding = See the move that decided it
page-see-moments = See the moments that mattered
page-deciding = decided the game
page-likely-deciding = likely decided the game
page-next-time = Next time
page-review-longer = Think longer about this game
page-stop-review = Stop reviewing
page-doubtful =
    { $number ->
        [one] { $number } estimate is still to have a longer look.
       *[other] { $number } estimates are still to have a longer look.
    }
page-practise-mistakes = Practise the mistakes as puzzles
page-find-recurring = Find the mistakes that recur

## The page: Train

page-mode-train = Train
page-practice = Practice
page-practice-openings = Openings
page-practice-drill = Drill
page-practice-plans = Plans
page-practice-mistakes = Mistakes
page-practice-puzzles = My puzzles
page-strategy-of = Game
page-checking = Checking the move…

## The page: a strategy as openings

page-no-strategy = This release has no strategy for this game.
page-off-strategy = The strategy does not lead here. Go back, or analyse the position.
page-choose-defence = The strategy has played { $cell }, and is proven to win. Choose a defence for { $side }.
page-other-defence = Back
page-defences = Defences, the likeliest first
page-defence-place = defence number { $number }
page-defence-met = in { $number } of your games
page-defence-size = { $percent }% of the work
page-defences-order = First come those from your own games, and then those that a strong opponent chooses: the ones that take the most work to beat.
page-other-defences = All other moves lose in one common way. Play any of them on the board to see how.
page-no-defences = From here on one simple rule beats every defence. Play any move on the board to see it.

## The page: the drill

page-drill-progress = Your progress
page-drill-tally = Lines begun: { $begun }. Known: { $known }. Coming back soon: { $missed }.
page-drill-is = A new line is shown first, and then asked. One that you miss comes back soon. It counts as known once you have played it twice in a row without help. The browser keeps your progress.
page-line-is-new = A new line
page-drill-play = The strategy plays { $cell }. Play the marked move.
page-drill-find = Find a winning move
page-drill-any = Any move that wins counts as right.
page-move-kept = Right
page-move-spoilt = That gives the win away
page-move-unproven = That is not proven either way
page-drill-kept = { $tried } wins too. This line goes on with { $cell }.
page-drill-spoilt = After { $tried } the best defence no longer loses.
page-drill-unproven = { $tried } may win, so it does not count as a miss. This line goes on with { $cell }.
page-go-on-with = Go on with { $cell }
page-show-move = Show the move
page-line-done = The line is done
page-line-new = It will come back soon, without the marks.
page-line-missed = You missed a move, so it will come back soon.
page-line-known = Not one miss. It will come back later.
page-next-line = Next line
page-play-on = Play it out

## The page: playing a plan

page-plans-are = Many games of Connect Four are won by a few simple rules, whatever the opponent does. Try to beat such a plan, and then play it yourself.
page-example-short = X wins with four cells in mind
page-example-longer = X wins, with cells to avoid
page-example-draw = O holds the draw
page-plans-elsewhere = Your own games have plans too. Wherever Analyse, a review or a hint names one, choose “Play against this plan”.
page-other-plans = Other plans
page-play-plan = Play against this plan
page-plan-of = { $side }'s plan
page-plan-order = The first rule that applies gives the move. Unless it has to block, { $side } never plays directly under a threat.
page-plan-seat = You play
page-seat-against = { $side }, against the plan
page-seat-with = { $side }, with the plan
page-beat-plan = Try to beat the plan
page-plan-moves = The plan moves
page-plan-against =
    { $aim ->
        [win] { $side } wins by a few rules, whatever you play.
       *[draw] { $side } holds the draw by a few rules, whatever you play.
    } Each reply names its rule.
page-plan-has-held = The plan has held. Now try it yourself.
page-take-plan = Play { $side } yourself
page-plan-with =
    { $aim ->
        [win] Win as { $side }.
       *[draw] Hold the draw as { $side }.
    } Follow the rules, or find your own way. The engine defends.
page-plan-left = You have left the plan, and go on by yourself.
page-plan-spoilt =
    { $aim ->
        [win] That gives the win away
       *[draw] That loses
    }
page-plan-take-back = Take the move back, and go through the rules from the top.
page-plan-done =
    { $aim ->
        [win] You have won!
       *[draw] You have not lost!
    }
page-plan-missed = The plan would have done better. Try it again.

## The page: mistakes over several games, and as puzzles

page-whose-mistakes = Whose mistakes
page-side-own = Mine
page-side-both = Both
page-close-file = Back to the earlier games
page-no-games-yet = There are no games yet. Play a few, or open a file of games.
page-no-games-in-file = This file has no game with moves.
page-games-reviewed = Reviewed: { $number } of { $total }.
page-first-games = Only the first { $number } games count.
page-review-games =
    { $number ->
        [one] Review { $number } game
       *[other] Review { $number } games
    }
page-show-these = Show them
page-game-move = Game { $game }, move { $number }
page-own-puzzles = Your mistakes as puzzles
page-no-own-puzzles = There are none yet. Review a game that you have played, and its mistakes turn up here.
page-own-task = { $side } is to move. In the game, the move with the “?” was played.
page-play-marked = The marked move is better. Play it to see why.
page-own-tally = Puzzles: { $total }. Known: { $known }.
page-own-puzzles-are = One that you miss comes back soon. It counts as known once you have solved it twice in a row at the first try.
page-drop-puzzle = Do not ask this one again

## The page: when it cannot start

page-problem-unloaded = A part of this page did not load. The connection may be down, a filter may block it, or the page has been updated.
page-problem-unfit = This browser cannot run the page. It needs Safari 16.4, Firefox 121, Chrome 111 or newer, with WebAssembly switched on.
page-problem-unsound = In this browser the engine gave a wrong answer to a test, so its results could not be trusted. Please update the browser, or use another.
page-problem-unstarted = This page needs JavaScript. It is switched off, or a script did not load.
page-reload = Load again
