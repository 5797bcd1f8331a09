//! The state of one thread's search, and the bookkeeping that all its parts share.

use super::table::{Entry, Table};
use super::{DECIDED, Settings, Task, WON};
use crate::player::board::{Board, POINTS, Point};
use crate::player::eval::Evaluator;
use inarow_solver::internal::job::{Job, Meter};
use inarow_solver::internal::team::{Halt, Member};

/// No line is followed further.
pub(super) const MAX_PLY: usize = 120;
/// The nodes between two looks at the clock: a millisecond or so on the slowest boards.
const BATCH: u64 = 128;

/// One thread of the search.
pub(super) struct Worker<'a, E> {
    pub(super) board: Board,
    pub(super) evaluator: E,
    pub(super) settings: Settings,
    pub(super) member: Member<'a>,
    /// The plies from the root to the board.
    pub(super) ply: usize,
    /// For each side and point, how often a move there has refuted a line of late.
    pub(super) history: [[i16; POINTS]; 2],
    /// For each ply, the move that last refuted a line.
    pub(super) killers: [Option<Point>; MAX_PLY],
    /// The best move at the root so far, with its score.
    pub(super) leader: Option<(Point, i32)>,
    pub(super) leaves: u64,
    table: &'a Table,
    meter: Meter<'a>,
}

/// What all the threads of a search start from.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) table: &'a Table,
    pub(super) job: &'a Job<'a>,
}

impl<'a, E: Evaluator> Worker<'a, E> {
    pub(super) fn new(start: Start<'a>, member: Member<'a>, judge: impl Fn(&Board) -> E) -> Self {
        let board = Board::new(start.task.position);
        Self {
            evaluator: judge(&board),
            board,
            settings: start.task.settings,
            member,
            ply: 0,
            history: [[0; POINTS]; 2],
            killers: [None; MAX_PLY],
            leader: None,
            leaves: 0,
            table: start.table,
            meter: start.job.meter(BATCH),
        }
    }

    /// Counts a node, and fails once a limit is reached or another thread has ended the search.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Halt> {
        self.meter.tick().map_err(Halt::Limit)?;
        self.member.is_wanted()
    }

    /// Runs `search` on the position after a move, or after a pass.
    #[inline]
    pub(super) fn after<T>(
        &mut self,
        point: Option<Point>,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        match point {
            Some(point) => self.board.play(point),
            None => self.board.pass(),
        }
        self.ply += 1;
        let result = search(self);
        self.ply -= 1;
        if point.is_some() {
            self.board.undo();
            self.evaluator.take_back(&self.board);
        } else {
            self.board.pass();
        }
        result
    }

    /// The evaluation of the board, as far as the player can see it.
    #[inline]
    pub(super) fn estimate(&mut self) -> i32 {
        let Settings { noise, noise_seed, .. } = self.settings;
        // The same position always gets the same error, or the table would contradict itself.
        let chance = (self.board.key() as u32 ^ noise_seed).wrapping_mul(0x9e37_79b9) as i32 >> 16;
        self.evaluator.value(&self.board) + chance * noise / (1 << 15)
    }

    /// The score of a win in `plies` from here.
    #[inline]
    pub(super) fn win_in(&self, plies: i32) -> i32 {
        WON - self.ply as i32 - plies
    }

    /// What the table knows of the board. It holds wins as distances from their own position.
    #[inline]
    pub(super) fn recall(&self) -> Option<Entry> {
        let entry = self.table.get(self.board.key())?;
        Some(Entry { score: further(entry.score, self.ply as i32), ..entry })
    }

    #[inline]
    pub(super) fn remember(&self, entry: Entry) {
        let score = further(entry.score, -(self.ply as i32));
        self.table.put(self.board.key(), Entry { score, ..entry });
    }
}

/// A win or loss that lies `plies` further away; any other score as it is.
#[inline]
fn further(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * plies } else { score }
}
