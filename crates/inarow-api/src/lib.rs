//! One interface to the engine: requests with their defaults, answers with their JSON, and refusals.
//!
//! The server, the WebAssembly module, the command line and Python are adapters over it. It
//! knows no transport, and its clock and cancelling are handed in.
//!
//! ```
//! use inarow::{Cancel, SolverOptions};
//! use inarow_api::{Engine, Request};
//! use std::time::Duration;
//!
//! let options = SolverOptions::default().with_memory(8 << 20);
//! let engine = Engine::new(options, Duration::from_secs(600), 1);
//! let request = Request::parse("solve", br#"{"game": "connect4", "position": "4455"}"#)?;
//! let answer = request.answer(&engine, &Cancel::new(), &mut |_| {})?;
//! assert!(answer.contains(r#""outcome":"win","plies":3"#));
//! # Ok::<(), inarow_api::Refused>(())
//! ```
//!
//! The JSON is a promise, and the manual describes it. The Rust names serve inarow's own front
//! ends, and may change in any release.

pub mod answers;
pub mod lessons;

mod engine;
mod refusal;
mod request;
mod route;
mod routes;
mod setup;
#[cfg(test)]
mod tests;
mod typescript;

pub use engine::Engine;
pub use refusal::{Refusal, Refused};
pub use request::Request;
pub use route::Effort;
pub use routes::ROUTES;
pub use setup::rules;
pub use typescript::typescript;
