//! Closes in on the score of one position, one null-window test at a time.

use inarow_search::{Game, Stop};

use super::Solution;
use super::engine::{Bound, Engine};
use crate::runtime::job::Job;
use crate::score::{self, plies_to_end, win_score};
use crate::{Cell, Position, Verdict};

/// A proof in progress. It can be interrupted and taken up again.
pub(super) struct Proof {
    position: Position,
    weak: bool,
    depth: Option<u32>,
    /// The score lies between these two, both included.
    least: i32,
    most: i32,
    /// A move that achieves `least`. Without one, every move does.
    witness: Option<Cell>,
}

impl Proof {
    pub(super) fn new(position: &Position, weak: bool, depth: Option<u32>) -> Self {
        let empty = position.empty_cells() as i32;
        let witness = win_at_once(position);
        let (least, most) = if let Some(outcome) = position.outcome() {
            (outcome as i32 * win_score(empty, 0), outcome as i32 * win_score(empty, 0))
        } else if witness.is_some() {
            (win_score(empty, 1), win_score(empty, 1))
        } else {
            (-win_score(empty, 2), win_score(empty, 3))
        };
        Self { position: *position, weak, depth, least, most, witness }
    }

    /// Finishes the proof with a `score` from elsewhere, which the move `best` achieves.
    pub(super) fn settle(&mut self, score: i32, best: Cell) {
        (self.least, self.most, self.witness) = (score, score, Some(best));
    }

    pub(super) fn is_finished(&self) -> bool {
        self.least == self.most || (self.weak && self.least.signum() == self.most.signum())
    }

    /// Runs tests until the proof is finished, and calls `progress` after each.
    pub(super) fn finish(
        &mut self,
        engine: &dyn Engine,
        job: &Job,
        mut progress: impl FnMut(&Self),
    ) -> Result<(), Stop> {
        while !self.is_finished() {
            let target = self.next_target(engine).ok_or(Stop::Depth)?;
            job.budget().spend(0)?;
            match engine.test(&self.position, target, job)? {
                Bound::AtLeast(score, cell) => (self.least, self.witness) = (score, Some(cell)),
                Bound::AtMost(score) => self.most = score,
            }
            debug_assert!(self.least <= self.most, "the engine contradicts itself");
            progress(self);
        }
        Ok(())
    }

    /// The engine's choice, or the nearest target that the depth limit allows.
    fn next_target(&self, engine: &dyn Engine) -> Option<i32> {
        let wanted = engine.aim(&self.position, self.least..=self.most, self.weak);
        let empty = self.position.empty_cells() as i32;
        // A target above 0 asks about the mover's wins, any other about the opponent's.
        let plies = |target: i32| plies_to_end(empty, if target > 0 { target } else { target - 1 });
        (self.least + 1..=self.most)
            .filter(|&target| self.depth.is_none_or(|depth| plies(target) as u32 <= depth))
            .min_by_key(|target| (target - wanted).abs())
    }

    pub(super) fn verdict(&self) -> Verdict {
        let [least, most] =
            [self.least, self.most].map(|score| score::verdict(&self.position, score));
        let verdict = Verdict::at_end(&self.position).unwrap_or(Verdict::between(least, most));
        if self.weak { verdict.weak() } else { verdict }
    }

    /// A move that achieves the verdict, once the outcome is proven.
    pub(super) fn best(&self) -> Option<Cell> {
        self.verdict().outcome()?;
        self.witness.or_else(|| most_natural(&self.position, self.position.moves()))
    }

    pub(super) fn solution(&self, job: &Job) -> Solution {
        Solution::so_far(self.verdict(), self.best(), job)
    }
}

/// A move that ends the game with a win: by a line, or by leaving x only forbidden cells.
fn win_at_once(position: &Position) -> Option<Cell> {
    let mover = position.to_move();
    let may_strand = position.rules().rule().restricts(!mover);
    let strands = |&cell: &Cell| position.after(cell).winner() == Some(mover);
    let line = position.winning_moves(mover).next();
    line.or_else(|| may_strand.then(|| position.moves().find(strands)).flatten())
}

/// Among moves of equal value, the one that a person would expect: a win, else a block, else the most central.
pub(super) fn most_natural(position: &Position, moves: impl Iterator<Item = Cell>) -> Option<Cell> {
    let (rules, mover) = (position.rules(), position.to_move());
    let off_centre = |index: usize, length: usize| (2 * index).abs_diff(length - 1).pow(2);
    moves.min_by_key(|&cell| {
        let vertical = if rules.gravity() { 0 } else { off_centre(cell.row(), rules.height()) };
        let distance = off_centre(cell.column(), rules.width()) + vertical;
        (!position.completes_line(mover, cell), !position.completes_line(!mover, cell), distance)
    })
}
