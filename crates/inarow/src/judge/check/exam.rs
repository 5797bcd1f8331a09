//! Asks an agent, once for each position, and keeps its answers.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::layers::children;
use super::trial::Trial;
use crate::classic::{Algorithm, Searcher};
use crate::judge::truth::{Truth, is_cancelled};
use crate::player::{Agent, Cause, Forfeit};
use crate::{Limits, Position, Record, Solver};

/// The positions that are proven between two looks at the clock.
const AT_ONCE: usize = 32;
/// No search is slower than so many nodes a second.
const SLOWEST: f64 = 500.0;

pub(super) struct Exam<'a> {
    pub(super) agent: &'a dyn Agent,
    pub(super) solver: &'a Solver,
    /// For the agent, and for the solver.
    pub(super) patience: Limits,
    pub(super) effort: Limits,
    pub(super) progress: &'a dyn Fn(usize),
    pub(super) log: Log,
}

#[derive(Default)]
pub(super) struct Log {
    pub(super) trials: Vec<Trial>,
    known: FxHashMap<Position, usize>,
    /// The longest time for an answer, but for the first, which includes the agent's start.
    longest: Duration,
    /// Whether a position was left out.
    pub(super) has_gaps: bool,
    /// Whether the agent can be asked no more.
    pub(super) is_over: bool,
    /// The question that took a search too long, which is no fault of that search.
    pub(super) too_slow: Option<Forfeit>,
}

impl Exam<'_> {
    /// The first of `games` with a wrong answer.
    pub(super) fn first_wrong(&mut self, games: &[Record], end: Option<Instant>) -> Option<Trial> {
        self.ask(games, end, Trial::is_wrong)
    }

    /// Asks about `games` until the time `end`, or up to an answer that `is_wanted`.
    pub(super) fn ask(
        &mut self,
        games: &[Record],
        end: Option<Instant>,
        is_wanted: impl Fn(&Trial) -> bool,
    ) -> Option<Trial> {
        for some in games.chunks(AT_ONCE) {
            for truth in Truth::of_all(self.solver, some, &self.effort) {
                let is_late = end.is_some_and(|end| Instant::now() > end);
                self.log.is_over |= is_cancelled(&self.effort);
                if self.log.is_over || (is_late && !self.log.trials.is_empty()) {
                    self.log.has_gaps = true;
                    return None;
                }
                match truth.and_then(|truth| self.trial(truth)) {
                    Some(index) if is_wanted(&self.log.trials[index]) => {
                        return Some(self.log.trials[index].clone());
                    }
                    Some(_) => {}
                    None => self.log.has_gaps = true,
                }
            }
        }
        None
    }

    /// Plays on for as long as one or two more moves lead to another wrong answer.
    pub(super) fn shrink(&mut self, mut wrong: Trial, end: Option<Instant>) -> Trial {
        loop {
            let next = children(std::slice::from_ref(&wrong.truth.game));
            match self.first_wrong(&next, end).or_else(|| self.first_wrong(&children(&next), end)) {
                Some(smaller) => wrong = smaller,
                None => return wrong,
            }
        }
    }

    /// The index of the trial of a position.
    fn trial(&mut self, truth: Truth) -> Option<usize> {
        if let Some(&index) = self.log.known.get(truth.position()) {
            return Some(index);
        }
        let (asked, index) = (Instant::now(), self.log.trials.len());
        let reply = self.agent.reply(&truth.game, &self.patience);
        let forfeit = reply.as_ref().and_then(|it| it.as_ref().err());
        self.log.is_over = reply.is_none() || forfeit.is_some_and(|it| it.cause.is_slow());
        if let Some(forfeit) = forfeit.filter(|it| self.is_only_slow(&it.cause, truth.position())) {
            self.log.too_slow = Some(forfeit.clone());
            return None;
        }
        if index > 0 {
            self.log.longest = self.log.longest.max(asked.elapsed());
        }
        let (reply, depth) = (reply?, self.patience.depth.map_or(usize::MAX, |it| it as usize));
        self.log.known.insert(*truth.position(), index);
        self.log.trials.push(Trial { truth, reply, depth });
        (self.progress)(index + 1);
        Some(index)
    }

    /// Whether the size of the tree and the earlier times explain a timeout, as no endless loop does.
    fn is_only_slow(&self, cause: &Cause, position: &Position) -> bool {
        let &Cause::Timeout { seconds, .. } = cause else { return false };
        let share = self.log.longest.as_secs_f64() / seconds;
        let mut limits = Limits::none().with_nodes((SLOWEST * seconds) as u64 + 1);
        limits.depth = self.patience.depth;
        let is_large =
            || Searcher::new(Algorithm::Minimax).run(position, &limits).was_interrupted();
        share > 1.0 / 3.0 || (share > 1.0 / 200.0 && is_large())
    }
}
