//! A match between two players. It may take hours, so it is no route of the server.

mod entrant;
mod report;
mod request;

pub use entrant::{Entrant, MoveTime};
pub(crate) use report::Forfeited;
pub use report::{MatchReport, TestReport};
pub(crate) use request::solver_options;
pub use request::{MatchRequest, refuse_unheeded};
