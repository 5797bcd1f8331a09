//! The route `compare`: every algorithm on one position, side by side.

use std::time::Duration;

use inarow::Limits;
use inarow::classic::{Algorithm, Magnitude, Searcher, Tuning};
use inarow::player::{Player, PlayerSpec};
use inarow::search::numbers::NumbersError;
use inarow::search::{Score, Worth};
use inarow::words::{Say, Voice, say};
use serde::{Deserialize, Serialize};

use super::bounds::limits;
use super::method::{EvalOptions, SearchOptions, refuse_solver, warning};
use super::searched::Searched;
use super::subject::{AboutNumbers, NumbersOptions, Subject};
use super::sweep::SweepRequest;
use super::table::{aligned, headings};
use crate::asked::Asked;
use crate::figures::{decimal, grouped};
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;

/// The time for each algorithm where neither time nor nodes are limited.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Runs every classic search within the limits. On a board, an engine that is not shared adds `best`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CompareRequest {
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    eval: EvalOptions,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    search: SearchOptions,
    /// Chooses the positions of a sweep, a random tree of numbers, the playouts of mcts, or among best's equal moves; by default 0
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Search"))]
    pub seed: Option<u64>,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    numbers: NumbersOptions,
    /// Whether to add the command's `text`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub text: bool,
}

/// The answer of `compare`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Compared {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    about: Option<AboutNumbers>,
    /// A row for each algorithm, minimax first.
    algorithms: Vec<Cost>,
    /// The same, under the name that the server's manual gives them.
    rows: Vec<Cost>,
    /// The algorithms that have no row, since they cannot search this tree of numbers.
    unfit: Vec<Unfit>,
    /// The table for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Unfit {
    algorithm: &'static str,
    cause: String,
}

/// What one algorithm found and what that cost. Without a finished search it has no move or value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cost {
    #[serde(flatten)]
    searched: Searched,
    /// The nodes of the whole of an unfinished search, as in `4e7`.
    estimate: Option<String>,
    /// The logarithms of those nodes, and of their time at the speed that it had.
    log10_nodes: Option<f64>,
    log10_seconds: Option<f64>,
    /// That of minimax's nodes divided by its own, which is an estimate if either of them is.
    log10_saving: Option<f64>,
}

impl Route for CompareRequest {
    type Answer = Compared;
    const TAKES: Takes = takes::ALL;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Compared)) -> Result<Compared, Refusal> {
        let subject = self.numbers.subject(asked, self.seed)?;
        let mut searcher = self.search.searcher(asked, &self.eval, Searcher::default())?;
        let limits = limits(asked, USUAL_TIME, 20)?;
        let best = match &subject {
            Subject::Board(position) if !asked.engine.is_shared() => {
                Some((position, asked.solver(position.rules())?))
            }
            _ => refuse_solver(asked).map(|()| None)?,
        };
        searcher.tuning.seed = self.seed.unwrap_or_default();
        searcher.tuning.playouts.get_or_insert(Tuning::PLAYOUTS);
        let (mut rows, mut unfit) = (Vec::<Cost>::new(), Vec::new());
        for &algorithm in Algorithm::ALL {
            let mut limits = subject.deep(asked, algorithm, limits.clone());
            limits.depth.take_if(|_| algorithm.samples());
            // Alpha-beta visits a part of minimax's nodes, so only the clock's whim could stop it sooner.
            let is_outdone = rows.first().is_some_and(|minimax| minimax.searched.finished);
            limits.time.take_if(|_| algorithm == Algorithm::AlphaBeta && is_outdone);
            match Cost::of_search(&Searcher { algorithm, ..searcher }, &subject, &limits) {
                Ok(row) => rows.push(row),
                Err(cause) if algorithm == Algorithm::AlphaBeta => return Err(cause.into()),
                Err(cause) => {
                    unfit.push(Unfit { algorithm: algorithm.name(), cause: cause.say(asked.voice) })
                }
            }
        }
        if let Some((position, solver)) = best {
            let (spec, seed) = (PlayerSpec::BEST, self.seed.unwrap_or_default());
            let choice = Player::with_solver(&spec, solver, seed).choose(position, &limits);
            rows.push(Cost::new(Searched::of_choice(spec.to_string(), position, &choice), None));
        }
        let minimax =
            Some(&rows[0]).filter(|it| it.searched.algorithm == Algorithm::Minimax.name());
        let minimax = minimax.and_then(Cost::whole_nodes);
        for row in &mut rows {
            row.log10_saving = minimax.zip(row.whole_nodes()).map(|(all, own)| all - own);
        }
        let text = self.text.then(|| text(&rows, &unfit, &subject, asked.voice));
        Ok(Compared { about: subject.about(), algorithms: rows.clone(), rows, unfit, text })
    }

    fn warning(&self, asked: &Asked) -> Option<String> {
        let subject = self.numbers.subject(asked, self.seed).ok()?;
        let mut guessing = Algorithm::ALL.iter().filter(|it| !it.is_exact());
        guessing.find_map(|&it| warning(asked, &Searcher::new(it), &subject, &Limits::none()))
    }
}

impl CompareRequest {
    /// The sweep with these options, over so many `positions`.
    ///
    /// # Errors
    /// If it has options for a tree of numbers.
    pub fn sweep(self, positions: Option<u64>) -> Result<SweepRequest, Refusal> {
        let Self { eval, search, seed, numbers, text } = self;
        numbers.refuse()?;
        Ok(SweepRequest { eval, search, positions, seed, exports: None, text })
    }
}

