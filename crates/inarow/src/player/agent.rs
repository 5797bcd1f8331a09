//! Players from outside the engine: what they say, and how that becomes a move.

use std::fmt::{self, Display};
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::digest;
use super::forfeit::{Cause, Forfeit};
use crate::{Cell, Game, Limits, Position, Record, Side};

/// A player from outside the engine, such as a Python function or another program.
pub trait Agent: Send + Sync {
    /// What a report calls it.
    fn name(&self) -> String;

    /// Its reply in each game, within its own time for a move and that of `limits`.
    /// `None` ends the run.
    fn replies(&self, games: &[&Record], limits: &Limits) -> Option<Vec<Result<Reply, Forfeit>>>;

    /// Whether it wants all games at once. Else it gets one after another, and may remember each.
    fn is_batched(&self) -> bool {
        false
    }

    /// For a program in a process of its own: a text that changes with the program. Only such an
    /// agent is asked on other threads than the caller's, and only its answers go into a journal.
    fn fingerprint(&self) -> Option<String> {
        None
    }

    /// The same agent with another view of the board, if it can be given one.
    fn shown(&self, _view: View) -> Option<Arc<dyn Agent>> {
        None
    }

    /// Frees what it holds, as it will not be asked for a while.
    fn rest(&self) {}
}

/// How a board may be shown otherwise than it was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// With the rows in the other order.
    pub upside_down: bool,
    /// With rows for columns.
    pub transposed: bool,
    /// With the colours swapped wherever that lets this side be to move.
    pub plays: Option<Side>,
}

/// What an agent says about a position: a move, a value or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// Where it wants to play.
    pub spot: Option<Spot>,
    /// What it takes the position to be worth to the side to move.
    pub value: Option<f64>,
    /// The positions that its search has visited.
    pub nodes: Option<u64>,
    /// The answer as it was given.
    pub text: String,
    /// Whether it has left the board that it was handed changed.
    pub changed_board: bool,
}

/// A move by its numbers, which need not lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A column, or for placed stones a cell in reading order, from 0.
    Action(i64),
    /// A row and a column, from 0 at the top left.
    Place(i64, i64),
}

impl Spot {
    /// The legal move that it stands for.
    ///
    /// # Errors
    /// If there is none.
    pub fn cell(self, position: &Position) -> Result<Cell, Cause> {
        let rules = position.rules();
        let (width, height) = (rules.width() as i64, rules.height() as i64);
        let actions = if rules.gravity() { width } else { width * height };
        let action = match self {
            Self::Action(action) if (0..actions).contains(&action) => action,
            Self::Place(row, column)
                if (0..height).contains(&row) && (0..width).contains(&column) =>
            {
                (row * width + column) % actions
            }
            _ => return Err(Cause::Outside { answer: self.to_string(), last: actions - 1 }),
        };
        let Some(cell) = position.moves().find(|it| it.move_index(rules) as i64 == action) else {
            let answer = rules.move_names().nth(action as usize).unwrap_or_default();
            return Err(Cause::Illegal { answer });
        };
        match self {
            Self::Place(row, _) if row != height - 1 - cell.row() as i64 => {
                Err(Cause::Illegal { answer: self.to_string() })
            }
            _ => Ok(cell),
        }
    }
}

impl Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Action(action) => write!(f, "{action}"),
            Self::Place(row, column) => write!(f, "({row}, {column})"),
        }
    }
}

impl dyn Agent + '_ {
    /// Its reply in one game. `None` ends the run.
    pub fn reply(&self, game: &Record, limits: &Limits) -> Option<Result<Reply, Forfeit>> {
        self.replies(&[game], limits)?.pop()
    }

    /// Its move in each game. `None` ends the run.
    pub fn moves(&self, games: &[&Record], limits: &Limits) -> Option<Vec<Result<Cell, Forfeit>>> {
        let replies = self.replies(games, limits)?;
        assert_eq!(replies.len(), games.len(), "an agent answers for each game");
        games.iter().zip(&replies).map(|(game, it)| self.decide(game, it, 0, limits)).collect()
    }

    /// The move that its `reply` names. Without one it is asked for the value after each move,
    /// and `seed` decides between equals.
    pub(crate) fn decide(
        &self,
        game: &Record,
        reply: &Result<Reply, Forfeit>,
        seed: u64,
        limits: &Limits,
    ) -> Option<Result<Cell, Forfeit>> {
        let position = game.position();
        match reply.as_ref().map(|it| it.spot) {
            Err(forfeit) => Some(Err(forfeit.clone())),
            Ok(Some(spot)) => Some(spot.cell(position).map_err(|it| Forfeit::new(it, position))),
            Ok(None) => self.favourite(game, seed, limits),
        }
    }

    fn favourite(
        &self,
        game: &Record,
        seed: u64,
        limits: &Limits,
    ) -> Option<Result<Cell, Forfeit>> {
        let position = game.position();
        // A real win outranks even a value of infinity.
        if let Some(cell) = position.winning_moves(position.to_move()).next() {
            return Some(Ok(cell));
        }
        let mut moves: Vec<Cell> = position.moves().collect();
        moves.shuffle(&mut Pcg64Mcg::seed_from_u64(seed ^ digest(position)));
        let mut best = (f64::INFINITY, moves[0]);
        for cell in moves {
            let mut next = game.clone();
            next.play(cell).expect("the move is one of the legal ones");
            let reply =
                if next.position().is_over() { None } else { Some(self.reply(&next, limits)?) };
            let for_opponent = match reply {
                None => 0.0,
                Some(Ok(Reply { value: Some(value), .. })) => value,
                Some(Ok(Reply { text, .. })) => {
                    return Some(Err(Forfeit::new(
                        Cause::Nonsense { answer: text },
                        next.position(),
                    )));
                }
                Some(Err(forfeit)) => return Some(Err(forfeit)),
            };
            if for_opponent < best.0 {
                best = (for_opponent, cell);
            }
        }
        Some(Ok(best.1))
    }
}
