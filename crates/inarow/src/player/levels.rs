//! The levels below full strength. They err as people do: by not looking, or not far enough.

use inarow_search::Limits;
use rand::{Rng, RngExt};

use super::instinct::Instinct;
use super::report::Choice;
use super::search::{Search, Sight, Task};
use super::spec::tighter;
use crate::{Cell, Position, Verdict};

/// Busy with its own lines, it often misses the opponent's, above all the diagonal ones.
const BEGINNER: Instinct = Instinct { oversight: 0.3, caution: 0.0, whim: 220 };
/// It sees nearly every threat on the board, but none that is still to come.
const CASUAL: Instinct = Instinct { oversight: 0.05, caution: 0.75, whim: 100 };

/// How a level comes to its moves.
pub(super) struct Level {
    /// The chance of a move made on instinct, without a look ahead.
    haste: f64,
    instinct: Instinct,
    depth: u32,
    nodes: u64,
    /// The forcing moves that it follows beyond its depth.
    fours: u32,
    /// The most by which it misjudges a position, which also varies its games.
    blur: i32,
}

const LEVELS: [Level; 4] = [
    Level { haste: 1.0, instinct: BEGINNER, depth: 0, nodes: 0, fours: 0, blur: 0 },
    Level { haste: 1.0, instinct: CASUAL, depth: 0, nodes: 0, fours: 0, blur: 0 },
    Level { haste: 0.15, instinct: CASUAL, depth: 2, nodes: 1_000, fours: 0, blur: 80 },
    Level { haste: 0.0, instinct: CASUAL, depth: 6, nodes: 5_000, fours: 4, blur: 40 },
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
        if rng.random_bool(self.haste) {
            return Choice::unsearched(self.instinct.choose(position, rng), Verdict::UNKNOWN);
        }
        let own = Limits::none().with_depth(self.depth).with_nodes(self.nodes);
        let sight = Sight { fours: self.fours, blur: self.blur, salt: rng.random(), network: None };
        let limits = tighter(limits, &own);
        search
            .choose(&Task::alone(position, &limits, sight), moves, &mut |_| {})
            .proving(Verdict::UNKNOWN)
    }
}