impl Cost {
    fn of_search(
        searcher: &Searcher,
        subject: &Subject,
        limits: &Limits,
    ) -> Result<Self, NumbersError> {
        let algorithm = searcher.algorithm;
        let (mut found, whole) = match subject {
            Subject::Numbers(tree) => {
                let report = searcher.trace_numbers(tree, limits, 1)?.report;
                (Searched::of_report(algorithm, tree, &report), None)
            }
            Subject::Board(position) => {
                let report = searcher.run(position, limits);
                let whole = searcher.whole_nodes(position, limits, &report);
                (Searched::of_report(algorithm, position, &report), whole)
            }
        };
        if !(found.finished || algorithm.is_anytime() && found.depth > 0) {
            (found.best, found.score, found.value, found.line, found.depth) = Default::default();
        }
        Ok(Self::new(found, whole))
    }

    /// With the estimated nodes of the `whole` of an unfinished search.
    fn new(searched: Searched, whole: Option<Magnitude>) -> Self {
        let pace = searched.spent.seconds.max(1e-6) / searched.spent.nodes as f64;
        Self {
            searched,
            estimate: whole.map(|nodes| nodes.to_string()),
            log10_nodes: whole.map(|nodes| nodes.0),
            log10_seconds: whole.map(|nodes| nodes.0 + pace.log10()),
            log10_saving: None,
        }
    }

    /// The logarithm of the nodes of the whole search, counted or estimated.
    fn whole_nodes(&self) -> Option<f64> {
        let nodes = self.searched.spent.nodes;
        self.log10_nodes.or((self.searched.finished && nodes > 0).then(|| (nodes as f64).log10()))
    }

    fn cells(&self, minimax: &Self, is_numbers: bool, voice: Voice) -> Vec<String> {
        let Searched { algorithm, best, value, depth, spent, verdict, .. } = &self.searched;
        let (nodes, time) = match self.estimate.as_ref().zip(self.log10_seconds) {
            Some((nodes, seconds)) => (format!("≈{nodes}"), format!("≈{}", span(seconds, voice))),
            None => (
                grouped(spent.nodes, voice),
                format!("{} ms", decimal(spent.seconds * 1e3, 1, voice)),
            ),
        };
        let mark = if minimax.estimate.is_some() || self.estimate.is_some() { "≈" } else { "" };
        let label = value.as_ref().map(|it| match (it.worth, it.worth.score().plies()) {
            (Worth::Proven(_), _) if !is_numbers => verdict.say(voice),
            (Worth::Estimate(score), Some(plies)) => {
                let outcome = if score > Score::ZERO { "win" } else { "loss" };
                say!(voice, "compare-guess", outcome, plies)
            }
            _ => it.text.clone(),
        });
        let saving = self.log10_saving.map(|log10| format!("{mark}{}x", rounded(log10, voice)));
        let depth = value.as_ref().map(|_| depth.to_string());
        let cells =
            [Some(algorithm.clone()), best.clone(), label, depth, Some(nodes), Some(time), saving];
        cells.map(|cell| cell.unwrap_or("-".to_owned())).into()
    }
}

fn text(rows: &[Cost], unfit: &[Unfit], subject: &Subject, voice: Voice) -> String {
    let is_numbers = matches!(subject, Subject::Numbers(_));
    let viewer = if is_numbers { "MAX".to_owned() } else { subject.mover() };
    let mut table =
        vec![headings(&["algorithm", "move", "value", "depth", "nodes", "time", "saving"], voice)];
    table.extend(rows.iter().map(|row| row.cells(&rows[0], is_numbers, voice)));
    let mut lines = vec![aligned(&table, 3), String::new(), say!(voice, "compare-legend", viewer)];
    for row in rows.iter().filter(|row| !row.searched.finished) {
        let (algorithm, nodes) =
            (&row.searched.algorithm, grouped(row.searched.spent.nodes, voice));
        let stop = row.searched.stop.map(|stop| stop.say(voice)).unwrap_or_default();
        let estimated = if row.estimate.is_some() { algorithm } else { "none" };
        lines.push(say!(voice, "compare-stopped", algorithm, nodes, stop, estimated));
    }
    for Unfit { algorithm, cause } in unfit {
        lines.push(say!(voice, "compare-unfit", algorithm, cause));
    }
    lines.join("\n")
}

/// The time with this logarithm, in the largest unit that it fills twice.
fn span(log10: f64, voice: Voice) -> String {
    let units = [
        ("years", 31_557_600_f64),
        ("days", 86_400.0),
        ("hours", 3600.0),
        ("min", 60.0),
        ("s", 1.0),
    ];
    let fills = |&(_, length): &(&str, f64)| log10 >= (2.0 * length).log10();
    let (unit, length) = units.into_iter().find(fills).unwrap_or(("ms", 1e-3));
    say!(voice, "compare-span", unit, number = rounded(log10 - length.log10(), voice))
}

/// The number with this logarithm, to a few digits.
fn rounded(log10: f64, voice: Voice) -> String {
    match log10 {
        ..4.0 => decimal(10_f64.powf(log10), usize::from(log10 < 1.0), voice),
        _ => Magnitude(log10).to_string(),
    }
}
