//! The search at the leaves: a victory by continuous fours (VCF), to which every answer is forced.

use arrayvec::ArrayVec;

use super::table::Entry;
use super::worker::{MAX_PLY, Worker};
use crate::player::board::{Point, Situation, Threat};
use crate::player::eval::Evaluator;
use inarow_solver::internal::team::Halt;

impl<E: Evaluator> Worker<'_, E> {
    /// The score of a position with no four on the board: a forced win, else `estimate`.
    pub(super) fn leaf(&mut self, estimate: i32, beta: i32) -> Result<i32, Halt> {
        self.leaves += 1;
        if estimate >= beta {
            return Ok(estimate);
        }
        Ok(self.win_by_fours(None, self.settings.fours)?.unwrap_or(estimate))
    }

    /// The score of a win by at most `fours` fours. Each has to build on the `previous`
    /// one, which spares trying unrelated fours in every order.
    fn win_by_fours(&mut self, previous: Option<Point>, fours: u32) -> Result<Option<i32>, Halt> {
        if fours == 0 || self.ply + 2 >= MAX_PLY {
            return Ok(None);
        }
        for four in self.promising_fours(previous) {
            if let Some(score) = self.try_four(four, fours)? {
                let best = Some(four);
                self.remember(Entry { score, best, depth: 0, at_least: true, at_most: false });
                return Ok(Some(score));
            }
        }
        Ok(None)
    }

    fn promising_fours(&self, previous: Option<Point>) -> ArrayVec<Point, 16> {
        let (board, mut fours) = (&self.board, ArrayVec::new());
        // Dropped stones can force a reply with any four whose last cell is playable.
        // Under Renju any four of o wins if its block is forbidden.
        let (gravity, traps) =
            (board.rules.gravity(), board.rules.rule().restricts(!board.mover()));
        for &kind in &Threat::FOURS[..if gravity || traps { 4 } else { 3 }] {
            for four in board.points(board.mover(), kind).iter() {
                let related = previous.is_none_or(|at| at.is_in_line_with(four, board.rules.win()));
                let builds = related && (gravity || kind != Threat::Four);
                let is_worth_it = builds || traps && board.aims_at_suspect(four);
                if is_worth_it && board.is_playable(four) && !fours.is_full() {
                    fours.push(four);
                }
            }
        }
        fours
    }

    /// The score of the win that begins with `four`, if it forces one.
    fn try_four(&mut self, four: Point, fours: u32) -> Result<Option<i32>, Halt> {
        self.tick()?;
        self.after(Some(four), |worker| match worker.board.situation() {
            Situation::Lost(_) => Ok(Some(worker.win_in(2))),
            Situation::Forced(block) => {
                worker.after(Some(block), |worker| worker.press_on(four, fours - 1))
            }
            _ => Ok(None),
        })
    }

    /// Goes on after the block of the `previous` four.
    fn press_on(&mut self, previous: Point, fours: u32) -> Result<Option<i32>, Halt> {
        self.tick()?;
        match self.board.situation() {
            Situation::Won(_, plies) => Ok(Some(self.win_in(plies))),
            Situation::Lost(_) | Situation::Drawn => Ok(None),
            // The block made a four, and the attack lives only if its answer is one too.
            Situation::Forced(block) if fours > 0 && self.ply + 2 < MAX_PLY => {
                let forcing = self.board.threat(block, self.board.mover()) >= Threat::Four;
                if forcing { self.try_four(block, fours) } else { Ok(None) }
            }
            _ => self.win_by_fours(Some(previous), fours),
        }
    }
}
