## Players, as they are described

player-name = unknown player { QUOTE($name) }: the players are random, level1 to level5, best, minimax, alphabeta, table, deepening and beam
player-option = { $player } has no option { QUOTE($option) }: it takes { $count ->
        [0] none
        [3] { $known }
       *[other] { $known }, and weights such as threats
    }
player-repeated = the option { $option } is given twice
player-value = { QUOTE($value) } is not valid: { $option } takes { $option ->
        [time] a time with its unit, such as 100ms
        [eval] none, lines or checkpoints
        [scoring] simple or distance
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
        [beam] looks far ahead along a few lines; type
       *[other] type
    } for any other player, such as best:time=5s
menu-about-swap2 = who places three stones; the other then chooses a side
menu-about-begins = who has x and the first move
menu-about-position = type or paste moves or a diagram to start from there
