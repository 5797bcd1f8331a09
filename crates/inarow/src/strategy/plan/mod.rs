//! Plans: a few rules that win or hold a whole game of dropped stones.
//!
//! A [`rule`] says what a plan is, [`play`] checks one on a [`board`] of [`bits`], and [`find`]
//! looks for one with the help of [`learn`]. Only the check is trusted.

mod bits;
mod board;
mod find;
mod learn;
mod play;
mod rule;

use inarow_search::{Budget, Limits};
use inarow_solver::certificate::{Goal, Step};
use inarow_solver::internal::team::on_deep_stack;

use crate::{Cell, Position, Rules, Solver};
use board::Board;
use find::Finder;
use play::Referee;
pub(crate) use play::{Checked, Why};
pub(crate) use rule::{Plan, Rule};

const MOST_WORDS: usize = Rules::MAX_SIDE.pow(2).div_ceil(64);
/// The most cells that the rules of a plan name: in a certificate, and for a reader.
const MOST_CELLS: usize = 96;
const MOST_CELLS_TO_READ: usize = 24;
/// The searches for a shorter plan, and the lost games after which each gives up.
const RESTARTS: usize = 12;
const ROUNDS_OF_A_RESTART: usize = 150;

/// Runs `$work` on the board of a position, in as few words as hold it.
macro_rules! on_board {
    ($position:expr, $goal:expr, |$board:ident| $work:expr) => {
        if $position.empty_cells() <= 64 {
            let $board = &Board::<1>::new($position, $goal);
            $work
        } else if cfg!(target_family = "wasm") {
            // So many empty cells seldom have a plan, and a page has to load each copy.
            None
        } else {
            let $board = &Board::<MOST_WORDS>::new($position, $goal);
            $work
        }
    };
}

/// The place of the first of `plans` that reaches `goal` from `position`.
pub(crate) fn first_that_holds<'a>(
    plans: impl IntoIterator<Item = &'a Plan>,
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Option<usize> {
    on_board!(position, goal, |board| {
        let mut referee = Referee::new(board, budget);
        let mut plans = plans.into_iter().take_while(|_| budget.spend(0).is_ok());
        plans.position(|plan| referee.check(plan).is_ok())
    })
}

/// The `plan` with what its games need, if it reaches `goal` from `position`.
pub(crate) fn check(
    plan: &Plan,
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Option<Checked> {
    on_deep_stack(&|| {
        on_board!(position, goal, |board| Referee::new(board, budget).check(plan).ok())
    })
}

/// The move of `plan` in a `position` where the side of `goal` is to move, and what chose it.
pub(crate) fn reply(plan: &Plan, position: &Position, goal: Goal) -> Option<(Cell, Why)> {
    let budget = Budget::start(&Limits::none());
    on_board!(position, goal, |board| Referee::new(board, &budget).reply(plan))
}

/// The places of all `plans` that reach `goal` from `position`.
pub(crate) fn all_that_hold(
    plans: &[Box<[Step]>],
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Vec<usize> {
    let places = on_board!(position, goal, |board| {
        let mut referee = Referee::new(board, budget);
        Some(
            (0..plans.len())
                .filter(|&it| budget.spend(0).is_ok() && referee.holds(&plans[it]))
                .collect(),
        )
    });
    places.unwrap_or_default()
}

/// A plan of any length that reaches `goal` from `position`, if one turns up within the `budget`.
/// That has to be limited, since there may be none.
pub(crate) fn any(
    solver: &Solver,
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Option<Checked> {
    on_deep_stack(&|| {
        on_board!(position, goal, |board| {
            Finder::new(solver, board, budget).find(MOST_CELLS, usize::MAX)
        })
    })
}

/// Like [`any`], and the shortest that turns up.
pub(crate) fn shortest(
    solver: &Solver,
    position: &Position,
    goal: Goal,
    budget: &Budget,
) -> Option<Checked> {
    on_deep_stack(&|| {
        on_board!(position, goal, |board| {
            let mut finder = Finder::new(solver, board, budget);
            let first = finder.find(MOST_CELLS_TO_READ, usize::MAX)?;
            let mut best = finder.shorten(first);
            for _ in 0..RESTARTS {
                let cells = best.plan.cells();
                let other = (cells > 1).then(|| finder.find(cells + 2, ROUNDS_OF_A_RESTART));
                let other = other.flatten().map(|other| finder.shorten(other));
                best = other.filter(|it| it.plan.length() < best.plan.length()).unwrap_or(best);
            }
            Some(best)
        })
    })
}
