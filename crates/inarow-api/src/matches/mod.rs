//! A match between two players. It may take hours, so it is no route of the server.

mod report;
mod request;

pub use report::{MatchReport, TestReport};
pub use request::{MatchRequest, refuse_unheeded};
