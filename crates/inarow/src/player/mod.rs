//! Players: the levels, `best`, and matches between them.

mod agent;
mod allowance;
mod assessment;
mod best;
mod board;
mod contest;
mod eval;
mod forfeit;
pub(crate) mod guide;
mod heuristic;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod levels;
mod report;
mod search;
mod spec;
mod swap2;
#[cfg(test)]
mod tests;
mod traps;

use std::fmt::{self, Debug};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use inarow_search::{Game, Limits};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::classic::{Algorithm, Searcher};
use crate::{Cell, Position, Rules, Side, Solver, SolverError, SolverOptions, Verdict};
pub use agent::{Agent, Reply, Spot, View};
pub(crate) use allowance::Allowance;
pub use assessment::Assessment;
use best::Best;
pub(crate) use best::solver_share;
#[cfg(feature = "judge")]
pub(crate) use contest::{CONFIDENCE, ELO_PER_LOGIT};
pub use contest::{
    Contestant, Match, MatchError, MatchGame, Openings, SequentialTest, Standing, Wdl,
};
#[doc(hidden)]
pub use eval::network::load as load_network;
pub use forfeit::{Cause, Forfeit};
#[doc(hidden)]
pub use inarow_solver::internal::load_advisor;
use levels::Level;
pub use report::{AssessedMove, Choice};
pub(crate) use search::Ranking;
use search::{Search, Settings, Task};
pub use spec::{PlayerSpec, SpecError};
pub use swap2::Decision;

/// The size of a player's own table.
const TABLE_BYTES: u64 = 16 << 20;
/// The time for a classic search that has no limit of its own.
const CLASSIC_TIME: Duration = Duration::from_secs(1);

/// Chooses moves for one game, and keeps what it has learnt from move to move.
///
/// Beyond its solver, a player holds about 20 MB. With the same seed, one thread and no
/// time limit, it plays the same moves on every run.
///
/// ```
/// use inarow::player::{Player, PlayerSpec};
/// use inarow::{Limits, Position, Rules, SolverOptions, Verdict};
///
/// let rules = Rules::TICTACTOE;
/// let mut player = Player::new(&PlayerSpec::BEST, rules, 7, &SolverOptions::default())?;
/// let choice = player.choose(&Position::new(rules), &Limits::none().with_nodes(1_000_000));
/// assert_eq!(choice.verdict, Verdict::DRAW);
/// assert!(choice.best.is_some());
/// # Ok::<(), inarow::SolverError>(())
/// ```
pub struct Player<S = Arc<Solver>> {
    spec: PlayerSpec,
    solver: S,
    search: Search,
    table_bytes: usize,
    rng: Pcg64Mcg,
}

impl Player {
    /// A player with a solver of its own. The `seed` decides between equal moves.
    ///
    /// # Errors
    /// If the options ask for more than the machine has.
    pub fn new(
        spec: &PlayerSpec,
        rules: Rules,
        seed: u64,
        options: &SolverOptions,
    ) -> Result<Self, SolverError> {
        let solver = Arc::new(Solver::new(rules, options)?);
        Ok(Self::with_table(spec, solver, seed, options.memory.unwrap_or(TABLE_BYTES)))
    }

    /// A player for a few moves, where clearing a table that a level cannot fill would cost more.
    pub(crate) fn brief(spec: &PlayerSpec, solver: &Arc<Solver>, seed: u64) -> Self {
        let is_weak = spec.rung().is_some() && !spec.uses_solver();
        Self::with_table(spec, Arc::clone(solver), seed, if is_weak { 0 } else { TABLE_BYTES })
    }
}

impl<S: Deref<Target = Solver>> Player<S> {
    /// A player for the game of `solver`, which it borrows or shares with others. This is cheap.
    pub fn with_solver(spec: &PlayerSpec, solver: S, seed: u64) -> Self {
        Self::with_table(spec, solver, seed, TABLE_BYTES)
    }

    fn with_table(spec: &PlayerSpec, solver: S, seed: u64, most_bytes: u64) -> Self {
        let table_bytes = most_bytes.min(TABLE_BYTES) as usize;
        let (search, rng) = (Search::new(table_bytes), Pcg64Mcg::seed_from_u64(seed));
        Self { spec: spec.clone(), solver, search, table_bytes, rng }
    }

