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
