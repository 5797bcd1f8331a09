//! The results of a match so far, with its replays told apart.

use inarow_core::internal::Symmetry;
use inarow_search::Keyed;
use rustc_hash::FxHashSet;

use super::game::MatchGame;
use super::statistics::{SequentialTest, Wdl};
use crate::player::Forfeit;
use crate::{Cell, Record, Side};

/// Games that agree for so many plies after their opening are one piece of evidence. Two searches
/// have a few main lines, and their many games differ only in the order of late, equal moves.
const REPLAY_PLIES: usize = 12;

/// A game's start and its moves.
type Course = ([u64; 2], Vec<Cell>);

/// The results of A in a match.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// In all games.
    pub all: Wdl,
    /// In those with x, and in those with o.
    pub by_side: [Wdl; 2],
    /// In the games that are evidence of strength, and so give the lead in Elo points. A replay is
    /// none: it has the colours, the opening and the next 12 plies of an earlier game, perhaps turned
    /// or mirrored.
    pub counted: Wdl,
    /// Whether the sequential test has found the higher lead, or the lower.
    pub passed: Option<bool>,
    /// The games that A and that B lost by giving no legal move.
    pub forfeits: [u64; 2],
    /// The first such game of each.
    pub first_forfeits: [Option<Forfeit>; 2],
    pub(super) replays_in_a_row: u64,
    courses: FxHashSet<Course>,
    /// The least image of each game's beginning, with the side of A.
    classes: FxHashSet<(Option<Course>, Side)>,
}

impl Standing {
    /// The number of games that differ in their start or their moves.
    pub fn distinct(&self) -> u64 {
        self.courses.len() as u64
    }

    pub(super) fn add(&mut self, game: &MatchGame, test: Option<SequentialTest>) {
        self.all.add(game.outcome);
        self.by_side[game.side_of_a as usize].add(game.outcome);
        if let Some(forfeit) = &game.forfeit {
            self.forfeits[game.loser()] += 1;
            self.first_forfeits[game.loser()].get_or_insert_with(|| forfeit.clone());
        }
        self.courses.extend(images(&game.record, usize::MAX).next());
        self.replays_in_a_row += 1;
        let beginning = images(&game.record, game.opening_plies + REPLAY_PLIES).min();
        if self.classes.insert((beginning, game.side_of_a)) {
            self.counted.add(game.outcome);
            self.replays_in_a_row = 0;
        }
        if self.all.games().is_multiple_of(2) {
            self.passed = test.and_then(|test| test.decision(self.counted));
        }
    }
}

/// The first `plies` of a game as they are, and then turned and mirrored.
fn images(game: &Record, plies: usize) -> impl Iterator<Item = Course> {
    let rules = game.start().rules();
    Symmetry::all(rules).map(move |symmetry| {
        let moves = game.moves().iter().take(plies).map(|&cell| symmetry.cell(rules, cell));
        (symmetry.position(game.start()).oriented_key(), moves.collect())
    })
}