    /// Chooses a move within `limits` and the player's own, or in about a second if
    /// there are none. Even a cancelled search gives a legal move.
    ///
    /// # Panics
    /// If the position belongs to another game than the player.
    pub fn choose(&mut self, position: &Position, limits: &Limits) -> Choice {
        self.choose_with_progress(position, limits, &mut |_| {})
    }

    /// Like [`choose`](Self::choose), and at full strength tells `progress` of each round of the search.
    #[doc(hidden)]
    pub fn choose_with_progress(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut (dyn FnMut(&Choice) + Send),
    ) -> Choice {
        assert_eq!(position.rules(), self.solver.rules(), "the position belongs to another game");
        if let Some(verdict) = Verdict::at_end(position) {
            return Choice::unsearched(None, verdict);
        }
        let limits = self.spec.within(limits);
        let mut moves: Vec<Cell> = position.moves().collect();
        // Else new players of one seed would draw the same numbers in every position.
        self.rng = Pcg64Mcg::seed_from_u64(self.rng.random::<u64>() ^ digest(position));
        moves.shuffle(&mut self.rng);
        if let Some((searcher, limits)) = self.spec.classic(&limits) {
            let mut searcher =
                Searcher { memory: self.table_bytes, root_order: &moves, ..searcher };
            if searcher.algorithm.samples() {
                searcher.tuning.seed = self.rng.random();
            }
            return searcher.search(position, &with_an_end(searcher.algorithm, limits)).into();
        }
        match self.spec.level_of_move(&mut self.rng) {
            Some(0) => Choice::unsearched(Some(moves[0]), Verdict::UNKNOWN),
            Some(number) if number < PlayerSpec::TOP_LEVEL => {
                let level = Level::numbered(number);
                level.choose(&mut self.search, position, &moves, &limits, &mut self.rng)
            }
            _ => Best::new(&self.solver, &mut self.search, position, &limits)
                .choose(&moves, progress),
        }
    }

    /// The worth of every legal move, in the order of [`Game::moves`]: proven where the solver
    /// finishes, else estimated. It works at full strength whatever the kind of player,
    /// within `limits`, or for about a second if there are none.
    ///
    /// # Panics
    /// If the position belongs to another game than the player.
    pub fn estimate(&mut self, position: &Position, limits: &Limits) -> Vec<AssessedMove> {
        self.estimate_further(position, limits, &mut Ranking::default()).0
    }

    /// The same and its nodes, going on from a `ranking` of this position.
    pub(crate) fn estimate_further(
        &mut self,
        position: &Position,
        limits: &Limits,
        ranking: &mut Ranking,
    ) -> (Vec<AssessedMove>, u64) {
        assert_eq!(position.rules(), self.solver.rules(), "the position belongs to another game");
        Best::new(&self.solver, &mut self.search, position, limits).estimate(ranking)
    }
}

impl<S> Player<S> {
    /// The same player with another hold on its solver, or with `()` while it is put aside.
    pub(crate) fn using<T>(self, solver: T) -> Player<T> {
        let Self { spec, search, table_bytes, rng, .. } = self;
        Player { spec, solver, search, table_bytes, rng }
    }
}

/// The move of a short search at full strength, in a game that is not over. It proves nothing.
pub(crate) fn guess(position: &Position, limits: &Limits) -> Choice {
    let task = Task::alone(position, limits, Settings::full(position.rules()));
    Search::new(TABLE_BYTES as usize / 16).choose_any(&task)
}

/// The `limits` of a classic player, who takes a second where nothing else would stop it.
#[doc(hidden)]
pub fn with_an_end(algorithm: Algorithm, mut limits: Limits) -> Limits {
    let has_end = limits.depth.is_some() || limits.nodes.is_some() || !algorithm.is_exact();
    limits.time = limits.time.or((!has_end).then_some(CLASSIC_TIME));
    limits
}

/// A number for the stones of a position that is the same on every machine.
fn digest(position: &Position) -> u64 {
    let columns = [Side::X, Side::O].into_iter().flat_map(|side| position.columns(side));
    columns.fold(0, |sum, &column| (sum ^ u64::from(column)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl<S> Debug for Player<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player").field("spec", &self.spec).finish_non_exhaustive()
    }
}
