//! Why a certificate proves nothing.

use std::fmt::{self, Display};

macro_rules! causes {
    ($($name:ident: $text:literal,)*) => {
        /// What is wrong. "The side" is the one whose strategy it is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause { $(#[doc = $text] $name,)* }

        impl Cause {
            /// Each cause with its words.
            pub const ALL: &[(Self, &str)] = &[$((Self::$name, $text),)*];
        }
    };
}

causes! {
    Damaged: "the file is no certificate, or it is damaged",
    TooLarge: "the file is past the limits of the format",
    Version: "the file has a later version of the format",
    Unreadable: "the line is unreadable",
    Circle: "the entry leads to itself or to a later one",
    BadPosition: "the position is finished or impossible",
    NoAnswer: "the strategy has no answer",
    Lost: "the opponent has won",
    Drawn: "the game is drawn",
    Illegal: "the cell cannot be played",
    Forbidden: "the move is forbidden",
    Misplaced: "this kind of entry does not hold here",
    NoPairing: "the pairs overlap, have a stone, or leave a line open",
    Potential: "the opponent's open lines weigh too much",
    TooSlow: "the win takes longer than is claimed",
    Stopped: "the check was stopped",
    LongPlan: "the plan meets too many positions",
}

/// Where and why a certificate fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Why.
    pub cause: Cause,
    /// The line of the file, from 1, if it cannot be read.
    pub line: Option<usize>,
    /// The play from the certificate's position, each move as its column and row from 0 at the
    /// bottom left. `None` is a pass.
    pub play: Vec<Option<(usize, usize)>>,
}

impl Fault {
    /// The play, as in `h8 pass i9`.
    pub fn moves(&self) -> String {
        let name = |(column, row)| format!("{}{}", (b'a' + column as u8) as char, row + 1);
        let names = self.play.iter().map(|cell| cell.map_or("pass".to_owned(), name));
        names.collect::<Vec<_>>().join(" ")
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, play: Vec::new() }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        } else if !self.play.is_empty() {
            write!(f, "after {}: ", self.moves())?;
        }
        f.write_str(Cause::ALL[self.cause as usize].1)
    }
}

impl std::error::Error for Fault {}

pub(crate) fn require(condition: bool, cause: Cause) -> Result<(), Fault> {
    if condition { Ok(()) } else { Err(cause.into()) }
}
