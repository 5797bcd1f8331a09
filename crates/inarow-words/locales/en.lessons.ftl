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
trace-cut = cut { $skipped }: α ≥ β ({ $alpha } ≥ { $beta })
trace-game-over = game over
trace-hit-of = table hit #{ $first }
trace-hit = table hit
trace-stored = stored as #{ $id }
trace-kept = kept, no. { $rank }
trace-dropped = dropped
trace-omitted = +{ $omitted } not shown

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

## The picture of a search

picture-step = Step { $at } of { $all }.
picture-bold = Bold: the current or chosen line.
picture-struck = Struck through: not searched, since α ≥ β.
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

## Exercises

exercise-ask-cut = Cut the branch to { $place }
exercise-ask-alpha = α on arrival at { $place }
exercise-ask-beta = β on arrival at { $place }
exercise-ask-value = The value of { $place }
exercise-leaf = { $number } below { $parent }
exercise-start = the start
exercise-position = the position after { $line }
exercise-never-here = The search never comes here. It stops at { $place }. { $why }
exercise-no-value = That is no value. Write a whole number, −∞ or +∞.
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
exercise-fill-in = At each node that the search visits, enter α and β on arrival, and at = the value that it passes up: the best that it has seen. Strike through each branch that is cut because α ≥ β.
exercise-title = Alpha-beta: exercise { $name }
exercise-signature = Name: ______________________________   Best move: ____________   Leaves visited: ________
exercise-solution = Alpha-beta: solution { $name }
exercise-cost = The search visits { $leaves } of { $all } leaves.
exercise-cut-at = At { $place }, { $note }.
exercise-no-moves = there is no move here, so nothing to search
exercise-too-large = the tree has over { $most } nodes, too many for an exercise: take a smaller one, or a position with at most four empty cells

## Trees of numbers

numbers-nothing = a tree is missing: write nested lists such as [[3,12,8],[2,4,6],[14,5,2]]
numbers-no-leaf = { QUOTE($word) } is no leaf: a leaf is a whole number up to ±{ $most }
numbers-empty-list = a list is empty: each needs a number or a list in it
numbers-gap = a number or a list is missing before a comma
numbers-unclosed = a closing { $closer } is missing
numbers-unopened = there is one { $closer } too many
numbers-several-roots = the tree has several roots: put [ and ] around the whole
numbers-too-large = the tree is too large: the limits are { $levels } levels and { $nodes } nodes
numbers-not-flat = { OPTION("levels") } shapes a random tree, or a flat list of leaves such as [3,12,2,4]; this tree has its shape already
numbers-uneven = { $leaves } leaves do not fill { $levels } levels with as many branches at each node: write the tree as nested lists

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
        [beam] it is for the algorithm beam
        [table] it is for the algorithms table and deepening, and for the solver
        [solver] it is for the solver, which this search does not use
        [classic] it is for a classic search, such as { OPTION("algorithm", "alphabeta") }
        [built-in] it is for a built-in evaluation, not for a function
        [once] { OPTION("algorithm") } sets it already
        [numbers] it is for the game numbers
        [board] it is for a game with a board, not for numbers
        [random] it is for a random tree or task, not for a given one
        [given] it is for a given position, not for a random task
        [sheet] it is for a picture with a heading, not for the bare tree
       *[svg] it is for the picture in SVG
    }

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

## The commands of the classic searches

classic-note = note: { $text }
classic-searching = searching
classic-counting = counting
classic-measuring = measuring
classic-one-tree = --input takes no trees of numbers
classic-two-depths = --sweep and --depth both give the greatest depth: leave one out
classic-one-page = an SVG holds one page: use --output html for a --count
