//! The messages that Yixin-Board reads, as `iochannelout_watch` in its `main.c` parses them.

use inarow::player::{AssessedMove, Choice, Decision, Player};
use inarow::search::Budget;
use inarow::{Cell, Limits, Position, Side};

use super::stones::Stones;

/// Sends messages to the manager while the brain thinks.
pub(super) type Speak<'a> = &'a mut (dyn FnMut(&str) + Send);

/// The nodes of the first round that rates all moves.
const FIRST_ROUND: u64 = 50_000;

/// Lets the board offer a thread for each core.
pub(super) fn thread_offer() -> String {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("MESSAGE INFO MAX_THREAD_NUM {cores}")
}

/// Two digits for each coordinate of each cell that x may not play now.
pub(super) fn forbidden(stones: &Stones, position: &Position) -> String {
    let digits = |(cell, _)| stones.coordinates(cell).map(|number| format!("{number:02}")).concat();
    format!("FORBID {}.", position.forbidden().map(digits).collect::<String>())
}

/// What the board shows and logs of a round of the search.
pub(super) fn round(stones: &Stones, choice: &Choice) -> String {
    let (Choice { depth, nodes, .. }, score) = (choice, choice.score().points());
    let (best, line) = (stones.written(&choice.line[..1]), names(&choice.line));
    format!(
        "MESSAGE REALTIME BEST {best}\nMESSAGE REALTIME VAL {score}\nMESSAGE REALTIME PV {line}\n\
         MESSAGE depth {depth}, score {score:+}, {nodes} nodes, {} ms: {line}",
        choice.time.as_millis()
    )
}

/// Lists the `count` best moves after ever longer searches, and returns the best of the last list.
pub(super) fn best_moves(
    player: &mut Player,
    stones: &Stones,
    position: &Position,
    count: usize,
    limits: &Limits,
    speak: Speak,
) -> Option<Cell> {
    let (budget, mut known) = (Budget::start(limits), Vec::<AssessedMove>::new());
    for nodes in std::iter::successors(Some(FIRST_ROUND), |nodes| nodes.checked_mul(2)) {
        let mut round = limits.clone().with_nodes(budget.batch(nodes));
        round.time = limits.time.map(|time| time.saturating_sub(budget.elapsed()));
        let mut estimates = player.estimate(position, &round);
        estimates.sort_by_key(|estimate| -estimate.score().points());
        // A round that was cut short may know less than the one before.
        let is_last = budget.spend(nodes).is_err() || estimates == known;
        if !is_last || known.is_empty() {
            known = estimates;
            speak(&format!("MESSAGE REALTIME BEST {}", stones.written(&[known.first()?.cell])));
            for (estimate, rank) in known.iter().zip(1..=count) {
                let line: Vec<Cell> = [estimate.cell].into_iter().chain(estimate.reply).collect();
                let score = estimate.score().points();
                speak(&format!("MESSAGE ({rank}) score {score:+}: {}", names(&line)));
            }
        }
        if is_last {
            break;
        }
    }
    Some(known.first()?.cell)
}

/// The step of Swap2 after so many stones. If the brain takes o, the board asks for its move anew.
pub(super) fn swap2(stones: &Stones, before: usize, step: &Decision) -> String {
    let Some(side) = step.side() else {
        let stone = |(&cell, number): (&Cell, usize)| {
            format!("MESSAGE SWAP2 MOVE{number} {}", stones.written(&[cell]).replace(',', " "))
        };
        return step.moves.iter().zip(before + 1..).map(stone).collect::<Vec<_>>().join("\n");
    };
    format!("MESSAGE SWAP2 SWAP{} {}", before / 2, if side == Side::X { "YES" } else { "NO" })
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
