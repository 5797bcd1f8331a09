//! A match between two players: the one loop that the command and Python share.

mod game;
mod openings;
mod standing;
mod statistics;
#[cfg(test)]
mod tests;

use std::iter;

use inarow_search::{Cancel, Limits};
use thiserror::Error;

use crate::batch::map_in_order;
use crate::player::Agent;
use crate::{Position, Record, Rules, Seating, Solver, SolverError, SolverOptions, Swap2Error};
pub use game::{Contestant, MatchGame};
use game::{Running, Venue};
use openings::RandomOpenings;
pub use standing::Standing;
#[cfg(feature = "judge")]
pub(crate) use statistics::{CONFIDENCE, ELO_PER_LOGIT};
pub use statistics::{SequentialTest, Wdl};

const USUAL_GAMES: u64 = 100;
const MOST_TESTED_GAMES: u64 = 100_000;
/// A sequential test without a number of games is given up after so many replays in a row.
const MOST_REPLAYS: u64 = 200;
/// The games that a batched agent plays at once in a sequential test.
const TESTED_BATCH: usize = 128;
/// How far the other threads may run ahead of a long game.
const GAMES_AHEAD: usize = 256;
/// The table of each player's solver, unless the match has a limit on memory.
const SOLVER_BYTES: u64 = 64 << 20;

/// A match between players A and B.
///
/// Each opening is played twice: A has x in the first game of a pair, and o in the second. The
/// seed decides every game, whatever the number of threads.
///
/// ```
/// use inarow::player::{Match, MatchError, PlayerSpec};
/// use inarow::Rules;
///
/// let mut contest = Match::new(Rules::TICTACTOE, PlayerSpec::BEST, PlayerSpec::RANDOM);
/// contest.games = Some(4);
/// let standing = contest.run(|_game, _so_far| Ok::<(), MatchError>(()))?;
/// assert_eq!((standing.all.games(), standing.all.losses), (4, 0));
/// # Ok::<(), MatchError>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Match {
    /// The game that is played.
    pub rules: Rules,
    /// A and B.
    pub players: [Contestant; 2],
    /// By default 100, two for each given opening, or as many as `sprt` needs, up to 100,000.
    pub games: Option<u64>,
    /// Decides the openings, and the choices among equal moves.
    pub seed: u64,
    /// How the games begin.
    pub openings: Openings,
    /// Ends the match after the pair of games that decides it.
    pub sprt: Option<SequentialTest>,
    /// Limits on every move, beside the players' own. Cancelling ends the match.
    pub limits: Limits,
    /// The threads and the memory of the whole match, and the book of each player.
    pub solver: SolverOptions,
}

/// How the games of a [`Match`] begin.
#[derive(Clone, Debug)]
pub enum Openings {
    /// With so many random moves, and differently as far as the board allows. By default there
    /// are 4, or 1 on a board of under 30 cells, and more once those are used up.
    Random(Option<usize>),
    /// With these unfinished games of the match's rules, in turn. There is at least one.
    Given(Vec<Record>),
    /// By Swap2, which A sets up in the first game of a pair. The sides are the players' to choose.
    Swap2,
}

