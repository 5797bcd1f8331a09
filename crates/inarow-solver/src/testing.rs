//! What the solver's tests share: plain minimax, and random positions for it.

use inarow_search::{Budget, Game, Limits};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

use crate::engine::{Bound, Engine, Witness};
use crate::runtime::job::{Cores, Job};
use crate::score::verdict;
use crate::score::win_score;
use crate::{Position, Rules, Verdict};

/// Minimax without any pruning. It only remembers the positions that it has seen.
#[derive(Default)]
pub struct Minimax(FxHashMap<Position, i32>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i32 {
        if position.winner().is_some() {
            return -win_score(position.empty_cells() as i32, 0);
        }
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let score =
            position.moves().map(|cell| -self.score(&position.after(cell))).max().unwrap_or(0);
        self.0.insert(*position, score);
        score
    }

    pub fn verdict(&mut self, position: &Position) -> Verdict {
        verdict(position, self.score(position))
    }

    /// Every unfinished position that it has solved, with its score.
    pub fn solved(&self) -> impl Iterator<Item = (&Position, i32)> {
        self.0
            .iter()
            .filter(|(position, _)| !position.is_over())
            .map(|(position, &score)| (position, score))
    }
}

pub fn seeded(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

/// Random play down to `empty` cells, which avoids ending the game for as long as it can.
/// It mostly blocks too, so that the result is seldom a win at once.
pub fn random_position(rules: Rules, empty: usize, random: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    while position.empty_cells() > empty {
        let mover = position.to_move();
        let quiet = |cell: &_| !position.completes_line(mover, *cell);
        let block = position.winning_moves(!mover).find(quiet).filter(|_| random.random_bool(0.95));
        match block.or_else(|| position.moves().filter(quiet).choose(random)) {
            Some(cell) => position.play(cell),
            None => break,
        }
    }
    position
}

/// A position with exactly `empty` cells in which the mover cannot win at once, if one turns up.
pub fn open_position(rules: Rules, empty: usize, random: &mut Pcg64) -> Option<Position> {
    let is_open = |position: &Position| {
        position.empty_cells() <= empty
            && !position.is_over()
            && position.winning_moves(position.to_move()).next().is_none()
    };
    (0..50).map(|_| random_position(rules, empty, random)).find(is_open)
}

/// What each copy of the search for dropped stones proves about `target`, on this processor: its
/// layout, a bound on the score, and its nodes.
pub fn by_each_copy(position: &Position, target: i32) -> Vec<((usize, usize), i32, u64)> {
    let run = |(layout, engine): (_, std::io::Result<Box<dyn Engine>>)| {
        let (budget, cores) = (Budget::start(&Limits::none()), Cores::new(1));
        let bound = engine.unwrap().test(
            position,
            target,
            Witness::Fixed,
            &Job::new(&budget, &cores, &0.into()),
        );
        let (Bound::AtLeast(score, _) | Bound::AtMost(score)) = bound.unwrap();
        (layout, score, budget.nodes())
    };
    crate::dropped::engines(position.rules(), 1 << 14, 1, 0).map(run).collect()
}

/// The position after `columns`, counted from 1.
pub fn dropped(rules: Rules, columns: &str) -> Position {
    columns.bytes().fold(Position::new(rules), |position, digit| {
        position.after(position.drop_in(usize::from(digit - b'1')).unwrap())
    })
}
