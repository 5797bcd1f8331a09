//! The proof of one position, as `inarow solve` gives it.

use std::time::Duration;

use inarow::notation::parse_memory;
use inarow::{Query, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::Solved;
use crate::engine::Wish;
use crate::route::{Asked, Route, within};
use crate::{Effort, Refusal};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct SolveRequest {
    /// Whether the outcome is enough, without its distance.
    weak: Option<bool>,
    /// Whether to give the best play to the end of the game.
    line: Option<bool>,
    /// False searches even where the opening book knows the answer.
    book: Option<bool>,
    /// When to stop and report what is proven; by default at the engine's limit.
    seconds: Option<f64>,
    /// The same with a unit, as in `500ms`.
    time: Option<String>,
    /// The most plies to look ahead.
    depth: Option<u32>,
    /// The most positions to visit.
    nodes: Option<u64>,
    /// The most threads to use.
    threads: Option<u64>,
    /// The most memory for the table, as in `16M`.
    memory: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct SolveAnswer {
    /// The moves, or a diagram where they are not known.
    position: String,
    to_move: Side,
    #[serde(flatten)]
    solved: Solved,
}

impl Route for SolveRequest {
    type Answer = SolveAnswer;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds().ok().flatten().or(Some(f64::MAX)))
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(SolveAnswer)) -> Result<SolveAnswer, Refusal> {
        let game = asked.setup.record()?;
        let position = game.position();
        let mut query = Query::exact().with_limits(asked.limits(self.seconds()?, Duration::MAX)?);
        (query.limits.depth, query.limits.nodes) = (self.depth, self.nodes);
        (query.weak, query.line) = (self.weak == Some(true), self.line == Some(true));
        let threads = self.threads.map(|count| within("threads", count, 1..=1024)).transpose()?;
        let solver = asked.engine.solver(Wish {
            rules: position.rules(),
            no_book: self.book == Some(false),
            threads: threads.map(|count| count as usize),
            memory: self.memory.as_deref().map(parse_memory).transpose()?,
        })?;
        let solved = Solved::new(position, &query, &solver.solve(position, &query));
        Ok(SolveAnswer { position: game.to_string(), to_move: position.to_move(), solved })
    }
}

impl SolveRequest {
    /// The shorter of `seconds` and `time`.
    fn seconds(&self) -> Result<Option<f64>, Refusal> {
        let time = self.time.as_deref().map(humantime::parse_duration).transpose();
        let time =
            time.map_err(|cause| Refusal::Unreadable { detail: format!("time: {cause}") })?;
        Ok(time.map(|time| time.as_secs_f64()).into_iter().chain(self.seconds).reduce(f64::min))
    }
}
