//! `check`, `grade` and `tournament`. They start programs and write files, so none is a route of
//! the server.

mod board;
mod check;
mod checked;
mod grade;
mod graded;
mod lineup;
mod mistakes;
mod page;
mod tournament;

pub use board::board_svg;
pub use check::CheckRequest;
pub use checked::Checked;
pub use grade::GradeRequest;
pub use graded::Graded;
pub use lineup::Lineup;
pub use tournament::{Ranked, Standings, TournamentRequest};
