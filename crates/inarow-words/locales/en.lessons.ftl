## A traced search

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

## The options of the classic searches

lesson-no-cuts = hardly any task of this size has { $cuts } cuts: ask for another number, or for a tree of numbers with more { OPTION("levels") }
lesson-for-algorithms = { OPTION($option) } has no effect here: it is for { $algorithms }
option-label-levels = Levels
option-label-cuts = Cuts
option-label-playouts = Playouts

## `search`, `compare`, `tree` and `exercise`

search-mean = an estimate: the mean of its playouts, from -1 for a loss to 1 for a win
search-value = { $algorithm }: the value is { $value }
compare-unfit = { $algorithm } is left out: { $cause }
classic-one-picture = an SVG holds one tree, and the file has several

## Sweeps

sweep-playouts = In place of a depth, { $algorithm } has { $playouts } playouts at 1 and twice as many at each further one.

## The page: Learn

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
