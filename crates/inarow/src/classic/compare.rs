//! Every algorithm on one position, side by side.

use std::time::Duration;

use inarow_search::{Limits, Stop};

use super::{Algorithm, Magnitude, Report, Searcher, Settings, Value, cost};
use crate::{Cell, Position, Rules, Verdict};

/// The moves that the random probes for one estimate look at.
const PROBE_EFFORT: usize = 100_000;

/// What one algorithm found and what that cost. It serializes to a row of `inarow compare`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The name of the algorithm.
    pub algorithm: &'static str,
    /// Its move; `None` if the game is over or it finished no search.
    pub best: Option<Cell>,
    /// Its value for the side to move, if it finished a search. Only the verdict is a proof.
    pub value: Option<Value>,
    /// What it has proven.
    pub verdict: Verdict,
    /// The plies that it looked ahead.
    pub depth: u32,
    /// The positions that it visited.
    pub nodes: u64,
    /// Those at the end of the game or the depth limit.
    pub leaves: u64,
    /// The time that it took.
    pub time: Duration,
    /// The limit that it reached, if any.
    pub stop: Option<Stop>,
    /// The cost of the whole search, if time or nodes ran out.
    pub estimate: Option<Projection>,
    /// Minimax's nodes divided by its own. That is an estimate if either of them is.
    pub saving: Option<Magnitude>,
    pub(crate) rules: Rules,
}

/// The estimated cost of a search that did not finish.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Projection {
    /// Its nodes.
    pub nodes: Magnitude,
    /// Its time, at the speed that it had.
    pub seconds: Magnitude,
}

/// Runs every [`Algorithm`] on `position`, minimax first, with the other `settings` in common.
///
/// The `limits` hold for each of them. Estimating the cost of one that did not
/// finish takes up to a quarter as long again.
///
/// ```
/// use inarow::classic::{Settings, compare};
/// use inarow::{Limits, Position, Rules};
///
/// let limits = Limits::none().with_nodes(100_000);
/// let rows = compare(&Position::new(Rules::TICTACTOE), &Settings::default(), &limits);
/// assert!(rows[0].estimate.is_some() && rows[1].estimate.is_none());
/// ```
pub fn compare(position: &Position, settings: &Settings, limits: &Limits) -> Vec<Row> {
    Searcher::from(*settings).compare(position, limits)
}

impl Searcher<'_> {
    /// As [`compare`].
    pub fn compare(&self, position: &Position, limits: &Limits) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for &algorithm in Algorithm::ALL {
            rows.push(Row::of_search(position, &self.by(algorithm), limits).against(rows.first()));
        }
        rows
    }
}

impl Row {
    fn of_search(position: &Position, searcher: &Searcher, limits: &Limits) -> Self {
        let report = searcher.run(position, limits);
        let stops_well =
            matches!(searcher.settings.algorithm, Algorithm::Deepening | Algorithm::Beam);
        let has_answer = !report.was_interrupted() || stops_well && report.depth > 0;
        let ran_out = matches!(report.stop, Some(Stop::Time | Stop::Nodes))
            && searcher.settings.algorithm != Algorithm::Beam;
        Self {
            algorithm: searcher.settings.algorithm.name(),
            best: report.best.filter(|_| has_answer),
            value: has_answer.then(|| Value::of_search(report.score, report.outcome.is_some())),
            verdict: Verdict::from(&report),
            depth: if has_answer { report.depth } else { 0 },
            nodes: report.nodes,
            leaves: report.leaves,
            time: report.time,
            stop: report.stop,
            estimate: ran_out.then(|| project(position, searcher, limits, &report)),
            saving: None,
            rules: position.rules(),
        }
    }

    pub(crate) fn against(self, minimax: Option<&Self>) -> Self {
        let both = minimax.unwrap_or(&self).whole_cost().zip(self.whole_cost());
        Self { saving: both.map(|(all, own)| Magnitude(all.0 - own.0)), ..self }
    }

    /// The nodes of the whole search, counted or estimated.
    fn whole_cost(&self) -> Option<Magnitude> {
        let counted = matches!(self.stop, None | Some(Stop::Depth)) && self.nodes > 0;
        self.estimate
            .map(|estimate| estimate.nodes)
            .or(counted.then(|| Magnitude::of(self.nodes as f64)))
    }
}

/// Estimates the whole cost of the search that gave the `unfinished` report.
fn project(
    position: &Position,
    searcher: &Searcher,
    limits: &Limits,
    unfinished: &Report,
) -> Projection {
    // Dropped stones can seldom change their order, so there the lines are the better guide.
    let has_table = matches!(searcher.settings.algorithm, Algorithm::Table | Algorithm::Deepening);
    let unit = if has_table && !position.rules().gravity() {
        cost::Unit::Positions
    } else {
        cost::Unit::Lines
    };
    let tree = |depth: Option<u32>| cost::tree_size(position, depth, unit, PROBE_EFFORT).0;
    let visited = Magnitude::of(unfinished.nodes as f64).0;
    let mut nodes = tree(limits.depth);
    if searcher.settings.algorithm != Algorithm::Minimax {
        // Probes cannot see cuts. But a search that prunes visits about a fixed power
        // of the whole tree, and shallow searches that do finish show which.
        let costs = shallow_costs(position, searcher, limits, unfinished.nodes / 4);
        let deep = costs.len() - 1;
        // Odd and even depths prune differently, so the two that are compared are alike.
        let shallow = deep.saturating_sub(2 * (deep / 4).max(1));
        let (low, high) = (tree(Some(shallow as u32)), tree(Some(deep as u32)));
        let power = if high > low { (costs[deep] - costs[shallow]) / (high - low) } else { 1.0 };
        nodes = costs[deep] + power.clamp(0.0, 1.0) * (nodes - high);
    }
    let nodes = nodes.max(visited);
    let seconds = nodes - visited + Magnitude::of(unfinished.time.as_secs_f64().max(1e-9)).0;
    Projection { nodes: Magnitude(nodes), seconds: Magnitude(seconds) }
}

/// The logarithm of the nodes at depth 0, 1, 2 and so on, as far as `nodes` in all suffice.
fn shallow_costs(
    position: &Position,
    searcher: &Searcher,
    limits: &Limits,
    mut nodes: u64,
) -> Vec<f64> {
    let mut costs = vec![0.0];
    loop {
        let limits = limits.clone().with_depth(costs.len() as u32).with_nodes(nodes);
        let report = searcher.run(position, &limits);
        if report.stop != Some(Stop::Depth) {
            return costs;
        }
        costs.push(Magnitude::of(report.nodes as f64).0);
        nodes = nodes.saturating_sub(report.nodes);
    }
}
