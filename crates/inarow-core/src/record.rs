//! A game as it was played, with undo and redo.

use inarow_search::Game;

use crate::{Cell, IllegalMove, Position, Rules};

/// A starting position and the moves played from it.
///
/// ```
/// use inarow_core::{Record, Rules};
///
/// let mut game = Record::new(Rules::CONNECT4);
/// let cell = game.position().drop_in(3)?;
/// game.play(cell)?;
/// assert_eq!(game.undo(), Some(cell));
/// assert_eq!(game.position().stones(), 0);
/// assert_eq!(game.redo(), Some(cell));
/// # Ok::<(), inarow_core::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    current: Position,
    /// The moves played, followed by those that were undone.
    moves: Vec<Cell>,
}

impl Record {
    /// A game from the empty board.
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.current
    }

    /// The moves from the start to where the game stands.
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..self.current.stones() - self.start.stones()]
    }

    /// Each move with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.moves().iter().scan(self.start, |position, &cell| {
            let before = *position;
            position.play(cell);
            Some((before, cell))
        })
    }

    /// Plays a move, and forgets the moves that were undone.
    ///
    /// # Errors
    /// Why the move is illegal; the game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.current.check(cell)?;
        self.play_recorded(cell)
    }

    /// Plays a move of a game that took place. A move that Renju forbids is
    /// taken too, and ends the game with a win for o.
    ///
    /// # Errors
    /// Why no stone can be put there; the game is then unchanged.
    pub fn play_recorded(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let played = self.moves().len();
        self.current.check_open(cell)?;
        self.current.play(cell);
        self.moves.truncate(played);
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let (before, cell) = self.steps().last()?;
        self.current = before;
        Some(cell)
    }

    /// Plays the move that was last undone, if there is one, and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.moves.get(self.moves().len())?;
        self.current.play(cell);
        Some(cell)
    }
}

impl From<Position> for Record {
    fn from(start: Position) -> Self {
        Self { start, current: start, moves: Vec::new() }
    }
}
