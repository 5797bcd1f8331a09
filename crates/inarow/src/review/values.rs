//! The value of every move of a position.

use std::time::Duration;

use inarow_search::{Budget, Game, Limits, Stop};

use super::value::Value;
use crate::player::{Allowance, Player, PlayerSpec, solver_share};
use crate::{Cell, Position, Query, Solver, Verdict};

/// The value of every legal move of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Values {
    /// The position.
    pub position: Position,
    /// Each legal move in the order of [`Game::moves`], with its value for its player, that move counted.
    pub moves: Vec<(Cell, Value)>,
    /// The limit that was reached before every move was proven exactly, if any.
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy)]
enum Step {
    Prove,
    Estimate,
}

/// What a position gets when the caller limits neither time nor nodes.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// A step of a few percent takes no more of a longer limit than of this one.
const PATIENCE: Duration = Duration::from_secs(30);

/// The steps, each with its percentage of what is left of the limits. The first are
/// short, so that there is soon something to show.
const WITH_SOLVER: &[(Step, u32)] = &[
    (Step::Prove, 1),
    (Step::Estimate, 3),
    (Step::Prove, 25),
    (Step::Estimate, 20),
    (Step::Prove, 100),
];
const WITHOUT_SOLVER: &[(Step, u32)] =
    &[(Step::Estimate, 2), (Step::Estimate, 15), (Step::Estimate, 100)];

/// Values every legal move within `limits`, or in a second if they limit neither time nor
/// nodes. It calls `progress` whenever more is known.
///
/// ```
/// use inarow::{Limits, Position, Rules, Solver, SolverOptions, Verdict, review};
///
/// let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
/// let limits = Limits::none().with_nodes(1_000_000);
/// let values = review::values(&solver, &Position::new(Rules::TICTACTOE), &limits, |_| {});
/// assert!(values.moves.iter().all(|(_, value)| value.verdict() == Verdict::DRAW));
/// # Ok::<(), inarow::SolverError>(())
/// ```
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn values(
    solver: &Solver,
    position: &Position,
    limits: &Limits,
    progress: impl FnMut(&Values),
) -> Values {
    let mut player = Player::with_solver(&PlayerSpec::BEST, solver, 0);
    values_by(solver, &mut player, position, &or_usual(limits), progress)
}

/// The `limits`, with the usual time if they limit neither time nor nodes.
pub(super) fn or_usual(limits: &Limits) -> Limits {
    let mut limits = limits.clone();
    limits.time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
    limits
}

/// Like [`values`], with a `player` that may have seen related positions.
pub(super) fn values_by(
    solver: &Solver,
    player: &mut Player<&Solver>,
    position: &Position,
    limits: &Limits,
    mut progress: impl FnMut(&Values),
) -> Values {
    let allowance = Allowance::of(limits);
    let limit_reached = || Budget::start(&allowance.share(100)).spend(0).err();
    let moves = position.moves().map(|cell| (cell, Verdict::UNKNOWN.into())).collect();
    let mut values = Values { position: *position, moves, stop: None };
    for &(step, percent) in if solver_share(position) > 0 { WITH_SOLVER } else { WITHOUT_SOLVER } {
        if values.is_exact() || limit_reached() == Some(Stop::Cancelled) {
            break;
        }
        let mut limits = allowance.share(percent);
        if percent < 10 {
            limits.time = limits.time.map(|time| time.min(PATIENCE * percent / 100));
        }
        allowance.spend(match step {
            Step::Prove => values.prove(solver, limits, &mut progress),
            Step::Estimate => values.estimate(player, &limits),
        });
        progress(&values);
    }
    if !values.is_exact() {
        let unspent = if limits.depth.is_some() { Stop::Depth } else { Stop::Time };
        values.stop = limit_reached().or(Some(unspent));
    }
    values
}

impl Values {
    /// The moves from best to worst, and of equals the more central first.
    pub fn ranked(&self) -> Vec<(Cell, Value)> {
        let rules = self.position.rules();
        let off_centre = |cell: Cell| {
            let up =
                if rules.gravity() { 0 } else { (2 * cell.row() + 1).abs_diff(rules.height()) };
            (2 * cell.column() + 1).abs_diff(rules.width()) + up
        };
        let mut ranked = self.moves.clone();
        tiny_sort::stable::sort_by(&mut ranked, |&(one, of_one), &(other, of_other)| {
            of_other.compare(of_one).then(off_centre(one).cmp(&off_centre(other)))
        });
        ranked
    }

    /// The first of the [`ranked`](Self::ranked) moves; `None` if the game is over.
    pub fn best(&self) -> Option<(Cell, Value)> {
        self.ranked().first().copied()
    }

    /// The value of the move to `cell`, if it is legal.
    pub fn of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(legal, _)| legal == cell).map(|&(_, value)| value)
    }

    /// The value of the position for the side to move.
    pub fn value(&self) -> Value {
        let verdicts = self.moves.iter().map(|(_, value)| value.verdict());
        match self.best().zip(verdicts.reduce(Verdict::best_of)) {
            Some(((_, best), verdict)) => best.with_verdict(verdict),
            None => Verdict::at_end(&self.position).unwrap_or(Verdict::UNKNOWN).into(),
        }
    }

    fn is_exact(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.verdict().is_exact())
    }

    /// Adds what the solver proves, and returns the nodes that it took.
    fn prove(&mut self, solver: &Solver, limits: Limits, progress: &mut impl FnMut(&Self)) -> u64 {
        let (position, query) = (self.position, Query::exact().with_limits(limits));
        let solution = solver.analyze_with_progress(&position, &query, |so_far| {
            self.learn(&so_far.moves);
            progress(self);
        });
        self.learn(&solution.moves);
        solution.nodes
    }

    fn learn(&mut self, proven: &[(Cell, Verdict)]) {
        for ((_, value), &(_, verdict)) in self.moves.iter_mut().zip(proven) {
            *value = value.knowing(verdict);
        }
    }

    /// Replaces the estimates, and returns the most nodes that it may have taken.
    fn estimate(&mut self, player: &mut Player<&Solver>, limits: &Limits) -> u64 {
        let estimates = player.estimate(&self.position, limits);
        for ((_, value), estimate) in self.moves.iter_mut().zip(estimates) {
            *value = Value::new(estimate.verdict, Some(estimate.score().prospects()))
                .knowing(value.verdict());
        }
        limits.nodes.unwrap_or(0)
    }
}
