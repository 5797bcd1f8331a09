//! Which of two players acts and who has which side, also in the opening Swap2.

use serde::Serialize;

use crate::words::{self, Say, Voice};
use crate::{Position, Rules, Side};

/// The stones on the board at the first choice, and at the second.
const OFFERED: usize = 3;
const EXTENDED: usize = 5;

/// How the players 0 and 1 share the two sides.
///
/// In Swap2 player 0 places three stones: x, o and x. Player 1 takes a side, or adds two more
/// stones and leaves that choice to player 0. Then o moves.
///
/// ```
/// use inarow_core::{Duty, Pick, Record, Rules, Seating, Side};
///
/// let game = Record::parse(Rules::GOMOKU, "h8 a1 h9")?;
/// let seating = Seating::swap2(game.position())?;
/// assert_eq!(seating.turn(game.position()), (1, Duty::Choose { may_add: true }));
/// let seating = seating.after(Pick::Take(Side::X), game.position())?;
/// assert_eq!(seating.turn(game.position()), (0, Duty::Move));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Swap2, before any choice.
    Open,
    /// Swap2, after player 1 has chosen to add two stones.
    Extended,
    /// Player 0 has this side.
    Settled(Side),
}

/// What the player whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Make a move of its own side.
    Move,
    /// Place the stones of both sides, until there are so many.
    Place(usize),
    /// Take a side.
    Choose {
        /// Whether it may add two stones instead.
        may_add: bool,
    },
}

/// What a player chooses in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// To play this side.
    Take(Side),
    /// To add two stones, and leave the choice to the other.
    Add,
}

/// Why a step of Swap2 cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Swap2Error {
    /// The stones drop, or the game could end within the opening.
    Game,
    /// The position is none of those in which a player decides.
    Stones,
    /// A stone was played where a side has to be chosen.
    ChoiceDue,
    /// A side was chosen at another time.
    NoChoice,
    /// Stones were added twice.
    AddedAlready,
    /// A player from outside the engine gives only moves.
    Agent,
}

impl Seating {
    /// The stones on the board at the two choices of Swap2.
    pub const CHOICES: [usize; 2] = [OFFERED, EXTENDED];
    /// A game without Swap2: player 0 has x.
    pub const FIXED: Self = Self::Settled(Side::X);

    /// Swap2 from `position` on.
    ///
    /// # Errors
    /// If the game does not allow it, or no step of it begins in this position.
    pub fn swap2(position: &Position) -> Result<Self, Swap2Error> {
        if !position.rules().allows_swap2() {
            return Err(Swap2Error::Game);
        }
        match (position.stones(), position.to_move()) {
            (0, Side::X) | (OFFERED, Side::O) => Ok(Self::Open),
            (EXTENDED, Side::O) if !position.is_over() => Ok(Self::Extended),
            _ => Err(Swap2Error::Stones),
        }
    }

    /// The side of `player`, once that is settled.
    pub fn side_of(self, player: usize) -> Option<Side> {
        let Self::Settled(side) = self else { return None };
        Some(if player == 0 { side } else { !side })
    }

    /// Whose turn it is in `position`, and to do what. A fourth stone shows that stones are added.
    pub fn turn(self, position: &Position) -> (usize, Duty) {
        match (self, position.stones()) {
            (Self::Settled(side), _) => (usize::from(side != position.to_move()), Duty::Move),
            (Self::Open, ..OFFERED) => (0, Duty::Place(OFFERED)),
            (Self::Open, OFFERED) => (1, Duty::Choose { may_add: true }),
            (_, ..EXTENDED) => (1, Duty::Place(EXTENDED)),
            _ => (0, Duty::Choose { may_add: false }),
        }
    }

    /// The seating after the player whose turn it is has made this `pick`.
    ///
    /// # Errors
    /// If the player does not have that choice now.
    pub fn after(self, pick: Pick, position: &Position) -> Result<Self, Swap2Error> {
        let (player, Duty::Choose { may_add }) = self.turn(position) else {
            return Err(Swap2Error::NoChoice);
        };
        match pick {
            Pick::Take(side) => Ok(Self::Settled(if player == 0 { side } else { !side })),
            Pick::Add => may_add.then_some(Self::Extended).ok_or(Swap2Error::AddedAlready),
        }
    }
}

impl Rules {
    /// Whether a game can open with Swap2: its stones are placed, and it cannot end within five.
    pub const fn allows_swap2(self) -> bool {
        !self.gravity() && self.win() >= 4 && self.cells() >= 16
    }
}

impl Say for Swap2Error {
    fn say(&self, voice: Voice) -> String {
        voice.fact("swap2", self)
    }
}

words::error!(Swap2Error);
