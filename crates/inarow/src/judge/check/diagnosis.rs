//! Names the usual bug that a minimax's answers fit.
//!
//! A bug is named where a program that has it gives the same answers in all positions that were asked.

use super::bugs::Bug;
use super::trial::Trial;
use crate::words::{Voice, say};
use crate::{Cell, Outcome, Side};

/// The faulty programs prune next to nothing, so they run with at most so many empty cells.
const MOST_EMPTY: usize = 7;
/// Where moves are not taken back, the stones that follow a win now and then change the answer.
const MOSTLY: f64 = 0.85;
/// Random moves must be less likely to fit a bug than e to the minus this.
const SURPRISE: f64 = 15.0;

/// For each fault: its name, its bug, a program that has it, and the sign of that one's values.
const FAULTS: [(&str, &str, Bug, i8); 14] = [
    ("last_cell", "last_cell", Bug::LastCell, 1),
    ("no_diagonals", "diagonal", Bug::Blind([false, false, true, true]), 1),
    ("no_rising", "diagonal", Bug::Blind([false, false, true, false]), 1),
    ("no_falling", "diagonal", Bug::Blind([false, false, false, true]), 1),
    ("no_rows", "line", Bug::Blind([true, false, false, false]), 1),
    ("no_columns", "line", Bug::Blind([false, true, false, false]), 1),
    ("wrong_turn", "side", Bug::WrongTurn, 1),
    ("wrong_stone", "side", Bug::WrongTurn, -1),
    ("picks_worst", "sign", Bug::PicksWorst, 1),
    ("wins_lose", "sign", Bug::PicksWorst, -1),
    ("x_helps", "side", Bug::Helps(Side::X), 1),
    ("o_helps", "side", Bug::Helps(Side::O), 1),
    ("no_negation", "sign", Bug::NoNegation, 1),
    ("max_after_max", "side", Bug::MaxAfterMax, 1),
];

/// The usual bug that a program's answers fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// Its kind, such as `sign` or `diagonal`.
    pub bug: &'static str,
    /// The sentence that says more.
    fault: &'static str,
    /// The side that all values are for, as a fault of its own.
    side: Option<Side>,
    /// The plies from which on it sees nothing.
    depth: usize,
}

impl Diagnosis {
    /// The cause in words, for the author of a program or else of a function.
    pub fn advice(&self, is_program: bool, voice: Voice) -> String {
        let (fault, depth, seen) = (self.fault, self.depth, self.depth.saturating_sub(1));
        let cause = say!(voice, "judge-cause", fault, depth, seen);
        match self.side {
            _ if ["estimate", "untidy"].contains(&fault) => cause,
            None => say!(voice, "judge-likely-cause", cause),
            Some(side) => say!(voice, "judge-one-side", side, is_program, fault, cause),
        }
    }

    const fn new(bug: &'static str, fault: &'static str) -> Self {
        Self { bug, fault, side: None, depth: 0 }
    }

    /// For right answers: that the board was left changed, if so.
    pub(super) fn of_right(trials: &[&Trial]) -> Option<Self> {
        trials.iter().any(|it| it.changed_board()).then_some(Self::new("board_changed", "untidy"))
    }

    /// The simplest bug that gives just these answers.
    pub(super) fn exact(trials: &[&Trial]) -> Option<Self> {
        let is_small = |it: &&Trial| it.empty_cells() <= MOST_EMPTY.min(it.depth);
        let small: Vec<&Trial> = trials.iter().copied().filter(is_small).collect();
        Self::of_values(trials, &small).or_else(|| Self::of_moves(&small))
    }

    fn of_values(trials: &[&Trial], small: &[&Trial]) -> Option<Self> {
        let truth = |it: &Trial| it.truth.outcome() as i8;
        if fits(trials, |it| -truth(it)) {
            return Some(Self::new("sign", "last_mover"));
        }
        [None, Some(Side::X), Some(Side::O)].into_iter().find_map(|side| {
            let view = |it: &Trial| if side == Some(!it.position().to_move()) { -1 } else { 1 };
            if side.is_some() && fits(trials, |it| view(it) * truth(it)) {
                return Some(Self { side, ..Self::new("side", "none") });
            }
            let &(fault, bug, ..) = FAULTS.iter().find(|&&(_, _, program, sign)| {
                fits(small, |it| view(it) * sign * program.value(it.position()))
            })?;
            Some(Self { side, ..Self::new(if side.is_some() { "side" } else { bug }, fault) })
        })
    }

