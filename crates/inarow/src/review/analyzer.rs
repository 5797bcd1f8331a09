//! Shares the time for the values of a position between proofs and estimates.

use std::time::Duration;

use inarow_search::{Budget, Limits, Stop};

use super::values::Values;
use crate::player::{Allowance, Player, PlayerSpec, solver_share};
use crate::{Position, Solver};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    Prove,
    Estimate,
}

/// Steps, each with its percentage of what is left of the limits.
type Steps = &'static [(Step, u32)];

/// What a position gets when the caller limits neither time nor nodes.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// A step of a few percent takes no more of a longer limit than of this one.
const PATIENCE: Duration = Duration::from_secs(30);
/// Estimates that go on are reported at least this often.
const PACE: Duration = Duration::from_secs(1);

/// The first steps are short, so that there is soon something to show.
const WITH_SOLVER: Steps = &[
    (Step::Prove, 1),
    (Step::Estimate, 3),
    (Step::Prove, 25),
    (Step::Estimate, 20),
    (Step::Prove, 100),
];
/// Even with no share the solver looks into its book.
const WITHOUT_SOLVER: Steps =
    &[(Step::Prove, 0), (Step::Estimate, 2), (Step::Estimate, 15), (Step::Estimate, 100)];
pub(super) const ESTIMATES: Steps = WITHOUT_SOLVER.split_at(1).1;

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
    Analyzer::new(solver, position).go_on(solver, limits, progress).values
}

/// The search for the [`values`] of one position, which can go on after it has met a limit.
/// It holds about 20 MB.
#[derive(Debug)]
pub struct Analyzer {
    player: Player<()>,
    values: Values,
}

impl Analyzer {
    /// One that knows nothing yet.
    pub fn new(solver: &Solver, position: &Position) -> Self {
        let player = Player::with_solver(&PlayerSpec::BEST, solver, 0).using(());
        Self { player, values: Values::unknown(position) }
    }

    /// What it knows so far.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Searches as [`values`] does, from where it has stopped.
    ///
    /// # Panics
    /// If the position belongs to another game than the solver.
    #[must_use]
    pub fn go_on(
        self,
        solver: &Solver,
        limits: &Limits,
        mut progress: impl FnMut(&Values),
    ) -> Self {
        let Self { player, mut values } = self;
        let mut player = player.using(solver);
        let steps = steps_for(&values.position);
        improve(solver, &mut player, &mut values, steps, &or_usual(limits), &mut progress);
        Self { player: player.using(()), values }
    }
}

/// The `limits`, with the usual time if they limit neither time nor nodes.
pub(super) fn or_usual(limits: &Limits) -> Limits {
    let mut limits = limits.clone();
    limits.time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
    limits
}

pub(super) fn steps_for(position: &Position) -> Steps {
    if solver_share(position) > 0 { WITH_SOLVER } else { WITHOUT_SOLVER }
}

/// Adds to the `values` by these `steps`, with a `player` that may have seen related positions.
pub(super) fn improve(
    solver: &Solver,
    player: &mut Player<&Solver>,
    values: &mut Values,
    steps: Steps,
    limits: &Limits,
    progress: &mut dyn FnMut(&Values),
) {
    let (allowance, earlier) = (Allowance::of(limits), values.time);
    let limit_reached = || Budget::start(&allowance.share(100)).spend(0).err();
    let mut steps = steps.iter().peekable();
    while let Some(&&(step, percent)) = steps.peek() {
        if values.is_exact() || limit_reached() == Some(Stop::Cancelled) {
            break;
        }
        let mut limits = allowance.share(percent);
        if percent < 10 {
            limits.time = limits.time.map(|time| time.min(PATIENCE * percent / 100));
        }
        let is_slice = steps.len() == 1
            && step == Step::Estimate
            && limits.nodes.is_none()
            && limits.time > Some(PACE);
        if is_slice || (percent < 20 && step == Step::Estimate && limits.nodes.is_none()) {
            limits.time = limits.time.map(|time| time.min(PACE));
        }
        allowance.spend(match step {
            Step::Prove => values.prove(solver, limits, progress),
            Step::Estimate => values.estimate(player, &limits),
        });
        values.time = earlier + allowance.time();
        progress(values);
        steps.next_if(|_| !is_slice || values.is_searched());
    }
    let unspent = if limits.depth.is_some() { Stop::Depth } else { Stop::Time };
    values.stop = (!values.is_exact()).then(|| limit_reached().unwrap_or(unspent));
}
