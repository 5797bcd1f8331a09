//! What a picture needs to know about a game.

use inarow_words::Language;

use crate::Game;

/// A game whose positions and moves have labels. They may hold any text: pictures escape it.
pub trait Labelled: Game {
    /// The position in a few letters, on one line or several.
    fn label(&self) -> String;

    /// The name of one of this position's moves.
    fn move_label(&self, mv: Self::Move) -> String;

    /// The names of the side to move and of its opponent.
    fn players(&self) -> [String; 2] {
        ["MAX".to_owned(), "MIN".to_owned()]
    }

    /// The name of the game, for a heading.
    fn game_label(&self, _language: Language) -> Option<String> {
        None
    }

    /// How the position is drawn, when the move `last` has led to it.
    fn figure(&self, _last: Option<Self::Move>) -> Figure {
        Figure::Label
    }

    /// How this position is turned or mirrored from `first`, which has the same key.
    fn likeness(&self, _first: &Self, _language: Language) -> Option<String> {
        None
    }
}

/// How a position is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// As its label.
    Label,
    /// As a board. The label has a line for each row, with `x`, `o` and `.` for an empty cell.
    Board {
        /// The column and row of a cell to mark, from 0 at the top left.
        marked: Option<(usize, usize)>,
    },
    /// As in a textbook's tree of numbers, which is seen whole from the start.
    Number {
        /// Whether the first move is drawn at the right.
        from_right: bool,
    },
}
