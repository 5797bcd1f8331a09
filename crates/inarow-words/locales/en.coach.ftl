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
