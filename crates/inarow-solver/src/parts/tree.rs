//! Minimax over the parts that have been split.

use inarow_search::{Game, Keyed};
use rustc_hash::{FxHashMap, FxHashSet};

use super::finding::{Finding, Found, Part, move_named};
use crate::engine::Bound;
use crate::error::PartsError;
use crate::scores::Scores;
use crate::{Cell, Position};

/// Mirror images share a key, and so their scores.
type Key = <Position as Keyed>::Key;

/// All that the findings say.
#[derive(Default)]
pub(super) struct Tree {
    /// A witness fits only one of the mirror images. The root meets no other.
    scores: FxHashMap<Key, Scores>,
    /// The moves of each position and target that was too hard, without mirror images.
    splits: FxHashMap<(Position, i32), Vec<(Cell, Key)>>,
}

/// A split part as a walk meets it.
struct Fork {
    /// The moves that are not refuted, the next to try first.
    open: Vec<Cell>,
    refuted: usize,
    /// Whether all moves are likely to fail, so that each has to be refuted, if there is a sign of it.
    needs_all: Option<bool>,
}

impl Tree {
    pub(super) fn learn(&mut self, root: &Position, finding: &Finding) -> Result<(), PartsError> {
        let misfit = || PartsError::Misfit { moves: finding.part.moves.clone() };
        let position = finding.part.position(root).ok_or_else(misfit)?;
        let named = |name: &str| move_named(&position, name).ok_or_else(misfit);
        let mut scores = *self.scores_of(&position);
        match &finding.found {
            Found::AtLeast(score, best) => scores.learn(Bound::AtLeast(*score, named(best)?)),
            Found::AtMost(score) => scores.learn(Bound::AtMost(*score)),
            Found::Split(order) => {
                let order = order.split_whitespace().map(named).collect::<Result<_, _>>()?;
                self.split(&position, finding.part.target, order);
            }
        }
        if scores.least > scores.most {
            return Err(misfit());
        }
        *self.scores_of(&position) = scores;
        Ok(())
    }

    fn scores_of(&mut self, position: &Position) -> &mut Scores {
        self.scores.entry(position.key()).or_insert_with(|| Scores::at_sight(position))
    }

    /// Every legal move gets a part, whatever `order` leaves out.
    fn split(&mut self, position: &Position, target: i32, order: Vec<Cell>) {
        let (mut moves, mut seen) = (Vec::new(), FxHashSet::default());
        for cell in order.into_iter().chain(position.moves()) {
            let child = position.after(cell);
            if seen.insert(child.key()) {
                self.scores_of(&child);
                moves.push((cell, child.key()));
            }
        }
        self.splits.entry((*position, target)).or_insert(moves);
    }

    /// Whether the score of `position` is at least `target`, if the findings decide that.
    pub(super) fn decide(&mut self, position: &Position, target: i32) -> Option<Bound> {
        self.back_up(position, target);
        self.scores_of(position).decide(position, target)
    }

    fn back_up(&mut self, position: &Position, target: i32) {
        let Some(moves) = self.splits.get(&(*position, target)).cloned() else { return };
        let (mut scores, mut most) = (*self.scores_of(position), i32::MIN);
        for (cell, key) in moves {
            if self.scores[&key].leave_open(1 - target) {
                self.back_up(&position.after(cell), 1 - target);
            }
            scores.learn(Bound::AtLeast(-self.scores[&key].most, cell));
            most = most.max(-self.scores[&key].least);
        }
        scores.learn(Bound::AtMost(most));
        *self.scores_of(position) = scores;
    }

    fn fork(&self, position: &Position, target: i32) -> Option<Fork> {
        let moves = self.splits.get(&(*position, target))?;
        let is_open = |(_, key): &(Cell, Key)| self.scores[key].leave_open(1 - target);
        let open: Vec<Cell> = moves.iter().filter(|it| is_open(it)).map(|it| it.0).collect();
        // The first open move mostly decides, so the kinds of fork alternate along those moves.
        // Only results tell which is which, and before there are any a solver waits (young brothers wait).
        let below = || self.fork(&position.after(*open.first()?), 1 - target)?.needs_all;
        let needs_all = match moves.iter().take_while(|it| !is_open(it)).count() {
            0 => below().map(|fails| !fails),
            1 => Some(below() != Some(true)),
            _ => Some(true),
        };
        Some(Fork { needs_all, refuted: moves.len() - open.len(), open })
    }

    /// The first `most` parts that an undecided test of `root` waits for.
    pub(super) fn open(&self, root: &Position, target: i32, most: usize) -> Vec<Part> {
        let (mut parts, mut seen) = (Vec::new(), FxHashSet::default());
        let mut stack = vec![(*root, Part { moves: String::new(), target })];
        while let Some((position, part)) = stack.pop().filter(|_| parts.len() < most) {
            if !seen.insert(position.key()) {
                continue;
            }
            let Some(fork) = self.fork(&position, part.target) else {
                parts.push(part);
                continue;
            };
            stack.extend(fork.wanted().iter().rev().map(|&cell| {
                let moves = format!("{} {cell}", part.moves).trim_start().to_owned();
                (position.after(cell), Part { moves, target: 1 - part.target })
            }));
        }
        parts
    }

    /// A guess at how much of an undecided test of `position` is done.
    pub(super) fn share(&self, position: &Position, target: i32) -> f64 {
        let Some(fork) = self.fork(position, target) else { return 0.0 };
        let below = |&cell| self.share(&position.after(cell), 1 - target);
        let done = if fork.needs_all == Some(true) { fork.refuted } else { 0 };
        (done as f64 + fork.wanted().iter().map(below).sum::<f64>())
            / (done + fork.wanted().len()) as f64
    }
}

impl Fork {
    fn wanted(&self) -> &[Cell] {
        if self.needs_all == Some(true) { &self.open } else { &self.open[..self.open.len().min(1)] }
    }
}
