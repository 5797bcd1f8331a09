//! Swap2, the opening that keeps the first move from being an advantage.

use inarow_search::{Game, Limits};
use rand::seq::IteratorRandom;
use serde::Serialize;
use thiserror::Error;

use super::Player;
use super::allowance::Allowance;
use super::search::{Sight, Task};
use crate::words::{Say, Voice, sentence};
use crate::{Cell, Position, Rules, Side};

/// The nodes for a step without limits, at full strength and below it.
const USUAL_NODES: u64 = 1_000_000;
const LEVEL_NODES: u64 = 60_000;
/// An offer is the most even of two to the power of this many random ones.
const HALVINGS: u32 = 6;
/// The stones of an offer lie at most this far from the first.
const SPREAD: usize = 4;
/// Three stones that score less for either side leave the choice to the opponent.
const EVEN: i32 = 40;

/// A player's step in the opening Swap2.
///
/// One player sets up three stones: x, o and x. The other takes a side, or adds two more
/// stones and leaves that choice to the first. Then o moves.
///
/// ```
/// use inarow::player::{Player, PlayerSpec};
/// use inarow::{Limits, Record, Rules, Side, SolverOptions};
///
/// let mut player = Player::new(&PlayerSpec::BEST, Rules::GOMOKU, 7, &SolverOptions::default())?;
/// let good_for_x = Record::parse(Rules::GOMOKU, "h8 a1 h9")?;
/// let step = player.swap2(good_for_x.position(), &Limits::none().with_nodes(10_000))?;
/// assert_eq!(step.side, Some(Side::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swap2 {
    /// The stones that the player adds, in turn. If it takes o, that is its first move.
    pub moves: Vec<Cell>,
    /// The side that it takes; `None` if it leaves the choice to the opponent.
    pub side: Option<Side>,
}

/// Why there is no step of Swap2 to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(rename_all = "snake_case")]
#[error("{}", self.say(Voice::default()))]
#[non_exhaustive]
pub enum Swap2Error {
    /// The stones drop, or the game could end within the opening.
    Game,
    /// The position is none of those in which a player decides.
    Stones,
}

impl Say for Swap2Error {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Game => sentence!(
                voice,
                "Swap2 needs placed stones, at least 4 in a row and at least 16 cells",
                "Swap2 braucht frei gesetzte Steine, mindestens 4 in einer Reihe und mindestens 16 Felder"
            ),
            Self::Stones => sentence!(
                voice,
                "Swap2 starts from the empty board, or from 3 or 5 stones with o to move",
                "Swap2 beginnt auf dem leeren Brett oder bei 3 oder 5 Steinen mit o am Zug"
            ),
        }
    }
}

impl Swap2 {
    /// Whether a game can open with Swap2.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check(rules: Rules) -> Result<(), Swap2Error> {
        let fits = !rules.gravity() && rules.win() >= 4 && rules.cells() >= 16;
        fits.then_some(()).ok_or(Swap2Error::Game)
    }
}

impl Player {
    /// The next step of [`Swap2`], within `limits` and the player's own.
    ///
    /// # Errors
    /// If the game or the position has no such step.
    ///
    /// # Panics
    /// If the position belongs to another game than the player.
    pub fn swap2(&mut self, position: &Position, limits: &Limits) -> Result<Swap2, Swap2Error> {
        assert_eq!(position.rules(), self.solver.rules(), "the position belongs to another game");
        Swap2::check(position.rules())?;
        let mut limits = self.spec.within(limits);
        if self.spec.is_weak_level() {
            limits.nodes = Some(limits.nodes.unwrap_or(LEVEL_NODES).min(LEVEL_NODES));
        }
        let allowance = Allowance::start(&limits, USUAL_NODES);
        let stones = position.stones();
        let score = match (stones, position.to_move()) {
            (0, Side::X) => return Ok(self.offer(position, 3, &allowance)),
            (3 | 5, Side::O) if !position.is_over() => self.weigh(position, &allowance, 2),
            _ => return Err(Swap2Error::Stones),
        };
        Ok(if stones == 3 && score.abs() < EVEN {
            self.offer(position, 2, &allowance)
        } else if score < 0 {
            Swap2 { moves: Vec::new(), side: Some(Side::X) }
        } else {
            let best = self.choose(position, &allowance.share(100)).best;
            Swap2 { moves: best.into_iter().collect(), side: Some(Side::O) }
        })
    }

    /// Adds so many `stones` that neither side is ahead. Each round searches the remaining
    /// offers twice as long, and drops the less even half.
    fn offer(&mut self, position: &Position, stones: usize, allowance: &Allowance) -> Swap2 {
        let mut offers: Vec<_> =
            (0..1 << HALVINGS).map(|_| self.scatter(position, stones)).collect();
        for rounds_left in (1..=HALVINGS).rev() {
            let mut searches_left = rounds_left << rounds_left;
            offers.sort_by_cached_key(|(_, offered)| {
                searches_left -= 1;
                let is_late = allowance.is_used_up();
                if is_late {
                    i32::MAX
                } else {
                    self.weigh(offered, allowance, searches_left + 1).abs()
                }
            });
            offers.truncate(offers.len() / 2);
        }
        Swap2 { moves: offers.swap_remove(0).0, side: None }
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
        let sight =
            if self.spec.is_weak_level() { Sight::PLAIN } else { Sight::full(position.rules()) };
        let task = Task { position, limits: &limits, sight, cores };
        let choice = self.search.choose_any(&task);
        allowance.spend(choice.nodes);
        choice.score
    }
}
