//! A player's steps in Swap2, the opening that keeps the first move from being an advantage.

use inarow_search::{Game, Limits};
use rand::seq::IteratorRandom;

use super::Player;
use super::allowance::Allowance;
use super::search::{Settings, Task};
use crate::{Cell, Duty, Pick, Position, Seating, Side, Swap2Error, Verdict};

/// The nodes for a step without limits, at full strength and below it.
const USUAL_NODES: u64 = 1_000_000;
const LEVEL_NODES: u64 = 60_000;
/// An offer is the most even of two to the power of this many random ones.
const HALVINGS: u32 = 6;
/// The stones of an offer lie at most this far from the first.
const SPREAD: usize = 4;
/// Three stones that score less for either side leave the choice to the opponent.
const EVEN: i32 = 40;

/// What a player does in one turn: a move, or a step of Swap2.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Its choice in Swap2, which comes before the moves.
    pub pick: Option<Pick>,
    /// The stones that it adds, in turn. If it takes o, that is its first move.
    pub moves: Vec<Cell>,
    /// What is proven about the position, where it makes an ordinary move.
    pub verdict: Verdict,
}

/// An ordinary move, about which nothing is proven.
impl From<Cell> for Decision {
    fn from(cell: Cell) -> Self {
        Self { pick: None, moves: vec![cell], verdict: Verdict::UNKNOWN }
    }
}

impl Decision {
    /// The side that the player takes, if it takes one now.
    pub fn side(&self) -> Option<Side> {
        if let Some(Pick::Take(side)) = self.pick { Some(side) } else { None }
    }
}

impl Player {
    /// Does its `duty`, within `limits` and its own. An opening that another has begun gets a move.
    pub fn act(&mut self, position: &Position, duty: Duty, limits: &Limits) -> Decision {
        let is_step =
            matches!((duty, position.stones()), (Duty::Choose { .. }, _) | (Duty::Place(_), 0));
        if is_step && let Ok(step) = self.swap2(position, limits) {
            return step;
        }
        let choice = self.choose(position, limits);
        Decision { pick: None, moves: choice.best.into_iter().collect(), verdict: choice.verdict }
    }

    /// Its step in [Swap2](Seating), within `limits` and its own.
    ///
    /// ```
    /// use inarow::player::{Player, PlayerSpec};
    /// use inarow::{Limits, Record, Rules, Side, SolverOptions};
    ///
    /// let mut player = Player::new(&PlayerSpec::BEST, Rules::GOMOKU, 7, &SolverOptions::default())?;
    /// let good_for_x = Record::parse(Rules::GOMOKU, "h8 a1 h9")?;
    /// let step = player.swap2(good_for_x.position(), &Limits::none().with_nodes(10_000))?;
    /// assert_eq!(step.side(), Some(Side::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game or the position has no such step.
    ///
    /// # Panics
    /// If the position belongs to another game than the player.
    pub fn swap2(&mut self, position: &Position, limits: &Limits) -> Result<Decision, Swap2Error> {
        assert_eq!(position.rules(), self.solver.rules(), "the position belongs to another game");
        let (_, duty) = Seating::swap2(position)?.turn(position);
        let mut limits = self.spec.within(limits);
        if self.spec.is_weak_level() {
            limits.nodes = Some(limits.nodes.unwrap_or(LEVEL_NODES).min(LEVEL_NODES));
        }
        let allowance = Allowance::start(&limits, USUAL_NODES);
        let step = |pick, moves| Decision { pick, moves, verdict: Verdict::UNKNOWN };
        if let Duty::Place(stones) = duty {
            return Ok(step(None, self.offer(position, stones, &allowance)));
        }
        let score = self.weigh(position, &allowance, 2);
        Ok(if duty == (Duty::Choose { may_add: true }) && score.abs() < EVEN {
            step(Some(Pick::Add), self.offer(position, 2, &allowance))
        } else if score < 0 {
            step(Some(Pick::Take(Side::X)), Vec::new())
        } else {
            let best = self.choose(position, &allowance.share(100)).best;
            step(Some(Pick::Take(Side::O)), best.into_iter().collect())
        })
    }

    /// Adds so many `stones` that neither side is ahead. Each round searches the remaining
    /// offers twice as long, and drops the less even half.
    fn offer(&mut self, position: &Position, stones: usize, allowance: &Allowance) -> Vec<Cell> {
        let mut offers: Vec<_> =
            (0..1 << HALVINGS).map(|_| self.scatter(position, stones)).collect();
        for rounds_left in (1..=HALVINGS).rev() {
            let mut searches_left = rounds_left << rounds_left;
            offers.sort_by_cached_key(|(_, offered)| {
                searches_left -= 1;
                if allowance.is_used_up() {
                    return i32::MAX;
                }
                self.weigh(offered, allowance, searches_left + 1).abs()
            });
            offers.truncate(offers.len() / 2);
        }
        offers.swap_remove(0).0
    }

    /// Random moves close to each other, and the position after them.
    fn scatter(&mut self, start: &Position, stones: usize) -> (Vec<Cell>, Position) {
        let (mut moves, mut position) = (Vec::<Cell>::new(), *start);
        for _ in 0..stones {
            let is_near = |cell: &Cell| {
                moves.first().is_none_or(|first| {
                    first.column().abs_diff(cell.column()).max(first.row().abs_diff(cell.row()))
                        <= SPREAD
                })
            };
            let near = position.moves().filter(is_near).choose(&mut self.rng);
            let cell = near.or_else(|| position.moves().next()).expect("the board has room");
            position.play(cell);
            moves.push(cell);
        }
        (moves, position)
    }

    /// The score for the side to move, from one of so many `searches` that share what is left.
    fn weigh(&mut self, position: &Position, allowance: &Allowance, searches: u32) -> i32 {
        if position.is_over() {
            return i32::MAX;
        }
        let (limits, cores) = (allowance.part(1, searches), Some(self.solver.cores()));
        let settings = if self.spec.is_weak_level() {
            Settings::PLAIN
        } else {
            Settings::full(position.rules())
        };
        let task = Task { position, limits: &limits, settings, cores };
        let choice = self.search.choose_any(&task);
        allowance.spend(choice.nodes);
        choice.score
    }
}
