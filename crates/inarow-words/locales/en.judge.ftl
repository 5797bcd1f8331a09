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
