//! The route `sweep`: every algorithm at every depth, on positions that the solver has labelled.

use std::time::Duration;

use inarow::classic::{Algorithm, Sample, Searcher, Tuning, Weights};
use inarow::search::Budget;
use inarow::{Limits, Stop};
use serde::Deserialize;

use super::bounds::{Bounds, limits};
use super::measure::Measure;
use super::method::{EvalOptions, SearchOptions};
use super::refusals::{LessonError, only_for};
use super::swept::Swept;
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::{Refusal, within};
use crate::route::{Effort, Route};

const USUAL_DEPTH: u32 = 6;
/// The playouts that stand for depth 1. They double with each further one.
const USUAL_PLAYOUTS: u64 = 20;
const USUAL_POSITIONS: u64 = 200;
/// The nodes of one search at which its algorithm drops out, unless there is another limit.
const USUAL_NODES: u64 = 100_000;

/// Measures each depth up to `depth` (6), on positions that random play reaches from this one.
/// The limits on time and nodes hold for each search.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SweepRequest {
    #[serde(flatten)]
    pub(super) eval: EvalOptions,
    #[serde(flatten)]
    pub(super) search: SearchOptions,
    /// By default 200.
    pub positions: Option<u64>,
    /// Chooses the positions; by default 0.
    pub seed: Option<u64>,
    /// Whether to add the table as `csv`, and the charts; by default true.
    pub exports: Option<bool>,
    /// Whether to add the command's `text`.
    pub text: bool,
}

impl Route for SweepRequest {
    type Answer = Swept;
    const TAKES: Takes = takes::ALL;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn answer(self, asked: &Asked, report: &mut dyn FnMut(Swept)) -> Result<Swept, Refusal> {
        only_for("board", &[("sweep", asked.setup.game.is_numbers())])?;
        let (bounds, start) = (Bounds::of(asked), *asked.setup.record()?.position());
        let searcher = self.search.searcher(asked, &self.eval, Searcher::default())?;
        let asked_depth = asked.limits.depth.unwrap_or(USUAL_DEPTH);
        let depth = if asked_depth == u32::MAX { bounds.sweep_depth } else { asked_depth.into() };
        within("depth", depth, 1..=bounds.sweep_depth)?;
        let positions = self.positions.unwrap_or(USUAL_POSITIONS);
        let positions = within("positions", positions, 10..=bounds.sweep_positions)? as usize;
        let mut each = limits(asked, Duration::MAX, 1)?;
        if asked.limits.nodes.is_none() && asked.limits.asked_seconds().is_none() {
            each.nodes = Some(USUAL_NODES);
        }
        // The engine's time is for the whole sweep.
        let mut whole = Limits::none().with_cancel(asked.cancel);
        whole.time = asked.engine.is_shared().then(|| asked.engine.time());
        let (budget, seed) = (Budget::start(&whole), self.seed.unwrap_or_default());
        let sample = Sample::draw(&start, positions, seed, &*asked.solver(start.rules())?, &whole);
        if sample.as_ref().is_ok_and(|it| it.size() < 2) {
            return Err(LessonError::NoEndings.into());
        }
        let size = sample.as_ref().map_or(0, Sample::size);
        let depth = (depth as u32).min(start.empty_cells() as u32);
        let mut swept = Swept::new(start, &searcher, size, seed, depth);
        let shown = |it: &Swept| it.shown(asked.voice, self.exports != Some(false), self.text);
        let measure = |algorithm: Algorithm, depth: u32| {
            let first = searcher.tuning.playouts.unwrap_or(USUAL_PLAYOUTS);
            let playouts = Some(first.saturating_mul(2_u64.saturating_pow(depth - 1)));
            let tuning = Tuning { playouts, seed, ..searcher.tuning };
            let limits = || {
                let left = whole.time.map(|time| time.saturating_sub(budget.elapsed()));
                let mut limits = each.clone();
                limits.depth = (!algorithm.samples()).then_some(depth);
                limits.time = each.time.into_iter().chain(left).min();
                limits
            };
            let sample = sample.as_ref().map_err(|&stop| stop)?;
            measure(sample, &Searcher { algorithm, tuning, ..searcher }, depth, &limits)
        };
        run(&mut swept, measure, |so_far| report(shown(so_far)));
        Ok(shown(&swept))
    }
}

/// Measures depth by depth. An algorithm drops out where one of its searches reaches a limit.
///
/// Within a depth the cheaper algorithms come first, so that when the time runs out, none has
/// got deeper than those that improve on it.
pub(super) fn run(
    swept: &mut Swept,
    mut measure: impl FnMut(Algorithm, u32) -> Result<Measure, Stop>,
    mut report: impl FnMut(&Swept),
) {
    for depth in 1..=swept.depth {
        let first = swept.rows.len();
        for &algorithm in Algorithm::ALL.iter().rev() {
            let is_half_round = algorithm.plays_rounds() && depth % 2 == 1;
            if is_half_round || swept.stop_of(algorithm.name()).is_some() {
                continue;
            }
            // Minimax visits all that alpha-beta does, so only the clock's whim could take it further.
            let outdone = swept
                .stop_of(Algorithm::AlphaBeta.name())
                .filter(|_| algorithm == Algorithm::Minimax);
            match outdone.map_or_else(|| measure(algorithm, depth), |(_, stop)| Err(stop)) {
                Ok(row) => swept.rows.insert(first, row),
                Err(stop) => swept.drop_out(algorithm, depth, stop),
            }
            report(swept);
        }
    }
    swept.is_running = false;
}

fn measure(
    sample: &Sample,
    searcher: &Searcher,
    depth: u32,
    limits: &dyn Fn() -> Limits,
) -> Result<Measure, Stop> {
    let trials = sample.trials(searcher, limits)?;
    let is_changed = searcher.own.is_some() || searcher.weights != Weights::DEFAULT;
    let usual = Searcher { own: None, weights: Weights::DEFAULT, ..*searcher };
    let usual = is_changed.then(|| sample.trials(&usual, limits)).transpose()?;
    let playouts = searcher.tuning.playouts.filter(|_| searcher.algorithm.samples());
    Ok(Measure { playouts, ..Measure::of(searcher.algorithm, depth, &trials, usual.as_deref()) })
}
