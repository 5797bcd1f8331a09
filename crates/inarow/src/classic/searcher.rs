//! Runs a classic search on a position, with a built-in evaluation or the caller's own.

use inarow_search::trace::Trace;
use inarow_search::{Budget, Evaluate, Limits, Stop};

use super::{Algorithm, Magnitude, Report, Settings, cost};
use crate::Position;

/// More nodes than anyone waits for: about half an hour's worth.
const ENDLESS: f64 = 1e10;
/// No classic search visits more nodes in a second.
const TOP_SPEED: f64 = 1e8;
/// The part of a limit on time or nodes that is held back for shallower searches.
const RESERVE: u32 = 10;

/// [`Settings`], perhaps with an evaluation of the caller's own in place of theirs.
///
/// ```
/// use inarow::classic::Settings;
/// use inarow::{Cell, Limits, Position, Rules};
///
/// let holds_centre = |position: &Position| match position.at(Cell::new(1, 1)) {
///     Some(side) => if side == position.to_move() { 1 } else { -1 },
///     None => 0,
/// };
/// let searcher = Settings::default().evaluating(&holds_centre);
/// let report = searcher.search(&Position::new(Rules::TICTACTOE), &Limits::none().with_depth(2));
/// assert_eq!(report.best, Some(Cell::new(1, 1)));
/// ```
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    pub(super) settings: Settings,
    pub(super) own: Option<&'a dyn Evaluate<Position>>,
}

impl From<Settings> for Searcher<'_> {
    fn from(settings: Settings) -> Self {
        Self { settings, own: None }
    }
}

impl Evaluate<Position> for Searcher<'_> {
    fn evaluate(&self, position: &Position) -> i32 {
        let Settings { evaluation, weights, .. } = &self.settings;
        self.own.map_or_else(|| evaluation.score(weights, position), |own| own.evaluate(position))
    }

    fn is_symmetric(&self) -> bool {
        self.own.is_none_or(Evaluate::is_symmetric)
    }

    fn has_failed(&self) -> bool {
        self.own.is_some_and(Evaluate::has_failed)
    }
}

impl Settings {
    /// Scores positions at the depth limit by the caller's `own` evaluation. One that scores
    /// mirror images differently has to [say so](Evaluate::is_symmetric).
    pub fn evaluating(self, own: &dyn Evaluate<Position>) -> Searcher<'_> {
        Searcher { settings: self, own: Some(own) }
    }

    /// Searches `position` to the depth limit or the end of the game.
    ///
    /// A depth-first search that is stopped halfway has seen only its first moves.
    /// So where time or nodes do not suffice, the same algorithm is run to depth
    /// 1, 2, 3 and so on, and the deepest finished search is reported, with the counts
    /// of all. A tenth of the limit is held back for that.
    pub fn search(&self, position: &Position, limits: &Limits) -> Report {
        Searcher::from(*self).search(position, limits)
    }

    /// Whether [`search`](Settings::search) would probably outlast anyone's patience.
    pub fn is_endless(&self, position: &Position, limits: &Limits) -> bool {
        let bounded =
            limits.time.is_some() || limits.nodes.is_some() || self.algorithm == Algorithm::Beam;
        !bounded && self.rough_nodes(position, limits.depth) > Magnitude::of(ENDLESS)
    }

    /// The nodes of a search, within a few powers of ten, found in about a millisecond.
    fn rough_nodes(&self, position: &Position, depth: Option<u32>) -> Magnitude {
        /// A tree that still branches this deep is out of reach anyway.
        const DEEP_ENOUGH: u32 = 40;
        let depth = depth.unwrap_or(u32::MAX).min(DEEP_ENOUGH);
        // Pruning takes a root of minimax's count: at best the square root, and more with a table.
        let power = match self.algorithm {
            Algorithm::Minimax => 1.0,
            Algorithm::AlphaBeta => 0.6,
            _ => 0.4,
        };
        Magnitude(cost::tree_size(position, Some(depth), cost::Unit::Lines, 2000).0 * power)
    }
}

impl Searcher<'_> {
    /// What it was made from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The name of its evaluation, which is `own` for the caller's.
    pub fn evaluation_name(&self) -> &'static str {
        self.own.map_or(self.settings.evaluation.name(), |_| "own")
    }

    /// As [`Settings::search`].
    pub fn search(&self, position: &Position, limits: &Limits) -> Report {
        let stops_well = matches!(self.settings.algorithm, Algorithm::Deepening | Algorithm::Beam);
        let by_time = limits.time.map(|time| time.as_secs_f64() * TOP_SPEED);
        let affordable =
            by_time.into_iter().chain(limits.nodes.map(|nodes| nodes as f64)).reduce(f64::min);
        let Some(affordable) = affordable.filter(|_| !stops_well) else {
            return self.run(position, limits);
        };
        let budget = Budget::start(limits);
        let mut direct = limits.clone();
        direct.time = limits.time.map(|time| time - time / RESERVE);
        direct.nodes = limits.nodes.map(|nodes| nodes - nodes / u64::from(RESERVE));
        // The cost is only a rough guess, so a search is tried unless it is out of reach by far.
        if self.settings.rough_nodes(position, limits.depth).0 > Magnitude::of(affordable).0 + 2.0 {
            direct.nodes = Some(1);
        }
        let report = self.run(position, &direct);
        if report.was_interrupted() && report.outcome.is_none() {
            return self.deepen(position, &budget, report);
        }
        report
    }

    /// Spends what an interrupted search has left of `budget` on ever deeper searches.
    fn deepen(&self, position: &Position, budget: &Budget, mut report: Report) -> Report {
        let limits = budget.limits();
        let (mut nodes, mut leaves) = (report.nodes, report.leaves);
        let mut stop = report.stop;
        for depth in 1..=limits.depth.unwrap_or(u32::MAX) {
            let mut rest = limits.clone().with_depth(depth);
            rest.time = limits.time.map(|time| time.saturating_sub(budget.elapsed()));
            rest.nodes = limits.nodes.map(|most| most.saturating_sub(nodes));
            if rest.nodes == Some(0) {
                stop = Some(Stop::Nodes);
                break;
            }
            let deeper = self.run(position, &rest);
            (nodes, leaves, stop) = (nodes + deeper.nodes, leaves + deeper.leaves, deeper.stop);
            if !deeper.was_interrupted() {
                report = deeper;
            }
            if stop != Some(Stop::Depth) {
                break;
            }
        }
        (report.nodes, report.leaves, report.time, report.stop) =
            (nodes, leaves, budget.elapsed(), stop);
        report
    }

    /// Runs the search once, and records at most the `max_nodes` nearest the root.
    pub fn trace(&self, position: &Position, limits: &Limits, max_nodes: usize) -> Trace<Position> {
        let Settings { algorithm, width, .. } = self.settings;
        let search = self.settings.prepared(*self, limits);
        let mut trace = search.trace(max_nodes, |search| search.run(algorithm, width, position));
        trace.evaluation = Some(self.evaluation_name().to_owned());
        trace
    }

    /// Runs the algorithm once, as it is.
    pub(super) fn run(&self, position: &Position, limits: &Limits) -> Report {
        let Settings { algorithm, width, .. } = self.settings;
        self.settings.prepared(*self, limits).run(algorithm, width, position)
    }

    /// The same evaluation in another search.
    pub(super) fn by(&self, algorithm: Algorithm) -> Self {
        Self { settings: Settings { algorithm, ..self.settings }, ..*self }
    }
}
