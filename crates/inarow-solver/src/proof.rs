//! Closes in on the score of one position, one null-window test at a time.

use inarow_search::{Budget, Stop};

use crate::engine::{Bound, Engine, Witness};
use crate::options::Query;
use crate::runtime::job::Job;
use crate::score::{self, plies_to_end};
use crate::scores::Scores;
use crate::solution::Solution;
use crate::{Cell, Position, Rule, Verdict};

/// On a board as large as Gomoku's, it may take hours to rule out a quicker win than one of more plies.
const PLIES_IN_REACH: usize = 11;

/// A proof in progress. It can be interrupted and taken up again.
pub(crate) struct Proof {
    position: Position,
    weak: bool,
    hides_length: bool,
    is_content: bool,
    depth: Option<u32>,
    scores: Scores,
}

impl Proof {
    pub(crate) fn new(position: &Position, query: &Query) -> Self {
        Self {
            position: *position,
            weak: query.weak,
            hides_length: query.weak && !query.keeps_length,
            is_content: false,
            depth: query.limits.depth,
            scores: Scores::at_sight(position),
        }
    }

    /// Asks only about games that end within `depth` plies.
    pub(crate) fn limit_depth(&mut self, depth: Option<u32>) {
        self.depth = depth;
    }

    /// Finishes the proof with a `score` from elsewhere, which the move `best` achieves.
    pub(crate) fn settle(&mut self, score: i32, best: Cell) {
        self.scores = Scores { least: score, most: score, witness: Some(best) };
    }

    /// Takes in a shipped strategy's win of x within so many `plies`, with its move if x is to move.
    /// If the exact length is out of reach, the proof is content with that.
    pub(crate) fn adopt(&mut self, plies: usize, best: Option<Cell>) {
        // x wins on its own move.
        let plies = plies - usize::from(plies % 2 != usize::from(best.is_some()));
        let score = score::win_score(self.position.empty_cells() as i32, plies as i32);
        self.scores.learn(best.map_or(Bound::AtMost(-score), |cell| Bound::AtLeast(score, cell)));
        self.is_content = plies > PLIES_IN_REACH;
    }

    /// The same proof in pursuit of the exact length, if that was asked for and is given up.
    pub(crate) fn in_full(&self) -> Option<Self> {
        (self.is_content && !self.weak && self.scores.least < self.scores.most)
            .then_some(Self { is_content: false, ..*self })
    }

    /// Learns from the `score` of the position one move earlier: no move achieves more than
    /// that, and a best move achieves it. The proof then knows no move for its own bound.
    pub(crate) fn follow(&mut self, score: i32, is_best: bool) {
        self.scores.least = self.scores.least.max(-score);
        if is_best {
            self.scores.most = -score;
        }
    }

    pub(crate) fn scores(&self) -> Scores {
        self.scores
    }

    pub(crate) fn is_finished(&self) -> bool {
        let Scores { least, most, .. } = self.scores;
        least == most || ((self.weak || self.is_content) && least.signum() == most.signum())
    }

    /// Runs tests until the proof is finished, and calls `progress` after each.
    pub(crate) fn finish(
        &mut self,
        engine: &dyn Engine,
        job: &Job,
        mut progress: impl FnMut(&Self),
    ) -> Result<(), Stop> {
        while !self.is_finished() {
            let target = self.next_target(engine, &[]).ok_or(Stop::Depth)?;
            job.budget().spend(0)?;
            self.learn(engine.test(&self.position, target, Witness::Fixed, job)?);
            progress(self);
        }
        Ok(())
    }

    pub(crate) fn learn(&mut self, bound: Bound) {
        self.scores.learn(bound);
        if self.scores.most == 0 && self.lets_a_strategy_be_stolen() {
            self.scores.least = 0;
        }
        debug_assert!(self.scores.least <= self.scores.most, "the engine contradicts itself");
    }

    /// Whether every move draws if none wins. After any move on an empty board the opponent
    /// begins the same game, which has no win, with a stone against it. That needs a game
    /// whose sides are alike, and in which a stone never hurts its owner.
    fn lets_a_strategy_be_stolen(&self) -> bool {
        let rules = self.position.rules();
        self.position.stones() == 0 && !rules.gravity() && rules.rule() == Rule::Freestyle
    }

    /// The first target that is `begun` and still open, or else the engine's choice. If the depth limit
    /// rules that out, it is the nearest one that the limit allows.
    pub(crate) fn next_target(&self, engine: &dyn Engine, begun: &[i32]) -> Option<i32> {
        if self.is_finished() {
            return None;
        }
        let Scores { least, most, .. } = self.scores;
        let begun = begun.iter().copied().find(|&target| self.scores.leave_open(target));
        let wanted = begun.unwrap_or_else(|| engine.aim(&self.position, least..=most, self.weak));
        let empty = self.position.empty_cells() as i32;
        // A target above 0 asks about the mover's wins, any other about the opponent's.
        let plies = |target: i32| plies_to_end(empty, if target > 0 { target } else { target - 1 });
        (least + 1..=most)
            .filter(|&target| self.depth.is_none_or(|depth| plies(target) as u32 <= depth))
            .min_by_key(|target| (target - wanted).abs())
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let [least, most] = [self.scores.least, self.scores.most]
            .map(|score| score::verdict(&self.position, score));
        let verdict = Verdict::at_end(&self.position).unwrap_or(Verdict::between(least, most));
        if self.hides_length { verdict.weak() } else { verdict }
    }

    /// A move that achieves the verdict, once the outcome is proven.
    pub(crate) fn best(&self) -> Option<Cell> {
        self.verdict().outcome().and_then(|_| self.scores.best(&self.position))
    }

    pub(crate) fn solution(&self, budget: &Budget) -> Solution {
        Solution::so_far(self.verdict(), self.best(), budget)
    }
}
