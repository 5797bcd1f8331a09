## The Python package

python-caption = { $state ->
    [won] { $side } has won
    [draw] draw
   *[open] { $side } to move
}
python-right = Right in { $which ->
    [all] all
   *[sample] a sample of
} { $count } unfinished positions with up to { $empty } empty cells.
python-wrong = Your answer is { $answer }, but it should be { $outcome ->
    [win] positive: a win
    [loss] negative: a loss
   *[draw] 0: a draw
} for { $side }, who is to move.
python-best-play = Best play is { $line }, and then { $winner ->
    [none] the board is full
   *[other] { $winner } has won
}.
python-changed = the board is left changed: take each move back after trying it, also before a return.
python-right-but-changed = But { python-changed }
python-likely-cause = Likely cause: { $cause }
python-one-side = the side is mixed up: the value is always for { $side }, and not for the side to move. Negate it when the other is to move, or use Adapter(..., value_for='{ $side }').
python-cause = { $fault ->
    [no_number] the function does not always return one number, such as 1, 0 or -1.
    [last_cell] a win on the last cell is taken for a draw. Test for a win before the full board, and before the depth if that counts the empty cells.
    [depth] a win on move { $depth } or later is not seen. If the depth is { $depth }, it is tested before the win: swap the two tests. Else the depth is too small.
    [no_diagonals] a diagonal is missed: the test for a win sees neither direction.
    [no_rising] a diagonal is missed: the test for a win does not see / lines.
    [no_falling] a diagonal is missed: the test for a win does not see \ lines.
    [some_diagonals] a diagonal is missed: the test for a win does not see all of them. Check the ranges of its loops.
    [no_rows] the test for a win misses rows.
    [no_columns] the test for a win misses columns.
    [one_side] { python-one-side }
    [one_side_and] { python-one-side } Also, { $other }
    [x_helps] the side is mixed up: x also picks what is best for o.
    [o_helps] the side is mixed up: o also picks what is best for x.
    [last_mover] the sign is mixed up: the value is for the side that has just moved.
    [picks_worst] the sign is mixed up: max and min are swapped.
    [wins_lose] the sign is mixed up: a finished game counts for the wrong side.
    [no_negation] the sign is mixed up: the opponent's value is used without a minus.
    [board_changed] { python-changed }
    [first_move] only the first move counts. A loop returns too soon, or { python-changed }
   *[wrong_turn] the side is mixed up: the other player makes the first move.
}
python-grade-columns = phase | positions | best move | random | keeps outcome | random | sign
python-phase = { $phase ->
    [opening] opening
    [middle] middle
    [end] end
   *[total] total
}
python-left-out = { $why ->
    [lost] { $count } left out: lost, so every move keeps the outcome
    [avoided] { $count } left out: among the positions to avoid
   *[skipped] { $count } skipped: over, or not proven within the limits
}
python-mistakes =
    mistakes: { $sizes }
    worst mistakes:
python-mistakes-of-size = { $count } { $size ->
    [win-to-loss] win to loss
    [draw-to-loss] draw to loss
    [win-to-draw] win to draw
    [slower-win] slower win
   *[illegal] illegal
}
python-mistake = { $position }: { $move } { $size ->
    [win-to-loss] turns a win into a loss
    [draw-to-loss] turns a draw into a loss
    [win-to-draw] turns a win into a draw
    [slower-win] wins more slowly
   *[illegal] is illegal
}; best: { $best }
python-match = { $wins } won, { $draws } drawn, { $losses } lost; { $distinct } distinct: { $score }
python-match-illegal = { $count } ended by an illegal move, such as { $answer } after { $position }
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
