//! The board as people read it.

use std::fmt::{self, Display};

use super::write_stone;
use crate::{Cell, Position};

impl Position {
    /// The board in `diagram` notation, such as `.x./.o./...`.
    pub fn diagram(&self) -> String {
        let row = |row| {
            let cells = (0..self.rules().width()).map(|column| Cell::new(column, row));
            cells.map(|cell| write_stone(self.at(cell), '.')).collect::<String>()
        };
        (0..self.rules().height()).rev().map(row).collect::<Vec<_>>().join("/")
    }
}

/// The board with the coordinates of its moves and the winning line in brackets.
/// It does not end in a line break.
///
/// ```
/// let game = inarow_core::Record::parse(inarow_core::Rules::TICTACTOE, "a1a2b2a3c3")?;
/// let picture = "\
/// 3  o  . [x]
/// 2  o [x] .
/// 1 [x] .  .
///    a  b  c";
/// assert_eq!(game.position().to_string(), picture);
/// # Ok::<(), inarow_core::notation::ParseError>(())
/// ```
/// With `{:#}`, dropped stones get the letters and numbers of their cells too.
impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let winning = self.winning_cells();
        // Moves of dropped stones are named by their column alone, so their rows need no numbers.
        let (has_rows, digits) =
            (!rules.gravity() || f.alternate(), rules.height().to_string().len());
        let label = |text: &str| if has_rows { format!("{text:>digits$} ") } else { String::new() };
        if rules.gravity() && f.alternate() {
            let letters = ('a'..).take(rules.width()).map(|letter| format!(" {letter} "));
            writeln!(f, "{}{}", label(""), letters.collect::<String>().trim_end())?;
        }
        for row in (0..rules.height()).rev() {
            let mut line = label(&(row + 1).to_string());
            for cell in (0..rules.width()).map(|column| Cell::new(column, row)) {
                let stone = write_stone(self.at(cell), '.');
                line.extend(if winning.contains(&cell) {
                    ['[', stone, ']']
                } else {
                    [' ', stone, ' ']
                });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        let mut line = label("");
        for (number, letter) in (1..=rules.width()).zip('a'..) {
            line += &if rules.gravity() { format!("{number:>2} ") } else { format!(" {letter} ") };
        }
        f.write_str(line.trim_end())
    }
}
