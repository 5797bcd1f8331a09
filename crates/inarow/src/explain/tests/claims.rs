//! What each kind of reason claims, checked with nothing but the rules.

use inarow_search::{Game, Outcome};
use rustc_hash::FxHashSet;

use crate::explain::reason::Fact;
use crate::explain::{Kind, Reason};
use crate::strategy::Step;
use crate::{Cell, Position, Side};
use inarow_solver::internal::testing::Minimax;

/// Checks a reason about a position to which `last` has led.
pub(super) fn check(reason: &Reason, last: Option<Cell>, minimax: &mut Minimax) {
    let mut position = reason.position;
    for &cell in &reason.after {
        let best = minimax.verdict(&position);
        position.try_play(cell).unwrap();
        assert_eq!(minimax.verdict(&position).for_previous_move(), best, "{reason:?}");
    }
    let outcome = minimax.verdict(&position).outcome().unwrap() as i8;
    let outcome = if position.to_move() == reason.side { outcome } else { -outcome };
    assert!(!reason.fact.is_win() || outcome == Outcome::Win as i8, "{position}\n{reason}");
    check_board(&position, reason, reason.after.last().copied().or(last));
}

/// The part of the check that needs no minimax.
pub(super) fn check_board(position: &Position, reason: &Reason, last: Option<Cell>) {
    let (side, cells) = (reason.side, &reason.cells);
    let is_threat =
        |&cell: &Cell| position.at(cell).is_none() && position.completes_line(side, cell);
    let holds = match reason.kind() {
        Kind::Threat => !cells.is_empty() && cells.iter().all(is_threat),
        Kind::Under => {
            let last = last.unwrap();
            cells[..] == [Cell::new(last.column(), last.row() + 1)] && is_threat(&cells[0])
        }
        Kind::Fork => {
            let is_lost = |cell| position.after(cell).winning_moves(side).next().is_some();
            cells.len() > 1 && cells.iter().all(is_threat) && position.moves().all(is_lost)
        }
        Kind::Forcing => is_run(position, reason),
        Kind::Zugzwang | Kind::Blocked => {
            play_out(position, reason);
            true
        }
        Kind::Plan => {
            follow_steps(position, reason);
            true
        }
        Kind::Search => true,
    };
    assert!(holds, "{position}\n{reason}");
}

/// Whether the line is legal and wins, and without threes whether each answer is the only one.
fn is_run(position: &Position, reason: &Reason) -> bool {
    let mut now = *position;
    for &cell in &reason.then {
        let saves = |&other: &Cell| now.after(other).winning_moves(reason.side).next().is_none();
        let has_choice = now.moves().filter(|&other| other != cell).any(|other| saves(&other));
        if now.to_move() != reason.side && reason.fact == Fact::Fours && has_choice {
            return false;
        }
        now.try_play(cell).unwrap();
    }
    now.winner() == Some(reason.side)
}

/// Plays the strategy of a zugzwang or a block against every move of the other side.
pub(super) fn play_out(position: &Position, reason: &Reason) {
    let (mut open, mut seen) = (vec![(*position, None)], FxHashSet::default());
    while let Some((now, last)) = open.pop() {
        let has_line = |side: Side| now.winner() == Some(side) && !now.winning_cells().is_empty();
        assert!(!has_line(!reason.side), "{position}\n{reason}\n{now}");
        if now.is_over() {
            assert!(
                reason.kind() == Kind::Blocked || has_line(reason.side),
                "{position}\n{reason}"
            );
            for (side, cells) in [Side::X, Side::O].into_iter().zip(&reason.gets) {
                assert!(cells.iter().all(|&cell| now.at(cell) != Some(!side)), "{now}\n{reason:?}");
            }
        } else if now.to_move() == reason.side && reason.fact != Fact::NoRoom {
            let mut next = now;
            next.try_play(answer(&now, last, reason)).unwrap();
            open.push((next, None));
        } else if seen.insert(now) {
            open.extend(now.moves().map(|cell| (now.after(cell), Some(cell))));
        }
    }
}

/// The other cell of a pair, else with dropped stones the cell above, else any.
fn answer(now: &Position, last: Option<Cell>, reason: &Reason) -> Cell {
    let pair = reason.pairs.iter().find(|pair| last.is_some_and(|last| pair.contains(&last)));
    let partner = pair.and_then(|pair| pair.iter().copied().find(|&cell| now.at(cell).is_none()));
    partner.unwrap_or_else(|| match last {
        Some(last) if now.rules().gravity() => Cell::new(last.column(), last.row() + 1),
        _ => now.moves().next().unwrap(),
    })
}

/// Plays the steps of a plan against every move of the other side.
fn follow_steps(position: &Position, reason: &Reason) {
    let (side, mut open, mut seen) = (reason.side, vec![*position], FxHashSet::default());
    while let Some(now) = open.pop() {
        if now.is_over() {
            let is_enough = now.winner().map_or(!reason.fact.is_win(), |winner| winner == side);
            assert!(is_enough, "{position}\n{reason}\n{now}");
        } else if now.to_move() == side {
            let applies = |step: &&Step| {
                let above = Cell::new(step.cell.column(), step.cell.row() + 1);
                now.check(step.cell).is_ok()
                    && !(now.rules().contains(above) && now.completes_line(!side, above))
                    && step.theirs.iter().all(|&cell| now.at(cell) == Some(!side))
                    && step.empty.iter().all(|&cell| now.at(cell).is_none())
            };
            let forced = now.winning_moves(side).chain(now.winning_moves(!side)).next();
            open.push(now.after(forced.unwrap_or_else(|| {
                reason.steps.iter().find(applies).expect("some step always applies").cell
            })));
        } else if seen.insert(now) {
            open.extend(now.moves().map(|cell| now.after(cell)));
        }
    }
}