/// Why a [`Match`] cannot be played.
#[derive(Debug, Error)]
pub enum MatchError {
    /// The machine lacks the threads or the memory.
    #[error(transparent)]
    Solver(#[from] SolverError),
    /// The game or a player does not allow Swap2.
    #[error(transparent)]
    Swap2(#[from] Swap2Error),
}

impl Match {
    /// A match between `a` and `b` with random openings and the seed 0.
    pub fn new(rules: Rules, a: impl Into<Contestant>, b: impl Into<Contestant>) -> Self {
        let (players, openings) = ([a.into(), b.into()], Openings::Random(None));
        let (limits, solver) = (Limits::none(), SolverOptions::default());
        Self { rules, players, games: None, seed: 0, openings, sprt: None, limits, solver }
    }

    /// The games that it has, unless it ends early.
    pub fn most_games(&self) -> u64 {
        self.games.unwrap_or(match &self.openings {
            _ if self.sprt.is_some() => MOST_TESTED_GAMES,
            Openings::Given(openings) => 2 * openings.len() as u64,
            _ => USUAL_GAMES,
        })
    }

    /// Plays the match, and shows `watch` each game in order, with the standing after it.
    ///
    /// # Errors
    /// If it cannot be played, or the first error of `watch`.
    pub fn run<E: From<MatchError> + Send>(
        &self,
        mut watch: impl FnMut(&MatchGame, &Standing) -> Result<(), E> + Send,
    ) -> Result<Standing, E> {
        let (seating, (venue, workers)) = (self.seating()?, self.venue()?);
        let pairs = self.starts().flat_map(|start| [start.clone(), start]);
        let mut games = (0..self.most_games())
            .zip(pairs)
            .take_while(|_| !venue.is_closed())
            .map(|(number, start)| Running::new(start, seating, number, self.seed));
        let size = if self.sprt.is_some() { TESTED_BATCH } else { usize::MAX };
        let size = if venue.is_batched { size } else { 1 };
        let next =
            || Some(games.by_ref().take(size).collect()).filter(|it: &Vec<_>| !it.is_empty());
        let mut standing = Standing::default();
        let play = |batch| venue.play(batch);
        map_in_order(iter::from_fn(next), workers, GAMES_AHEAD, play, |played| {
            for game in played.map_err(MatchError::from)? {
                // Games that ran ahead of the end do not count, so threads change nothing.
                let Some(game) = game.filter(|_| !venue.ended.is_cancelled()) else {
                    venue.ended.cancel();
                    break;
                };
                standing.add(&game, self.sprt);
                watch(&game, &standing)?;
                let is_stuck = self.sprt.is_some() && standing.replays_in_a_row >= MOST_REPLAYS;
                if standing.passed.is_some() || (is_stuck && self.games.is_none()) {
                    venue.ended.cancel();
                }
            }
            Ok::<(), E>(())
        })?;
        Ok(standing)
    }

    fn seating(&self) -> Result<Seating, MatchError> {
        match self.openings {
            Openings::Swap2 if self.has_agent() => Err(Swap2Error::Agent.into()),
            Openings::Swap2 => Ok(Seating::swap2(&Position::new(self.rules))?),
            _ => Ok(Seating::FIXED),
        }
    }

    /// The opening of each pair of games, without end.
    pub(crate) fn starts(&self) -> Box<dyn Iterator<Item = Record> + Send + '_> {
        match &self.openings {
            Openings::Random(plies) => Box::new(RandomOpenings::new(self.rules, *plies, self.seed)),
            Openings::Given(openings) => Box::new(openings.iter().cycle().cloned()),
            Openings::Swap2 => Box::new(iter::repeat(Record::new(self.rules))),
        }
    }

    /// Shares out the threads and the memory, and says how many batches run at a time.
    fn venue(&self) -> Result<(Venue<'_>, usize), MatchError> {
        // Refuses what the machine cannot meet as a whole.
        let threads = Solver::new(self.rules, &self.solver)?.threads();
        let is_batched = self.players.iter().any(|it| it.agent().is_some_and(Agent::is_batched));
        let most = if self.has_agent() { 1 } else { self.most_games().max(1) };
        let workers = (threads as u64).min(most);
        // Each game has two players, and each player a table for its solver and one for its search.
        let each = self.solver.memory.map(|bytes| (bytes / (4 * workers)).max(1 << 10));
        let solver = self.solver.clone().with_memory(each.unwrap_or(SOLVER_BYTES));
        let solver = solver.with_threads(if is_batched { threads } else { 1 });
        let (players, limits) = (&self.players, &self.limits);
        Ok((Venue { players, limits, solver, is_batched, ended: Cancel::new() }, workers as usize))
    }

    fn has_agent(&self) -> bool {
        self.players.iter().any(|player| player.spec().is_none())
    }
}
