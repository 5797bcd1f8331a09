### The sentences of inarow in English. Every other language has the same messages.

language = English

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
solver-only-one-order = only placed stones can be tried in another order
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
