//! The levels below full strength. They err as people do: by not looking, or not far enough.

use inarow_search::Limits;
use rand::{Rng, RngExt};

use super::heuristic::Heuristic;
use super::report::Choice;
use super::search::{Search, Settings, Task};
use super::spec::tighter;
use crate::{Cell, Position, Verdict};

/// Busy with its own lines, it often misses the opponent's, above all the diagonal ones.
const BEGINNER: Heuristic = Heuristic { oversight: 0.3, caution: 0.0, noise: 220 };
/// It sees nearly every threat on the board, but none that is still to come.
const CASUAL: Heuristic = Heuristic { oversight: 0.05, caution: 0.75, noise: 100 };

/// How a level comes to its moves.
pub(super) struct Level {
    /// The chance of a move made by the heuristic, without a look ahead.
    heuristic_chance: f64,
    heuristic: Heuristic,
    depth: u32,
    nodes: u64,
    /// The forcing moves that it follows beyond its depth.
    fours: u32,
    /// The most by which it misjudges a position, which also varies its games.
    noise: i32,
}

const LEVEL_2: Level =
    Level { heuristic_chance: 1.0, heuristic: CASUAL, depth: 0, nodes: 0, fours: 0, noise: 0 };
const LEVELS: [Level; 4] = [
    Level { heuristic: BEGINNER, ..LEVEL_2 },
    LEVEL_2,
    Level { heuristic_chance: 0.15, depth: 2, nodes: 1_000, noise: 80, ..LEVEL_2 },
    Level { heuristic_chance: 0.0, depth: 6, nodes: 5_000, fours: 4, noise: 40, ..LEVEL_2 },
];

impl Level {
    /// The level with this number, from 1 to the last below full strength.
    pub(super) fn numbered(number: u8) -> &'static Self {
        &LEVELS[usize::from(number) - 1]
    }

    /// Chooses among `moves`, which are all the legal ones; earlier ones win ties.
    pub(super) fn choose(
        &self,
        search: &mut Search,
        position: &Position,
        moves: &[Cell],
        limits: &Limits,
        rng: &mut impl Rng,
    ) -> Choice {
        if rng.random_bool(self.heuristic_chance) {
            return Choice::unsearched(self.heuristic.choose(position, rng), Verdict::UNKNOWN);
        }
        let Self { depth, nodes, fours, noise, .. } = *self;
        let limits = tighter(limits, &Limits::none().with_depth(depth).with_nodes(nodes));
        let settings = Settings { fours, noise, noise_seed: rng.random(), ..Settings::PLAIN };
        let task = Task::alone(position, &limits, settings);
        search.choose(&task, moves, &mut |_| {}).proving(Verdict::UNKNOWN)
    }
}
