//! The positions that are asked, from the fewest empty cells to the most.

use rustc_hash::FxHashSet;

use crate::training::{all_positions, endgames};
use crate::{Game, Record, Rules};

/// A game with more positions than this is sampled.
const SMALL: usize = 200_000;
/// The positions of a sample for each number of empty cells, and the moves played to find them.
pub(super) const LAYER: usize = 100;
const MOVES: usize = 60_000;

/// Unfinished positions, a list for each number of empty cells.
pub(super) struct Layers {
    games: Vec<Record>,
    /// Whether they are all that there are.
    pub(super) are_all: bool,
    /// Of the layer that came last.
    stones: usize,
}

impl Layers {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        let all = all_positions(rules, true, SMALL);
        let are_all = all.is_some();
        let sample = || endgames(rules, seed).take(LAYER.max(MOVES / rules.cells())).collect();
        let mut games = all.unwrap_or_else(sample);
        games.retain(|game| !game.position().is_over());
        let stones = games.iter().map(|game| game.moves().len() + 1).max().unwrap_or_default();
        Self { games, are_all, stones }
    }
}

impl Iterator for Layers {
    type Item = Vec<Record>;

    fn next(&mut self) -> Option<Vec<Record>> {
        self.stones = self.stones.checked_sub(1)?;
        if self.are_all {
            let first = self.games.partition_point(|game| game.moves().len() < self.stones);
            return Some(self.games.drain(first..).rev().collect());
        }
        let longer = self.games.iter().filter(|game| game.moves().len() >= self.stones);
        Some(distinct(longer.take(LAYER).map(|game| {
            let mut game = game.clone();
            while game.moves().len() > self.stones && game.undo().is_some() {}
            game
        })))
    }
}

/// The unfinished positions one move after `games`.
pub(super) fn children(games: &[Record]) -> Vec<Record> {
    let all = games.iter().flat_map(|game| {
        game.position().moves().map(move |cell| {
            let mut next = game.clone();
            next.play(cell).expect("the move is one of the legal ones");
            next
        })
    });
    distinct(all.filter(|game| !game.position().is_over()))
}

fn distinct(games: impl Iterator<Item = Record>) -> Vec<Record> {
    let mut seen = FxHashSet::default();
    games.filter(|game| seen.insert(*game.position())).collect()
}
