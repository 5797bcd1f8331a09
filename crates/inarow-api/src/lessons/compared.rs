//! Every algorithm on one position, side by side.

use std::fmt::{self, Display};
use std::sync::Arc;
use std::time::Duration;

use inarow::classic::json::RowJson;
use inarow::classic::{Algorithm, Magnitude, Row, Searcher, Settings};
use inarow::player::{Player, PlayerSpec};
use inarow::search::numbers::Numbers;
use inarow::{Limits, Position, Solver};
use serde::Serialize;

use super::table::{aligned, grouped};

/// The time for each algorithm where neither time nor nodes are limited.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// The answer of `compare`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Compared {
    /// A row for each algorithm, minimax first.
    pub algorithms: Vec<RowJson>,
    /// Whom the values are for.
    #[serde(skip)]
    mover: String,
}

impl Compared {
    /// Runs each classic search within `limits`, and the `best` player if there is a `solver`.
    pub fn of_board(
        searcher: &Searcher,
        position: &Position,
        limits: &Limits,
        solver: Option<Arc<Solver>>,
    ) -> Self {
        let mut limits = limits.clone();
        limits.time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
        let mut rows = searcher.compare(position, &limits);
        if let Some(solver) = solver {
            let choice =
                Player::with_solver(&PlayerSpec::BEST, solver, 0).choose(position, &limits);
            rows.push(Row::of_best(position, &choice, &rows[0]));
        }
        let algorithms = rows.iter().map(RowJson::from).collect();
        Self { algorithms, mover: position.to_move().to_string() }
    }

    /// Runs each classic search on a tree of numbers.
    pub fn of_numbers(settings: &Settings, tree: &Numbers, limits: &Limits) -> Self {
        let (mut settings, mut algorithms) = (*settings, Vec::<RowJson>::new());
        for &algorithm in Algorithm::ALL {
            settings.algorithm = algorithm;
            let trace = settings.trace_numbers(tree, limits, 1);
            let minimax = algorithms
                .first()
                .map_or(Some(trace.report.nodes), |it| it.is_finished.then_some(it.nodes));
            algorithms.push(RowJson::of_trace(&trace, minimax));
        }
        Self { algorithms, mover: "MAX".to_owned() }
    }

    fn cells(&self, row: &RowJson) -> Vec<String> {
        let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
        let is_rough = self.algorithms[0].estimate.or(row.estimate).is_some();
        let (nodes, time) = match row.estimate {
            Some(whole) => (
                format!("≈{}", Magnitude::from_log10(whole.log10_nodes)),
                format!("≈{}", span(Magnitude::from_log10(whole.log10_seconds))),
            ),
            None => (grouped(row.nodes), format!("{:.1} ms", row.seconds * 1e3)),
        };
        let saving = |log10| format!("{}{}x", if is_rough { "≈" } else { "" }, rounded(log10));
        vec![
            row.algorithm.to_owned(),
            or_dash(row.best.clone()),
            or_dash(row.label.clone()),
            or_dash(row.value.as_ref().map(|_| row.depth.to_string())),
            nodes,
            time,
            or_dash(row.log10_saving.map(saving)),
        ]
    }
}

impl Display for Compared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = ["algorithm", "move", "value", "depth", "nodes", "time", "saving"];
        let mut table: Vec<Vec<String>> = vec![header.map(String::from).into()];
        table.extend(self.algorithms.iter().map(|row| self.cells(row)));
        write!(f, "{}\n\nvalues are for {}; ", aligned(&table, 3), self.mover)?;
        write!(f, "≈ marks an estimate; saving is minimax's nodes over its own")?;
        for row in self.algorithms.iter().filter(|row| !row.is_finished) {
            let (name, stop) = (row.algorithm, row.stopped.as_deref().unwrap_or_default());
            write!(f, "\n{name} stopped after {} nodes ({stop})", grouped(row.nodes))?;
            f.write_str(match row.estimate {
                None => "",
                Some(_) if name == Algorithm::Minimax.name() => {
                    ": its whole cost is estimated from random probes"
                }
                Some(_) => ": its whole cost is extrapolated from shallower searches",
            })?;
        }
        Ok(())
    }
}

/// A time in the largest unit that it fills twice.
fn span(seconds: Magnitude) -> String {
    let units =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("min", 60.0), ("s", 1.0)];
    let fills = |&(_, length): &(&str, f64)| seconds >= Magnitude::of(2.0 * length);
    let (unit, length) = units.into_iter().find(fills).unwrap_or(("ms", 1e-3));
    format!("{} {unit}", rounded(seconds.log10() - f64::log10(length)))
}

/// The number with this logarithm, to a few digits.
fn rounded(log10: f64) -> String {
    match log10 {
        ..1.0 => format!("{:.1}", 10_f64.powf(log10)),
        ..4.0 => format!("{:.0}", 10_f64.powf(log10)),
        _ => Magnitude::from_log10(log10).to_string(),
    }
}
