//! Writes a board as the `diagram` and `kaggle` notations have it.

use serde_json::Value;

use super::write_stone;
use crate::{Cell, Position};

impl Position {
    /// The board in `diagram` notation.
    ///
    /// ```
    /// assert_eq!(inarow_core::Position::new(inarow_core::Rules::TICTACTOE).diagram(), ".../.../...");
    /// ```
    pub fn diagram(&self) -> String {
        let row = |row| {
            let cells = (0..self.rules().width()).map(|column| Cell::new(column, row));
            cells.map(|cell| write_stone(self.at(cell), '.')).collect::<String>()
        };
        (0..self.rules().height()).rev().map(row).collect::<Vec<_>>().join("/")
    }

    pub(super) fn kaggle_list(&self) -> String {
        let number = |cell| self.at(cell).map_or(0, |side| side as u8 + 1);
        Value::from_iter(self.rules().reading_order().map(number)).to_string()
    }
}