    /// The bug that allows every move that was made, and the fewest others.
    fn of_moves(small: &[&Trial]) -> Option<Self> {
        small.iter().find(|it| it.wrong_move().is_some())?;
        let surprise = |program: Bug| {
            let of_trial = |trial: &&Trial| {
                let choices = program.choices(trial.position());
                let odds = trial.truth.legal().count() as f64 / choices.len() as f64;
                choices.contains(&trial.cell()?).then(|| odds.ln())
            };
            small.iter().map(of_trial).sum::<Option<f64>>().filter(|&it| it > SURPRISE)
        };
        // A program that only moves for the wrong side has another view of the board.
        let faults = FAULTS.iter().filter(|it| it.3 > 0 && it.2 != Bug::WrongTurn);
        let fitting = faults.filter_map(|&(fault, bug, it, _)| Some((surprise(it)?, bug, fault)));
        let (_, bug, fault) = fitting.min_by(|a, b| b.0.total_cmp(&a.0))?;
        Some(Self::new(bug, fault))
    }

    /// That the program stops at a depth which nobody has named, and gives an estimate there.
    pub(super) fn estimates(trials: &[&Trial]) -> Option<Self> {
        let depth = horizon(trials)?;
        let size = |it: &&Trial| it.value().map(f64::abs);
        let is_decided =
            |it: &&&Trial| it.truth.depth() < depth && it.truth.outcome() != Outcome::Draw;
        let least_win = trials.iter().filter(is_decided).filter_map(size).reduce(f64::min)?;
        let wrong = trials.iter().filter(|it| it.has_wrong_value());
        let largest = wrong.filter_map(size).reduce(f64::max)?;
        (0.0 < largest && largest < least_win)
            .then_some(Self { depth, ..Self::new("depth", "estimate") })
    }

    /// A bug that explains much of what is wrong.
    pub(super) fn likely(trials: &[&Trial]) -> Option<Self> {
        let wrong: Vec<&Trial> = trials.iter().copied().filter(|it| it.is_wrong()).collect();
        let depth = wrong.iter().filter_map(|it| it.wrong_from()).min()?;
        let is_blind =
            |it: &Trial| if it.truth.depth() < depth { it.truth.outcome() as i8 } else { 0 };
        let last: Vec<&Trial> = trials.iter().copied().filter(|it| it.empty_cells() == 1).collect();
        let last_wins = last.iter().filter(|it| it.truth.outcome() == Outcome::Win).count();
        let has_value = trials.iter().any(|it| it.value().is_some());
        Some(if fits(trials, is_blind) {
            Self { depth, ..Self::new("depth", "depth") }
        } else if wrong.iter().any(|it| it.changed_board()) {
            Self::new("board_changed", "board_changed")
        } else if last_wins > 2 && fits(&last, |_| 0) {
            // A second bug may spoil the other positions.
            Self::new("last_cell", "last_cell")
        } else if misses_some_diagonals(&wrong) {
            Self::new("diagonal", "some_diagonals")
        } else if tries_one_move(&wrong) {
            Self::new("board_changed", "first_move")
        } else {
            Self { depth: horizon(trials).filter(|_| !has_value)?, ..Self::new("depth", "depth") }
        })
    }
}

/// Whether some value is wrong, and `program` has the sign of each.
fn fits(trials: &[&Trial], program: impl Fn(&Trial) -> i8) -> bool {
    trials.iter().any(|it| it.has_wrong_value())
        && trials.iter().all(|it| it.claim().is_none_or(|claim| claim as i8 == program(it)))
}

/// The depth below which nothing is wrong, if that is more than a ply and errors are common beyond.
fn horizon(trials: &[&Trial]) -> Option<usize> {
    let depth = trials.iter().filter_map(|it| it.wrong_from()).min().filter(|&it| it > 1)?;
    let beyond = trials.iter().filter(|it| it.truth.depth() >= depth);
    let wrong = beyond.clone().filter(|it| it.is_wrong()).count();
    (wrong >= 5 && 20 * wrong >= beyond.count()).then_some(depth)
}

/// Whether all the wins in one move that it misses, and there are several, are diagonal.
fn misses_some_diagonals(wrong: &[&Trial]) -> bool {
    let is_win = |it: &&&Trial| it.truth.depth() == 1 && it.truth.outcome() == Outcome::Win;
    let is_diagonal = |line: Vec<Cell>| {
        line.iter().skip(1).all(|it| it.row() != line[0].row() && it.column() != line[0].column())
    };
    let has_only_diagonals = |trial: &&Trial| {
        trial.truth.best().into_iter().all(|cell| {
            let mut won = *trial.position();
            won.try_play(cell).is_ok() && is_diagonal(won.winning_cells())
        })
    };
    wrong.iter().filter(is_win).count() > 2 && wrong.iter().filter(is_win).all(has_only_diagonals)
}

fn tries_one_move(wrong: &[&Trial]) -> bool {
    let small = wrong.iter().filter(|it| it.empty_cells() <= MOST_EMPTY);
    let agrees = |it: &&Trial| Some(it.claim()? as i8 == Bug::FirstMove.value(it.position()));
    let agree: Vec<bool> = small.filter_map(agrees).collect();
    agree.len() > 10 && agree.iter().filter(|&&it| it).count() as f64 > MOSTLY * agree.len() as f64
}
