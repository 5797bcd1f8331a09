//! One interface to the engine: requests with their defaults, answers with their JSON, and refusals.
//!
//! The server, the WebAssembly module, the command line and Python are adapters over it. It
//! knows no transport, and its clock and cancelling are handed in.
//!
//! ```
//! use inarow::words::Voice;
//! use inarow::{Cancel, Record, Rules, SolverOptions};
//! use inarow_api::{Asked, Engine, Request, SolveRequest};
//!
//! let (engine, cancel) = (Engine::own(SolverOptions::default()), Cancel::new());
//! let game = Record::parse(Rules::CONNECT4, "4455")?;
//! let asked = Asked::new(&engine, game, Voice::default(), &cancel);
//! assert_eq!(asked.answer(SolveRequest::default(), &mut |_| {})?.proven.plies, Some(3));
//!
//! let request = Request::parse("solve", br#"{"game": "connect4", "position": "4455"}"#)?;
//! assert_eq!(request.answer(&engine, &cancel, &mut |_| {})?["plies"], 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The JSON is a promise, and the manual describes it. The Rust names serve inarow's own front
//! ends, and may change in any release.

pub mod answers;
pub mod figures;
#[cfg(not(target_family = "wasm"))]
pub mod judging;
#[cfg(not(target_family = "wasm"))]
pub mod matches;
pub mod options;

mod about;
mod asked;
mod engine;
mod refusal;
mod request;
mod route;
mod routes;
mod seed;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;
mod usual;

pub use about::About;
pub use asked::Asked;
pub use engine::Engine;
pub use refusal::{Refusal, Refused};
pub use request::Request;
pub use route::{Effort, Route};
pub use routes::advice::{HintRequest, RetryRequest};
pub use routes::analysis::AnalyzeRequest;
pub use routes::play::{Chosen, MoveRequest, Swap2Choice, Swap2Request, Swap2Step, Turn};
pub use routes::position::PositionRequest;
pub use routes::puzzles::{AttemptRequest, PuzzleRequest};
pub use routes::reasons::{ExplainRequest, ThreatsRequest};
pub use routes::records::{ReadRequest, SaveRequest};
pub use routes::review::ReviewRequest;
pub use routes::solve::{SolveRequest, Solved};
pub use routes::{ROUTES, certificates, lessons};
pub use seed::any_seed;
pub use setup::Setup;
