//! The route `count`: the games and positions that can follow a position.

use inarow::SolverOptions;
use inarow::classic::{Counts, Tally, count};
use inarow::words::{Say, Voice, say};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::method::refuse_solver;
use super::refusals::named;
use super::table::{aligned, headings};
use crate::asked::Asked;
use crate::figures::grouped;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;
use crate::usual::UNLIMITED;

/// The bytes in which a count keeps its positions.
const USUAL_MEMORY: u64 = 256 << 20;

/// Counts games and positions, ply by ply, within `memory`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CountRequest {
    /// Whether to add the command's `text`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub text: bool,
}

/// The answer of `count`. A number of more than 64 bits is a string of its digits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    /// The sums over all plies.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    total: Map<String, Value>,
    /// The positions after each number of plies, and the games that end there.
    #[cfg_attr(test, ts(skip))]
    by_ply: Vec<Map<String, Value>>,
    /// The limit that was reached, if any. The sums then cover only the plies of `by_ply`.
    stopped: Option<String>,
    /// The table for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
}

impl Route for CountRequest {
    type Answer = Counted;
    const TAKES: Takes = takes::ALL;
    const SERVED: bool = false;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Counted)) -> Result<Counted, Refusal> {
        refuse_solver(asked)?;
        let position = *asked.setup.record()?.position();
        let memory = asked.resources.memory.unwrap_or(USUAL_MEMORY);
        SolverOptions::default().with_memory(memory).table_bytes(position.rules())?;
        let counts = count(&position, &asked.limits_or(UNLIMITED)?, memory);
        let counts = counts.map_err(|cause| named("count", cause))?;
        Ok(Counted {
            total: fields(&counts.total),
            by_ply: counts.plies.iter().map(fields).collect(),
            stopped: counts.stop.map(|stop| stop.to_string()),
            text: self.text.then(|| text(&counts, asked.voice)),
        })
    }
}

impl CountRequest {
    /// The fields of a ply, and of the sum.
    pub const NUMBERS: [&str; 6] =
        ["games", "first_wins", "second_wins", "draws", "positions", "up_to_symmetry"];
}

fn numbers(tally: &Tally) -> [u128; 6] {
    let Tally { games, first_wins, second_wins, draws, positions, up_to_symmetry, .. } = *tally;
    [games, first_wins, second_wins, draws, positions.into(), up_to_symmetry.into()]
}

fn fields(tally: &Tally) -> Map<String, Value> {
    let exact = |number: u128| u64::try_from(number).map_or(number.to_string().into(), Value::from);
    CountRequest::NUMBERS.map(String::from).into_iter().zip(numbers(tally).map(exact)).collect()
}

fn text(counts: &Counts, voice: Voice) -> String {
    let ply = counts.plies.len().saturating_sub(1);
    let sum = if counts.stop.is_some() { format!("0-{ply}") } else { say!(voice, "count-all") };
    let plies = counts.plies.iter().enumerate().map(|(ply, tally)| (ply.to_string(), tally));
    let columns = ["ply", "games", "x-wins", "o-wins", "draws", "positions", "symmetry"];
    let mut table = vec![headings(&columns, voice)];
    table.extend(plies.chain([(sum, &counts.total)]).map(|(label, tally)| {
        [label].into_iter().chain(numbers(tally).map(|it| grouped(it, voice))).collect()
    }));
    let (games, positions) =
        (grouped(counts.total.games, voice), grouped(counts.total.positions, voice));
    let result = match counts.stop {
        None => say!(voice, "count-result", games, positions),
        Some(stop) => say!(voice, "count-stopped", games, positions, ply, stop = stop.say(voice)),
    };
    format!("{}\n\n{result}", aligned(&table, 0))
}
