//! A classic search chosen at run time.

use inarow_search::{Budget, Limits, Observer, Scoring, Search, Stop};

use super::{Algorithm, Evaluation, Magnitude, cost};
use crate::{Cell, Position};

/// What a classic search found. [`Verdict::from`] gives the part that is proven.
pub type Report = inarow_search::Report<Cell>;

/// More nodes than anyone waits for: about half an hour's worth.
const ENDLESS: f64 = 1e10;
/// No classic search visits more nodes in a second.
const TOP_SPEED: f64 = 1e8;
/// The part of a limit on time or nodes that is held back for shallower searches.
const RESERVE: u32 = 10;

/// An algorithm with its evaluation, scoring and resources.
///
/// ```
/// use inarow::classic::{Algorithm, Evaluation, Settings};
/// use inarow::{Limits, Record, Rules, Verdict};
///
/// let game = Record::parse(Rules::CONNECT4, "4455")?;
/// let settings = Settings::new(Algorithm::Table).with_evaluation(Evaluation::Lines);
/// let report = settings.search(game.position(), &Limits::none().with_depth(4));
/// assert_eq!(Verdict::from(&report), Verdict::win_in(3));
/// # Ok::<(), inarow::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The search.
    pub algorithm: Algorithm,
    /// How positions at the depth limit are scored.
    pub evaluation: Evaluation,
    /// How the end of a game is scored.
    pub scoring: Scoring,
    /// The number of lines that a beam keeps.
    pub width: usize,
    /// The most bytes that a table may grow to.
    pub memory: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

impl Settings {
    /// `algorithm` with `checkpoints`, distance scoring, a width of 3 and at most 64 MiB.
    pub const fn new(algorithm: Algorithm) -> Self {
        let (evaluation, scoring) = (Evaluation::Checkpoints, Scoring::Distance);
        Self { algorithm, evaluation, scoring, width: 3, memory: 64 << 20 }
    }

    /// Scores positions at the depth limit by `evaluation`.
    #[must_use]
    pub const fn with_evaluation(self, evaluation: Evaluation) -> Self {
        Self { evaluation, ..self }
    }

    /// Scores the end of a game by `scoring`.
    #[must_use]
    pub const fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Lets a beam keep `width` lines.
    #[must_use]
    pub const fn with_width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Lets a table grow to `bytes`.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Searches `position` to the depth limit or the end of the game.
    ///
    /// A depth-first search that is stopped halfway has seen only its first moves.
    /// So where time or nodes do not suffice, the same algorithm is run to depth
    /// 1, 2, 3 and so on, and the deepest finished search is reported, with the counts
    /// of all. A tenth of the limit is held back for that.
    pub fn search(&self, position: &Position, limits: &Limits) -> Report {
        let stops_well = matches!(self.algorithm, Algorithm::Deepening | Algorithm::Beam);
        let by_time = limits.time.map(|time| time.as_secs_f64() * TOP_SPEED);
        let affordable =
            by_time.into_iter().chain(limits.nodes.map(|nodes| nodes as f64)).reduce(f64::min);
        let Some(affordable) = affordable.filter(|_| !stops_well) else {
            return self.run(position, limits, ());
        };
        let budget = Budget::start(limits);
        let mut direct = limits.clone();
        direct.time = limits.time.map(|time| time - time / RESERVE);
        direct.nodes = limits.nodes.map(|nodes| nodes - nodes / u64::from(RESERVE));
        // The cost is only a rough guess, so a search is tried unless it is out of reach by far.
        if self.rough_nodes(position, limits.depth).0 > Magnitude::of(affordable).0 + 2.0 {
            direct.nodes = Some(1);
        }
        let report = self.run(position, &direct, ());
        if report.was_interrupted() && report.outcome.is_none() {
            return self.deepen(position, &budget, report);
        }
        report
    }

    /// Whether [`search`](Settings::search) would probably outlast anyone's patience.
    pub fn is_endless(&self, position: &Position, limits: &Limits) -> bool {
        let bounded =
            limits.time.is_some() || limits.nodes.is_some() || self.algorithm == Algorithm::Beam;
        !bounded && self.rough_nodes(position, limits.depth) > Magnitude::of(ENDLESS)
    }

    /// Runs the algorithm once, as it is.
    pub(super) fn run(
        &self,
        position: &Position,
        limits: &Limits,
        observer: impl Observer<Position>,
    ) -> Report {
        let mut search = Search::new(self.evaluation)
            .with_scoring(self.scoring)
            .with_limits(limits.clone())
            .with_memory(self.memory)
            .with_observer(observer);
        match self.algorithm {
            Algorithm::Minimax => search.minimax(position),
            Algorithm::AlphaBeta => search.alphabeta(position),
            Algorithm::Table => search.table(position),
            Algorithm::Deepening => search.deepening(position),
            Algorithm::Beam => search.beam(position, self.width),
        }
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
            let deeper = self.run(position, &rest, ());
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
