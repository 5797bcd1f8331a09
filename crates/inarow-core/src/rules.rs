//! Which game is played.

use std::fmt::{self, Display};
use std::str::FromStr;

use inarow_words::{Say, Voice, say};
use serde::Serialize;

use crate::excerpt::excerpt;
use crate::{Cell, Rule, Side};

/// The four ways a line can run, as steps in column and row.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A k-in-a-row game: the board, the winning length, whether stones drop, and the [`Rule`].
///
/// ```
/// use inarow_core::Rules;
///
/// let wide = Rules::CONNECT4.with_size(9, 5)?;
/// assert_eq!((wide.cells(), wide.win(), wide.gravity()), (45, 4, true));
/// assert_eq!("gomoku".parse(), Ok(Rules::GOMOKU));
/// # Ok::<(), inarow_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    win: u8,
    gravity: bool,
    rule: Rule,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say what each kind and field means")]
pub enum RulesError {
    SizeOutOfRange { width: usize, height: usize },
    WinOutOfRange { win: usize },
    UnknownGame { name: String },
    NotASize { text: String },
    UnknownRule { name: String },
    RuleNeedsPlacedStones { rule: Rule },
    RenjuNeedsFive { win: usize },
}

impl Say for RulesError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("rules", self)
    }
}

inarow_words::error!(RulesError);

impl Rules {
    /// The longest side of a board, and the longest winning line.
    pub const MAX_SIDE: usize = 26;
    /// Three in a row on 3x3.
    pub const TICTACTOE: Self =
        Self { width: 3, height: 3, win: 3, gravity: false, rule: Rule::Freestyle };
    /// Four in a row on 7x6, with stones that drop.
    pub const CONNECT4: Self =
        Self { width: 7, height: 6, win: 4, gravity: true, rule: Rule::Freestyle };
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Self =
        Self { width: 15, height: 15, win: 5, gravity: false, rule: Rule::Freestyle };

    /// A game of `win` or more in a row. `win` may exceed the board's sides.
    ///
    /// # Errors
    /// If a side is not 1 to 26, or `win` is not 2 to 26.
    pub fn new(width: usize, height: usize, win: usize, gravity: bool) -> Result<Self, RulesError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(RulesError::SizeOutOfRange { width, height });
        }
        if !(2..=Self::MAX_SIDE).contains(&win) {
            return Err(RulesError::WinOutOfRange { win });
        }
        let [width, height, win] = [width, height, win].map(|it| it as u8);
        Ok(Self { width, height, win, gravity, rule: Rule::Freestyle })
    }

    /// The same game on another board.
    ///
    /// # Errors
    /// If a side is not 1 to 26.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, RulesError> {
        Self::new(width, height, self.win(), self.gravity)?.with_rule(self.rule)
    }

    /// The same game on a board written as `WxH`.
    ///
    /// # Errors
    /// If the text has another form, or a side is not 1 to 26.
    pub fn with_size_text(self, size: &str) -> Result<Self, RulesError> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = size.split_once(['x', 'X', '×']);
        let (width, height) = sides
            .and_then(|(width, height)| side(width).zip(side(height)))
            .ok_or_else(|| RulesError::NotASize { text: excerpt(size) })?;
        self.with_size(width, height)
    }

    /// The same game with another winning length.
    ///
    /// # Errors
    /// If `win` is not 2 to 26, or not 5 under Renju.
    pub fn with_win(self, win: usize) -> Result<Self, RulesError> {
        Self::new(self.width(), self.height(), win, self.gravity)?.with_rule(self.rule)
    }

    /// The same game under another rule.
    ///
    /// # Errors
    /// If stones drop and the rule is not freestyle, or it is Renju and the winning length not 5.
    pub fn with_rule(self, rule: Rule) -> Result<Self, RulesError> {
        if self.gravity && rule != Rule::Freestyle {
            Err(RulesError::RuleNeedsPlacedStones { rule })
        } else if rule == Rule::Renju && self.win != Self::GOMOKU.win {
            Err(RulesError::RenjuNeedsFive { win: self.win() })
        } else {
            Ok(Self { rule, ..self })
        }
    }

    /// Which lines win, and whether x has forbidden cells.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// Whether `run` stones of `side` in a row, with no more of them at either end, win.
    #[inline]
    #[doc(hidden)]
    pub const fn run_wins(self, side: Side, run: usize) -> bool {
        run >= self.win() && (run == self.win() || self.rule.overline_wins(side))
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many stones in a row win.
    pub const fn win(self) -> usize {
        self.win as usize
    }

    /// Whether a stone drops to the lowest empty cell of its column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The named game that this one is, or is a variant of.
    pub fn name(self) -> &'static str {
        match (self.gravity, self.win() == Self::GOMOKU.win()) {
            (true, _) => "connect4",
            (false, true) => "gomoku",
            (false, false) => "tictactoe",
        }
    }

    /// Whether `cell` lies on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell in reading order: from the top left, row by row.
    pub fn reading_order(self) -> impl Iterator<Item = Cell> {
        let rows = (0..self.height()).rev();
        rows.flat_map(move |row| (0..self.width()).map(move |column| Cell::new(column, row)))
    }

    /// The cells from `start` to the edge in one direction, `start` included.
    #[inline]
    #[doc(hidden)]
    pub fn ray(self, start: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |cell| {
            let column = cell.column().checked_add_signed(step.0)?;
            let next = Cell::new(column, cell.row().checked_add_signed(step.1)?);
            self.contains(next).then_some(next)
        })
    }

    /// Every window: each run of [`win`](Rules::win) cells in a row.
    ///
    /// ```
    /// assert_eq!(inarow_core::Rules::CONNECT4.windows().count(), 69);
    /// ```
    pub fn windows(self) -> impl Iterator<Item = Vec<Cell>> {
        let starts = self.reading_order().flat_map(|cell| DIRECTIONS.map(|step| (cell, step)));
        starts
            .map(move |(cell, step)| self.ray(cell, step).take(self.win()).collect::<Vec<_>>())
            .filter(move |window| window.len() == self.win())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        [Self::TICTACTOE, Self::CONNECT4, Self::GOMOKU]
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| RulesError::UnknownGame { name: excerpt(name) })
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let named = Self::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()));
        named.copied().ok_or_else(|| RulesError::UnknownRule { name: excerpt(name) })
    }
}

/// The game as people name it: "Gomoku 15x15, 5 in a row, renju".
impl Say for Rules {
    fn say(&self, voice: Voice) -> String {
        let Self { width, height, win, rule, .. } = *self;
        say!(voice, "rules-in-words", game = self.name(), width, height, win, rule)
    }
}

/// The game as files name it, in any language: `gomoku 15x15, 5 in a row, renju`.
impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}x{}, {} in a row", self.name(), self.width, self.height, self.win)?;
        if self.rule == Rule::Freestyle { Ok(()) } else { write!(f, ", {}", self.rule) }
    }
}
