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
page-leaning-good = good
page-leaning-even = even
page-leaning-bad = bad
page-estimated = looks { $leaning }, { $number } by estimate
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
page-pick-mistake = Pick a mistake to try it again.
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
