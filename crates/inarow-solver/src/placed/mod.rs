//! The search for stones that are placed on any empty cell.
//!
//! A test of the score is a [`Question`]: can one side force a line within so
//! many moves? The search sees a position as the windows that are still open to
//! each side, and prunes by what it can prove about them.

mod bits;
mod board;
mod certify;
mod endings;
mod entry;
mod expansion;
mod fours;
mod node;
mod order;
mod pairing;
mod potential;
mod proof_number;
mod question;
mod renju;
mod schedule;
mod search;
mod state;
mod table;
mod techniques;
#[cfg(test)]
mod tests;
mod worker;
mod zone;

use std::io;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use inarow_search::{Game, Stop};

use super::engine::{Bound, Engine, Extent, Witness};
use super::scores::most_natural;
use crate::certificate::{Entry, Link, Order, Start};
use crate::runtime::job::Job;
use crate::runtime::team;
use crate::score::{plies_to_end, win_score};
use crate::{Cell, Position, Rules, Side};
use board::Board;
use node::Node;
use proof_number::ProofNumberSearch;
use question::{Answer, Question, Style};
use schedule::Schedule;
use search::Search;
use state::State;
use table::Table;
#[cfg_attr(not(feature = "lab"), allow(unreachable_pub))]
pub use techniques::Technique;
use techniques::Techniques;
use worker::Worker;

/// The engine for `rules`, which uses at most `bytes` of memory for its table.
pub(super) fn engine(
    rules: Rules,
    bytes: usize,
    unused: &[Technique],
    order: u64,
) -> io::Result<Box<dyn Engine>> {
    engine_with(rules, bytes, Techniques::without(unused), order)
}

/// Chooses the fewest words that hold the cells and the windows.
fn engine_with(
    rules: Rules,
    bytes: usize,
    techniques: Techniques,
    order: u64,
) -> io::Result<Box<dyn Engine>> {
    Ok(match (rules.cells().div_ceil(64), rules.windows().count().div_ceil(64)) {
        (..=1, ..=2) => Box::new(Placed::<1, 2>::new(rules, bytes, techniques, order)?),
        // Each copy takes seconds to compile, and a page has to load it.
        #[cfg(any(test, not(any(target_family = "wasm", debug_assertions))))]
        (..=2, ..=3) => Box::new(Placed::<2, 3>::new(rules, bytes, techniques, order)?),
        (..=4, ..=10) => Box::new(Placed::<4, 10>::new(rules, bytes, techniques, order)?),
        _ => Box::new(Placed::<11, 40>::new(rules, bytes, techniques, order)?),
    })
}

/// The engine for a game whose cells fit into `C` words and whose windows into `W`.
struct Placed<const C: usize, const W: usize> {
    board: Board<C, W>,
    table: Table<C>,
    /// The most memory of a proof-number search, beside the table.
    pn_bytes: usize,
    techniques: Techniques,
}

impl<const C: usize, const W: usize> Placed<C, W> {
    /// The nodes between two looks at the limits. The slowest take some tens of
    /// microseconds for each word of cells.
    const BATCH: u64 = 32_u64.div_ceil(C as u64);

    fn new(rules: Rules, bytes: usize, techniques: Techniques, order: u64) -> io::Result<Self> {
        let board = Board::new(rules).in_order(order);
        Ok(Self { board, table: Table::new(bytes)?, pn_bytes: bytes / 16, techniques })
    }

    /// The searches of one `thread` for `question`, and for a win of the defender within `counter_moves`.
    fn schedule(
        &self,
        question: Question,
        counter_moves: usize,
        state: &State<C, W>,
        thread: u64,
    ) -> Schedule<C> {
        let mut schedule = Schedule::new(question, state.live.len());
        if self.techniques.has(Technique::WinSearches) {
            schedule.add_win_searches(counter_moves, |asked| {
                ProofNumberSearch::new(asked, &self.board, self.pn_bytes, thread)
            });
        }
        schedule
    }

    /// Decides whether the attacker wins within `plies`, or finds that the defender does.
    fn settle(
        &self,
        position: &Position,
        attacking: bool,
        plies: usize,
        job: &Job,
    ) -> Result<(Question, Answer), Stop> {
        let question = Question { attacking, moves: plies.div_ceil(2), style: Style::Free };
        let state = State::new(position, &self.board);
        let threads = AtomicU64::new(0);
        team::run(job, &|member| {
            let worker = Worker::new(member, job.meter(Self::BATCH));
            let schedule =
                self.schedule(question, plies / 2, &state, threads.fetch_add(1, Relaxed));
            schedule.run(&mut Search::new(self, worker), &mut Node::new(&state, &self.board))
        })
    }
}

impl<const C: usize, const W: usize> Engine for Placed<C, W> {
    fn test(&self, position: &Position, target: i32, _: Witness, job: &Job) -> Result<Bound, Stop> {
        let empty = position.empty_cells() as i32;
        // A target above 0 asks about the mover's wins, any other about the opponent's.
        let attacking = target > 0;
        let plies = plies_to_end(empty, if attacking { target } else { target - 1 }) as usize;
        let (asked, answer) = self.settle(position, attacking, plies, job)?;
        let best = || {
            let any = || most_natural(position, position.moves()).expect("the game is not over");
            answer.best.map_or_else(any, |cell| self.board.cell(cell))
        };
        Ok(match (answer.win.map(|moves| moves as i32), asked.attacking) {
            (Some(moves), true) => Bound::AtLeast(win_score(empty, 2 * moves - 1), best()),
            (Some(moves), false) => Bound::AtMost(-win_score(empty, 2 * moves)),
            (None, true) => Bound::AtMost(target - 1),
            (None, false) => Bound::AtLeast(target, best()),
        })
    }

    fn strategy(
        &self,
        position: &Position,
        order: Order,
        job: &Job,
    ) -> Result<Option<Start>, Stop> {
        self.write_strategy(position, order, job)
    }

    fn replay(
        &self,
        position: &Position,
        winner: Side,
        link: Link,
        entries: &[Entry],
        steps: u64,
    ) -> Option<Extent> {
        certify::extent(&self.board, position, winner, link, entries, steps)
    }

    /// Settles the outcome first, and then asks for a quicker win than the one that is known.
    fn aim(&self, _: &Position, open: RangeInclusive<i32>, _: bool) -> i32 {
        1.clamp(open.start() + 1, *open.end())
    }

    fn order(&self, position: &Position, target: i32, _: Witness) -> Vec<Cell> {
        let (board, moves) = (&self.board, position.empty_cells());
        let question = Question { attacking: target > 0, moves, style: Style::Free };
        let mut node = Node::new(&State::new(position, board), board);
        node.list_moves(question, board);
        let block = node.threats(board)[0];
        let rest = node.ranked(question, board).into_iter().map(|(cell, _)| cell);
        let cells = block.into_iter().chain(rest).map(|cell| board.cell(cell));
        cells.filter(|&cell| position.check(cell).is_ok()).collect()
    }
}
